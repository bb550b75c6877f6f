#pragma once

#include "slosh/core/vec.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace slosh {

/// One command of SVG path data, with all its points spelled out.
struct PathStep {
    enum class Kind : std::uint8_t { move, line, quadratic, cubic, arc, close };

    Kind kind = Kind::move;
    DVec2 to{0};
    std::array<DVec2, 2> bends{};

    // Of an arc.
    DVec2 radii{0};
    double degrees = 0;  ///< Of its ellipse's first axis.
    bool large = false;
    bool anticlockwise = false;

    /// The points that pull a curve.
    std::span<DVec2> handles() {
        return std::span(bends).first(kind == Kind::cubic ? 2 : kind == Kind::quadratic ? 1 : 0);
    }
};

/// Each subpath starts with a move, and a close goes `to` that.
using Path = std::vector<PathStep>;

/// An arc, as part of a unit circle that is stretched and turned.
struct Arc {
    DVec2 middle;  ///< Of its chord.
    DVec2 axis;
    DVec2 radii;
    DVec2 centre;  ///< These two are on the unit circle's scale.
    DVec2 first;
    double sweep;

    /// None where it is a straight line.
    static std::optional<Arc> of(DVec2 from, const PathStep& step);

    DVec2 at(double radians) const;
};

/// The point that is this share of the way along a step.
DVec2 point_along(DVec2 from, const PathStep& step, double share);

/// The same line, with lines and cubic curves alone.
Path in_cubics(const Path& path);

Path path_through(std::span<const DVec2> points, bool closed);

/// `corners` are the radii of those.
Path path_round(DVec2 low, DVec2 high, DVec2 corners = DVec2(0));
Path ellipse_at(DVec2 centre, DVec2 radii);

struct PathLimits {
    double tolerance;  ///< How far a chord may stray from its curve.
    double farthest;   ///< The largest coordinate or radius.
    std::size_t most_points;
};

/// One line of points for each subpath that draws anything. A closed one ends on its first point.
std::vector<std::vector<Vec2>> flatten(const Path& path, const PathLimits& limits);

}  // namespace slosh
