#pragma once

#include "gl.h"
#include "voxels.h"

namespace slosh {

/// What the graphics card holds of a voxel world: the 5×5 chunks about the camera's target. Each chunk has
/// the slot of its place modulo 5, and the textures wrap. So none moves when the window does, and filtering
/// crosses from one to the next with no seam.
///
/// Where that is not the whole board, a second layer holds all of it in the coarse tier.
class ChunkWindow {
public:
    static constexpr int side = 5;

    explicit ChunkWindow(const VoxelWorld& world);

    /// Uploads what has changed or come into the window, and returns whether there was any.
    bool show(VoxelWorld& world, Vec2 target);

    /// Gives the program all that diorama/world.glsl asks for. It takes texture units 0 to 6.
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
