#include "slosh/document/fill.h"

#include "slosh/geometry/outline_ops.h"
#include "slosh/geometry/path_data.h"

#include <algorithm>

namespace slosh::document {
namespace {

using geometry::Outline;

double size_of(const Outline& outline) {
    return geometry::moments_of(outline).area;
}

Outline part_around(Vec2 point, const Outline& outline) {
    for (Outline& part : geometry::connected_components(outline)) {
        if (geometry::Region(part).contains(point)) return std::move(part);
    }
    return {};
}

// Gates and buckets hold liquid as walls do, but a loose body floats in it.
Outline space_for_liquid(const level::Level& level) {
    Outline solids = level.sand;
    for (const level::Body& body : level.bodies) {
        if (body.drive || body.joint || body.strength)
            solids.insert(solids.end(), body.shape.outline.begin(), body.shape.outline.end());
    }
    return geometry::subtract(level.open_area, solids);
}

Outline part_below(float height, const Outline& outline) {
    const Aabb box = geometry::bounds_of(outline).expanded(1);
    return geometry::intersect(outline, {geometry::corners_of({box.low, {box.high.x, height}})});
}

/// Raises liquid in the bowl that is under a point.
class Bowl {
public:
    Bowl(const level::Level& level, Outline room, Vec2 point)
        : level_(level), room_(std::move(room)), floor_(point.x, 0) {
        geometry::for_each_edge(room_, [&](Vec2 from, Vec2 to) {
            if ((from.x <= point.x) == (to.x <= point.x)) return;
            const float y = glm::mix(from.y, to.y, (point.x - from.x) / (to.x - from.x));
            if (y < point.y) floor_.y = std::max(floor_.y, y);
        });
        floor_.y = std::min(floor_.y + level.spacing / 8, (floor_.y + point.y) / 2);
        puddle_ = filled_to(floor_.y + level.spacing / 8);
    }

    Outline filled_to(float height) const { return part_around(floor_, part_below(height, room_)); }

    /// Returns the highest level up to `height` at which nothing runs out.
    float highest_level(float height) const {
        if (!spills(filled_to(height))) return height;
        float safe = floor_.y;
        while (height - safe > level_.spacing / 8) {
            const float middle = (safe + height) / 2;
            (spills(filled_to(middle)) ? height : safe) = middle;
        }
        return safe - level_.spacing / 2;
    }

private:
    bool reaches_drain(const Outline& liquid) const {
        return std::any_of(level_.drains.begin(), level_.drains.end(), [&](const level::Drain& drain) {
            return !geometry::intersect(liquid, drain.outline).empty();
        });
    }

    // A bowl may have several hollows, so liquid that merely runs lower has not left it.
    bool spills(const Outline& liquid) const {
        if (reaches_drain(liquid) && !reaches_drain(puddle_)) return true;
        const Aabb bottom = geometry::bounds_of(puddle_);
        const Outline lower = part_below(bottom.low.y - level_.spacing, liquid);
        const Outline beneath{geometry::corners_of({{bottom.low.x, 0}, bottom.high})};
        return geometry::bounds_of(lower).low.y < level_.spacing ||
               !geometry::intersect(lower, beneath).empty();
    }

    const level::Level& level_;
    Outline room_;
    Vec2 floor_;
    Outline puddle_;  ///< What is wet as soon as the floor under the point is.
};

// Pools flow round solids by themselves, so a hole is needed only for a closed room inside another.
level::Node shape_of_fill(Outline filled, const Outline& space, float spacing) {
    std::erase_if(filled, [&](geometry::Loop loop) {
        if (size_of({loop}) > 0) return false;
        std::reverse(loop.begin(), loop.end());
        return size_of(geometry::intersect({loop}, space)) < square(spacing);
    });
    geometry::Path path;
    for (const geometry::Loop& loop : geometry::simplified(filled, spacing / 4)) {
        const geometry::Path one =
            geometry::polyline_path(std::vector<DVec2>(loop.begin(), loop.end()), true);
        path.insert(path.end(), one.begin(), one.end());
    }
    return level::Node::object({{"path", level::Node::of(geometry::format_path(path, 3))}});
}

// Returns the area and the material of what was taken.
std::pair<double, physics::ParticleMaterial> take_main_liquid(level::Level& level) {
    std::pair<Outline, physics::ParticleMaterial>* source = nullptr;
    Outline largest;
    for (auto& pool : level.pools) {
        for (const Outline& part :
             geometry::connected_components(geometry::intersect(pool.first, level.open_area))) {
            if (size_of(part) <= size_of(largest)) continue;
            largest = part;
            source = &pool;
        }
    }
    if (source != nullptr) {
        source->first = geometry::subtract(source->first, largest);
        return {size_of(largest), source->second};
    }
    if (level.taps.empty()) throw Error(ErrorCode::empty, "The level has no liquid to put there.");
    return {std::exchange(level.taps.front().stock, 0) * square<double>(level.spacing),
            level.taps.front().material};
}

}  // namespace

std::optional<level::Node> fill_shape_at(const level::Level& level, Vec2 point) {
    const Outline space = space_for_liquid(level);
    Outline filled = part_around(point, space);
    if (filled.empty()) return std::nullopt;
    float height = level.size.y;
    if (level.view == level::View::side) {
        const Bowl bowl(level, filled, point);
        height = bowl.highest_level(point.y);
        filled = bowl.filled_to(height);
    }
    if (size_of(filled) < square(2 * level.spacing)) return std::nullopt;
    // It reaches a little into the walls, so that a few straight edges can follow a curve.
    return shape_of_fill(part_below(height, geometry::dilated(filled, level.spacing / 3)), space,
                         level.spacing);
}

level::Level with_liquid_at(level::Level level, Vec2 point) {
    const Outline room = part_around(point, space_for_liquid(level));
    const auto [area, material] = take_main_liquid(level);
    if (size_of(room) < area) throw Error(ErrorCode::no_area, "There is no room for the liquid there.");
    Outline pool;
    float too_small = 0;
    for (float enough = glm::length(level.size); enough - too_small > level.spacing / 16;) {
        const float radius = (too_small + enough) / 2;
        Outline tried =
            part_around(point, geometry::intersect(room, geometry::disc(point, radius, level.spacing / 8)));
        (size_of(tried) < area ? too_small : enough) = radius;
        if (enough == radius) pool = std::move(tried);
    }
    level.pools.emplace(level.pools.begin(), pool.empty() ? room : pool, material);
    std::erase_if(level.pools, [](const auto& each) { return each.first.empty(); });
    return level;
}

}  // namespace slosh::document
