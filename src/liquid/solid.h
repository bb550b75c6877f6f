#pragma once

#include "slosh/core/pose.h"
#include "slosh/geometry/capsule_grid.h"
#include "slosh/geometry/region.h"
#include "tuning.h"

#include <optional>
#include <vector>

namespace slosh {

/// The fixed walls, or one body, as the liquid meets it. All is in the solver's units, and the methods work
/// in the solid's own frame.
class Solid {
public:
    static Solid fixed(const Shape& walls, Vec2 board);
    static Solid movable(const Shape& body);
    static Solid stones(std::vector<Vec2> centres);

    std::optional<RayHit> cast(Vec2 from, Vec2 to) const;

    /// Whether the point is outside, by at least the clearance.
    bool is_clear(Vec2 point, float clearance) const;

    /// Its bounds on the board, which are empty while it is absent.
    Box place() const { return absent ? Box() : pose.to_board(bounds_); }

    std::span<const Capsule> capsules() const { return capsules_; }
    const CapsuleGrid& grid() const { return grid_; }
    float radius() const { return radius_; }

    // Where it is, and how it moves.
    Pose pose;
    Pose next_pose;  ///< At the end of the substep.
    Vec2 velocity{0};
    float spin = 0;
    bool driven = false;
    bool absent = false;
    bool seals = false;  ///< While it is still, not even a crushed particle gets past it.

private:
    Solid(std::vector<Capsule> capsules, const Outline& outline, const Box& area);

    std::vector<Capsule> capsules_;
    CapsuleGrid grid_;
    Region region_;
    Box bounds_;
    float radius_;
};

/// The fixed walls are solid 0, and body n is solid n + 1. Any stones are one more.
using Solids = std::vector<Solid>;

}  // namespace slosh
