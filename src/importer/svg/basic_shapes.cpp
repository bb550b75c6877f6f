#include "importer/svg/basic_shapes.h"

#include "slosh/base/error.h"
#include "slosh/base/text.h"
#include "slosh/geometry/path_data.h"

#include <algorithm>

namespace slosh::importer::svg {
namespace {

using Words = std::vector<std::string_view>;

// If only one of the two is given, it serves for both.
DVec2 radii_of(const ComputedStyle& style) {
    const DVec2 radii = style.pair("rx", "ry", DVec2(-1));
    return {radii.x < 0 ? radii.y : radii.x, radii.y < 0 ? radii.x : radii.y};
}

DrawnShape ellipse_shape(DVec2 centre, DVec2 radii) {
    return {.form = radii.x == radii.y ? DrawnShape::Form::circle : DrawnShape::Form::path,
            .path = radii.x > 0 && radii.y > 0 ? geometry::ellipse_path(centre, radii) : geometry::Path()};
}

DrawnShape rect_shape(DVec2 low, DVec2 size, DVec2 corners) {
    return {.form = corners.x <= 0 || corners.y <= 0 ? DrawnShape::Form::rect : DrawnShape::Form::path,
            .path = size.x > 0 && size.y > 0 ? geometry::rectangle_path(low, low + size, corners)
                                             : geometry::Path()};
}

// Splits "A B keyword C D" into what is before the keyword and what is after it.
std::pair<Words, std::string> split_at(std::string_view keyword, std::string_view text) {
    Words words = split_outside_brackets(text, white_space);
    const auto found = std::find(words.begin(), words.end(), keyword);
    if (found == words.end()) return {words, ""};
    const std::string after(found->data() + found->size(), text.data() + text.size());
    words.erase(found, words.end());
    return {words, after};
}

std::optional<DrawnShape> css_ellipse(const CssFunction& function, const PageRect& box) {
    auto [words, position] = split_at("at", function.arguments);
    const std::optional<DVec2> centre = position.empty() ? box.centre() : parse_position(position, box);
    const bool is_circle = function.name == "circle";
    if (!centre || words.size() > (is_circle ? 1 : 2)) return std::nullopt;
    words.resize(2, is_circle && !words.empty() ? words[0] : "closest-side");
    const DVec2 near = glm::min(glm::abs(*centre - box.low), glm::abs(box.high - *centre));
    const DVec2 far = glm::max(glm::abs(*centre - box.low), glm::abs(box.high - *centre));
    const DVec2 closest = is_circle ? DVec2(std::min(near.x, near.y)) : near;
    const DVec2 farthest = is_circle ? DVec2(std::max(far.x, far.y)) : far;
    const DVec2 whole = is_circle ? DVec2(glm::length(box.size()) / std::sqrt(2.0)) : box.size();
    DVec2 radii{0};
    for (int axis = 0; axis < 2; ++axis) {
        const std::optional<double> radius = words[axis] == "closest-side" ? closest[axis]
                                             : words[axis] == "farthest-side"
                                                 ? farthest[axis]
                                                 : parse_length(words[axis], whole[axis]);
        if (!radius) return std::nullopt;
        radii[axis] = *radius;
    }
    return ellipse_shape(*centre, radii);
}

std::optional<DrawnShape> css_rectangle(const CssFunction& function, const PageRect& box) {
    auto [words, rounding] = split_at("round", function.arguments);
    if (words.empty() || words.size() > 4) return std::nullopt;
    while (words.size() < 4) words.push_back(words[words.size() < 3 ? 0 : 1]);
    const DVec2 size = box.size();
    std::array<double, 4> n{};
    for (std::size_t i = 0; i < n.size(); ++i) {
        const std::optional<double> length =
            parse_length(words[i], (i % 2 == 0) == (function.name == "xywh") ? size.x : size.y);
        if (!length) return std::nullopt;
        n.at(i) = *length;
    }
    if (rounding.empty()) rounding = "0";
    if (!parse_length(rounding, 1)) return std::nullopt;
    const DVec2 corners{*parse_length(rounding, size.x), *parse_length(rounding, size.y)};
    if (function.name == "xywh") return rect_shape(box.low + DVec2(n[0], n[1]), {n[2], n[3]}, corners);
    const DVec2 low{n[3], n[0]};
    const DVec2 high = function.name == "inset" ? size - DVec2(n[1], n[2]) : DVec2(n[1], n[2]);
    const DVec2 fit = (high - low) / glm::max(2.0 * corners, 1e-9);
    return rect_shape(box.low + low, high - low, corners * std::min({1.0, fit.x, fit.y}));
}

std::optional<DrawnShape> css_outline(const CssFunction& function, const PageRect& box) {
    Words parts = split_outside_brackets(function.arguments, ",");
    DrawnShape shape{.even_odd = !parts.empty() && parts[0] == "evenodd"};
    if (!parts.empty() && is_among(parts[0], {"evenodd", "nonzero"})) parts.erase(parts.begin());
    if (parts.empty()) return std::nullopt;
    if (function.name == "path") {
        shape.path = geometry::parse_path(unquoted(parts[0]), max_coordinate);
        shape.transform = translate_scale(box.low);
        return shape;
    }
    std::vector<DVec2> points;
    for (const std::string_view part : parts) {
        const std::optional<DVec2> point = parse_position(part, box);
        if (!point) return std::nullopt;
        points.push_back(*point);
    }
    shape.path = geometry::polyline_path(points, true);
    return shape;
}

}  // namespace

DrawnShape shape_of(pugi::xml_node element, const ComputedStyle& style) {
    const std::string_view tag = tag_of(element);
    if (tag == "path") {
        std::string_view css = style["d"];
        const std::optional<CssFunction> function = consume_function(css);
        const std::string data = function        ? unquoted(function->arguments)
                                 : css == "none" ? ""
                                                 : std::string(attribute(element, "d"));
        return {.path =
                    trimmed(data).empty() ? geometry::Path() : geometry::parse_path(data, max_coordinate)};
    }
    if (tag == "rect")
        return rect_shape(style.pair("x", "y"), style.pair("width", "height"), radii_of(style));
    if (tag == "line")
        return {.path = geometry::polyline_path(std::array{style.pair("x1", "y1"), style.pair("x2", "y2")},
                                                false)};
    if (tag == "circle") return ellipse_shape(style.pair("cx", "cy"), DVec2(style.diagonal_length("r")));
    if (tag == "ellipse") return ellipse_shape(style.pair("cx", "cy"), radii_of(style));
    const std::vector<double> numbers = parse_numbers(attribute(element, "points"));
    std::vector<DVec2> points;
    for (std::size_t i = 1; i < numbers.size(); i += 2) points.emplace_back(numbers[i - 1], numbers[i]);
    return {.path = geometry::polyline_path(points, tag == "polygon")};
}

std::optional<DrawnShape> shape_of(const CssFunction& function, const PageRect& box) {
    try {
        if (is_among(function.name, {"circle", "ellipse"})) return css_ellipse(function, box);
        if (is_among(function.name, {"inset", "rect", "xywh"})) return css_rectangle(function, box);
        return is_among(function.name, {"polygon", "path"}) ? css_outline(function, box) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

DrawnShape shape_of(const PageRect& rect) {
    return rect_shape(rect.low, rect.size(), DVec2(0));
}

}  // namespace slosh::importer::svg
