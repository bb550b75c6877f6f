#include "importer/svg/svg_document.h"

#include "importer/svg/css_colour.h"
#include "importer/svg/css_syntax.h"
#include "slosh/base/error.h"
#include "slosh/base/text.h"

#include <algorithm>

namespace slosh::importer::svg {
namespace {

constexpr Rgba opaque_black{0, 0, 0, 1};

std::optional<Rgba> colour_in(const ComputedStyle& style, std::string_view value) {
    if (lower_case(value) == "currentcolor") value = style["color"];
    return value.empty() ? opaque_black : parse_css_colour(value);
}

}  // namespace

SvgDocument::SvgDocument(std::string_view bytes, std::string file_name, Drawing& drawing)
    : file_name_(std::move(file_name)), drawing_(drawing) {
    if (!parse_xml(xml_, bytes, file_name_, "SVG")) bytes = {};
    if (tag_of(root()) != "svg")
        throw Error(ErrorCode::wrong_type, "{}: this is not SVG: it starts with {}", file_name_,
                    location_of(root()));
    for (std::size_t end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n', end + 1))
        line_ends_.push_back(end);
    if (bytes.find("<?xml-stylesheet") != std::string_view::npos)
        warn(root(), "its style sheet is another file, which is not read");
    xml_.traverse(*this);
}

bool SvgDocument::for_each(pugi::xml_node& node) {
    const std::string_view tag = tag_of(node);
    if (node.type() == pugi::node_doctype) styles_.add_entities(node.value());
    if (tag == "style") {
        const std::string_view media = attribute(node, "media");
        const std::string css = text_content_of(node);
        for (const std::string& rule :
             styles_.add_sheet(media.empty() ? css : fmt::format("@media {} {{{}}}", media, css)))
            warn(node, fmt::format("the CSS rule {} is passed over", rule));
    }
    if (tag.starts_with("animate") || is_among(tag, {"set", "script", "link"}))
        warn(node, "it is passed over, so the drawing is taken as it is before anything moves it");
    if (const pugi::xml_attribute id = node.attribute("id")) ids_.emplace(id.value(), node);
    return true;
}

ComputedStyle SvgDocument::style_around(pugi::xml_node element) const {
    std::vector<pugi::xml_node> ancestors;
    while ((element = element.parent()).type() == pugi::node_element && ancestors.size() < max_depth)
        ancestors.insert(ancestors.begin(), element);
    ComputedStyle style;
    for (const pugi::xml_node ancestor : ancestors) {
        Style own = own_style(ancestor);
        own.erase("opacity");
        style.enter(own);
    }
    return style;
}

pugi::xml_node SvgDocument::find(std::string_view reference) const {
    const auto found = ids_.find(referenced_id(reference));
    return found == ids_.end() ? pugi::xml_node() : found->second;
}

// A title may also be a mere description, and that of the whole drawing always is.
std::string SvgDocument::name_of(pugi::xml_node element) const {
    for (const char* const key : {"inkscape:label", "data-name", "serif:id"}) {
        if (const std::string_view name = element.attribute(key).value(); !name.empty())
            return std::string(name);
    }
    std::string id = element.attribute("id").value();
    if (element == root() || Role::is_meaningful(id)) return id;
    const std::string title =
        text_content_of(element.find_child([](pugi::xml_node child) { return tag_of(child) == "title"; }));
    return Role::is_meaningful(title) || id.empty() ? std::string(trimmed(title)) : id;
}

std::string SvgDocument::location_of(pugi::xml_node element) const {
    const std::string tag = in_quotes(tag_of(element));
    std::string location = fmt::format("<{}>", tag.substr(1, tag.size() - 2));
    if (const std::string name = name_of(element); !name.empty()) location += ' ' + in_quotes(name);
    const auto before = std::lower_bound(line_ends_.begin(), line_ends_.end(),
                                         static_cast<std::size_t>(element.offset_debug()));
    return line_ends_.empty() ? location
                              : fmt::format("{} on line {}", location, 1 + before - line_ends_.begin());
}

std::optional<Rgba> SvgDocument::paint_of(pugi::xml_node element, const ComputedStyle& style,
                                          const std::string& key) const {
    std::string_view value = style[key];
    const double opacity = style.opacity() * std::clamp(style.length(key + "-opacity", 1, 1), 0.0, 1.0);
    if (opacity == 0 || (value.empty() && key == "stroke")) return Rgba(0);
    std::optional<Rgba> colour;
    if (!style.word(key).starts_with("url(")) {
        colour = colour_in(style, value);
        if (!colour) warn(element, fmt::format("its {} {} is not a known colour", key, in_quotes(value)));
    } else if (const pugi::xml_node server = find(value); tag_of(server).ends_with("Gradient")) {
        colour = mean_colour_of(server);
    } else if (server.empty()) {
        consume_function(value);
        colour = trimmed(value).empty() ? Rgba(0) : colour_in(style, trimmed(value));
        if (colour == Rgba(0)) warn(element, fmt::format("its {} is not in this file, and is left out", key));
    } else if (shows_bitmap(server)) {
        warn(element, "a bitmap image is left out; trace it to use it");
        return Rgba(0);
    } else {
        warn(element, fmt::format("the pattern of its {} is taken as solid", key));
    }
    if (colour) colour->a *= opacity;
    return colour;
}

Rgba SvgDocument::mean_colour_of(pugi::xml_node gradient) const {
    Rgba sum(0);
    int stops = 0;
    for (int links = 0; stops == 0 && !gradient.empty() && links < max_depth; ++links) {
        for (const pugi::xml_node stop : gradient.children()) {
            if (tag_of(stop) != "stop") continue;
            ComputedStyle style = style_around(stop);
            style.enter(own_style(stop));
            const Rgba colour = colour_in(style, style["stop-color"]).value_or(opaque_black);
            sum += Rgba(glm::dvec3(colour), 1) * colour.a * style.length("stop-opacity", 1, 1);
            ++stops;
        }
        gradient = find(attribute(gradient, "href"));
    }
    return sum.a > 0 ? Rgba(glm::dvec3(sum) / sum.a, sum.a / stops) : Rgba(0);
}

// Figma writes a bitmap as a rectangle with a pattern.
bool SvgDocument::shows_bitmap(pugi::xml_node pattern) const {
    return !pattern
                .find_node([&](pugi::xml_node node) {
                    return tag_of(node) == "image" || tag_of(find(attribute(node, "href"))) == "image";
                })
                .empty();
}

}  // namespace slosh::importer::svg
