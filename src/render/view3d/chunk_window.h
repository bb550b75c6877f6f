#pragma once

#include "render/view3d/voxel_world.h"
#include "slosh/gfx/gl.h"

namespace slosh::render {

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
    bool update(VoxelWorld& world, Vec2 target);

    /// Sets the uniforms of view3d/world.glsl. Uses texture units 0 to 6.
    void bind(const gfx::Program& program, const VoxelWorld& world) const;

private:
    struct Slot {
        std::optional<ChunkId> id;
        std::array<int, 5> revisions{};
    };

    void upload(const Chunk& chunk, ChunkId id);
    void upload(const Entities& entities);

    int tier_count_;
    gfx::TextureArray walls_, liquid_, materials_, voxels_, entity_lists_;
    gfx::Texture entities_;
    std::optional<gfx::Texture> atlas_;

    std::array<Slot, std::size_t{2} * side * side> slots_{};
    std::vector<Entity> uploaded_entities_;
    int atlas_revision_ = 0;
    Vec2 target_{0};
};

}  // namespace slosh::render
