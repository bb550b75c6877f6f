#pragma once

#include "atlas.h"
#include "cabinet.h"
#include "marks.h"

namespace slosh {

/// A thing that is not tied to the voxels: a flat figure, drawn out in depth and rounded. With enough
/// rounding a dot is a sphere, and a line a cord. The shaders read it as it lies in memory.
struct Entity {
    /// As diorama/solids.glsl numbers them.
    enum class Finish : std::uint8_t { plain, ball, steel, brick, gold, ice, lattice };

    /// The axis is as long as one of the figure's units.
    glm::vec4 pose;

    /// A capsule's half length, outer and inner radius, and -1. Or half the size of a place in the atlas, and
    /// its middle.
    glm::vec4 figure;

    float middle;  ///< These three are in metres.
    float half_depth;
    float rounding;
    float finish;

    glm::vec3 paint;
    float strain = 0;

    bool is_capsule() const { return figure.w < 0; }
    Box bounds() const;
    bool operator==(const Entity&) const = default;
};

/// The bodies, ice, stars and machines of a level, moment by moment.
class Entities {
public:
    static constexpr std::size_t most = 2048;

    /// `texel_size` and `range` are for the atlas.
    Entities(const Level& level, float texel_size, float range);

    /// Returns where any has come or gone.
    std::vector<Box> update(const Moment& moment);

    std::span<const Entity> all() const { return all_; }
    const Atlas& atlas() const { return atlas_; }

    /// On the board. It is never more than the true distance.
    float distance_from(const Entity& entity, Vec2 point) const;

private:
    void fill_atlas();
    void add_bodies(const Moment& moment);
    void add_stars(const Moment& moment);
    void add_fittings(const Moment& moment);

    /// `pose` may scale it.
    Entity& add_shape(std::size_t shape, const Pose& pose, Vec2 depths, Entity::Finish finish, Colour paint);
    Entity& add_capsule(const Pose& pose, glm::vec3 figure, Vec2 depths, Entity::Finish finish, Colour paint);

    const Level& level_;
    Cabinet cabinet_;
    std::vector<Outline> shapes_;  ///< Of the bodies, a star and the grates. The ice follows in the atlas.
    std::vector<FloePointer> floes_;
    Atlas atlas_;
    std::vector<Entity> all_;
};

}  // namespace slosh
