#include "importer/svg/svg_reader.h"

#include "importer/svg/basic_shapes.h"
#include "importer/svg/svg_document.h"
#include "slosh/base/error.h"
#include "slosh/base/text.h"

#include <algorithm>

namespace slosh::importer::svg {
namespace {

constexpr std::size_t max_path_steps = 1'000'000;

using XmlNode = pugi::xml_node;
using Shapes = std::vector<DrawnShape>;

/// What an element gets from its ancestors.
struct Context {
    ComputedStyle style;
    Role role{};
    bool is_in_clip_path = false;
    int depth = 0;
};

std::vector<double> view_box_of(XmlNode element) {
    std::vector<double> box = parse_numbers(attribute(element, "viewBox"));
    if (box.size() != 4 || box[2] <= 0 || box[3] <= 0) box.clear();
    return box;
}

StrokeStyle stroke_style_of(const ComputedStyle& style) {
    const std::string cap = style.word("stroke-linecap");
    const std::string join = style.word("stroke-linejoin");
    return {std::max(style.diagonal_length("stroke-width", 1) / 2, 0.0),
            cap == "round"    ? StrokeStyle::Cap::round
            : cap == "square" ? StrokeStyle::Cap::square
                              : StrokeStyle::Cap::butt,
            join == "round"   ? StrokeStyle::Join::round
            : join == "bevel" ? StrokeStyle::Join::bevel
                              : StrokeStyle::Join::miter,
            std::clamp(style.length("stroke-miterlimit", 1, 4), 1.0, 100.0),
            style.word("vector-effect") == "non-scaling-stroke"};
}

void transform_all(Shapes& shapes, const Transform& transform) {
    for (DrawnShape& shape : shapes) shape.transform_by(transform);
}

void clip_all(Shapes& shapes, Shapes window, const Transform& transform = Transform(1)) {
    const Clip clip{std::make_shared<ClipWindow>(ClipWindow{std::move(window)}), transform};
    for (DrawnShape& shape : shapes) shape.clips.push_back(clip);
}

PageRect reference_box(std::string_view name, const Shapes& shapes, const ComputedStyle& style) {
    return name == "view-box"
               ? PageRect{DVec2(0), style.viewport}
               : bounds_of(shapes, !is_among(name, {"fill-box", "content-box", "padding-box"}));
}

// Collects the shapes of a document. Each element returns its shapes in its parent's coordinates, because a
// transform or a clip may depend on the bounds of all that is inside it.
class SvgWalker {
public:
    SvgWalker(std::string_view bytes, const std::string& file_name) : document_(bytes, file_name, drawing_) {}

    Drawing read() {
        const XmlNode root = document_.root();
        Context context;
        enter(root, context);
        if (!context.role.named) context.role = {};
        if (!is_among(context.style["transform"], {"", "none"}) ||
            !is_among(context.style[css_transform], {"", "none"}))
            document_.warn(root, "the transform of the whole page is passed over");
        const Transform to_page = set_up_page(root, context.style);
        Shapes shapes = visit_children(root, context);
        apply_clips(root, context, bounds_of(shapes, false), shapes);
        transform_all(shapes, to_page);
        std::erase_if(shapes,
                      [](const DrawnShape& shape) { return !shape.filled && shape.stroke.radius == 0; });
        for (DrawnShape& shape : shapes) {
            if (shape.stroke.keeps_width)
                shape.stroke.radius *= pixel_size_ / std::max(scale_of(shape.transform), 1e-9);
        }
        drawing_.shapes = std::move(shapes);
        return std::move(drawing_);
    }

private:
    // The view box is the page. The width and height matter only if they stretch it.
    Transform set_up_page(XmlNode root, ComputedStyle& style) {
        const auto side = [&](std::string_view key) {
            return style[key].ends_with('%') ? 0 : style.length(key, 0);
        };
        const DVec2 viewport{side("width"), side("height")};
        const bool has_size = viewport.x > 0 && viewport.y > 0;
        const std::vector<double> box = view_box_of(root);
        if (box.empty() && !has_size) return Transform(1);
        style.viewport = box.empty() ? viewport : DVec2(box[2], box[3]);
        const DVec2 size = has_size && style["preserveAspectRatio"] == "none" ? viewport : style.viewport;
        drawing_.page = {DVec2(0), size};
        if (viewport.x > 0) pixel_size_ = size.x / viewport.x;
        return box.empty() ? Transform(1) : view_box_transform(box, size, "none");
    }

    // Applies an element's style and name to `context`. Returns whether it is drawn.
    bool enter(XmlNode element, Context& context) {
        if (++elements_ > max_elements || ++context.depth > max_depth)
            throw Error(
                ErrorCode::over_limit,
                "{}: with its clones, it has more than the limit of {} elements, or they lie over {} deep",
                document_.file_name(), max_elements, max_depth);
        const std::vector<std::string> faults = context.style.enter(document_.own_style(element));
        if (context.style.word("display") == "none") return false;
        for (const std::string& fault : faults) document_.warn(element, fault);
        context.role = context.role.for_child(document_.name_of(element), elements_,
                                              attribute(element, "groupmode") == "layer");
        return true;
    }

    Shapes visit_children(XmlNode parent, const Context& context) {
        Shapes shapes;
        for (const XmlNode child : parent.children()) {
            for (DrawnShape& shape : visit(child, context)) shapes.push_back(std::move(shape));
        }
        return shapes;
    }

    Shapes visit(XmlNode element, Context context) {
        const std::string_view tag = tag_of(element);
        const bool is_shape =
            is_among(tag, {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"});
        const bool is_group = is_among(tag, {"g", "a", "svg", "switch"}) && !context.is_in_clip_path;
        const bool is_unusable =
            is_among(tag, {"text", "flowRoot", "image", "foreignObject", "video", "iframe", "canvas"});
        if ((!is_shape && !is_group && !is_unusable && tag != "use") || !enter(element, context)) return {};
        if (is_unusable) warn_of_unusable(element);
        Shapes shapes = is_shape       ? visit_shape(element, context)
                        : is_group     ? visit_group(element, context)
                        : tag == "use" ? visit_use(element, context)
                                       : Shapes();
        if (shapes.empty()) return {};
        if (has_clips(context.style)) apply_clips(element, context, bounds_of(shapes, false), shapes);
        if (tag == "use") transform_all(shapes, translate_scale(context.style.pair("x", "y")));
        transform_all(shapes, transform_of(element, context.style, shapes));
        return shapes;
    }

    void warn_of_unusable(XmlNode element) const {
        const std::string_view tag = tag_of(element);
        document_.warn(element, is_among(tag, {"text", "flowRoot"})
                                    ? fmt::format("the text {} is left out; convert it to paths to use it",
                                                  in_quotes(trimmed(text_content_of(element))))
                                : tag == "image" ? "a bitmap image is left out; trace it to use it"
                                                 : "it is no shape, and is left out");
    }

    Shapes visit_group(XmlNode element, const Context& context) {
        const ComputedStyle& style = context.style;
        if (tag_of(element) == "svg")
            return visit_viewport(element, context, style.pair("width", "height", style.viewport));
        if (tag_of(element) != "switch") return visit_children(element, context);
        return visit(element.find_child([](XmlNode child) {
            const std::string_view language = attribute(child, "systemLanguage");
            return child.type() == pugi::node_element && !is_among(tag_of(child), {"title", "desc"}) &&
                   attribute(child, "requiredExtensions").empty() &&
                   (language.empty() || language.find("en") != std::string_view::npos);
        }),
                     context);
    }

    Shapes visit_viewport(XmlNode element, Context context, DVec2 size) {
        const DVec2 corner = context.style.pair("x", "y");
        const std::vector<double> box = view_box_of(element);
        context.style.viewport = box.empty() ? size : DVec2(box[2], box[3]);
        Shapes shapes = visit_children(element, context);
        if (!box.empty())
            transform_all(shapes, view_box_transform(box, size, attribute(element, "preserveAspectRatio")));
        if (!is_among(context.style.word("overflow"), {"visible", "auto"}))
            clip_all(shapes, {shape_of(PageRect{DVec2(0), size})});
        transform_all(shapes, translate_scale(corner));
        return shapes;
    }

    bool is_being_read(XmlNode element) const {
        return std::find(open_references_.begin(), open_references_.end(), element) != open_references_.end();
    }

    Shapes visit_use(XmlNode element, const Context& context) {
        const XmlNode target = document_.find(attribute(element, "href"));
        if (target.empty() || is_being_read(element)) {
            document_.warn(element, target.empty() ? fmt::format("{} is not in this file, and is left out",
                                                                 in_quotes(attribute(element, "href")))
                                                   : "it is a clone of itself, and is left out");
            return {};
        }
        open_references_.push_back(element);
        Shapes shapes;
        if (Context inner = context; !is_among(tag_of(target), {"symbol", "svg"})) {
            shapes = visit(target, context);
        } else if (enter(target, inner) || tag_of(target) == "symbol") {
            if (tag_of(target) == "symbol") inner.role = context.role;
            const DVec2 own_size = inner.style.pair("width", "height", inner.style.viewport);
            shapes = visit_viewport(target, inner, context.style.pair("width", "height", own_size));
        }
        open_references_.pop_back();
        return shapes;
    }

    // A shape that paints nothing is kept for now, as it counts towards the bounds of its group.
    Shapes visit_shape(XmlNode element, const Context& context) {
        const ComputedStyle& style = context.style;
        DrawnShape shape;
        try {
            shape = shape_of(element, style);
        } catch (const Error& error) {
            document_.warn(element, fmt::format("it is left out: {}", error.what()));
        }
        if (shape.path.size() < 2) return {};
        if ((steps_ += shape.path.size()) > max_path_steps)
            throw Error(ErrorCode::over_limit, "{}: it has more than the limit of {} points; simplify it",
                        document_.file_name(), max_path_steps);
        shape.label = document_.location_of(element);
        shape.role = context.role;
        shape.even_odd = style.word(context.is_in_clip_path ? "clip-rule" : "fill-rule") == "evenodd";
        shape.filled = !is_among(style.word("visibility"), {"hidden", "collapse"});
        if (shape.filled && !context.is_in_clip_path) paint(element, style, shape);
        return {std::move(shape)};
    }

    void paint(XmlNode element, const ComputedStyle& style, DrawnShape& shape) const {
        shape.fill_colour = document_.paint_of(element, style, "fill");
        shape.stroke_colour = document_.paint_of(element, style, "stroke");
        shape.filled = shape.fill_colour.value_or(Rgba(1)).a > 0 && tag_of(element) != "line";
        if (shape.stroke_colour.value_or(Rgba(1)).a > 0) shape.stroke = stroke_style_of(style);
        if (shape.stroke.radius > 0 && !is_among(style.word("stroke-dasharray"), {"", "none", "0"}))
            document_.warn(element, "its dashes are drawn as one line");
        for (const std::string_view key : {"marker", "marker-start", "marker-mid", "marker-end"}) {
            if (!referenced_id(style[key]).empty())
                document_.warn(element, "its markers, such as arrowheads, are left out");
        }
        if (open_masks_ > 0 &&
            (style.word("fill").starts_with("url(") || style.word("stroke").starts_with("url(")))
            document_.warn(element, "in a mask, a gradient counts as its mean colour");
    }

    Transform transform_of(XmlNode element, const ComputedStyle& style, const Shapes& shapes) const {
        const std::string box_name = style.word("transform-box");
        const PageRect box = reference_box(box_name.empty() ? "view-box" : box_name, shapes, style);
        const auto parse = [&](const std::string& text, bool is_css) {
            const std::optional<Transform> transform = parse_transform(text, box.size(), is_css);
            if (!transform)
                document_.warn(element, fmt::format("its transform {} cannot be read, and is passed over",
                                                    in_quotes(text)));
            return transform;
        };
        Transform all(1);
        for (const std::string_view key : {"translate", "rotate", "scale"}) {
            if (!is_among(style[key], {"", "none"}))
                all *= parse(fmt::format("{}({})", key, style[key]), true).value_or(Transform(1));
        }
        std::optional<Transform> own =
            style[css_transform].empty() ? std::nullopt : parse(std::string(style[css_transform]), true);
        if (!own) own = parse(std::string(style["transform"]), false);
        const std::optional<DVec2> origin =
            style["transform-origin"].empty() ? box.low : parse_position(style["transform-origin"], box);
        if (!origin) document_.warn(element, "its transform-origin cannot be read, and is passed over");
        return translate_scale(origin.value_or(box.low)) * all * own.value_or(Transform(1)) *
               translate_scale(-origin.value_or(box.low));
    }

    static constexpr std::array<std::string_view, 3> clip_keys{"clip-path", "mask", "mask-image"};

    static bool has_clips(const ComputedStyle& style) {
        return std::any_of(clip_keys.begin(), clip_keys.end(),
                           [&](std::string_view key) { return !style[key].empty(); });
    }

    // `bounds` are those of the element that is clipped.
    void apply_clips(XmlNode element, const Context& context, const PageRect& bounds, Shapes& shapes) {
        for (const std::string_view key : clip_keys) {
            const std::string_view value = context.style[key];
            const XmlNode target = document_.find(value);
            if (is_among(value, {"", "none"}) || is_being_read(target)) continue;
            if (tag_of(target) == (key == "clip-path" ? "clipPath" : "mask")) {
                apply_referenced_clip(target, context, bounds, shapes);
            } else if (key != "clip-path" || !apply_shape_clip(value, context.style, shapes)) {
                document_.warn(element, fmt::format("its {} {} is passed over", key, in_quotes(value)));
            }
        }
    }

    static bool apply_shape_clip(std::string_view value, const ComputedStyle& style, Shapes& shapes) {
        std::string_view box_name;
        std::optional<CssFunction> function;
        for (std::string_view word : split_outside_brackets(value, white_space)) {
            if (word.ends_with("-box")) box_name = word;
            if (!word.ends_with("-box") && !(function = consume_function(word))) return false;
        }
        const PageRect box = reference_box(box_name, shapes, style);
        const std::optional<DrawnShape> window = function ? shape_of(*function, box) : shape_of(box);
        if (window) clip_all(shapes, {*window});
        return window.has_value();
    }

    void apply_referenced_clip(XmlNode element, const Context& user, const PageRect& bounds, Shapes& shapes) {
        const bool is_mask = tag_of(element) == "mask";
        Context context{document_.style_around(element), {}, !is_mask, user.depth};
        context.style.viewport = user.style.viewport;
        enter(element, context);
        open_references_.push_back(element);
        open_masks_ += is_mask ? 1 : 0;
        Shapes window = visit_children(element, context);
        open_masks_ -= is_mask ? 1 : 0;
        apply_clips(element, context, bounds, shapes);
        open_references_.pop_back();

        const Transform in_bounds = translate_scale(bounds.low, bounds.size());
        const bool is_relative =
            attribute(element, is_mask ? "maskContentUnits" : "clipPathUnits") == "objectBoundingBox";
        const Transform own = is_mask ? Transform(1) : transform_of(element, context.style, window);
        clip_all(shapes, is_mask ? mask_layers(window, context.style) : window,
                 is_relative ? own * in_bounds : own);
        if (!is_mask) return;
        ComputedStyle& style = context.style;
        const bool is_region_relative = attribute(element, "maskUnits") != "userSpaceOnUse";
        if (is_region_relative) style.viewport = DVec2(1);
        const DVec2 low = style.pair("x", "y", -0.1 * style.viewport);
        clip_all(shapes, {shape_of(PageRect{low, low + style.pair("width", "height", 1.2 * style.viewport)})},
                 is_region_relative ? in_bounds : Transform(1));
    }

    // A level has nothing between solid and open, so a mask either shows or hides.
    Shapes mask_layers(const Shapes& shapes, const ComputedStyle& style) {
        Shapes layers;
        for (const DrawnShape& shape : shapes) {
            for (DrawnShape& layer : shape.layers()) {
                const Rgba colour = layer.fill_colour.value_or(Rgba(1));
                const double brightness =
                    style.word("mask-type") == "alpha"
                        ? 1
                        : glm::dot(glm::dvec3(colour), glm::dvec3(0.2125, 0.7154, 0.0721));
                layer.hides = brightness < 0.5;
                if (std::abs(brightness - 0.5) < 0.4 || colour.a < 0.9)
                    drawing_.warn(layer.label, "this part of a mask is grey, and counts as black or white");
                if (colour.a >= 0.5) layers.push_back(std::move(layer));
            }
        }
        return layers;
    }

    Drawing drawing_;
    SvgDocument document_;
    std::vector<XmlNode> open_references_;  ///< The clones and clips that are being read.
    int open_masks_ = 0;
    double pixel_size_ = 1;  ///< The size of a pixel in the page's units.
    int elements_ = 0;
    std::size_t steps_ = 0;
};

}  // namespace

Drawing read_drawing(std::string_view bytes, const std::string& file_name) {
    return SvgWalker(bytes, file_name).read();
}

}  // namespace slosh::importer::svg
