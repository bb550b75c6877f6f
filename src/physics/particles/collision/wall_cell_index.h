#pragma once

#include "physics/particles/particles.h"
#include "slosh/geometry/capsule_grid.h"

#include <vector>

namespace slosh::physics {

/// The ranges of cells that lie near the fixed walls, in sort order. Most particles are in none of them.
/// Walking this list and the sorted particles together skips those at almost no cost.
class WallCellIndex {
public:
    /// All cells near `changing` are included, because digging may put a wall in any of them.
    WallCellIndex(const geometry::CapsuleGrid& walls, const Aabb& changing, Vec2 board_size);

    /// Calls `visit(i)`, in ascending order, for the particles of a sorted range that may be near a wall.
    template <class Visit>
    void for_each_particle(const Particles& particles, Range range, const Visit& visit) const {
        const int* const keys = particles.key.data();
        auto key_range = key_ranges_.begin();
        for (int i = range.begin; i < range.end;) {
            const auto passed = [key = keys[i]](const Range& cells) { return cells.end <= key; };
            key_range = exponential_search(key_range, key_ranges_.end(), passed);
            if (key_range == key_ranges_.end()) return;
            const Range cells = *key_range;
            i = static_cast<int>(
                exponential_search(keys + i, keys + range.end, [&](int key) { return key < cells.begin; }) -
                keys);
            for (; i < range.end && keys[i] < cells.end; ++i) visit(i);
        }
    }

private:
    std::vector<Range> key_ranges_;  ///< Ranges of cell keys, not of particles.
};

}  // namespace slosh::physics
