#include "importer/level_shapes.h"

#include "slosh/geometry/outline_ops.h"
#include "slosh/geometry/path_data.h"
#include "slosh/geometry/region.h"
#include "slosh/level/level.h"
#include "slosh/level/limits.h"
#include "slosh/level/shape_path.h"

#include <algorithm>

namespace slosh::importer {
namespace {

constexpr int decimals = 3;
constexpr geometry::PathLimits path_limits{0.001, level::limits::coordinate, level::limits::points};
constexpr double thin_radius =
    2 * level::Level::default_spacing;  // Below this radius, all caps and joins are treated as round.

// Thinner strokes are widened, so that they are visible.
double min_stroke_width(const DrawnShape& shape) {
    return shape.role.list == "decor" ? 0.004 : 0.05;
}

bool keeps_angles(const Transform& transform) {
    const DVec2 x = transform[0];
    const DVec2 y = transform[1];
    return std::min(glm::distance(perp(x), y), glm::distance(perp(y), x)) < 1e-3 * glm::length(x);
}

geometry::Path transform_path(const geometry::Path& source, const Transform& transform) {
    const bool round = std::all_of(source.begin(), source.end(), [](const geometry::PathStep& step) {
        return step.radii.x == step.radii.y;
    });
    geometry::Path path = round && keeps_angles(transform) ? source : geometry::to_cubics(source);
    DVec2 from{0};
    for (geometry::PathStep& step : path) {
        step.to = apply(transform, step.to);
        for (DVec2& handle : step.control_points()) handle = apply(transform, handle);
        step.radii *= scale_of(transform);
        // Rounding up the radius of a half circle would flatten it. A radius that is too short grows to fit,
        // so shrinking it is safe.
        if (step.kind == geometry::PathStep::Kind::arc &&
            step.radii.x < 0.5001 * glm::distance(from, step.to))
            step.radii *= 0.99;
        step.anticlockwise = step.anticlockwise != (cross(DVec2(transform[0]), DVec2(transform[1])) < 0);
        from = step.to;
    }
    return path;
}

geometry::Outline fill_of(const DrawnShape& shape, const Transform& transform) {
    const geometry::Outline lines = geometry::flatten(transform_path(shape.path, transform), path_limits);
    return shape.even_odd ? geometry::unite_even_odd(lines) : geometry::unite(lines);
}

// The pen is round only in the shape's own coordinates, so the stroke is built there and then transformed.
geometry::Outline stroke_of(const DrawnShape& shape, const Transform& transform) {
    const double scale = scale_of(transform);
    const Transform to_metres = translate_scale(-shape.path.front().to * scale, DVec2(scale));
    StrokeStyle stroke = shape.stroke;
    stroke.radius = std::clamp(stroke.radius * scale, min_stroke_width(shape) / 2, level::limits::coordinate);
    geometry::Outline outline = stroke_outline(
        stroke, geometry::flatten(transform_path(shape.path, to_metres), path_limits), path_limits.tolerance);
    const Transform rest = transform * glm::inverse(to_metres);
    for (geometry::Loop& loop : outline) {
        for (Vec2& point : loop)
            point = glm::clamp(apply(rest, point), -level::limits::coordinate, level::limits::coordinate);
    }
    return geometry::unite(outline);
}

geometry::Outline unclipped_area(const DrawnShape& shape, const Transform& to_board) {
    const Transform transform = to_board * shape.transform;
    if (!(scale_of(transform) > 0) || shape.path.size() < 2) return {};
    geometry::Outline covered = shape.filled ? fill_of(shape, transform) : geometry::Outline();
    if (shape.stroke.radius == 0) return covered;
    return geometry::unite_all(std::array{covered, stroke_of(shape, transform)});
}

const geometry::Outline& open_area_of(ClipWindow& window, const Transform& to_board) {
    if (window.area && window.area->first == to_board) return window.area->second;
    geometry::Outline area;
    for (const DrawnShape& shape : window.shapes) {
        const geometry::Outline covered = painted_area(shape, to_board);
        area =
            shape.hides ? geometry::subtract(area, covered) : geometry::unite_all(std::array{area, covered});
    }
    return window.area.emplace(to_board, std::move(area)).second;
}

geometry::Outline clipped(geometry::Outline outline, const std::vector<Clip>& clips,
                          const Transform& to_board) {
    for (const Clip& clip : clips)
        outline = geometry::intersect(outline, open_area_of(*clip.window, to_board * clip.transform));
    return outline;
}

level::Node path_shape(const geometry::Path& path) {
    return level::Node::object({{"path", level::Node::of(geometry::format_path(path, decimals))}});
}

bool is_upright_rectangle(const geometry::Outline& outline) {
    const geometry::Loop corners = geometry::corners_of(geometry::bounds_of(outline));
    return outline.size() == 1 &&
           std::is_permutation(outline[0].begin(), outline[0].end(), corners.begin(), corners.end());
}

bool has_same_area(const geometry::Outline& a, const geometry::Outline& b) {
    return std::abs(geometry::moments_of(a).area - geometry::moments_of(b).area) <=
           1e-4 * geometry::moments_of(a).area;
}

// Makes the winding of the subpaths alternate with their nesting depth, so that the non-zero fill rule leaves
// the same holes as the even-odd rule.
geometry::Path wound_by_depth(const geometry::Path& path) {
    std::vector<geometry::Path> parts;
    for (const geometry::PathStep& step : geometry::to_cubics(path)) {
        if (step.kind == geometry::PathStep::Kind::move) parts.emplace_back();
        parts.back().push_back(step);
    }
    std::vector<geometry::Outline> lines;
    lines.reserve(parts.size());
    for (const geometry::Path& part : parts) lines.push_back(geometry::flatten(part, path_limits));
    const std::vector<geometry::Region> regions(lines.begin(), lines.end());
    geometry::Path wound;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const geometry::Path& part = parts[i];
        const auto around = std::count_if(regions.begin(), regions.end(), [&](const geometry::Region& other) {
            return &other != &regions[i] && other.contains(part.front().to);
        });
        if ((geometry::moments_of(lines[i]).area > 0) == (around % 2 == 0)) {
            wound.insert(wound.end(), part.begin(), part.end());
            continue;
        }
        wound.push_back({geometry::PathStep::Kind::move, part.back().to});
        for (std::size_t k = part.size(); --k > 0;)
            wound.push_back({part[k].kind == geometry::PathStep::Kind::cubic ? part[k].kind
                                                                             : geometry::PathStep::Kind::line,
                             part[k - 1].to,
                             {part[k].controls[1], part[k].controls[0]}});
        wound.push_back({geometry::PathStep::Kind::close, part.back().to});
    }
    return wound;
}

level::Node fill_shape(const DrawnShape& shape, const Transform& transform, const geometry::Outline& fill) {
    const geometry::Path path = transform_path(shape.path, transform);
    if (is_upright_rectangle(fill) && shape.form == DrawnShape::Form::rect) return outline_shape(fill);
    if (shape.form == DrawnShape::Form::circle && keeps_angles(transform)) {
        const DVec2 centre = rounded((path[0].to + path[1].to) / 2.0, decimals);
        return level::Node::object(
            {{"circle",
              level::Node::numbers(
                  {centre.x, centre.y, rounded(glm::distance(path[0].to, path[1].to) / 2, decimals)})}});
    }
    if (!shape.even_odd || has_same_area(fill, geometry::unite(geometry::flatten(path, path_limits))))
        return path_shape(path);
    const geometry::Path wound = wound_by_depth(path);
    return std::abs(geometry::moments_of(geometry::unite(geometry::flatten(wound, path_limits))).area /
                        geometry::moments_of(fill).area -
                    1) < 0.003
               ? path_shape(wound)
               : outline_shape(fill);
}

// A patch that was coloured in with a pen crosses itself more often than a level's line may.
bool is_scribble(const geometry::Path& path, double radius) {
    constexpr std::size_t min_steps = 30;
    if (path.size() < min_steps) return false;
    geometry::Drawing lines;
    for (const geometry::Loop& line : geometry::flatten(path, path_limits))
        lines.strokes.push_back({line, static_cast<float>(radius)});
    return geometry::try_clip([&] { return geometry::make_shape(lines, 0.0005f).outline; }).empty();
}

level::Node stroke_shape(const DrawnShape& shape, const Transform& transform) {
    const double radius = std::max(shape.stroke.radius * scale_of(transform), min_stroke_width(shape) / 2);
    const geometry::Path path = transform_path(shape.path, transform);
    const bool is_dot = bounds_of({&shape, 1}, false).longer() == 0;
    if (is_dot && keeps_angles(transform) && shape.stroke.cap == StrokeStyle::Cap::round) {
        const DVec2 centre = rounded(path.front().to, decimals);
        return level::Node::object(
            {{"circle", level::Node::numbers({centre.x, centre.y, rounded(radius, decimals)})}});
    }
    const bool round =
        shape.stroke.cap == StrokeStyle::Cap::round && shape.stroke.join == StrokeStyle::Join::round;
    if (!keeps_angles(transform) || is_dot || is_scribble(path, radius) ||
        (!round && shape.form != DrawnShape::Form::circle && radius > thin_radius))
        return outline_shape(stroke_of(shape, transform));
    level::Node node = path_shape(path);
    node.set("width", level::Node::of(rounded(2 * radius, decimals)));
    return node;
}

}  // namespace

level::Node outline_shape(const geometry::Outline& outline) {
    if (is_upright_rectangle(outline)) {
        const Aabb box = geometry::bounds_of(outline);
        return level::Node::object({{"rect", level::rect_between(rounded(DVec2(box.low), decimals),
                                                                 rounded(DVec2(box.high), decimals))}});
    }
    return path_shape(
        geometry::path_around(geometry::simplified(outline, static_cast<float>(path_limits.tolerance))));
}

geometry::Outline painted_area(const DrawnShape& shape, const Transform& to_board) {
    return clipped(unclipped_area(shape, to_board), shape.clips, to_board);
}

std::vector<level::Node> to_level_shapes(const DrawnShape& shape, const Transform& to_board) {
    const geometry::Outline covered = unclipped_area(shape, to_board);
    const geometry::Outline shown = clipped(covered, shape.clips, to_board);
    if (shown.empty()) return {};
    if (!has_same_area(covered, shown)) return {outline_shape(shown)};
    const Transform transform = to_board * shape.transform;
    std::vector<level::Node> nodes;
    if (const geometry::Outline fill = shape.filled ? fill_of(shape, transform) : geometry::Outline();
        !fill.empty())
        nodes.push_back(fill_shape(shape, transform, fill));
    if (shape.stroke.radius > 0) nodes.push_back(stroke_shape(shape, transform));
    return nodes;
}

}  // namespace slosh::importer
