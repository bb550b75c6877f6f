#pragma once

#include "slosh/base/vec.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace slosh::geometry {

/// One command of SVG path data, with all its points explicit and absolute.
struct PathStep {
    enum class Kind : std::uint8_t { move, line, quadratic, cubic, arc, close };

    Kind kind = Kind::move;
    DVec2 to{0};
    std::array<DVec2, 2> controls{};

    // Only an arc uses these fields.
    DVec2 radii{0};
    double degrees = 0;  ///< The rotation of the ellipse's first axis.
    bool large_arc = false;
    bool anticlockwise = false;

    /// Returns the Bézier control points that this step uses.
    std::span<DVec2> control_points() {
        return std::span(controls).first(kind == Kind::cubic ? 2 : kind == Kind::quadratic ? 1 : 0);
    }
};

/// Each subpath starts with a move. The `to` of a close step is the point of that move.
using Path = std::vector<PathStep>;

/// An elliptical arc, stored as part of a unit circle that is then scaled and rotated.
struct Arc {
    DVec2 chord_midpoint;
    DVec2 axis;
    DVec2 radii;
    DVec2 centre;  ///< In the space of the unit circle, as is `start`.
    DVec2 start;
    double sweep;

    /// Returns nothing if the step is not an arc, or if the arc is a straight line.
    static std::optional<Arc> of(DVec2 from, const PathStep& step);

    DVec2 at(double radians) const;
};

/// Returns the point at a fraction of the way along a step.
DVec2 point_along(DVec2 from, const PathStep& step, double fraction);

/// Returns the same path with its arcs and quadratic curves converted to cubic curves.
Path to_cubics(const Path& path);

Path polyline_path(std::span<const DVec2> points, bool closed);

/// Returns one closed subpath for each loop.
Path path_around(const std::vector<std::vector<Vec2>>& loops);

/// Returns a rectangle. Its corners are rounded if both radii are positive.
Path rectangle_path(DVec2 low, DVec2 high, DVec2 corner_radii = DVec2(0));
Path ellipse_path(DVec2 centre, DVec2 radii);

struct PathLimits {
    double tolerance;       ///< The largest distance between a chord and its curve.
    double max_coordinate;  ///< This also limits radii.
    std::size_t max_points;
};

/// Returns one polyline for each subpath that draws anything. A closed polyline ends on its first point.
std::vector<std::vector<Vec2>> flatten(const Path& path, const PathLimits& limits);

}  // namespace slosh::geometry
