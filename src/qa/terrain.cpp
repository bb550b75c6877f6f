#include "terrain.h"

#include "slosh/core/trig.h"

#include <algorithm>
#include <array>
#include <queue>

namespace slosh {
namespace {

constexpr float most_nodes_across = 256;
constexpr float least_cell = 1.5f;  // In spacings.

// These costs are multiples of the distance.
constexpr float beside_drain = 4;  // It fades to 0 over the clearance.
constexpr float beside_wall = 2;   // It fades too. Trays only: a puddle dragged across a corner splits.
constexpr float in_drain = 40;
constexpr float in_gap = 6;     // For walls within 8 spacings on both sides.
constexpr float in_slit = 100;  // For walls within 4 spacings on both sides.
constexpr float straight_up = 12;
constexpr float through_wall = 3000;  // It is finite, because a real gap may lie between nodes.

constexpr float unreached = 1e30f;
constexpr std::uint16_t all_links = 0xFFFF;

// The steps include knight's moves, so a path can point in sixteen directions.
constexpr std::array<std::array<int, 2>, 16> steps{{{1, 0},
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
    return {steps.at(step)[0], steps.at(step)[1]};
}

glm::ivec2 nodes_for(const Level& level) {
    const float cell =
        std::max(least_cell * level.spacing, std::max(level.size.x, level.size.y) / most_nodes_across);
    return glm::max(glm::ceil(level.size / cell), 2.0f);
}

float toll_for_climbing(const Level& level, Vec2 way) {
    if (level.view == View::top) return 1;
    const double slope = to_degrees(arc_tangent(way.y, std::abs(way.x)));
    return 1 + straight_up * static_cast<float>(std::clamp((slope - level.max_tilt) / 30, 0.0, 1.0));
}

}  // namespace

Terrain::Terrain(const Level& level, float berth)
    : board_(level.board()),
      walls_(level.walls.outline),
      berth_(berth),
      size_(nodes_for(level)),
      cell_(level.size / Vec2(size_)),
      links_(count()),
      tolls_(count(), 1) {
    for (std::size_t step = 0; step < steps.size(); ++step) {
        const Vec2 move = Vec2(offset_of(step)) * cell_;
        climbs_.push_back(toll_for_climbing(level, move));
        for (int node = 0; node < count(); ++node) {
            if (!is_blocked(place_of(node), place_of(node) + move) && !walls_.contains(place_of(node)))
                links_[node] |= 1U << step;
        }
    }

    const std::vector<Region> drains(level.drains.begin(), level.drains.end());
    to_drain_ = distances_from([&](int node) {
        const auto meets = [&](const Region& drain) {
            return drain.meets(place_of(node), place_of(node) + Vec2(cell_.x, 0)) ||
                   drain.meets(place_of(node), place_of(node) + Vec2(0, cell_.y));
        };
        return std::any_of(drains.begin(), drains.end(), meets);
    });
    const Chart to_wall = distances_from([&](int node) { return links_[node] != all_links; });
    const auto nearness = [&](const Bearing& to) { return square(std::max(1 - to.distance / berth, 0.0f)); };
    for (int node = 0; node < count(); ++node) {
        tolls_[node] += to_drain_[node].distance == 0 ? in_drain : beside_drain * nearness(to_drain_[node]);
        if (level.view == View::top) tolls_[node] += beside_wall * nearness(to_wall[node]);
        if (is_between_walls(place_of(node), 8 * level.spacing))
            tolls_[node] += is_between_walls(place_of(node), 4 * level.spacing) ? in_slit : in_gap;
    }
}

bool Terrain::is_between_walls(Vec2 point, float reach) const {
    constexpr std::array<std::size_t, 4> axes{0, 1, 4, 5};
    return std::any_of(axes.begin(), axes.end(), [&](std::size_t step) {
        const Vec2 ray = reach * glm::normalize(Vec2(offset_of(step)));
        return is_blocked(point, point + ray) && is_blocked(point, point - ray);
    });
}

Vec2 Terrain::dodge_at(Vec2 point) const {
    const Bearing drain = read(to_drain_, point);
    return -drain.way * std::max(1 - drain.distance / berth_, 0.0f);
}

Terrain::Chart Terrain::chart(const Outline& goal) const {
    const Region region(goal);
    const Chart depths = distances_from([&](int node) { return !region.contains(place_of(node)); });
    Chart chart(count(), {unreached});
    float deepest = 0;
    for (const Bearing& depth : depths) {
        if (depth.distance < unreached) deepest = std::max(deepest, std::min(depth.distance, berth_));
    }
    // Inside the goal the field keeps falling gently, so that a puddle stops within it and not on its rim.
    for (int node = 0; node < count(); ++node) {
        const auto [depth, way_out] = depths[node];
        if (depth > 0 && links_[node] != 0)
            chart[node] = {0.5f * std::max(deepest - depth, 0.0f), depth < deepest ? -way_out : Vec2(0)};
    }
    for (const Loop& loop : goal) {  // The goal may be too thin to contain a node.
        const glm::ivec2 at = glm::clamp(glm::ivec2(loop.front() / cell_), glm::ivec2(0), size_ - 1);
        if (deepest == 0) chart[at.y * size_.x + at.x].distance = 0;
    }
    return spread_with_tolls(std::move(chart));
}

Terrain::Chart Terrain::by_way_of(const Outline& places, Chart chart) const {
    const Region region(places);
    for (int node = 0; node < count(); ++node) {
        // The extra cost makes liquid that has been through the place rank better than liquid still in it.
        chart[node].distance =
            region.contains(place_of(node)) ? chart[node].distance + 4 * berth_ : unreached;
    }
    return spread_with_tolls(std::move(chart));
}

Terrain::Chart Terrain::spread_with_tolls(Chart chart) const {
    return spread(std::move(chart), [&](int node, std::size_t step) {
        return is_linked(node, step) ? tolls_[node] * climbs_[step] : through_wall;
    });
}

Bearing Terrain::read(const Chart& chart, Vec2 point) const {
    const glm::ivec2 corner = glm::clamp(glm::ivec2(point / cell_ - 0.5f), glm::ivec2(0), size_ - 2);
    const int first = corner.y * size_.x + corner.x;
    Bearing best{unreached};
    for (const int node : {first, first + 1, first + size_.x, first + size_.x + 1}) {
        const float distance = chart[node].distance + glm::distance(point, place_of(node));
        if (distance < best.distance && (links_[node] == all_links || !walls_.meets(point, place_of(node))))
            best = {distance, chart[node].way};
    }
    return best.distance < unreached ? best : chart[first];
}

Vec2 Terrain::place_of(int node) const {
    return (Vec2(node % size_.x, node / size_.x) + 0.5f) * cell_;
}

Terrain::Chart Terrain::spread(Chart chart, const Cost& cost) const {
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (int node = 0; node < count(); ++node) {
        if (chart[node].distance < unreached) queue.emplace(chart[node].distance, node);
    }
    while (!queue.empty()) {
        const auto [distance, to] = queue.top();
        queue.pop();
        for (std::size_t step = 0; step < steps.size() && distance == chart[to].distance; ++step) {
            const glm::ivec2 at = glm::ivec2(to % size_.x, to / size_.x) - offset_of(step);
            if (at.x < 0 || at.y < 0 || at.x >= size_.x || at.y >= size_.y) continue;
            const int from = at.y * size_.x + at.x;
            const Vec2 move = Vec2(offset_of(step)) * cell_;
            const float further = distance + glm::length(move) * cost(from, step);
            if (!(further < chart[from].distance)) continue;
            chart[from] = {further, move / glm::length(move)};
            queue.emplace(further, from);
        }
    }
    return chart;
}

Terrain::Chart Terrain::distances_from(const std::function<bool(int node)>& is_source) const {
    Chart chart(count());
    for (int node = 0; node < count(); ++node) chart[node].distance = is_source(node) ? 0 : unreached;
    return spread(std::move(chart), [&](int node, std::size_t step) {
        return is_linked(node, step) ? 1 : std::numeric_limits<float>::infinity();
    });
}

}  // namespace slosh
