#pragma once

#include "physics/particles/particle_tuning.h"
#include "slosh/base/pose.h"
#include "slosh/geometry/capsule_grid.h"
#include "slosh/geometry/region.h"
#include "slosh/geometry/terrain.h"

#include <glm/vec3.hpp>

#include <optional>
#include <vector>

namespace slosh::physics {

/// The liquid's collider for the fixed walls and the sand, for one body or for the stones. All values are in
/// solver units, and the queries work in the solid's own frame.
class Solid {
public:
    /// What is remembered of a body's slow movement through the liquid. It is part of the saved state.
    struct Progress {
        Vec2 settled_at{0};  ///< Where it last began to stay at one height.
        Vec2 shear_start{0};
        Vec2 shear_direction{0};
        int shear_ticks = 0;
    };

    static Solid fixed(const geometry::Shape& walls, Vec2 board_size);
    static Solid movable(const geometry::Shape& body, float density);

    /// Returns a solid that is empty until `add_stone` is called.
    static Solid for_stones(Vec2 board_size);
    void add_stone(Vec2 centre);

    /// Makes sand a part of the fixed walls. The sand is in metres, and `length` is the solver's unit.
    void add_sand(std::shared_ptr<const geometry::Terrain> sand, float length);

    /// Call this with each box in which the sand has changed.
    void update_sand(const Aabb& changed);

    /// Returns the bounds that the sand had at first. They are empty if there is none.
    Aabb sand_bounds() const { return sand_ ? sand_->bounds().scaled(1 / sand_scale_) : Aabb(); }
    std::vector<Segment> sand_edges_near(const Aabb& box) const;

    std::optional<geometry::RayHit> ray_cast(Vec2 from, Vec2 to) const;

    /// Returns whether the segment goes through the solid. It is much faster than a ray cast.
    bool separates(Vec2 from, Vec2 to) const;

    /// Returns whether the point is outside the solid by at least `clearance`.
    bool is_clear(Vec2 point, float clearance) const;

    /// Returns the bounds in the board's frame. They are empty while the solid is absent.
    Aabb world_bounds() const { return absent ? Aabb() : pose.to_world(bounds_); }

    std::span<const geometry::Capsule> capsules() const { return capsules_; }
    const geometry::CapsuleGrid& grid() const { return grid_; }
    float radius() const { return radius_; }
    bool is_stone() const { return kind_ == Kind::stones; }
    bool is_fixed() const { return kind_ != Kind::body; }

    /// Returns a grid of the parts that are so thin that particles on both sides could be neighbours, or null
    /// if there are none. It also lists their corners, as capsules with no length or radius.
    const geometry::CapsuleGrid* thin_parts() const {
        return is_stone() ? &grid_ : thin_grid_ ? &*thin_grid_ : nullptr;
    }

    /// Returns a body's outline with edges of about one unit.
    const geometry::Outline& facets() const { return facets_; }

    /// Returns the part of a push or a velocity that the body's supports allow. A light flap that is pressed
    /// on its seat would otherwise seem to give way.
    Vec2 unblocked_part_of(Vec2 motion, Vec2 gravity) const {
        const float load = glm::length(support);
        const float excess = load - glm::length(gravity);
        if (driven || excess <= 0) return motion;
        const Vec2 direction = support / load;
        return motion - direction * (glm::dot(motion, direction) * excess / load);
    }

    // The solver sets these from the body's state.
    Pose pose;
    Pose next_pose;  ///< At the end of the substep.
    Vec2 velocity{0};
    float angular_velocity = 0;
    Vec2 support{0};  ///< See BodyState.

    Vec2 shear{0};  ///< It points the way that the body should sink or rise. See surface_shear.h.
    Progress progress;

    glm::vec3 inverse_mass{0};  ///< Along x, along y and in rotation.
    float density = 1;
    bool driven = false;
    bool absent = false;
    bool is_sealing = false;  ///< While such a solid is still, not even a crushed particle gets past it.

private:
    enum class Kind : std::uint8_t { walls, body, stones };

    Solid(std::vector<geometry::Capsule> capsules, const geometry::Outline& outline, const Aabb& area);
    void find_thin_parts(const geometry::Shape& shape);
    bool contains(Vec2 point) const;

    Aabb area_;  ///< No particle outside it needs this solid.
    std::vector<geometry::Capsule> capsules_;
    geometry::CapsuleGrid grid_;
    geometry::Region region_;
    Aabb bounds_;
    float radius_;
    std::optional<geometry::CapsuleGrid> thin_grid_;
    geometry::Outline facets_;
    std::shared_ptr<const geometry::Terrain> sand_;
    float sand_scale_ = 1;
    Kind kind_ = Kind::body;
};

/// The fixed walls are solid 0, and body n is solid n + 1. If there are stones, they form the last solid.
using Solids = std::vector<Solid>;

}  // namespace slosh::physics
