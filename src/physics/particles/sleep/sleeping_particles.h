#pragma once

#include "slosh/base/bytes.h"
#include "slosh/base/vec.h"
#include "slosh/physics/common/particle_material.h"

#include <algorithm>
#include <span>
#include <vector>

namespace slosh::physics {

/// A particle that is asleep. It has no velocity.
struct SleepingParticle {
    Vec2 position;
    float filtered_pressure;
    float density;  ///< The density when it fell asleep.
    int island;
    ParticleMaterial material;
};

/// Holds the sleeping particles, apart from the active ones and sorted into square tiles.
class SleepingParticles {
public:
    static constexpr float tile_size = 4;

    explicit SleepingParticles(Vec2 board_size);

    std::span<const SleepingParticle> all() const { return all_; }
    const PerMaterial<int>& counts() const { return counts_; }
    int tile_count() const { return grid_size_.x * grid_size_.y; }
    int tile_at(Vec2 point) const { return tile_index_of(tile_coords_of(point)); }
    Aabb tile_bounds(int tile) const;

    std::span<const SleepingParticle> in_tile(int tile) const {
        return all().subspan(tile_starts_[tile], tile_starts_[tile + 1] - tile_starts_[tile]);
    }

    /// Calls `visit(tile)` for each tile that touches the box and is not empty.
    template <class Visit>
    void for_each_tile(const Aabb& box, const Visit& visit) const {
        if (!box.overlaps(bounds_)) return;
        const glm::ivec2 first = tile_coords_of(glm::max(box.low, bounds_.low));
        const glm::ivec2 last = tile_coords_of(glm::min(box.high, bounds_.high));
        for (int row = first.y; row <= last.y; ++row) {
            for (int tile = tile_index_of({first.x, row}); tile <= tile_index_of({last.x, row}); ++tile) {
                if (!in_tile(tile).empty()) visit(tile);
            }
        }
    }

    /// Calls `edit(list)`, which may change the list in any way, and then sorts the list again.
    template <class Edit>
    void modify(const Edit& edit) {
        edit(all_);
        sort();
    }

    /// Returns a counter that increases with every change. It is not part of the saved state.
    std::uint64_t revision() const { return revision_; }

    void reserve(int particles);

private:
    static glm::ivec2 tile_coords_of(Vec2 point) { return point / tile_size; }
    int tile_index_of(glm::ivec2 coords) const { return coords.y * grid_size_.x + coords.x; }
    void sort();

    glm::ivec2 grid_size_;
    std::vector<SleepingParticle> all_;
    std::vector<int> destinations_;
    std::vector<int> tile_starts_;
    Aabb bounds_;
    PerMaterial<int> counts_{};
    std::uint64_t revision_ = 0;
};

}  // namespace slosh::physics
