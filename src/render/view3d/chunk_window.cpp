#include "render/view3d/chunk_window.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr int texels_per_entity = sizeof(Entity) / sizeof(glm::vec4);
static_assert(texels_per_entity == 4 && sizeof(Voxel) == 4);

int tier_count_for(const VoxelWorld& world) {
    return std::max(world.chunk_count(0).x, world.chunk_count(0).y) > ChunkWindow::side ? 2 : 1;
}

}  // namespace

ChunkWindow::ChunkWindow(const VoxelWorld& world)
    : tier_count_(tier_count_for(world)),
      walls_(side * 2 * world.chunk_texels(), tier_count_, gfx::rg16f),
      liquid_(side * world.chunk_texels(), tier_count_, gfx::rgba8),
      materials_(side * world.chunk_texels(), tier_count_, gfx::rgba8),
      voxels_(side * Chunk::side, tier_count_ * Chunk::layers, gfx::rgba8),
      entity_lists_(side * Chunk::entity_list_side, tier_count_, gfx::r16f),
      entities_({texels_per_entity, Entities::max_count}, gfx::rgba32f) {}

bool ChunkWindow::update(VoxelWorld& world, Vec2 target) {
    const std::size_t before = gfx::bytes_uploaded();
    target_ = target;
    for (int tier = 0; tier < tier_count_; ++tier) {
        const glm::ivec2 count = world.chunk_count(tier);
        const glm::ivec2 middle = (target - world.liquid().corner()) / world.chunk_size(tier);
        const glm::ivec2 first = glm::max(glm::min(middle - side / 2, count - side), 0);
        const glm::ivec2 end = glm::min(first + side, count);
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) upload(world.chunk({{x, y}, tier}), {{x, y}, tier});
        }
    }
    upload(world.entities());
    return gfx::bytes_uploaded() != before;
}

void ChunkWindow::upload(const Chunk& chunk, ChunkId id) {
    const glm::ivec2 slot_coord = id.coord % side;
    Slot& slot = slots_.at((id.tier * side + slot_coord.y) * side + slot_coord.x);
    if (slot.id != id) slot = {id, {}};
    auto* revision = slot.revisions.data();
    const auto upload_part = [&](const auto& part, const gfx::TextureArray& texture_array, int layers) {
        const int width = texture_array.side() / side;
        if (std::exchange(*revision++, part.revision) != part.revision && !part.texels.empty())
            texture_array.update({slot_coord * width, id.tier * layers},
                                 {width, std::ssize(part.texels) / (width * layers), layers},
                                 part.texels.data());
    };
    upload_part(chunk.walls, walls_, 1);
    upload_part(chunk.liquid, liquid_, 1);
    upload_part(chunk.materials, materials_, 1);
    upload_part(chunk.voxels, voxels_, Chunk::layers);
    upload_part(chunk.entity_list, entity_lists_, 1);
}

void ChunkWindow::upload(const Entities& entities) {
    if (std::exchange(atlas_revision_, entities.atlas().revision()) != entities.atlas().revision())
        atlas_.emplace(entities.atlas().size(), gfx::r16f, entities.atlas().texels().data());

    const std::span<const Entity> all = entities.all();
    const auto is_uploaded = [&](std::size_t i) {
        return i < uploaded_entities_.size() && uploaded_entities_[i] == all[i];
    };
    std::size_t first = 0;
    std::size_t end = all.size();
    while (first < end && is_uploaded(first)) ++first;
    while (first < end && is_uploaded(end - 1)) --end;
    if (first < end) entities_.update({0, first}, {texels_per_entity, end - first}, &all[first]);
    uploaded_entities_.assign(all.begin(), all.end());
}

void ChunkWindow::bind(const gfx::Program& program, const VoxelWorld& world) const {
    const BoardDepth& board_depth = world.board_depth();
    const LiquidVolume& liquid = world.liquid();
    // The fine tier is used only within the distance that every window around this target covers. The image
    // then depends on the camera's position, and not on which chunks happen to be loaded.
    const float fine_radius =
        tier_count_ > 1 ? (side - 1) * world.chunk_size(0) / 2 - 2 * liquid.texel_size() : 1e9f;
    program.set("walls", walls_, 0)
        .set("liquid_volume", liquid_, 1)
        .set("material_map", materials_, 2)
        .set("voxels", voxels_, 3)
        .set("entity_lists", entity_lists_, 4)
        .set("entities", entities_, 5)
        .set("atlas", *atlas_, 6)
        .set("world_corner", liquid.corner())
        .set("chunk_size", world.chunk_size(0))
        .set("fine_region", glm::vec3(target_, fine_radius))
        .set("texel", liquid.texel_size())
        .set("surface_fill", LiquidVolume::surface_fill)
        .set("drop_radius", liquid.drop_radius())
        .set("wall_depth", board_depth.wall_depth)
        .set("max_z", board_depth.max_z)
        .set("liquid_depths",
             glm::vec3(board_depth.liquid_middle, board_depth.max_half_thickness, board_depth.liquid_front));
}

}  // namespace slosh::render
