#pragma once

// This is path finding for liquid. The level is covered with a grid of nodes, and each node is linked to 16
// neighbours. Dijkstra's algorithm (Dijkstra 1959) runs backwards from the goal, with
//
//     step cost = length * node cost * slope cost
//
// The result is a field that gives the remaining distance, and the direction to go, at every node.

#include "slosh/geometry/region.h"
#include "slosh/level/level.h"

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

namespace slosh::qa {

/// The distance to a goal, in metres weighted by cost, and the direction in which to start.
struct FlowSample {
    float distance = 0;
    Vec2 direction{0};
};

/// A grid for finding paths through a level's free space. Paths cost more near drains, in narrow gaps, and up
/// slopes that no tilt can turn downhill. Bodies are ignored, because they move, and so is sand.
class NavGrid {
public:
    using DistanceField = std::vector<FlowSample>;  ///< One sample for each node.

    explicit NavGrid(const level::Level& level);

    /// Returns roughly how far liquid travels in half a second, in metres.
    float move_length() const { return move_length_; }

    /// Returns roughly the radius of the liquid as one puddle. Paths stay this far from drains, and go this
    /// deep into goals.
    float clearance() const { return clearance_; }

    DistanceField field_to(const geometry::Outline& goal) const;

    /// Returns the field for paths that pass through one of `places` on their way to the goal of `field`.
    DistanceField field_via(const geometry::Outline& places, DistanceField field) const;

    /// Returns a vector away from the nearest drain. Its length falls from 1 at the drain to 0 at the
    /// clearance.
    Vec2 drain_avoidance(Vec2 point) const;

    /// Samples a field at a point. It avoids nodes that are behind a wall.
    FlowSample sample(const DistanceField& field, Vec2 point) const;

    /// Returns the path from a point to the goal of a field, or to the pipe by which it goes on.
    std::vector<Vec2> path_from(Vec2 point, const DistanceField& field) const;

    bool is_blocked(Vec2 from, Vec2 to) const {
        return walls_.intersects_segment(from, to) || !board_.contains(to);
    }

private:
    using Cost = std::function<float(int node, std::size_t step)>;

    int node_count() const { return size_.x * size_.y; }
    Vec2 position_of(int node) const;
    int node_at(Vec2 point) const;
    bool is_between_walls(Vec2 point, float radius) const;
    bool is_linked(int node, std::size_t step) const { return (links_[node] >> step & 1U) != 0; }

    /// Runs Dijkstra's algorithm from all nodes that already have a distance. `cost` gives the cost per metre
    /// of a step from a node.
    DistanceField propagate(DistanceField field, const Cost& cost, bool uses_pipes) const;

    DistanceField propagate_with_costs(DistanceField field) const;

    /// Returns the plain distances from the source nodes, using only steps that meet no wall.
    DistanceField distances_from(const std::function<bool(int node)>& is_source) const;

    Aabb board_;
    geometry::Region walls_;
    float move_length_;
    float clearance_;
    glm::ivec2 size_;
    Vec2 cell_;
    std::vector<std::uint16_t> links_;  ///< A bit for each step that meets no wall.
    std::multimap<int, int> inlets_;    ///< The node of each pipe's inlet, by that of its outlet.
    DistanceField to_drain_;
    std::vector<float> node_costs_;   ///< The cost factor of each node.
    std::vector<float> slope_costs_;  ///< The cost factor of each step direction.
};

}  // namespace slosh::qa
