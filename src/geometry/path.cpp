// Paths are flattened into chords at equal steps of the curve's parameter. Arcs are converted from SVG's
// endpoint form to a centre and a sweep, as in the implementation notes of the SVG specification.

#include "slosh/geometry/path.h"

#include "slosh/base/error.h"
#include "slosh/base/pose.h"
#include "slosh/geometry/shape.h"

#include <algorithm>
#include <cmath>

namespace slosh::geometry {
namespace {

using Step = PathStep::Kind;

struct Cubic {
    DVec2 a, b, c, d;

    static Cubic of(DVec2 from, const PathStep& step) {
        const auto& [first, second] = step.controls;
        if (step.kind == Step::cubic) return {from, first, second, step.to};
        return {from, (from + 2.0 * first) / 3.0, (step.to + 2.0 * first) / 3.0, step.to};
    }

    DVec2 at(double t) const {
        const double u = 1 - t;
        return a * (u * u * u) + b * (3 * u * u * t) + c * (3 * u * t * t) + d * (t * t * t);
    }

    // Wang's formula gives the number of chords that stay within the tolerance.
    int chord_count(double tolerance) const {
        const double bend = std::max(glm::length(a - 2.0 * b + c), glm::length(b - 2.0 * c + d));
        return static_cast<int>(std::ceil(std::sqrt(0.75 * bend / tolerance)));
    }
};

bool is_curve(const PathStep& step) {
    return step.kind == Step::quadratic || step.kind == Step::cubic;
}

void add_cubics(const Arc& arc, Path& path) {
    const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(arc.sweep) / (pi / 2) - 1e-6)));
    const double turn = arc.sweep / pieces;
    const DVec2 quarter = direction(turn / 4);
    const auto tangent = [&](double angle) {
        return (arc.at(angle + pi / 2) - arc.at(angle - pi / 2)) * (2.0 / 3 * quarter.y / quarter.x);
    };
    for (int i = 0; i < pieces; ++i) {
        const DVec2 to = arc.at(turn * (i + 1));
        path.push_back(
            {Step::cubic, to, {arc.at(turn * i) + tangent(turn * i), to - tangent(turn * (i + 1))}});
    }
}

}  // namespace

std::optional<Arc> Arc::of(DVec2 from, const PathStep& step) {
    const DVec2 half = (from - step.to) / 2.0;
    if (step.kind != Step::arc || std::min({step.radii.x, step.radii.y, glm::length(half)}) < 1e-9)
        return std::nullopt;

    // Radii that are too small to span the chord are scaled up, as SVG requires.
    const DVec2 axis = direction(to_radians(step.degrees));
    DVec2 chord = DVec2(glm::dot(half, axis), cross(axis, half)) / step.radii;
    const double excess = std::max(1.0, glm::length(chord));
    chord /= excess;
    const double rise = std::sqrt(std::max(0.0, 1 / glm::dot(chord, chord) - 1));
    const DVec2 centre = perp(chord) * (step.large_arc == step.anticlockwise ? rise : -rise);
    const DVec2 first = chord - centre;
    const DVec2 last = -chord - centre;
    const double shorter = std::abs(arc_tangent(cross(first, last), glm::dot(first, last)));
    const double sweep = (step.large_arc ? 2 * pi - shorter : shorter) * (step.anticlockwise ? 1 : -1);
    return Arc{step.to + half, axis, step.radii * excess, centre, first, sweep};
}

DVec2 Arc::at(double radians) const {
    const DVec2 turn = direction(radians);
    const DVec2 place = (centre + start * turn.x + perp(start) * turn.y) * radii;
    return chord_midpoint + axis * place.x + perp(axis) * place.y;
}

DVec2 point_along(DVec2 from, const PathStep& step, double fraction) {
    if (const std::optional<Arc> arc = Arc::of(from, step)) return arc->at(arc->sweep * fraction);
    return is_curve(step) ? Cubic::of(from, step).at(fraction) : glm::mix(from, step.to, fraction);
}

Path to_cubics(const Path& path) {
    Path result;
    for (const PathStep& step : path) {
        const DVec2 from = result.empty() ? DVec2(0) : result.back().to;
        if (const std::optional<Arc> arc = Arc::of(from, step)) {
            add_cubics(*arc, result);
            result.back().to = step.to;
        } else if (is_curve(step)) {
            const Cubic cubic = Cubic::of(from, step);
            result.push_back({Step::cubic, step.to, {cubic.b, cubic.c}});
        } else {
            result.push_back({step.kind == Step::arc ? Step::line : step.kind, step.to});
        }
    }
    return result;
}

Path polyline_path(std::span<const DVec2> points, bool closed) {
    Path path;
    for (const DVec2 point : points) path.push_back({path.empty() ? Step::move : Step::line, point});
    if (closed && !points.empty()) path.push_back({Step::close, points.front()});
    return path;
}

Path path_around(const std::vector<std::vector<Vec2>>& loops) {
    Path path;
    for (const std::vector<Vec2>& loop : loops) {
        const Path one = polyline_path(std::vector<DVec2>(loop.begin(), loop.end()), true);
        path.insert(path.end(), one.begin(), one.end());
    }
    return path;
}

Path rectangle_path(DVec2 low, DVec2 high, DVec2 corner_radii) {
    const std::array<DVec2, 4> points{{low, {high.x, low.y}, high, {low.x, high.y}}};
    if (corner_radii.x <= 0 || corner_radii.y <= 0) return polyline_path(points, true);
    corner_radii = glm::min(corner_radii, (high - low) / 2.0);
    Path path{{Step::move, low + DVec2(corner_radii.x, 0)}};
    DVec2 heading{1, 0};
    for (std::size_t i = 1; i <= points.size(); ++i, heading = perp(heading)) {
        const DVec2 corner = points.at(i % points.size());
        if (corner - heading * corner_radii != path.back().to)
            path.push_back({Step::line, corner - heading * corner_radii});
        path.push_back({Step::arc, corner + perp(heading) * corner_radii, {}, corner_radii, 0, false, true});
    }
    path.push_back({Step::close, path.front().to});
    return path;
}

Path ellipse_path(DVec2 centre, DVec2 radii) {
    const DVec2 arm{radii.x, 0};
    return {{Step::move, centre + arm},
            {Step::arc, centre - arm, {}, radii, 0, false, true},
            {Step::arc, centre + arm, {}, radii, 0, false, true},
            {Step::close, centre + arm}};
}

std::vector<std::vector<Vec2>> flatten(const Path& path, const PathLimits& limits) {
    std::vector<std::vector<Vec2>> lines;
    std::size_t points = 0;
    const auto check = [&](DVec2 point, double max_coordinate) {
        if (!(std::abs(point.x) <= max_coordinate && std::abs(point.y) <= max_coordinate))
            throw Error(ErrorCode::out_of_range, "the path goes past the limit of {:g} m",
                        limits.max_coordinate);
    };
    const auto add = [&](DVec2 point) {
        check(point, limits.max_coordinate);
        if (++points > limits.max_points)
            throw Error(ErrorCode::over_limit, "the path has more than the limit of {} points",
                        limits.max_points);
        lines.back().emplace_back(point);
    };
    DVec2 from{0};
    for (const PathStep& step : path) {
        for (const DVec2 point : {step.to, step.controls[0], step.controls[1], step.radii})
            check(point, 8 * limits.max_coordinate);  // This bounds the number of chords.
        if (step.kind == Step::move) lines.emplace_back();
        if (const std::optional<Arc> arc = Arc::of(from, step)) {
            const int chords =
                arc_chord_count(std::max(arc->radii.x, arc->radii.y), arc->sweep, limits.tolerance);
            for (int i = 1; i < chords; ++i) add(arc->at(arc->sweep * i / chords));
        } else if (is_curve(step)) {
            const Cubic cubic = Cubic::of(from, step);
            const int chords = cubic.chord_count(limits.tolerance);
            for (int i = 1; i < chords; ++i) add(cubic.at(static_cast<double>(i) / chords));
        }
        add(from = step.to);
    }
    std::erase_if(lines, [](const std::vector<Vec2>& line) { return line.size() < 2; });
    return lines;
}

}  // namespace slosh::geometry
