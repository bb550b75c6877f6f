#include "slosh/level/shape_path.h"

#include "slosh/geometry/outline_ops.h"
#include "slosh/geometry/path_data.h"
#include "slosh/level/limits.h"

#include <algorithm>

namespace slosh::level {

bool is_shape_key(std::string_view key) {
    return same_name(key, "width") ||
           std::any_of(shape_keys.begin(), shape_keys.end(),
                       [&](std::string_view shape) { return same_name(key, shape); });
}

std::optional<geometry::Path> path_in(const Node& value, bool closed) {
    if (value.kind == Node::Kind::text) {
        try {
            geometry::Path path = geometry::parse_path(value.text, limits::coordinate);
            return path.empty() ? std::nullopt : std::optional(std::move(path));
        } catch (const Error&) {
            return std::nullopt;
        }
    }
    std::vector<DVec2> points;
    for (const Node& item : value.items()) {
        const std::optional<DVec2> point = item.as_point();
        if (!point) return std::nullopt;
        points.push_back(*point);
    }
    return points.empty() ? std::nullopt : std::optional(geometry::polyline_path(points, closed));
}

Node rect_between(DVec2 a, DVec2 b) {
    const DVec2 low = rounded(glm::min(a, b), 8);
    const DVec2 size = glm::max(rounded(glm::abs(b - a), 8), limits::min_width);
    return Node::numbers({low.x, low.y, size.x, size.y});
}

void store_path(const geometry::Path& path, Node& value, int decimals) {
    if (!value.is_list()) return value.assign(Node::of(geometry::format_path(path, decimals)));
    Node points = Node::list();
    for (const geometry::PathStep& step : path) {
        if (step.kind != geometry::PathStep::Kind::close)
            points.children.push_back(Node::of(rounded(step.to, decimals)));
    }
    value.assign(std::move(points));
}

std::optional<ShapePath> shape_path_in(const Node& object) {
    if (const std::vector<double> rect = object["rect"].as_numbers(); rect.size() == 4)
        return ShapePath{
            geometry::rectangle_path({rect[0], rect[1]}, {rect[0] + rect[2], rect[1] + rect[3]})};
    if (const std::vector<double> circle = object["circle"].as_numbers(); circle.size() == 3)
        return ShapePath{geometry::ellipse_path({circle[0], circle[1]}, DVec2(std::abs(circle[2])))};
    if (std::optional<geometry::Path> path = path_in(object["polygon"], true))
        return ShapePath{std::move(*path)};
    std::optional<geometry::Path> path = path_in(object[object.find("line") != nullptr ? "line" : "path"]);
    if (!path) return std::nullopt;
    return ShapePath{std::move(*path),
                     std::clamp(object["width"].as_number().value_or(0), 0.0, limits::coordinate)};
}

geometry::Outline outline_in(const Node& element, double tolerance) {
    geometry::Drawing drawing;
    for_each_shape(element, [&](const Node& object) {
        const std::optional<ShapePath> shape_path = shape_path_in(object);
        if (!shape_path) return;
        const geometry::Outline lines = geometry::try_clip([&] {
            return geometry::flatten(shape_path->path, {tolerance, limits::coordinate, limits::points});
        });
        if (shape_path->width == 0)
            return drawing.add({geometry::try_clip([&] { return geometry::unite(lines); }), {}});
        for (const geometry::Loop& line : lines)
            drawing.strokes.push_back({line, static_cast<float>(shape_path->width / 2)});
    });
    return geometry::try_clip(
        [&] { return geometry::make_shape(drawing, static_cast<float>(tolerance)).outline; });
}

}  // namespace slosh::level
