#include "svg_reader.h"

#include "slosh/core/error.h"
#include "slosh/core/text.h"
#include "slosh/geometry/path_data.h"
#include "svg_styles.h"

#include <algorithm>

namespace slosh::svg {
namespace {

constexpr int most_elements = 100'000;
constexpr std::size_t most_steps = 1'000'000;
constexpr int deepest = 100;

using Element = pugi::xml_node;

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

std::string_view attribute(Element element, std::string_view name) {
    for (const pugi::xml_attribute one : element.attributes()) {
        if (const std::string_view typed = one.name(); typed.substr(typed.find(':') + 1) == name)
            return one.value();
    }
    return {};
}

std::string_view name_of(Element element) {
    for (const char* const key : {"inkscape:label", "data-name", "serif:id", "id"}) {
        if (const std::string_view name = element.attribute(key).value(); !name.empty()) return name;
    }
    return {};
}

std::string label_of(Element element) {
    const std::string_view tag = tag_of(element);
    const std::string shown = in_quotes(tag);
    return fmt::format("<{}>{}{}", shown.substr(1, shown.size() - 2), name_of(element).empty() ? "" : " ",
                       name_of(element).empty() ? "" : in_quotes(name_of(element)));
}

std::string words_of(Element element, int depth = 0) {
    std::string words = element.value();
    for (const Element child : element.children()) words += depth < 4 ? words_of(child, depth + 1) : "";
    return words;
}

/// The state that an SVG element inherits from its ancestors.
struct Context {
    Transform transform{1};
    DVec2 port{100};
    Style style{{"fill", "black"}};
    Role role;
    std::shared_ptr<const Clip> clip;
    int depth = 0;

    std::string_view operator[](std::string_view key) const {
        const auto found = style.find(key);
        return found == style.end() ? std::string_view() : found->second;
    }

    double length(std::string_view key, double whole, double usual = 0) const {
        return length_in((*this)[key], whole).value_or(usual);
    }
    DVec2 pair(std::string_view x, std::string_view y, DVec2 usual = DVec2(0)) const {
        return {length(x, port.x, usual.x), length(y, port.y, usual.y)};
    }
    double across(std::string_view key, double usual = 0) const {
        return length(key, glm::length(port) / std::sqrt(2.0), usual);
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

Path rect_of(const Context& context, Shape::Form& form) {
    const DVec2 low = context.pair("x", "y");
    const DVec2 size = context.pair("width", "height");
    DVec2 corners = context.pair("rx", "ry", DVec2(-1));
    corners = {corners.x < 0 ? corners.y : corners.x, corners.y < 0 ? corners.x : corners.y};
    if (corners.x <= 0 || corners.y <= 0) form = Shape::Form::rect;
    return size.x > 0 && size.y > 0 ? path_round(low, low + size, corners) : Path();
}

Path path_of(Element element, const Context& context, Shape::Form& form) {
    const std::string_view tag = tag_of(element);
    if (tag == "path") return parse_path(attribute(element, "d"), farthest);
    if (tag == "rect") return rect_of(context, form);
    if (tag == "line")
        return path_through(std::array{context.pair("x1", "y1"), context.pair("x2", "y2")}, false);
    if (tag == "circle" || tag == "ellipse") {
        const DVec2 radii = tag == "circle" ? DVec2(context.across("r")) : context.pair("rx", "ry");
        if (radii.x == radii.y) form = Shape::Form::circle;
        return radii.x > 0 && radii.y > 0 ? ellipse_at(context.pair("cx", "cy"), radii) : Path();
    }
    const std::vector<double> numbers = numbers_in(attribute(element, "points"));
    std::vector<DVec2> points;
    for (std::size_t i = 1; i < numbers.size(); i += 2) points.emplace_back(numbers[i - 1], numbers[i]);
    return path_through(points, tag == "polygon");
}

Nib nib_of(const Context& context) {
    const std::string_view cap = context["stroke-linecap"];
    const std::string_view join = context["stroke-linejoin"];
    return {context.paints("stroke") ? std::max(context.across("stroke-width", 1) / 2, 0.0) : 0,
            cap == "round"    ? Nib::Cap::round
            : cap == "square" ? Nib::Cap::square
                              : Nib::Cap::butt,
            join == "round"   ? Nib::Join::round
            : join == "bevel" ? Nib::Join::bevel
                              : Nib::Join::miter};
}

// Walks an SVG document and collects its visible shapes, resolving styles, transforms, clones and clips.
class Walker final : pugi::xml_tree_walker {
public:
    Walker(pugi::xml_document& document, std::string_view bytes, std::string file_name)
        : file_name_(std::move(file_name)), root_(document.document_element()) {
        for (std::size_t end = bytes.find('\n'); end != std::string_view::npos;
             end = bytes.find('\n', end + 1))
            line_ends_.push_back(end);
        document.traverse(*this);
    }

    Picture read() {
        Context context;
        context.enter(styles_.of(root_));
        const std::vector<double> box = view_box_of(root_);
        const auto side = [&](std::string_view key) {
            return context[key].ends_with('%') ? 0 : context.length(key, 0);
        };
        const DVec2 port{side("width"), side("height")};
        if (!box.empty()) {
            // The view box is the page. The width and height matter only if they stretch it.
            context.port = {box[2], box[3]};
            const bool stretched = port.x > 0 && port.y > 0 && context["preserveAspectRatio"] == "none";
            picture_.page = stretched ? port : context.port;
            context.transform = fitting(box, *picture_.page, "none");
            if (port.x > 0) pixel_ = picture_.page->x / port.x;
        } else if (port.x > 0 && port.y > 0) {
            picture_.page = context.port = port;
        }
        context.role = context.role.within(name_of(root_), ++elements_, true);
        if (!context.role.named) context.role = {};
        visit_children(root_, context, picture_.shapes);
        return std::move(picture_);
    }

private:
    bool for_each(Element& node) override {
        if (node.type() == pugi::node_doctype) styles_.add_entities(node.value());
        if (tag_of(node) == "style") styles_.add_sheet(words_of(node));
        if (const pugi::xml_attribute id = node.attribute("id")) ids_.emplace(id.value(), node);
        return true;
    }

    static std::vector<double> view_box_of(Element element) {
        std::vector<double> box = numbers_in(attribute(element, "viewBox"));
        if (box.size() != 4 || box[2] <= 0 || box[3] <= 0) box.clear();
        return box;
    }

    Element named(std::string_view reference) const {
        const auto found = ids_.find(id_in(reference));
        return found == ids_.end() ? Element() : found->second;
    }

    std::string place_of(Element element) const {
        const auto before = std::lower_bound(line_ends_.begin(), line_ends_.end(),
                                             static_cast<std::size_t>(element.offset_debug()));
        return line_ends_.empty()
                   ? label_of(element)
                   : fmt::format("{} on line {}", label_of(element), 1 + before - line_ends_.begin());
    }

    void warn(Element element, std::string_view cause) {
        std::string warning = fmt::format("{}: {}", place_of(element), cause);
        if (picture_.warnings.empty() || picture_.warnings.back() != warning)
            picture_.warnings.push_back(std::move(warning));
    }

    void visit_children(Element parent, const Context& context, std::vector<Shape>& shapes) {
        for (const Element child : parent.children()) {
            if (child.type() == pugi::node_element) visit(child, context, shapes);
        }
    }

    void visit(Element element, Context context, std::vector<Shape>& shapes) {
        if (!enter(element, context)) return;
        const std::string_view tag = tag_of(element);
        if (tag == "svg")
            look_through(element, context.pair("x", "y"), context.pair("width", "height", context.port),
                         context);
        if (is_among(tag, {"g", "a", "svg"})) {
            visit_children(element, context, shapes);
        } else if (tag == "switch") {
            visit(element.find_child([](Element child) {
                return child.type() == pugi::node_element && attribute(child, "requiredExtensions").empty();
            }),
                  context, shapes);
        } else if (tag == "use") {
            use(element, context, shapes);
        } else if (is_among(tag, {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})) {
            add_shape(element, context, shapes);
        } else if (is_among(tag, {"text", "flowRoot"})) {
            warn(element, fmt::format("the text {} is left out; convert it to paths to use it",
                                      in_quotes(trimmed(words_of(element)))));
        } else if (tag == "image") {
            warn(element, "a bitmap image is left out; trace it to use it");
        } else if (is_among(tag, {"foreignObject", "video", "iframe", "canvas"})) {
            warn(element, "it is no shape, and is left out");
        }
    }

    // Applies an element's style, transform, role and clips to `context`. Returns whether it is visible.
    bool enter(Element element, Context& context) {
        if (++elements_ > most_elements || context.depth > deepest)
            throw Error(
                Fault::over_limit,
                "{}: with its clones, it has more than the limit of {} elements, or they lie over {} deep",
                file_name_, most_elements, deepest);
        context.enter(styles_.of(element));
        if (context["display"] == "none" || context.length("opacity", 1, 1) <= 0) return false;
        const std::optional<Transform> own = transform_in(context["transform"]);
        if (!own)
            warn(element, fmt::format("its transform {} cannot be read, and is passed over",
                                      in_quotes(context["transform"])));
        const DVec2 origin = [&] {
            const std::vector<double> at = numbers_in(context["transform-origin"]);
            return at.size() == 2 ? DVec2(at[0], at[1]) : DVec2(0);
        }();
        context.transform *= shifting(origin) * own.value_or(Transform(1)) * shifting(-origin);
        context.role =
            context.role.within(name_of(element), elements_, attribute(element, "groupmode") == "layer");
        for (const std::string_view key : {"clip-path", "mask"}) {
            if (const Element clip = named(context[key]); !clip.empty()) add_clip(clip, context);
        }
        return true;
    }

    static void look_through(Element element, DVec2 corner, DVec2 size, Context& context) {
        context.transform *= shifting(corner);
        context.port = size;
        if (const std::vector<double> box = view_box_of(element); !box.empty()) {
            context.transform *= fitting(box, size, attribute(element, "preserveAspectRatio"));
            context.port = {box[2], box[3]};
        }
    }

    void use(Element element, Context& context, std::vector<Shape>& shapes) {
        const Element target = named(attribute(element, "href"));
        if (target.empty())
            return warn(element, fmt::format("{} is not in this file, and is left out",
                                             in_quotes(attribute(element, "href"))));
        if (std::find(open_.begin(), open_.end(), element) != open_.end())
            return warn(element, "it is a clone of itself, and is left out");
        open_.push_back(element);
        if (tag_of(target) == "symbol") {
            look_through(target, context.pair("x", "y"), context.pair("width", "height", context.port),
                         context);
            context.enter(styles_.of(target));
            visit_children(target, context, shapes);
        } else {
            context.transform *= shifting(context.pair("x", "y"));
            visit(target, context, shapes);
        }
        open_.pop_back();
    }

    void add_clip(Element element, Context& context) {
        if (std::find(open_.begin(), open_.end(), element) != open_.end()) return;
        if (attribute(element, "clipPathUnits") == "objectBoundingBox" ||
            attribute(element, "maskContentUnits") == "objectBoundingBox")
            return warn(element, "a clip in shares of its object is passed over");
        Context within{context.transform, context.port, {{"fill", "black"}}, {}, nullptr, context.depth};
        open_.push_back(element);
        enter(element, within);
        const bool by_light = tag_of(element) == "mask" && within["mask-type"] != "alpha";
        auto clip = std::make_shared<Clip>(Clip{{}, context.clip});
        visit_children(element, within, clip->shapes);
        open_.pop_back();
        for (Shape& shape : clip->shapes) shape.dark = shape.dark && by_light;
        context.clip = std::move(clip);
    }

    void add_shape(Element element, const Context& context, std::vector<Shape>& shapes) {
        if (is_among(context["visibility"], {"hidden", "collapse"})) return;
        const bool clips = !open_.empty() && tag_of(open_.back()) == "clipPath";
        Shape shape;
        try {
            shape.path = path_of(element, context, shape.form);
        } catch (const Error& error) {
            return warn(element, fmt::format("it is left out: {}", error.what()));
        }
        if ((steps_ += shape.path.size()) > most_steps)
            throw Error(Fault::over_limit, "{}: it has more than the limit of {} points; simplify it",
                        file_name_, most_steps);
        shape.label = place_of(element);
        shape.role = context.role;
        shape.transform = context.transform;
        shape.filled = clips || (context.paints("fill") && tag_of(element) != "line");
        shape.even_odd = context[clips ? "clip-rule" : "fill-rule"] == "evenodd";
        shape.dark = is_among(lower_case(context["fill"]), {"black", "#000", "#000000"});
        shape.nib = clips ? Nib() : nib_of(context);
        shape.white = is_among(lower_case(context["fill"]), {"white", "#fff", "#ffffff"});
        if (context["vector-effect"] == "non-scaling-stroke")
            shape.nib.radius *= pixel_ / std::max(scale_of(context.transform), 1e-9);
        shape.clip = context.clip;
        if (const Element paint = named(context["fill"]); tag_of(paint) == "pattern" && shows_bitmap(paint))
            return warn(element, "a bitmap image is left out; trace it to use it");
        if (shape.nib.radius > 0 && !is_among(context["stroke-dasharray"], {"", "none"}))
            warn(element, "its dashes are drawn as one line");
        if (!id_in(context["marker-start"]).empty() || !id_in(context["marker-end"]).empty())
            warn(element, "its markers, such as arrowheads, are left out");
        if (shape.path.size() > 1 && (shape.filled || shape.nib.radius > 0))
            shapes.push_back(std::move(shape));
    }

    // Figma writes a bitmap as a rectangle with a pattern.
    bool shows_bitmap(Element pattern) const {
        return !pattern
                    .find_node([&](Element node) {
                        return tag_of(node) == "image" || tag_of(named(attribute(node, "href"))) == "image";
                    })
                    .empty();
    }

    std::string file_name_;
    Element root_;
    Styles styles_;
    std::map<std::string, Element, std::less<>> ids_;
    std::vector<Element> open_;  ///< The clones and clips that are being read.
    Picture picture_;
    double pixel_ = 1;  ///< The size of a pixel in the page's units.
    std::vector<std::size_t> line_ends_;
    int elements_ = 0;
    std::size_t steps_ = 0;
};

}  // namespace

Picture read_picture(std::string_view bytes, const std::string& file_name) {
    if (trimmed(bytes).empty()) throw Error(Fault::empty, "{}: the file is empty", file_name);
    if (bytes.starts_with("\x1F\x8B"))
        throw Error(Fault::syntax, "{}: it is compressed; save it as plain SVG", file_name);
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_doctype);
    if (!parsed && parsed.encoding == pugi::encoding_utf8 &&
        bytes.substr(0, 4).find_first_of("< \t\r\n") == std::string_view::npos)
        throw Error(Fault::wrong_type, "{}: this is not SVG; save the drawing as that", file_name);
    if (!parsed) {
        const std::string_view before = bytes.substr(0, static_cast<std::size_t>(parsed.offset));
        throw Error(Fault::syntax, "{}:{}: this is not SVG, as its XML is broken: {}", file_name,
                    1 + std::count(before.begin(), before.end(), '\n'), lower_case(parsed.description()));
    }
    if (parsed.encoding == pugi::encoding_utf8 && !is_utf8(bytes))
        throw Error(Fault::not_unicode, "{}: {}", file_name, not_unicode_message);
    if (tag_of(document.document_element()) != "svg")
        throw Error(Fault::wrong_type, "{}: this is not SVG: it starts with {}", file_name,
                    label_of(document.document_element()));
    return Walker(document, parsed.encoding == pugi::encoding_utf8 ? bytes : "", file_name).read();
}

}  // namespace slosh::svg
