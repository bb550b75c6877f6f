#pragma once

#include "gl.h"
#include "voxels.h"

namespace slosh {

/// The part of a voxel world that is on the GPU: the 5×5 chunks around the camera's target. A chunk's slot is
/// its coordinate modulo 5, and the textures wrap. So no chunk moves when the window does, and texture
/// filtering crosses chunk borders with no seam.
///
/// If the window does not cover the board, a second layer holds the whole board in the coarse tier.
class ChunkWindow {
public:
    static constexpr int side = 5;

    explicit ChunkWindow(const VoxelWorld& world);

    /// Uploads the data that has changed or entered the window. Returns whether there was any.
    bool show(VoxelWorld& world, Vec2 target);

    /// Sets the uniforms of view3d/world.glsl. Uses texture units 0 to 6.
    void lend(const gl::Program& program, const VoxelWorld& world) const;

private:
    struct Slot {
        std::optional<ChunkName> name;
        std::array<int, 5> editions{};
    };

    void upload(const Chunk& chunk, ChunkName name);
    void upload(const Entities& entities);

    int tiers_;
    gl::Stack walls_, waters_, tints_, voxels_, rosters_;
    gl::Texture entities_;
    std::optional<gl::Texture> atlas_;

    std::array<Slot, std::size_t{2} * side * side> slots_{};
    std::vector<Entity> entities_held_;
    int atlas_edition_ = 0;
    Vec2 target_{0};
};

}  // namespace slosh
