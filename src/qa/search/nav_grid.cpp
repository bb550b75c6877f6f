#include "qa/search/nav_grid.h"

#include "slosh/base/trig.h"

#include <algorithm>
#include <array>
#include <queue>

namespace slosh::qa {
namespace {

constexpr float max_nodes_across = 256;
constexpr float min_cell_spacings = 1.5f;
constexpr float max_move_spacings = 32;

// These costs are multiples of the distance.
constexpr float near_drain_cost = 4;  // It fades to 0 over the clearance.
constexpr float near_wall_cost = 2;   // It fades too. Trays only: a puddle dragged across a corner splits.
constexpr float in_drain_cost = 40;
constexpr float gap_cost = 6;     // For walls within 8 spacings on both sides.
constexpr float slit_cost = 100;  // For walls within 4 spacings on both sides.
constexpr float climb_cost = 12;
constexpr float wall_cost = 3000;  // It is finite, because a real gap may lie between nodes.

constexpr float unreached = 1e30f;
constexpr std::uint16_t all_links = 0xFFFF;

// The steps include knight's moves, so a path can point in sixteen directions.
constexpr std::array<std::array<int, 2>, 16> neighbour_steps{{{1, 0},
                                                              {0, 1},
                                                              {-1, 0},
                                                              {0, -1},
                                                              {1, 1},
                                                              {-1, 1},
                                                              {-1, -1},
                                                              {1, -1},
                                                              {2, 1},
                                                              {1, 2},
                                                              {-1, 2},
                                                              {-2, 1},
                                                              {-2, -1},
                                                              {-1, -2},
                                                              {1, -2},
                                                              {2, -1}}};

glm::ivec2 offset_of(std::size_t step) {
    return {neighbour_steps.at(step)[0], neighbour_steps.at(step)[1]};
}

glm::ivec2 nodes_for(const level::Level& level) {
    const float cell =
        std::max(min_cell_spacings * level.spacing, std::max(level.size.x, level.size.y) / max_nodes_across);
    return glm::max(glm::ceil(level.size / cell), 2.0f);
}

float slope_cost(const level::Level& level, Vec2 direction) {
    if (level.view == level::View::top) return 1;
    const double slope = to_degrees(arc_tangent(direction.y, std::abs(direction.x)));
    return 1 + climb_cost * static_cast<float>(std::clamp((slope - level.max_tilt) / 30, 0.0, 1.0));
}

float clearance_for(const level::Level& level, float move_length) {
    const auto area = static_cast<float>(level.max_particles()) * square(level.spacing);
    return std::clamp(1.2f * std::sqrt(area / static_cast<float>(pi)), move_length / 2, 2 * move_length);
}

}  // namespace

NavGrid::NavGrid(const level::Level& level)
    : board_(level.board()),
      walls_(level.walls.outline),
      move_length_(std::min(glm::length(level.size) / 20, max_move_spacings * level.spacing)),
      clearance_(clearance_for(level, move_length_)),
      size_(nodes_for(level)),
      cell_(level.size / Vec2(size_)),
      links_(node_count()),
      node_costs_(node_count(), 1) {
    for (std::size_t step = 0; step < neighbour_steps.size(); ++step) {
        const Vec2 move = Vec2(offset_of(step)) * cell_;
        slope_costs_.push_back(slope_cost(level, move));
        for (int node = 0; node < node_count(); ++node) {
            if (!is_blocked(position_of(node), position_of(node) + move) &&
                !walls_.contains(position_of(node)))
                links_[node] |= 1U << step;
        }
    }

    for (const level::Pipe& pipe : level.pipes) inlets_.emplace(node_at(pipe.outlet), node_at(pipe.inlet));

    const std::vector<geometry::Region> drains = level.plain_drains();
    to_drain_ = distances_from([&](int node) {
        const auto meets = [&](const geometry::Region& drain) {
            return drain.intersects_segment(position_of(node), position_of(node) + Vec2(cell_.x, 0)) ||
                   drain.intersects_segment(position_of(node), position_of(node) + Vec2(0, cell_.y));
        };
        return std::any_of(drains.begin(), drains.end(), meets);
    });
    const DistanceField to_wall = distances_from([&](int node) { return links_[node] != all_links; });
    const auto nearness = [&](const FlowSample& to) {
        return square(std::max(1 - to.distance / clearance_, 0.0f));
    };
    for (int node = 0; node < node_count(); ++node) {
        node_costs_[node] +=
            to_drain_[node].distance == 0 ? in_drain_cost : near_drain_cost * nearness(to_drain_[node]);
        if (level.view == level::View::top) node_costs_[node] += near_wall_cost * nearness(to_wall[node]);
        if (is_between_walls(position_of(node), 8 * level.spacing))
            node_costs_[node] +=
                is_between_walls(position_of(node), 4 * level.spacing) ? slit_cost : gap_cost;
    }
}

int NavGrid::node_at(Vec2 point) const {
    const glm::ivec2 at = glm::clamp(glm::ivec2(point / cell_), glm::ivec2(0), size_ - 1);
    return at.y * size_.x + at.x;
}

std::vector<Vec2> NavGrid::path_from(Vec2 point, const DistanceField& field) const {
    std::vector<Vec2> path{point};
    for (int steps = 0; steps < 4 * (size_.x + size_.y); ++steps) {
        const Vec2 direction = sample(field, path.back()).direction;
        if (direction == Vec2(0)) break;
        path.push_back(path.back() + direction * cell_.x);
    }
    return path;
}

bool NavGrid::is_between_walls(Vec2 point, float radius) const {
    constexpr std::array<std::size_t, 4> axes{0, 1, 4, 5};
    return std::any_of(axes.begin(), axes.end(), [&](std::size_t step) {
        const Vec2 ray = radius * glm::normalize(Vec2(offset_of(step)));
        return is_blocked(point, point + ray) && is_blocked(point, point - ray);
    });
}

Vec2 NavGrid::drain_avoidance(Vec2 point) const {
    const FlowSample drain = sample(to_drain_, point);
    return -drain.direction * std::max(1 - drain.distance / clearance_, 0.0f);
}

NavGrid::DistanceField NavGrid::field_to(const geometry::Outline& goal) const {
    const geometry::Region region(goal);
    const DistanceField depths =
        distances_from([&](int node) { return !region.contains(position_of(node)); });
    DistanceField field(node_count(), {unreached});
    float deepest = 0;
    for (const FlowSample& depth : depths) {
        if (depth.distance < unreached) deepest = std::max(deepest, std::min(depth.distance, clearance_));
    }
    // Inside the goal the field keeps falling gently, so that a puddle stops within it and not on its rim.
    for (int node = 0; node < node_count(); ++node) {
        const auto [depth, exit_direction] = depths[node];
        if (depth > 0 && links_[node] != 0)
            field[node] = {0.5f * std::max(deepest - depth, 0.0f),
                           depth < deepest ? -exit_direction : Vec2(0)};
    }
    for (const geometry::Loop& loop : goal) {  // The goal may be too thin to contain a node.
        if (deepest == 0) field[node_at(loop.front())].distance = 0;
    }
    return propagate_with_costs(std::move(field));
}

NavGrid::DistanceField NavGrid::field_via(const geometry::Outline& places, DistanceField field) const {
    const geometry::Region region(places);
    std::vector<bool> is_place(node_count());
    for (const geometry::Loop& loop : places)
        is_place[node_at(loop.front())] = true;  // It may contain no node.
    for (int node = 0; node < node_count(); ++node) {
        // The extra cost makes liquid that has been through the place rank better than liquid still in it.
        field[node].distance = is_place[node] || region.contains(position_of(node))
                                   ? field[node].distance + 4 * clearance_
                                   : unreached;
    }
    return propagate_with_costs(std::move(field));
}

NavGrid::DistanceField NavGrid::propagate_with_costs(DistanceField field) const {
    return propagate(
        std::move(field),
        [&](int node, std::size_t step) {
            return is_linked(node, step) ? node_costs_[node] * slope_costs_[step] : wall_cost;
        },
        true);
}

FlowSample NavGrid::sample(const DistanceField& field, Vec2 point) const {
    const glm::ivec2 corner = glm::clamp(glm::ivec2(point / cell_ - 0.5f), glm::ivec2(0), size_ - 2);
    const int first = corner.y * size_.x + corner.x;
    FlowSample best{unreached};
    for (const int node : {first, first + 1, first + size_.x, first + size_.x + 1}) {
        const float distance = field[node].distance + glm::distance(point, position_of(node));
        if (distance < best.distance &&
            (links_[node] == all_links || !walls_.intersects_segment(point, position_of(node))))
            best = {distance, field[node].direction};
    }
    return best.distance < unreached ? best : field[first];
}

Vec2 NavGrid::position_of(int node) const {
    return (Vec2(node % size_.x, node / size_.x) + 0.5f) * cell_;
}

NavGrid::DistanceField NavGrid::propagate(DistanceField field, const Cost& cost, bool uses_pipes) const {
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (int node = 0; node < node_count(); ++node) {
        if (field[node].distance < unreached) queue.emplace(field[node].distance, node);
    }
    while (!queue.empty()) {
        const auto [distance, to] = queue.top();
        queue.pop();
        for (auto [pipe, end] = inlets_.equal_range(to); uses_pipes && pipe != end; ++pipe) {
            if (distance + move_length_ >= field[pipe->second].distance) continue;
            field[pipe->second] = {distance + move_length_};
            queue.emplace(distance + move_length_, pipe->second);
        }
        for (std::size_t step = 0; step < neighbour_steps.size() && distance == field[to].distance; ++step) {
            const glm::ivec2 at = glm::ivec2(to % size_.x, to / size_.x) - offset_of(step);
            if (at.x < 0 || at.y < 0 || at.x >= size_.x || at.y >= size_.y) continue;
            const int from = at.y * size_.x + at.x;
            const Vec2 move = Vec2(offset_of(step)) * cell_;
            const float new_distance = distance + glm::length(move) * cost(from, step);
            if (!(new_distance < field[from].distance)) continue;
            field[from] = {new_distance, move / glm::length(move)};
            queue.emplace(new_distance, from);
        }
    }
    return field;
}

NavGrid::DistanceField NavGrid::distances_from(const std::function<bool(int node)>& is_source) const {
    DistanceField field(node_count());
    for (int node = 0; node < node_count(); ++node) field[node].distance = is_source(node) ? 0 : unreached;
    return propagate(
        std::move(field),
        [&](int node, std::size_t step) {
            return is_linked(node, step) ? 1 : std::numeric_limits<float>::infinity();
        },
        false);
}

}  // namespace slosh::qa
