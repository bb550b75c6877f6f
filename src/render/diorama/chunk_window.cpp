#include "chunk_window.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr int texels_an_entity = sizeof(Entity) / sizeof(glm::vec4);
static_assert(texels_an_entity == 4 && sizeof(Voxel) == 4);

int tiers_for(const VoxelWorld& world) {
    return std::max(world.chunk_count(0).x, world.chunk_count(0).y) > ChunkWindow::side ? 2 : 1;
}

}  // namespace

ChunkWindow::ChunkWindow(const VoxelWorld& world)
    : tiers_(tiers_for(world)),
      walls_(side * 2 * world.chunk_texels(), tiers_, gl::one_float),
      waters_(side * world.chunk_texels(), tiers_, gl::rgba_bytes),
      tints_(side * world.chunk_texels(), tiers_, gl::rgba_bytes),
      voxels_(side * Chunk::side, tiers_ * Chunk::layers, gl::rgba_bytes),
      rosters_(side * Chunk::roster_side, tiers_, gl::one_float),
      entities_({texels_an_entity, Entities::most}, gl::rgba_floats) {}

bool ChunkWindow::show(VoxelWorld& world, Vec2 target) {
    const std::size_t before = gl::bytes_uploaded();
    target_ = target;
    for (int tier = 0; tier < tiers_; ++tier) {
        const glm::ivec2 count = world.chunk_count(tier);
        const glm::ivec2 middle = (target - world.waters().corner()) / world.chunk_size(tier);
        const glm::ivec2 first = glm::max(glm::min(middle - side / 2, count - side), 0);
        const glm::ivec2 end = glm::min(first + side, count);
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) upload(world.chunk({{x, y}, tier}), {{x, y}, tier});
        }
    }
    upload(world.entities());
    return gl::bytes_uploaded() != before;
}

void ChunkWindow::upload(const Chunk& chunk, ChunkName name) {
    const glm::ivec2 place = name.place % side;
    Slot& slot = slots_.at((name.tier * side + place.y) * side + place.x);
    if (slot.name != name) slot = {name, {}};
    auto* edition = slot.editions.data();
    const auto send = [&](const auto& part, const gl::Stack& stack, int layers) {
        const int width = stack.side() / side;
        if (std::exchange(*edition++, part.edition) != part.edition && !part.texels.empty())
            stack.update({place * width, name.tier * layers},
                         {width, std::ssize(part.texels) / (width * layers), layers}, part.texels.data());
    };
    send(chunk.walls, walls_, 1);
    send(chunk.waters, waters_, 1);
    send(chunk.tints, tints_, 1);
    send(chunk.voxels, voxels_, Chunk::layers);
    send(chunk.roster, rosters_, 1);
}

void ChunkWindow::upload(const Entities& entities) {
    if (std::exchange(atlas_edition_, entities.atlas().edition()) != entities.atlas().edition())
        atlas_.emplace(entities.atlas().size(), gl::one_float, entities.atlas().texels().data());

    const std::span<const Entity> all = entities.all();
    const auto is_held = [&](std::size_t i) {
        return i < entities_held_.size() && entities_held_[i] == all[i];
    };
    std::size_t first = 0;
    std::size_t end = all.size();
    while (first < end && is_held(first)) ++first;
    while (first < end && is_held(end - 1)) --end;
    if (first < end) entities_.update({0, first}, {texels_an_entity, end - first}, &all[first]);
    entities_held_.assign(all.begin(), all.end());
}

void ChunkWindow::lend(const gl::Program& program, const VoxelWorld& world) const {
    const Cabinet& cabinet = world.cabinet();
    const Waters& waters = world.waters();
    // The fine tier is used only within the distance that every window around this target covers. The image
    // then depends on the camera's position, and not on which chunks happen to be loaded.
    const float reach = tiers_ > 1 ? (side - 1) * world.chunk_size(0) / 2 - 2 * waters.texel_size() : 1e9f;
    program.set("walls", walls_, 0)
        .set("waters", waters_, 1)
        .set("tints", tints_, 2)
        .set("voxels", voxels_, 3)
        .set("rosters", rosters_, 4)
        .set("entities", entities_, 5)
        .set("atlas", *atlas_, 6)
        .set("world_corner", waters.corner())
        .set("chunk_size", world.chunk_size(0))
        .set("fine_reach", glm::vec3(target_, reach))
        .set("texel", waters.texel_size())
        .set("surface", Waters::surface)
        .set("drop_radius", waters.drop_radius())
        .set("depth", cabinet.depth)
        .set("top", cabinet.top)
        .set("pool", glm::vec3(cabinet.middle, cabinet.thickest, cabinet.front));
}

}  // namespace slosh
