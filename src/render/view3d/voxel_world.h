#pragma once

#include "render/view3d/entities.h"
#include "render/view3d/liquid_volume.h"

// The acceleration structure for ray marching: the board as voxels, in square chunks.
//
// A voxel records what may be inside it, or else how much empty space surrounds it. It does not locate the
// surface. For that, a chunk also has finer 2D maps of the distance to walls and of the liquid, and a list of
// entities. No chunk depends on another, so a change rebuilds only the chunks that it touches.

namespace slosh::render {

/// One cell of a chunk, as the shaders read it.
struct Voxel {
    // These values must match view3d/world.glsl.
    static constexpr std::uint8_t wall = 1;
    static constexpr std::uint8_t liquid = 2;
    /// `flags` holds this times the distance, in columns, to the nearest occupied column.
    static constexpr std::uint8_t skip_unit = 4;

    std::uint8_t flags = 0;
    std::uint8_t entity_count = 0;
    std::uint16_t first_entity = 0;  ///< An index into the chunk's entity list.

    bool operator==(const Voxel&) const = default;
};

/// One texture of a chunk. Its revision changes only when a texel does.
template <class Texel>
struct RevisedTexels {
    std::vector<Texel> texels;
    int revision = 0;

    void assign(std::vector<Texel> new_texels) {
        if (new_texels != texels) ++revision;
        texels = std::move(new_texels);
    }
};

/// The texture data for one square of the board.
struct Chunk {
    static constexpr int side = 16;  ///< In voxels.
    static constexpr int layers = 4;
    static constexpr int columns = side * side;
    static constexpr int entity_list_side = 64;

    /// At twice the resolution of the next two maps: the signed distance to the walls or the sand, and a
    /// value that is positive where it is sand.
    RevisedTexels<Vec2> walls;
    RevisedTexels<LiquidVolume::Texel> liquid;
    RevisedTexels<surface::MaterialMap::Texel> materials;
    RevisedTexels<Voxel> voxels;       ///< Layer by layer, from the back.
    RevisedTexels<float> entity_list;  ///< Entity indices, padded to whole rows.
};

/// Identifies a chunk. A board that is too large for one window of chunks has a second tier, whose chunks are
/// twice as wide.
struct ChunkId {
    glm::ivec2 coord;
    int tier = 0;

    bool operator==(const ChunkId&) const = default;
};

/// Holds all chunks of a level, and tracks which of them are out of date.
class VoxelWorld {
public:
    explicit VoxelWorld(const level::Level& level);

    void update(const RenderState& state);

    /// Returns a chunk. Chunks are built and updated only when they are requested here.
    const Chunk& chunk(ChunkId id);

    glm::ivec2 chunk_count(int tier) const;
    int chunk_texels() const { return chunk_texels_; }
    float chunk_size(int tier) const {
        return static_cast<float>(chunk_texels_ << tier) * liquid_.texel_size();
    }

    const BoardDepth& board_depth() const { return board_depth_; }
    const LiquidVolume& liquid() const { return liquid_; }
    const Entities& entities() const { return entities_; }

private:
    /// A mask for each column, with one bit for each layer.
    using ColumnMasks = std::array<std::uint8_t, Chunk::columns>;

    struct CachedChunk {
        Chunk chunk;
        ColumnMasks walls{};
        ColumnMasks liquid{};
        bool walls_stale = true;
        bool liquid_stale = true;
        bool voxels_stale = true;
    };

    Aabb bounds_of(ChunkId id) const;
    std::uint8_t layers_between(float low, float high) const;
    void build_walls(ChunkId id, CachedChunk& cached) const;
    void build_liquid(ChunkId id, CachedChunk& cached) const;
    void build_voxels(ChunkId id, CachedChunk& cached) const;
    std::vector<std::vector<int>> entities_by_column(ChunkId id) const;

    BoardDepth board_depth_;
    Aabb board_;
    geometry::Outline walls_;
    std::optional<geometry::Terrain> sand_;
    LiquidVolume liquid_;
    int chunk_texels_;
    Entities entities_;
    std::array<std::vector<CachedChunk>, 2> tiers_;
};

}  // namespace slosh::render
