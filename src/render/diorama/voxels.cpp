#include "voxels.h"

#include "livery.h"
#include "stamp.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr std::size_t most_in_a_column = Chunk::roster_side * Chunk::roster_side / Chunk::columns;
constexpr int faint_fill = 16;  // The texels on both sides of a liquid surface have more fill than this.

// Returns each column's chessboard (Chebyshev) distance to the nearest occupied column. This is the two-pass
// distance transform: one scan forwards and one backwards.
std::array<int, Chunk::columns> clearances_of(const std::array<std::uint8_t, Chunk::columns>& taken) {
    std::array<int, Chunk::columns> rings{};
    for (int i = 0; i < Chunk::columns; ++i) rings.at(i) = taken.at(i) != 0 ? 0 : Chunk::side;
    for (const int way : {1, -1}) {
        for (int step = 0; step < Chunk::columns; ++step) {
            const int i = way > 0 ? step : Chunk::columns - 1 - step;
            for (const glm::ivec2 back : {glm::ivec2(1, 0), {1, 1}, {0, 1}, {-1, 1}}) {
                const glm::ivec2 at = glm::ivec2(i % Chunk::side, i / Chunk::side) - way * back;
                if (std::min(at.x, at.y) >= 0 && std::max(at.x, at.y) < Chunk::side)
                    rings.at(i) = std::min(rings.at(i), rings.at(at.y * Chunk::side + at.x) + 1);
            }
        }
    }
    return rings;
}

// Downsamples 2×2 texels. The result is biased towards the fullest texel, or small drops would vanish.
std::pair<Waters::Texel, Tints::Texel> coarse_at(const Waters& waters, glm::ivec2 corner) {
    glm::ivec4 sum(0);
    glm::ivec2 fullest = corner;
    for (const glm::ivec2 step : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        const Waters::Texel texel = waters.at(corner + step);
        sum += glm::ivec4(texel.fill, texel.thickness, texel.speed, texel.gas);
        if (texel.fill + texel.gas > waters.at(fullest).fill + waters.at(fullest).gas)
            fullest = corner + step;
    }
    sum.x = (3 * sum.x + 4 * waters.at(fullest).fill) / 4;
    const glm::vec<4, std::uint8_t> mean(sum / 4);
    return {{mean.x, mean.y, mean.z, mean.w}, waters.tint_at(fullest)};
}

}  // namespace

VoxelWorld::VoxelWorld(const Level& level)
    : cabinet_(level),
      walls_(porcelain_of(level)),
      waters_(level, walls_),
      chunk_texels_(std::min(waters_.field_side() / 4, 128)),
      entities_(level, waters_.texel_size() / 2, chunk_size(0) / Chunk::side * 1.5f) {
    for (const int tier : {0, 1})
        tiers_.at(tier).resize(static_cast<std::size_t>(chunk_count(tier).x) * chunk_count(tier).y);
}

glm::ivec2 VoxelWorld::chunk_count(int tier) const {
    return (waters_.size() - 1) / (chunk_texels_ << tier) + 1;
}

Box VoxelWorld::bounds_of(ChunkName name) const {
    const Vec2 low = waters_.corner() + Vec2(name.place) * chunk_size(name.tier);
    return {low, low + chunk_size(name.tier)};
}

void VoxelWorld::update(const Moment& moment) {
    const Box wet = waters_.update(moment);
    const std::vector<Box> moved = entities_.update(moment);
    for (const int tier : {0, 1}) {
        const int across = chunk_count(tier).x;
        for (int i = 0; i < std::ssize(tiers_.at(tier)); ++i) {
            Held& held = tiers_.at(tier)[i];
            const Box near =
                bounds_of({{i % across, i / across}, tier}).grown(chunk_size(tier) / Chunk::side);
            held.wet_anew = held.wet_anew || near.overlaps(wet);
            held.stale =
                held.stale || held.wet_anew ||
                std::any_of(moved.begin(), moved.end(), [&](const Box& box) { return near.overlaps(box); });
        }
    }
}

const Chunk& VoxelWorld::chunk(ChunkName name) {
    Held& held = tiers_.at(name.tier)[name.place.y * chunk_count(name.tier).x + name.place.x];
    if (held.chunk.walls.texels.empty()) build_walls(name, held);
    if (std::exchange(held.wet_anew, false)) build_waters(name, held);
    if (std::exchange(held.stale, false)) build_voxels(name, held);
    return held.chunk;
}

std::uint8_t VoxelWorld::layers_between(float low, float high) const {
    const auto layer_of = [&](float z) {
        return static_cast<unsigned>(
            std::clamp(z / cabinet_.top * Chunk::layers, 0.0f, Chunk::layers - 1.0f));
    };
    return static_cast<std::uint8_t>((2U << layer_of(high)) - (1U << layer_of(low)));
}

void VoxelWorld::build_walls(ChunkName name, Held& held) const {
    const int side = 2 * chunk_texels_;
    const float texel = chunk_size(name.tier) / static_cast<float>(side);
    // The range is large enough for the ambient occlusion in corners.
    std::vector<float> distances =
        distances_to(walls_, bounds_of(name).low, Pixels(side), texel, 2.5f * cabinet_.trim);
    for (int i = 0; i < side * side; ++i) {
        // Walls are grown by half a texel, so that the thinnest wall still shows.
        distances[i] -= texel / 2;
        const glm::ivec2 column = glm::ivec2(i % side, i / side) * Chunk::side / side;
        if (distances[i] < 2 * texel)
            held.walls.at(column.y * Chunk::side + column.x) = layers_between(0, cabinet_.depth);
    }
    held.chunk.walls.assign(std::move(distances));
}

void VoxelWorld::build_waters(ChunkName name, Held& held) const {
    const int side = chunk_texels_;
    const int per_voxel = side / Chunk::side;
    std::vector<Waters::Texel> waters(static_cast<std::size_t>(side) * side);
    std::vector<Tints::Texel> tints(waters.size());
    std::array<int, Chunk::columns> thickest{};
    for (int y = 0; y < side; ++y) {
        for (int x = 0, i = y * side; x < side; ++x, ++i) {
            const glm::ivec2 place = name.place * side + glm::ivec2(x, y);
            std::tie(waters[i], tints[i]) = name.tier > 0
                                                ? coarse_at(waters_, 2 * place)
                                                : std::pair(waters_.at(place), waters_.tint_at(place));
            // Speed is never read where there is no liquid. Clearing it there avoids needless uploads.
            if (waters[i].fill + waters[i].gas == 0) waters[i].speed = 0;
            if (waters[i].fill < faint_fill) continue;
            int& most = thickest.at(y / per_voxel * Chunk::side + x / per_voxel);
            most = std::max(most, waters[i].thickness + 1);
        }
    }
    for (int i = 0; i < Chunk::columns; ++i) {
        // The margin allows for texture filtering with the next column, which may be thicker.
        const float half = glm::mix(waters_.drop_radius(), cabinet_.thickest,
                                    static_cast<float>(thickest.at(i) + 48) / 255) +
                           waters_.texel_size();
        held.liquid.at(i) =
            thickest.at(i) > 0 ? layers_between(cabinet_.middle - half, cabinet_.middle + half) : 0;
    }
    held.chunk.waters.assign(std::move(waters));
    held.chunk.tints.assign(std::move(tints));
}

std::vector<std::vector<int>> VoxelWorld::entities_by_column(ChunkName name) const {
    const Box bounds = bounds_of(name);
    const float voxel = bounds.size().x / Chunk::side;
    std::vector<std::vector<int>> lists(Chunk::columns);
    for (int number = 0; number < std::ssize(entities_.all()); ++number) {
        const Entity& entity = entities_.all()[number];
        const Box near = entity.bounds().grown(voxel / 8).within(bounds);
        if (near.empty()) continue;
        const glm::ivec2 first = (near.low - bounds.low) / voxel;
        const glm::ivec2 last = glm::min(glm::ivec2((near.high - bounds.low) / voxel), Chunk::side - 1);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                std::vector<int>& list = lists[y * Chunk::side + x];
                if (list.size() < most_in_a_column &&
                    entities_.distance_from(entity, bounds.low + (Vec2(x, y) + 0.5f) * voxel) < 0.8f * voxel)
                    list.push_back(number);
            }
        }
    }
    return lists;
}

void VoxelWorld::build_voxels(ChunkName name, Held& held) const {
    const std::vector<std::vector<int>> lists = entities_by_column(name);
    Columns crowded{};
    Columns taken{};
    for (int i = 0; i < Chunk::columns; ++i) {
        for (const int number : lists[i]) {
            const Entity& entity = entities_.all()[number];
            const float half = entity.half_depth + waters_.texel_size();
            crowded.at(i) |= layers_between(entity.middle - half, entity.middle + half);
        }
        taken.at(i) = crowded.at(i) | held.walls.at(i) | held.liquid.at(i);
    }

    const std::array<int, Chunk::columns> clearances = clearances_of(taken);
    std::vector<Voxel> voxels(std::size_t{Chunk::columns} * Chunk::layers);
    std::vector<float> roster;
    for (int i = 0; i < Chunk::columns; ++i) {
        for (unsigned layer = 0; layer < Chunk::layers; ++layer) {
            const auto is_in = [&](const Columns& columns) {
                return static_cast<int>(columns.at(i) >> layer & 1U);
            };
            voxels[layer * Chunk::columns + i] = {
                static_cast<std::uint8_t>(is_in(held.walls) * Voxel::wall +
                                          is_in(held.liquid) * Voxel::liquid +
                                          clearances.at(i) * Voxel::leap),
                static_cast<std::uint8_t>(is_in(crowded) * lists[i].size()),
                static_cast<std::uint16_t>(is_in(crowded) * roster.size())};
        }
        roster.insert(roster.end(), lists[i].begin(), lists[i].end());
    }
    roster.resize((roster.size() + Chunk::roster_side - 1) / Chunk::roster_side * Chunk::roster_side);
    held.chunk.voxels.assign(std::move(voxels));
    held.chunk.roster.assign(std::move(roster));
}

}  // namespace slosh
