#pragma once

#include "slosh/core/pose.h"
#include "slosh/geometry/capsule_grid.h"
#include "slosh/geometry/region.h"
#include "tuning.h"

#include <optional>
#include <vector>

namespace slosh {

/// The liquid's collider for the fixed walls, for one body or for the stones. All values are in solver units,
/// and the queries work in the solid's own frame.
class Solid {
public:
    static Solid fixed(const Shape& walls, Vec2 board);
    static Solid movable(const Shape& body);
    static Solid stones(std::vector<Vec2> centres);

    std::optional<RayHit> cast(Vec2 from, Vec2 to) const;

    /// Returns whether the point is outside the solid by at least `clearance`.
    bool is_clear(Vec2 point, float clearance) const;

    /// Returns the bounds in the board's frame. They are empty while the solid is absent.
    Box place() const { return absent ? Box() : pose.to_board(bounds_); }

    std::span<const Capsule> capsules() const { return capsules_; }
    const CapsuleGrid& grid() const { return grid_; }
    float radius() const { return radius_; }

    // The solver sets these from the body's state.
    Pose pose;
    Pose next_pose;  ///< At the end of the substep.
    Vec2 velocity{0};
    float spin = 0;
    bool driven = false;
    bool absent = false;
    bool seals = false;  ///< While such a solid is still, not even a crushed particle gets past it.

private:
    Solid(std::vector<Capsule> capsules, const Outline& outline, const Box& area);

    std::vector<Capsule> capsules_;
    CapsuleGrid grid_;
    Region region_;
    Box bounds_;
    float radius_;
};

/// The fixed walls are solid 0, and body n is solid n + 1. If there are stones, they form the last solid.
using Solids = std::vector<Solid>;

}  // namespace slosh
