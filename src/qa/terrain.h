#pragma once

#include "slosh/geometry/region.h"
#include "slosh/level/level.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace slosh {

/// How far it is to a goal, in metres of easy going, and which way to set out.
struct Bearing {
    float distance = 0;
    Vec2 way{0};
};

/// A level as a net of nodes, for finding the way through its free space. The going is hard near drains, in
/// slits, and up slopes that no tilt turns downhill. Bodies are left out: they move.
class Terrain {
public:
    using Chart = std::vector<Bearing>;  ///< One for each node.

    /// `berth` is how wide of drains to stay, and how deep into goals to go.
    Terrain(const Level& level, float berth);

    Chart chart(const Outline& goal) const;

    /// The way to the goal of a chart through one of these places.
    Chart by_way_of(const Outline& places, Chart chart) const;

    /// Away from the nearest drain: of length 1 beside it, and 0 a berth away.
    Vec2 dodge_at(Vec2 point) const;

    /// Never looks through a wall.
    Bearing read(const Chart& chart, Vec2 point) const;

    bool is_blocked(Vec2 from, Vec2 to) const { return walls_.meets(from, to) || !board_.contains(to); }

private:
    using Cost = std::function<float(int node, std::size_t step)>;

    int count() const { return size_.x * size_.y; }
    Vec2 place_of(int node) const;
    bool is_between_walls(Vec2 point, float reach) const;
    bool is_linked(int node, std::size_t step) const { return (links_[node] >> step & 1U) != 0; }

    /// Dijkstra's search, from all nodes that have a distance. `cost` is for each metre of a step from a
    /// node.
    Chart spread(Chart chart, const Cost& cost) const;

    Chart spread_with_tolls(Chart chart) const;

    /// By open steps from the nodes that `is_source`.
    Chart distances_from(const std::function<bool(int node)>& is_source) const;

    Box board_;
    Region walls_;
    float berth_;
    glm::ivec2 size_;
    Vec2 cell_;
    std::vector<std::uint16_t> links_;  ///< A bit for each step that meets no wall.
    Chart to_drain_;
    std::vector<float> tolls_;   ///< Of each node.
    std::vector<float> climbs_;  ///< The toll of each step.
};

}  // namespace slosh
