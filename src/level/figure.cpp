#include "slosh/level/figure.h"

#include "slosh/geometry/path_data.h"
#include "slosh/geometry/pieces.h"
#include "slosh/level/limits.h"

#include <algorithm>

namespace slosh {

bool is_of_shape(std::string_view key) {
    return same_name(key, "width") ||
           std::any_of(shape_keys.begin(), shape_keys.end(),
                       [&](std::string_view shape) { return same_name(key, shape); });
}

std::optional<Path> path_in(const Node& value, bool closed) {
    if (value.kind == Node::Kind::text) {
        try {
            Path path = parse_path(value.text, limits::coordinate);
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
    return points.empty() ? std::nullopt : std::optional(path_through(points, closed));
}

Node rect_between(DVec2 a, DVec2 b) {
    const DVec2 low = rounded(glm::min(a, b), 8);
    const DVec2 size = glm::max(rounded(glm::abs(b - a), 8), limits::least_width);
    return Node::numbers({low.x, low.y, size.x, size.y});
}

void store(const Path& path, Node& value, int decimals) {
    if (!value.is_list()) return value.assign(Node::of(path_data_of(path, decimals)));
    Node points = Node::list();
    for (const PathStep& step : path) {
        if (step.kind != PathStep::Kind::close)
            points.children.push_back(Node::of(rounded(step.to, decimals)));
    }
    value.assign(std::move(points));
}

std::optional<ShapePath> figure_in(const Node& object) {
    if (const std::vector<double> rect = object["rect"].as_numbers(); rect.size() == 4)
        return ShapePath{path_round({rect[0], rect[1]}, {rect[0] + rect[2], rect[1] + rect[3]})};
    if (const std::vector<double> circle = object["circle"].as_numbers(); circle.size() == 3)
        return ShapePath{ellipse_at({circle[0], circle[1]}, DVec2(std::abs(circle[2])))};
    if (std::optional<Path> path = path_in(object["polygon"], true)) return ShapePath{std::move(*path)};
    std::optional<Path> path = path_in(object[object.find("line") != nullptr ? "line" : "path"]);
    if (!path) return std::nullopt;
    return ShapePath{std::move(*path),
                     std::clamp(object["width"].as_number().value_or(0), 0.0, limits::coordinate)};
}

Outline outline_in(const Node& thing, double tolerance) {
    Drawing drawing;
    for_each_shape(thing, [&](const Node& object) {
        const std::optional<ShapePath> figure = figure_in(object);
        if (!figure) return;
        const Outline lines = unless_tangled([&] {
            return flatten(figure->path, {tolerance, limits::coordinate, limits::points});
        });
        if (figure->width == 0) return drawing.add({unless_tangled([&] { return unite(lines); }), {}});
        for (const Loop& line : lines)
            drawing.strokes.push_back({line, static_cast<float>(figure->width / 2)});
    });
    return unless_tangled([&] { return shape_of(drawing, static_cast<float>(tolerance)).outline; });
}

}  // namespace slosh
