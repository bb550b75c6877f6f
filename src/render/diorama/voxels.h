#pragma once

#include "entities.h"
#include "waters.h"

// The acceleration structure for ray marching: the board as voxels, in square chunks.
//
// A voxel records what may be inside it, or else how much empty space surrounds it. It does not locate the
// surface. For that, a chunk also has finer 2D maps of the distance to walls and of the liquid, and a list of
// entities. No chunk depends on another, so a change rebuilds only the chunks that it touches.

namespace slosh {

/// One cell of a chunk, as the shaders read it.
struct Voxel {
    // These values must match view3d/world.glsl.
    static constexpr std::uint8_t wall = 1;
    static constexpr std::uint8_t liquid = 2;
    /// `flags` holds this times the distance, in columns, to the nearest occupied column.
    static constexpr std::uint8_t leap = 4;

    std::uint8_t flags = 0;
    std::uint8_t entity_count = 0;
    std::uint16_t first_entity = 0;  ///< An index into the chunk's entity list.

    bool operator==(const Voxel&) const = default;
};

/// One texture of a chunk. Its revision changes only when a texel does.
template <class Texel>
struct Edited {
    std::vector<Texel> texels;
    int edition = 0;

    void assign(std::vector<Texel> fresh) {
        if (fresh != texels) ++edition;
        texels = std::move(fresh);
    }
};

/// The texture data for one square of the board.
struct Chunk {
    static constexpr int side = 16;  ///< In voxels.
    static constexpr int layers = 4;
    static constexpr int columns = side * side;
    static constexpr int roster_side = 64;

    Edited<float> walls;  ///< Signed distances, at twice the resolution of the next two maps.
    Edited<Waters::Texel> waters;
    Edited<Tints::Texel> tints;
    Edited<Voxel> voxels;  ///< Layer by layer, from the back.
    Edited<float> roster;  ///< Entity indices, padded to whole rows.
};

/// Identifies a chunk. A board that is too large for one window of chunks has a second tier, whose chunks are
/// twice as wide.
struct ChunkName {
    glm::ivec2 place;
    int tier = 0;

    bool operator==(const ChunkName&) const = default;
};

/// Holds all chunks of a level, and tracks which of them are out of date.
class VoxelWorld {
public:
    explicit VoxelWorld(const Level& level);

    void update(const Moment& moment);

    /// Returns a chunk. Chunks are built and updated only when they are requested here.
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
    /// A mask for each column, with one bit for each layer.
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
