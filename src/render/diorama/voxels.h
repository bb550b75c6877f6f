#pragma once

#include "entities.h"
#include "waters.h"

// The board as a world of voxels, in square chunks.
//
// A voxel says what may be in it, or else how far the emptiness reaches. It does not say where the surface
// is: for that a chunk also has finer sheets of the distance to walls and of the liquid, and a list of
// entities. A chunk depends on no other, so a change never spreads further than it reaches.

namespace slosh {

struct Voxel {
    // As diorama/world.glsl has them.
    static constexpr std::uint8_t wall = 1;
    static constexpr std::uint8_t liquid = 2;
    static constexpr std::uint8_t leap = 4;  ///< Times the ring of columns in which the nearest thing may be.

    std::uint8_t flags = 0;
    std::uint8_t entity_count = 0;
    std::uint16_t first_entity = 0;  ///< In the chunk's roster.

    bool operator==(const Voxel&) const = default;
};

/// A part of a chunk. Its edition changes only when a texel does.
template <class Texel>
struct Edited {
    std::vector<Texel> texels;
    int edition = 0;

    void assign(std::vector<Texel> fresh) {
        if (fresh != texels) ++edition;
        texels = std::move(fresh);
    }
};

struct Chunk {
    static constexpr int side = 16;  ///< In voxels.
    static constexpr int layers = 4;
    static constexpr int columns = side * side;
    static constexpr int roster_side = 64;

    Edited<float> walls;  ///< Twice as fine as the next two.
    Edited<Waters::Texel> waters;
    Edited<Tints::Texel> tints;
    Edited<Voxel> voxels;  ///< Layer by layer, from the back.
    Edited<float> roster;  ///< The numbers of entities, in whole rows.
};

/// A board too large for one window of chunks has a second tier, of chunks twice as wide.
struct ChunkName {
    glm::ivec2 place;
    int tier = 0;

    bool operator==(const ChunkName&) const = default;
};

class VoxelWorld {
public:
    explicit VoxelWorld(const Level& level);

    void update(const Moment& moment);

    /// It is made, or brought up to date, only now.
    const Chunk& chunk(ChunkName name);

    glm::ivec2 chunk_count(int tier) const;
    int chunk_texels() const { return chunk_texels_; }
    float chunk_size(int tier) const {
        return static_cast<float>(chunk_texels_ << tier) * waters_.texel_size();
    }

    const Cabinet& cabinet() const { return cabinet_; }
    const Waters& waters() const { return waters_; }
    const Entities& entities() const { return entities_; }

private:
    /// A bit for each layer.
    using Columns = std::array<std::uint8_t, Chunk::columns>;

    struct Held {
        Chunk chunk;
        Columns walls{};
        Columns liquid{};
        bool wet_anew = true;
        bool stale = true;
    };

    Box bounds_of(ChunkName name) const;
    std::uint8_t layers_between(float low, float high) const;
    void build_walls(ChunkName name, Held& held) const;
    void build_waters(ChunkName name, Held& held) const;
    void build_voxels(ChunkName name, Held& held) const;
    std::vector<std::vector<int>> entities_by_column(ChunkName name) const;

    Cabinet cabinet_;
    Outline walls_;
    Waters waters_;
    int chunk_texels_;
    Entities entities_;
    std::array<std::vector<Held>, 2> tiers_;
};

}  // namespace slosh
