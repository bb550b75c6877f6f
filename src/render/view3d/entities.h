#pragma once

#include "render/board/primitive_batch.h"
#include "render/view3d/board_depth.h"
#include "render/view3d/sdf_atlas.h"

namespace slosh::render {

/// A solid that moves independently of the voxel grid: a 2D profile, extruded along z, with rounded edges.
/// With enough rounding, a point becomes a sphere and a line becomes a cord. The shaders read this struct
/// with its exact memory layout.
struct Entity {
    /// The values must match the constants in view3d/world.glsl.
    enum class Finish : std::uint8_t { plain, ball, steel, brick, gold, ice, lattice };

    /// The position and the x axis. The length of the axis is the size of one unit of the profile.
    glm::vec4 pose;

    /// For a capsule, this holds the half length, the outer radius, the inner radius and -1. For any other
    /// shape, it holds the half size and the centre of a region of the atlas.
    glm::vec4 profile;

    float centre_z;    ///< In metres.
    float half_depth;  ///< In metres.
    float rounding;    ///< The radius of the edges, in metres.
    float finish;

    glm::vec3 paint;
    float strain = 0;

    bool is_capsule() const { return profile.w < 0; }
    Aabb bounds() const;
    bool operator==(const Entity&) const = default;
};

/// Builds the entities for a level's bodies, ice, stars and machines from each render state.
class Entities {
public:
    static constexpr std::size_t max_count = 2048;

    /// `texel_size` and `range` are passed to the atlas.
    Entities(const level::Level& level, float texel_size, float range);

    /// Returns the old and new bounds of every entity that changed.
    std::vector<Aabb> update(const RenderState& state);

    std::span<const Entity> all() const { return all_; }
    const SdfAtlas& atlas() const { return atlas_; }

    /// Returns a lower bound on the distance from the entity, in the plane of the board.
    float distance_from(const Entity& entity, Vec2 point) const;

private:
    void fill_atlas();
    void add_bodies(const RenderState& state);
    void add_stars(const RenderState& state);
    void add_machines(const RenderState& state);

    /// Adds a shape from the atlas. The length of the axis of `pose` scales it.
    Entity& add_shape(std::size_t shape, const Pose& pose, Vec2 z_range, Entity::Finish finish,
                      gfx::Colour paint);
    Entity& add_capsule(const Pose& pose, glm::vec3 profile, Vec2 z_range, Entity::Finish finish,
                        gfx::Colour paint);

    const level::Level& level_;
    BoardDepth board_depth_;
    std::vector<geometry::Outline>
        shapes_;  ///< The bodies, then a star, then the grates. Ice follows in the atlas.
    std::vector<sim::IceBlockPtr> ice_blocks_;
    SdfAtlas atlas_;
    std::vector<Entity> all_;
};

}  // namespace slosh::render
