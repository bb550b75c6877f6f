#include "qa/lint/stray_liquid.h"

#include "slosh/geometry/outline_ops.h"

#include <algorithm>

namespace slosh::qa {
namespace {

constexpr float min_stray_particles = 3;
constexpr double max_sliver_share = 0.15;

geometry::Outline with_axes_swapped(geometry::Outline outline) {
    for (geometry::Loop& loop : outline) {
        for (Vec2& point : loop) std::swap(point.x, point.y);
    }
    return outline;
}

// Looks up each column for liquid that has a wall above it and nothing below. A pool that is all in the air
// is meant to fall, whatever pegs it covers.
std::optional<Vec2> find_liquid_under_wall(const geometry::Outline& wet, const geometry::Region& pool,
                                           const geometry::Region& space, float spacing) {
    constexpr int columns = 128;
    const geometry::Region by_column(with_axes_swapped(wet));
    const Aabb bounds = geometry::bounds_of(wet);
    const float pitch = bounds.size().x / columns;
    int held_columns = 0;
    float stray_area = 0;
    float tallest = 0;
    Vec2 where{0};
    for (int column = 0; column < columns; ++column) {
        const float x = bounds.low.x + (static_cast<float>(column) + 0.5f) * pitch;
        const std::vector<float> edges = by_column.crossings_at(x);
        const auto is_held = [&](std::size_t bottom) {
            return !space.contains({x, edges[bottom] - spacing / 2});
        };
        held_columns += edges.size() >= 2 && is_held(edges.size() - 2) ? 1 : 0;
        if (edges.size() < 4 || is_held(0) || !pool.contains({x, (edges[1] + edges[2]) / 2})) continue;
        const float height = edges[1] - edges[0];
        stray_area += height * pitch;
        if (height > tallest) where = {x, (edges[0] + edges[1]) / 2};
        tallest = std::max(tallest, height);
    }
    const bool is_stray = 2 * held_columns > columns && stray_area > min_stray_particles * square(spacing);
    return is_stray && tallest > spacing / 2 ? std::optional(where) : std::nullopt;
}

// Looks for a small part that a wall cuts off, and that is open at its side.
std::optional<Vec2> find_sliver(const geometry::Outline& wet, const geometry::Region& space, float spacing) {
    const double whole = geometry::moments_of(wet).area;
    const std::vector<geometry::Outline> parts = geometry::connected_components(wet);
    const auto is_most = [&](const geometry::Outline& part) {
        return geometry::moments_of(part).area > whole / 2;
    };
    if (std::none_of(parts.begin(), parts.end(), is_most)) return std::nullopt;
    for (const geometry::Outline& part : parts) {
        const geometry::AreaMoments moments = geometry::moments_of(part);
        const Aabb box = geometry::bounds_of(part).expanded(spacing / 2);
        const Vec2 middle = moments.centroid;
        const bool is_open = space.contains({box.low.x, middle.y}) ||
                             space.contains({box.high.x, middle.y}) || space.contains({middle.x, box.low.y});
        if (is_open && moments.area < max_sliver_share * whole &&
            moments.area > min_stray_particles * square(spacing) &&
            !geometry::eroded(part, spacing / 3).empty())
            return middle;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Vec2> find_stray_liquid(const geometry::Outline& pool, const geometry::Outline& space,
                                      const level::Level& level) {
    const geometry::Outline wet = geometry::intersect(pool, space);
    if (wet.empty() || level.flood) return std::nullopt;
    const geometry::Region room(space);
    const std::optional<Vec2> under =
        level.view == level::View::side
            ? find_liquid_under_wall(wet, geometry::Region(pool), room, level.spacing)
            : std::nullopt;
    return under ? under : find_sliver(wet, room, level.spacing);
}

}  // namespace slosh::qa
