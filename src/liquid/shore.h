#pragma once

#include "particles.h"
#include "slosh/geometry/capsule_grid.h"

#include <vector>

namespace slosh {

/// The stretches of cells that lie near the fixed walls, in the order of the sort. Most particles are in
/// none, and walking the two lists side by side passes over those at almost no cost.
class Shore {
public:
    explicit Shore(const CapsuleGrid& walls);

    /// Calls `visit(i)`, in rising order, for the particles of a sorted range that may be near a wall.
    template <class Visit>
    void for_each_particle(const Particles& particles, Range range, const Visit& visit) const {
        const int* const keys = particles.key.data();
        auto stretch = stretches_.begin();
        for (int i = range.begin; i < range.end;) {
            const auto passed = [key = keys[i]](const Range& cells) { return cells.end <= key; };
            stretch = gallop(stretch, stretches_.end(), passed);
            if (stretch == stretches_.end()) return;
            const Range cells = *stretch;
            i = static_cast<int>(
                gallop(keys + i, keys + range.end, [&](int key) { return key < cells.begin; }) - keys);
            for (; i < range.end && keys[i] < cells.end; ++i) visit(i);
        }
    }

private:
    std::vector<Range> stretches_;  ///< Of keys.
};

}  // namespace slosh
