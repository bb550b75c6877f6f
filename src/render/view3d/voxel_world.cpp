#include "render/view3d/voxel_world.h"

#include "render/board/board_style.h"
#include "render/board/sdf_texture.h"
#include "render/scenery/solid_pieces.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr std::size_t max_entities_per_column =
    Chunk::entity_list_side * Chunk::entity_list_side / Chunk::columns;
constexpr int min_visible_fill =
    16;  // The texels on both sides of a liquid surface have more fill than this.

// Returns each column's chessboard (Chebyshev) distance to the nearest occupied column. This is the two-pass
// distance transform: one scan forwards and one backwards.
std::array<int, Chunk::columns> clearances_of(const std::array<std::uint8_t, Chunk::columns>& occupied) {
    std::array<int, Chunk::columns> rings{};
    for (int i = 0; i < Chunk::columns; ++i) rings.at(i) = occupied.at(i) != 0 ? 0 : Chunk::side;
    for (const int direction : {1, -1}) {
        for (int step = 0; step < Chunk::columns; ++step) {
            const int i = direction > 0 ? step : Chunk::columns - 1 - step;
            for (const glm::ivec2 back : {glm::ivec2(1, 0), {1, 1}, {0, 1}, {-1, 1}}) {
                const glm::ivec2 at = glm::ivec2(i % Chunk::side, i / Chunk::side) - direction * back;
                if (std::min(at.x, at.y) >= 0 && std::max(at.x, at.y) < Chunk::side)
                    rings.at(i) = std::min(rings.at(i), rings.at(at.y * Chunk::side + at.x) + 1);
            }
        }
    }
    return rings;
}

// Downsamples 2×2 texels. The result is biased towards the fullest texel, or small drops would vanish.
std::pair<LiquidVolume::Texel, surface::MaterialMap::Texel> downsample_liquid(const LiquidVolume& liquid,
                                                                              glm::ivec2 corner) {
    glm::ivec4 sum(0);
    glm::ivec2 fullest = corner;
    for (const glm::ivec2 step : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        const LiquidVolume::Texel texel = liquid.at(corner + step);
        sum += glm::ivec4(texel.fill, texel.thickness, texel.speed, texel.gas);
        if (texel.fill + texel.gas > liquid.at(fullest).fill + liquid.at(fullest).gas)
            fullest = corner + step;
    }
    sum.x = (3 * sum.x + 4 * liquid.at(fullest).fill) / 4;
    const glm::vec<4, std::uint8_t> mean(sum / 4);
    return {{mean.x, mean.y, mean.z, mean.w}, liquid.material_at(fullest)};
}

}  // namespace

VoxelWorld::VoxelWorld(const level::Level& level)
    : board_depth_(level),
      board_(level.board()),
      walls_(wall_outline(level)),
      liquid_(level, walls_),
      chunk_texels_(std::min(liquid_.field_side() / 4, 128)),
      entities_(level, liquid_.texel_size() / 2, chunk_size(0) / Chunk::side * 1.5f) {
    for (const int tier : {0, 1})
        tiers_.at(tier).resize(static_cast<std::size_t>(chunk_count(tier).x) * chunk_count(tier).y);
}

glm::ivec2 VoxelWorld::chunk_count(int tier) const {
    return (liquid_.size() - 1) / (chunk_texels_ << tier) + 1;
}

Aabb VoxelWorld::bounds_of(ChunkId id) const {
    const Vec2 low = liquid_.corner() + Vec2(id.coord) * chunk_size(id.tier);
    return {low, low + chunk_size(id.tier)};
}

void VoxelWorld::update(const RenderState& state) {
    const Aabb liquid_changed = liquid_.update(state);
    const std::vector<Aabb> moved = entities_.update(state);
    std::vector<Aabb> dug;
    if (state.sand && (!sand_ || sand_->revision() != state.sand->revision())) {
        if (sand_) dug = state.sand->differences_from(*sand_);
        sand_ = state.sand;
    }
    for (const int tier : {0, 1}) {
        const int across = chunk_count(tier).x;
        for (int i = 0; i < std::ssize(tiers_.at(tier)); ++i) {
            CachedChunk& cached = tiers_.at(tier)[i];
            const Aabb near =
                bounds_of({{i % across, i / across}, tier}).expanded(chunk_size(tier) / Chunk::side);
            cached.walls_stale =
                cached.walls_stale ||
                std::any_of(dug.begin(), dug.end(), [&](const Aabb& box) { return near.overlaps(box); });
            cached.liquid_stale = cached.liquid_stale || near.overlaps(liquid_changed);
            cached.voxels_stale =
                cached.voxels_stale || cached.liquid_stale || cached.walls_stale ||
                std::any_of(moved.begin(), moved.end(), [&](const Aabb& box) { return near.overlaps(box); });
        }
    }
}

const Chunk& VoxelWorld::chunk(ChunkId id) {
    CachedChunk& cached = tiers_.at(id.tier)[id.coord.y * chunk_count(id.tier).x + id.coord.x];
    if (std::exchange(cached.walls_stale, false)) build_walls(id, cached);
    if (std::exchange(cached.liquid_stale, false)) build_liquid(id, cached);
    if (std::exchange(cached.voxels_stale, false)) build_voxels(id, cached);
    return cached.chunk;
}

std::uint8_t VoxelWorld::layers_between(float low, float high) const {
    const auto layer_of = [&](float z) {
        return static_cast<unsigned>(
            std::clamp(z / board_depth_.max_z * Chunk::layers, 0.0f, Chunk::layers - 1.0f));
    };
    return static_cast<std::uint8_t>((2U << layer_of(high)) - (1U << layer_of(low)));
}

void VoxelWorld::build_walls(ChunkId id, CachedChunk& cached) const {
    const int side = 2 * chunk_texels_;
    const float texel = chunk_size(id.tier) / static_cast<float>(side);
    // The range is large enough for the ambient occlusion in corners.
    const auto distances_to = [&](const auto& solid) {
        return signed_distances(solid, bounds_of(id).low, gfx::Pixels(side), texel,
                                2.5f * board_depth_.style_scale);
    };
    const std::vector<float> walls = distances_to(walls_);
    const std::vector<float> sand = sand_ ? distances_to(*sand_) : walls;
    std::vector<Vec2> distances(walls.size());
    cached.walls = {};
    for (int i = 0; i < side * side; ++i) {
        // Sand goes on beyond the board, where the frame must hide it.
        const Vec2 point = bounds_of(id).low + (Vec2(glm::ivec2(i % side, i / side)) + 0.5f) * texel;
        const float to_sand = board_.contains(point) ? sand[i] : walls[i];
        // Walls are grown by half a texel, so that the thinnest wall still shows.
        distances[i] = {std::min(walls[i], to_sand) - texel / 2,
                        sand_ ? std::min(walls[i], walls[i] - to_sand) : -1};
        const glm::ivec2 column = glm::ivec2(i % side, i / side) * Chunk::side / side;
        if (distances[i].x < 2 * texel)
            cached.walls.at(column.y * Chunk::side + column.x) = layers_between(0, board_depth_.wall_depth);
    }
    cached.chunk.walls.assign(std::move(distances));
}

void VoxelWorld::build_liquid(ChunkId id, CachedChunk& cached) const {
    const int side = chunk_texels_;
    const int per_voxel = side / Chunk::side;
    std::vector<LiquidVolume::Texel> liquid(static_cast<std::size_t>(side) * side);
    std::vector<surface::MaterialMap::Texel> materials(liquid.size());
    std::array<int, Chunk::columns> max_thickness{};
    for (int y = 0; y < side; ++y) {
        for (int x = 0, i = y * side; x < side; ++x, ++i) {
            const glm::ivec2 coord = id.coord * side + glm::ivec2(x, y);
            std::tie(liquid[i], materials[i]) =
                id.tier > 0 ? downsample_liquid(liquid_, 2 * coord)
                            : std::pair(liquid_.at(coord), liquid_.material_at(coord));
            // Speed is never read where there is no liquid. Clearing it there avoids needless uploads.
            if (liquid[i].fill + liquid[i].gas == 0) liquid[i].speed = 0;
            if (liquid[i].fill < min_visible_fill) continue;
            int& column_max = max_thickness.at(y / per_voxel * Chunk::side + x / per_voxel);
            column_max = std::max(column_max, liquid[i].thickness + 1);
        }
    }
    for (int i = 0; i < Chunk::columns; ++i) {
        // The margin allows for texture filtering with the next column, which may be thicker.
        const float half = glm::mix(liquid_.drop_radius(), board_depth_.max_half_thickness,
                                    static_cast<float>(max_thickness.at(i) + 48) / 255) +
                           liquid_.texel_size();
        cached.liquid.at(i) = max_thickness.at(i) > 0 ? layers_between(board_depth_.liquid_middle - half,
                                                                       board_depth_.liquid_middle + half)
                                                      : 0;
    }
    cached.chunk.liquid.assign(std::move(liquid));
    cached.chunk.materials.assign(std::move(materials));
}

std::vector<std::vector<int>> VoxelWorld::entities_by_column(ChunkId id) const {
    const Aabb bounds = bounds_of(id);
    const float voxel = bounds.size().x / Chunk::side;
    std::vector<std::vector<int>> lists(Chunk::columns);
    for (int index = 0; index < std::ssize(entities_.all()); ++index) {
        const Entity& entity = entities_.all()[index];
        const Aabb near = entity.bounds().expanded(voxel / 8).intersection(bounds);
        if (near.empty()) continue;
        const glm::ivec2 first = (near.low - bounds.low) / voxel;
        const glm::ivec2 last = glm::min(glm::ivec2((near.high - bounds.low) / voxel), Chunk::side - 1);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                std::vector<int>& list = lists[y * Chunk::side + x];
                if (list.size() < max_entities_per_column &&
                    entities_.distance_from(entity, bounds.low + (Vec2(x, y) + 0.5f) * voxel) < 0.8f * voxel)
                    list.push_back(index);
            }
        }
    }
    return lists;
}

void VoxelWorld::build_voxels(ChunkId id, CachedChunk& cached) const {
    const std::vector<std::vector<int>> lists = entities_by_column(id);
    ColumnMasks entity_masks{};
    ColumnMasks occupied{};
    for (int i = 0; i < Chunk::columns; ++i) {
        for (const int index : lists[i]) {
            const Entity& entity = entities_.all()[index];
            const float half = entity.half_depth + liquid_.texel_size();
            entity_masks.at(i) |= layers_between(entity.centre_z - half, entity.centre_z + half);
        }
        occupied.at(i) = entity_masks.at(i) | cached.walls.at(i) | cached.liquid.at(i);
    }

    const std::array<int, Chunk::columns> clearances = clearances_of(occupied);
    std::vector<Voxel> voxels(std::size_t{Chunk::columns} * Chunk::layers);
    std::vector<float> entity_list;
    for (int i = 0; i < Chunk::columns; ++i) {
        for (unsigned layer = 0; layer < Chunk::layers; ++layer) {
            const auto is_in = [&](const ColumnMasks& columns) {
                return static_cast<int>(columns.at(i) >> layer & 1U);
            };
            voxels[layer * Chunk::columns + i] = {
                static_cast<std::uint8_t>(is_in(cached.walls) * Voxel::wall +
                                          is_in(cached.liquid) * Voxel::liquid +
                                          clearances.at(i) * Voxel::skip_unit),
                static_cast<std::uint8_t>(is_in(entity_masks) * lists[i].size()),
                static_cast<std::uint16_t>(is_in(entity_masks) * entity_list.size())};
        }
        entity_list.insert(entity_list.end(), lists[i].begin(), lists[i].end());
    }
    entity_list.resize((entity_list.size() + Chunk::entity_list_side - 1) / Chunk::entity_list_side *
                       Chunk::entity_list_side);
    cached.chunk.voxels.assign(std::move(voxels));
    cached.chunk.entity_list.assign(std::move(entity_list));
}

}  // namespace slosh::render
