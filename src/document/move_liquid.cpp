#include "slosh/document/move_liquid.h"

#include "slosh/document/fill.h"
#include "slosh/geometry/outline_ops.h"

namespace slosh::document {
namespace {

// Returns the area and the material of what was taken.
std::pair<double, physics::ParticleMaterial> take_main_liquid(level::Level& level) {
    std::pair<geometry::Outline, physics::ParticleMaterial>* source = nullptr;
    geometry::Outline largest;
    for (auto& pool : level.pools) {
        for (const geometry::Outline& part :
             geometry::connected_components(geometry::intersect(pool.first, level.open_area))) {
            if (geometry::area_of(part) <= geometry::area_of(largest)) continue;
            largest = part;
            source = &pool;
        }
    }
    if (source != nullptr) {
        source->first = geometry::subtract(source->first, largest);
        return {geometry::area_of(largest), source->second};
    }
    if (level.taps.empty()) throw Error(ErrorCode::empty, "The level has no liquid to put there.");
    return {std::exchange(level.taps.front().stock, 0) * square<double>(level.spacing),
            level.taps.front().material};
}

}  // namespace

level::Level with_liquid_at(level::Level level, Vec2 point) {
    const geometry::Outline room = geometry::part_around(point, space_for_liquid(level));
    const auto [area, material] = take_main_liquid(level);
    if (geometry::area_of(room) < area)
        throw Error(ErrorCode::no_area, "There is no room for the liquid there.");
    geometry::Outline pool;
    float too_small = 0;
    for (float enough = glm::length(level.size); enough - too_small > level.spacing / 16;) {
        const float radius = (too_small + enough) / 2;
        geometry::Outline tried = geometry::part_around(
            point, geometry::intersect(room, geometry::disc(point, radius, level.spacing / 8)));
        (geometry::area_of(tried) < area ? too_small : enough) = radius;
        if (enough == radius) pool = std::move(tried);
    }
    level.pools.emplace(level.pools.begin(), pool.empty() ? room : pool, material);
    std::erase_if(level.pools, [](const auto& each) { return each.first.empty(); });
    return level;
}

}  // namespace slosh::document
