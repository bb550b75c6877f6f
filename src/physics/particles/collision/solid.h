#pragma once

#include "physics/particles/particle_tuning.h"
#include "slosh/base/pose.h"
#include "slosh/geometry/capsule_grid.h"
#include "slosh/geometry/region.h"

#include <optional>
#include <vector>

namespace slosh::physics {

/// The liquid's collider for the fixed walls, for one body or for the stones. All values are in solver units,
/// and the queries work in the solid's own frame.
class Solid {
public:
    static Solid fixed(const geometry::Shape& walls, Vec2 board_size);
    static Solid movable(const geometry::Shape& body);
    static Solid stones(std::vector<Vec2> centres);

    std::optional<geometry::RayHit> ray_cast(Vec2 from, Vec2 to) const;

    /// Returns whether the point is outside the solid by at least `clearance`.
    bool is_clear(Vec2 point, float clearance) const;

    /// Returns the bounds in the board's frame. They are empty while the solid is absent.
    Aabb world_bounds() const { return absent ? Aabb() : pose.to_world(bounds_); }

    std::span<const geometry::Capsule> capsules() const { return capsules_; }
    const geometry::CapsuleGrid& grid() const { return grid_; }
    float radius() const { return radius_; }

    // The solver sets these from the body's state.
    Pose pose;
    Pose next_pose;  ///< At the end of the substep.
    Vec2 velocity{0};
    float angular_velocity = 0;
    bool driven = false;
    bool absent = false;
    bool is_sealing = false;  ///< While such a solid is still, not even a crushed particle gets past it.

private:
    Solid(std::vector<geometry::Capsule> capsules, const geometry::Outline& outline, const Aabb& area);

    std::vector<geometry::Capsule> capsules_;
    geometry::CapsuleGrid grid_;
    geometry::Region region_;
    Aabb bounds_;
    float radius_;
};

/// The fixed walls are solid 0, and body n is solid n + 1. If there are stones, they form the last solid.
using Solids = std::vector<Solid>;

}  // namespace slosh::physics
