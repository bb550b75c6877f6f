#include "importer/svg_reader.h"

#include "importer/svg_styles.h"
#include "slosh/base/error.h"
#include "slosh/base/text.h"
#include "slosh/geometry/path_data.h"

#include <algorithm>

namespace slosh::importer::svg {
namespace {

constexpr int max_elements = 100'000;
constexpr std::size_t max_path_steps = 1'000'000;
constexpr int max_depth = 100;

using XmlNode = pugi::xml_node;

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

std::string_view attribute(XmlNode element, std::string_view name) {
    for (const pugi::xml_attribute one : element.attributes()) {
        if (const std::string_view full_name = one.name(); full_name.substr(full_name.find(':') + 1) == name)
            return one.value();
    }
    return {};
}

std::string_view name_of(XmlNode element) {
    for (const char* const key : {"inkscape:label", "data-name", "serif:id", "id"}) {
        if (const std::string_view name = element.attribute(key).value(); !name.empty()) return name;
    }
    return {};
}

std::string label_of(XmlNode element) {
    const std::string_view tag = tag_of(element);
    const std::string shown = in_quotes(tag);
    return fmt::format("<{}>{}{}", shown.substr(1, shown.size() - 2), name_of(element).empty() ? "" : " ",
                       name_of(element).empty() ? "" : in_quotes(name_of(element)));
}

std::string text_content_of(XmlNode element, int depth = 0) {
    std::string text = element.value();
    for (const XmlNode child : element.children()) text += depth < 4 ? text_content_of(child, depth + 1) : "";
    return text;
}

/// The state that an SVG element inherits from its ancestors.
struct InheritedState {
    Transform transform{1};
    DVec2 viewport{100};
    Style style{{"fill", "black"}};
    Role role;
    std::shared_ptr<const Clip> clip;
    int depth = 0;

    std::string_view operator[](std::string_view key) const {
        const auto found = style.find(key);
        return found == style.end() ? std::string_view() : found->second;
    }

    double length(std::string_view key, double whole, double fallback = 0) const {
        return parse_length((*this)[key], whole).value_or(fallback);
    }
    DVec2 pair(std::string_view x, std::string_view y, DVec2 fallback = DVec2(0)) const {
        return {length(x, viewport.x, fallback.x), length(y, viewport.y, fallback.y)};
    }
    double diagonal_length(std::string_view key, double fallback = 0) const {
        return length(key, glm::length(viewport) / std::sqrt(2.0), fallback);
    }

    bool paints(const std::string& key) const {
        std::string paint = lower_case((*this)[key]);
        std::erase(paint, ' ');
        const bool clear = paint.starts_with('#')
                               ? paint.size() == 9 && paint.ends_with("00")
                               : paint.ends_with("/0)") || (paint.ends_with(",0)") &&
                                                            std::count(paint.begin(), paint.end(), ',') == 3);
        return !clear && !is_among(paint, {"", "none", "transparent"}) && length(key + "-opacity", 1, 1) > 0;
    }

    // Only the properties for painting are inherited.
    void enter(const Style& own) {
        std::erase_if(style, [](const auto& entry) {
            return !entry.first.starts_with("fill") && !entry.first.starts_with("stroke") &&
                   !entry.first.starts_with("marker") && !is_among(entry.first, {"visibility", "clip-rule"});
        });
        for (const auto& [key, value] : own) {
            if (value != "inherit") style[key] = value;
        }
        ++depth;
    }
};

geometry::Path rect_of(const InheritedState& context, SvgShape::Form& form) {
    const DVec2 low = context.pair("x", "y");
    const DVec2 size = context.pair("width", "height");
    DVec2 corners = context.pair("rx", "ry", DVec2(-1));
    corners = {corners.x < 0 ? corners.y : corners.x, corners.y < 0 ? corners.x : corners.y};
    if (corners.x <= 0 || corners.y <= 0) form = SvgShape::Form::rect;
    return size.x > 0 && size.y > 0 ? geometry::rectangle_path(low, low + size, corners) : geometry::Path();
}

geometry::Path path_of(XmlNode element, const InheritedState& context, SvgShape::Form& form) {
    const std::string_view tag = tag_of(element);
    if (tag == "path") return geometry::parse_path(attribute(element, "d"), max_coordinate);
    if (tag == "rect") return rect_of(context, form);
    if (tag == "line")
        return geometry::polyline_path(std::array{context.pair("x1", "y1"), context.pair("x2", "y2")}, false);
    if (tag == "circle" || tag == "ellipse") {
        const DVec2 radii = tag == "circle" ? DVec2(context.diagonal_length("r")) : context.pair("rx", "ry");
        if (radii.x == radii.y) form = SvgShape::Form::circle;
        return radii.x > 0 && radii.y > 0 ? geometry::ellipse_path(context.pair("cx", "cy"), radii)
                                          : geometry::Path();
    }
    const std::vector<double> numbers = parse_numbers(attribute(element, "points"));
    std::vector<DVec2> points;
    for (std::size_t i = 1; i < numbers.size(); i += 2) points.emplace_back(numbers[i - 1], numbers[i]);
    return geometry::polyline_path(points, tag == "polygon");
}

geometry::StrokeStyle stroke_style_of(const InheritedState& context) {
    const std::string_view cap = context["stroke-linecap"];
    const std::string_view join = context["stroke-linejoin"];
    return {context.paints("stroke") ? std::max(context.diagonal_length("stroke-width", 1) / 2, 0.0) : 0,
            cap == "round"    ? geometry::StrokeStyle::Cap::round
            : cap == "square" ? geometry::StrokeStyle::Cap::square
                              : geometry::StrokeStyle::Cap::butt,
            join == "round"   ? geometry::StrokeStyle::Join::round
            : join == "bevel" ? geometry::StrokeStyle::Join::bevel
                              : geometry::StrokeStyle::Join::miter};
}

// Walks an SVG document and collects its visible shapes, resolving styles, transforms, clones and clips.
class SvgWalker final : pugi::xml_tree_walker {
public:
    SvgWalker(pugi::xml_document& document, std::string_view bytes, std::string file_name)
        : file_name_(std::move(file_name)), root_(document.document_element()) {
        for (std::size_t end = bytes.find('\n'); end != std::string_view::npos;
             end = bytes.find('\n', end + 1))
            line_ends_.push_back(end);
        document.traverse(*this);
    }

    SvgDrawing read() {
        InheritedState context;
        context.enter(styles_.style_of(root_));
        const std::vector<double> box = view_box_of(root_);
        const auto side = [&](std::string_view key) {
            return context[key].ends_with('%') ? 0 : context.length(key, 0);
        };
        const DVec2 viewport{side("width"), side("height")};
        if (!box.empty()) {
            // The view box is the page. The width and height matter only if they stretch it.
            context.viewport = {box[2], box[3]};
            const bool stretched =
                viewport.x > 0 && viewport.y > 0 && context["preserveAspectRatio"] == "none";
            drawing_.page_size = stretched ? viewport : context.viewport;
            context.transform = view_box_transform(box, *drawing_.page_size, "none");
            if (viewport.x > 0) pixel_size_ = drawing_.page_size->x / viewport.x;
        } else if (viewport.x > 0 && viewport.y > 0) {
            drawing_.page_size = context.viewport = viewport;
        }
        context.role = context.role.for_child(name_of(root_), ++elements_, true);
        if (!context.role.named) context.role = {};
        visit_children(root_, context, drawing_.shapes);
        return std::move(drawing_);
    }

private:
    bool for_each(XmlNode& node) override {
        if (node.type() == pugi::node_doctype) styles_.add_entities(node.value());
        if (tag_of(node) == "style") styles_.add_sheet(text_content_of(node));
        if (const pugi::xml_attribute id = node.attribute("id")) ids_.emplace(id.value(), node);
        return true;
    }

    static std::vector<double> view_box_of(XmlNode element) {
        std::vector<double> box = parse_numbers(attribute(element, "viewBox"));
        if (box.size() != 4 || box[2] <= 0 || box[3] <= 0) box.clear();
        return box;
    }

    XmlNode find_referenced(std::string_view reference) const {
        const auto found = ids_.find(referenced_id(reference));
        return found == ids_.end() ? XmlNode() : found->second;
    }

    std::string location_of(XmlNode element) const {
        const auto before = std::lower_bound(line_ends_.begin(), line_ends_.end(),
                                             static_cast<std::size_t>(element.offset_debug()));
        return line_ends_.empty()
                   ? label_of(element)
                   : fmt::format("{} on line {}", label_of(element), 1 + before - line_ends_.begin());
    }

    void warn(XmlNode element, std::string_view cause) {
        std::string warning = fmt::format("{}: {}", location_of(element), cause);
        if (drawing_.warnings.empty() || drawing_.warnings.back() != warning)
            drawing_.warnings.push_back(std::move(warning));
    }

    void visit_children(XmlNode parent, const InheritedState& context, std::vector<SvgShape>& shapes) {
        for (const XmlNode child : parent.children()) {
            if (child.type() == pugi::node_element) visit(child, context, shapes);
        }
    }

    void visit(XmlNode element, InheritedState context, std::vector<SvgShape>& shapes) {
        if (!enter(element, context)) return;
        const std::string_view tag = tag_of(element);
        if (tag == "svg")
            enter_viewport(element, context.pair("x", "y"), context.pair("width", "height", context.viewport),
                           context);
        if (is_among(tag, {"g", "a", "svg"})) {
            visit_children(element, context, shapes);
        } else if (tag == "switch") {
            visit(element.find_child([](XmlNode child) {
                return child.type() == pugi::node_element && attribute(child, "requiredExtensions").empty();
            }),
                  context, shapes);
        } else if (tag == "use") {
            visit_use(element, context, shapes);
        } else if (is_among(tag, {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})) {
            add_shape(element, context, shapes);
        } else if (is_among(tag, {"text", "flowRoot"})) {
            warn(element, fmt::format("the text {} is left out; convert it to paths to use it",
                                      in_quotes(trimmed(text_content_of(element)))));
        } else if (tag == "image") {
            warn(element, "a bitmap image is left out; trace it to use it");
        } else if (is_among(tag, {"foreignObject", "video", "iframe", "canvas"})) {
            warn(element, "it is no shape, and is left out");
        }
    }

    // Applies an element's style, transform, role and clips to `context`. Returns whether it is visible.
    bool enter(XmlNode element, InheritedState& context) {
        if (++elements_ > max_elements || context.depth > max_depth)
            throw Error(
                ErrorCode::over_limit,
                "{}: with its clones, it has more than the limit of {} elements, or they lie over {} deep",
                file_name_, max_elements, max_depth);
        context.enter(styles_.style_of(element));
        if (context["display"] == "none" || context.length("opacity", 1, 1) <= 0) return false;
        const std::optional<Transform> own = parse_transform(context["transform"]);
        if (!own)
            warn(element, fmt::format("its transform {} cannot be read, and is passed over",
                                      in_quotes(context["transform"])));
        const DVec2 origin = [&] {
            const std::vector<double> at = parse_numbers(context["transform-origin"]);
            return at.size() == 2 ? DVec2(at[0], at[1]) : DVec2(0);
        }();
        context.transform *= translate_scale(origin) * own.value_or(Transform(1)) * translate_scale(-origin);
        context.role =
            context.role.for_child(name_of(element), elements_, attribute(element, "groupmode") == "layer");
        for (const std::string_view key : {"clip-path", "mask"}) {
            if (const XmlNode clip = find_referenced(context[key]); !clip.empty()) add_clip(clip, context);
        }
        return true;
    }

    static void enter_viewport(XmlNode element, DVec2 corner, DVec2 size, InheritedState& context) {
        context.transform *= translate_scale(corner);
        context.viewport = size;
        if (const std::vector<double> box = view_box_of(element); !box.empty()) {
            context.transform *= view_box_transform(box, size, attribute(element, "preserveAspectRatio"));
            context.viewport = {box[2], box[3]};
        }
    }

    void visit_use(XmlNode element, InheritedState& context, std::vector<SvgShape>& shapes) {
        const XmlNode target = find_referenced(attribute(element, "href"));
        if (target.empty())
            return warn(element, fmt::format("{} is not in this file, and is left out",
                                             in_quotes(attribute(element, "href"))));
        if (std::find(open_references_.begin(), open_references_.end(), element) != open_references_.end())
            return warn(element, "it is a clone of itself, and is left out");
        open_references_.push_back(element);
        if (tag_of(target) == "symbol") {
            enter_viewport(target, context.pair("x", "y"), context.pair("width", "height", context.viewport),
                           context);
            context.enter(styles_.style_of(target));
            visit_children(target, context, shapes);
        } else {
            context.transform *= translate_scale(context.pair("x", "y"));
            visit(target, context, shapes);
        }
        open_references_.pop_back();
    }

    void add_clip(XmlNode element, InheritedState& context) {
        if (std::find(open_references_.begin(), open_references_.end(), element) != open_references_.end())
            return;
        if (attribute(element, "clipPathUnits") == "objectBoundingBox" ||
            attribute(element, "maskContentUnits") == "objectBoundingBox")
            return warn(element, "a clip in shares of its object is passed over");
        InheritedState within{context.transform, context.viewport, {{"fill", "black"}}, {},
                              nullptr,           context.depth};
        open_references_.push_back(element);
        enter(element, within);
        const bool is_luminance_mask = tag_of(element) == "mask" && within["mask-type"] != "alpha";
        auto clip = std::make_shared<Clip>(Clip{{}, context.clip});
        visit_children(element, within, clip->shapes);
        open_references_.pop_back();
        for (SvgShape& shape : clip->shapes) shape.dark = shape.dark && is_luminance_mask;
        context.clip = std::move(clip);
    }

    void add_shape(XmlNode element, const InheritedState& context, std::vector<SvgShape>& shapes) {
        if (is_among(context["visibility"], {"hidden", "collapse"})) return;
        const bool clips = !open_references_.empty() && tag_of(open_references_.back()) == "clipPath";
        SvgShape shape;
        try {
            shape.path = path_of(element, context, shape.form);
        } catch (const Error& error) {
            return warn(element, fmt::format("it is left out: {}", error.what()));
        }
        if ((steps_ += shape.path.size()) > max_path_steps)
            throw Error(ErrorCode::over_limit, "{}: it has more than the limit of {} points; simplify it",
                        file_name_, max_path_steps);
        shape.label = location_of(element);
        shape.role = context.role;
        shape.transform = context.transform;
        shape.filled = clips || (context.paints("fill") && tag_of(element) != "line");
        shape.even_odd = context[clips ? "clip-rule" : "fill-rule"] == "evenodd";
        shape.dark = is_among(lower_case(context["fill"]), {"black", "#000", "#000000"});
        shape.stroke = clips ? geometry::StrokeStyle() : stroke_style_of(context);
        shape.white = is_among(lower_case(context["fill"]), {"white", "#fff", "#ffffff"});
        if (context["vector-effect"] == "non-scaling-stroke")
            shape.stroke.radius *= pixel_size_ / std::max(scale_of(context.transform), 1e-9);
        shape.clip = context.clip;
        if (const XmlNode paint = find_referenced(context["fill"]);
            tag_of(paint) == "pattern" && shows_bitmap(paint))
            return warn(element, "a bitmap image is left out; trace it to use it");
        if (shape.stroke.radius > 0 && !is_among(context["stroke-dasharray"], {"", "none"}))
            warn(element, "its dashes are drawn as one line");
        if (!referenced_id(context["marker-start"]).empty() || !referenced_id(context["marker-end"]).empty())
            warn(element, "its markers, such as arrowheads, are left out");
        if (shape.path.size() > 1 && (shape.filled || shape.stroke.radius > 0))
            shapes.push_back(std::move(shape));
    }

    // Figma writes a bitmap as a rectangle with a pattern.
    bool shows_bitmap(XmlNode pattern) const {
        return !pattern
                    .find_node([&](XmlNode node) {
                        return tag_of(node) == "image" ||
                               tag_of(find_referenced(attribute(node, "href"))) == "image";
                    })
                    .empty();
    }

    std::string file_name_;
    XmlNode root_;
    StyleSheet styles_;
    std::map<std::string, XmlNode, std::less<>> ids_;
    std::vector<XmlNode> open_references_;  ///< The clones and clips that are being read.
    SvgDrawing drawing_;
    double pixel_size_ = 1;  ///< The size of a pixel in the page's units.
    std::vector<std::size_t> line_ends_;
    int elements_ = 0;
    std::size_t steps_ = 0;
};

}  // namespace

SvgDrawing read_drawing(std::string_view bytes, const std::string& file_name) {
    if (trimmed(bytes).empty()) throw Error(ErrorCode::empty, "{}: the file is empty", file_name);
    if (bytes.starts_with("\x1F\x8B"))
        throw Error(ErrorCode::syntax, "{}: it is compressed; save it as plain SVG", file_name);
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_doctype);
    if (!parsed && parsed.encoding == pugi::encoding_utf8 &&
        bytes.substr(0, 4).find_first_of("< \t\r\n") == std::string_view::npos)
        throw Error(ErrorCode::wrong_type, "{}: this is not SVG; save the drawing as that", file_name);
    if (!parsed) {
        const std::string_view before = bytes.substr(0, static_cast<std::size_t>(parsed.offset));
        throw Error(ErrorCode::syntax, "{}:{}: this is not SVG, as its XML is broken: {}", file_name,
                    1 + std::count(before.begin(), before.end(), '\n'), lower_case(parsed.description()));
    }
    if (parsed.encoding == pugi::encoding_utf8 && !is_utf8(bytes))
        throw Error(ErrorCode::not_unicode, "{}: {}", file_name, not_unicode_message);
    if (tag_of(document.document_element()) != "svg")
        throw Error(ErrorCode::wrong_type, "{}: this is not SVG: it starts with {}", file_name,
                    label_of(document.document_element()));
    return SvgWalker(document, parsed.encoding == pugi::encoding_utf8 ? bytes : "", file_name).read();
}

}  // namespace slosh::importer::svg
