#include "slosh/document/fill.h"

#include "slosh/geometry/outline_ops.h"
#include "slosh/geometry/path_data.h"

#include <algorithm>

namespace slosh::document {
namespace {

using geometry::area_of;
using geometry::Outline;
using geometry::part_around;

Outline part_below(float height, const Outline& outline) {
    if (outline.empty()) return {};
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
            if (y <= point.y) floor_.y = std::max(floor_.y, y);
        });
        floor_.y += level.spacing / 8;
        puddle_ = filled_to(floor_.y + level.spacing / 8);
    }

    Outline filled_to(float height) const {
        return height > floor_.y ? part_around(floor_, part_below(height, room_)) : Outline();
    }

    /// Returns the highest surface up to `height` at which nothing runs out.
    float highest_surface(float height) const {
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
        if (puddle_.empty()) return true;
        if (reaches_drain(liquid) && !reaches_drain(puddle_)) return true;
        const Aabb bottom = geometry::bounds_of(puddle_);
        const Outline lower = part_below(bottom.low.y - level_.spacing, liquid);
        if (lower.empty()) return false;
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
        if (area_of({loop}) > 0) return false;
        std::reverse(loop.begin(), loop.end());
        return area_of(geometry::intersect({loop}, space)) < square(spacing);
    });
    return level::Node::object(
        {{"path", level::Node::of(geometry::format_path(
                      geometry::path_around(geometry::simplified(filled, spacing / 4)), 3))}});
}

}  // namespace

Outline space_for_liquid(const level::Level& level) {
    Outline solids = level.sand;
    for (const level::Body& body : level.bodies) {
        if (body.drive || body.joint || body.strength)
            solids.insert(solids.end(), body.shape.outline.begin(), body.shape.outline.end());
    }
    return geometry::subtract(level.open_area, solids);
}

std::optional<level::Node> fill_shape_at(const level::Level& level, Vec2 point) {
    const Outline space = space_for_liquid(level);
    Outline filled = part_around(point, space);
    if (filled.empty()) return std::nullopt;
    float height = level.size.y;
    if (level.view == level::View::side) {
        const Bowl bowl(level, filled, point);
        height = bowl.highest_surface(point.y);
        filled = bowl.filled_to(height);
    }
    if (area_of(filled) < square(2 * level.spacing)) return std::nullopt;
    // It reaches a little into the walls, so that a few straight edges can follow a curve.
    return shape_of_fill(part_below(height, geometry::dilated(filled, level.spacing / 3)), space,
                         level.spacing);
}

}  // namespace slosh::document
