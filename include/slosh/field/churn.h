#pragma once

#include "slosh/core/particle.h"

#include <span>
#include <vector>

namespace slosh {

/// Statistics of the liquid's motion on a coarse grid. Foam, spray and sound are all generated from them.
class Churn {
public:
    /// The statistics of one cell that contains liquid.
    struct Eddy {
        Vec2 centre{0};
        Vec2 velocity{0};
        /// The variance of the particles' velocities, in m²/s². It is high where streams meet.
        float unrest = 0;
        int count = 0;
        Stuff stuff{};  ///< The material of any one of the particles.
    };

    Churn(Vec2 board, float spacing);

    /// Call this once in each tick, with the awake particles.
    void measure(std::span<const Particle> particles);

    /// Call this after a jump in time, so that the jump is not reported as drops landing.
    void forget();

    std::span<const Eddy> eddies() const { return eddies_; }

    /// Returns the drops that were in flight one tick ago and have now been stopped.
    std::span<const Eddy> landings() const { return landings_; }

    /// Returns null where there is no liquid.
    const Eddy* at(Vec2 point) const;

    /// Returns how full a cell is, from 0 to about 1.
    float fullness(const Eddy& eddy) const { return static_cast<float>(eddy.count) / full_count_; }
    float cell_size() const { return cell_size_; }

private:
    std::size_t cell_at(Vec2 point) const;
    void find_landings();

    float cell_size_;
    float full_count_;
    glm::ivec2 size_;
    std::vector<int> indices_;        ///< Each grid cell's index in `occupied_`, or -1.
    std::vector<std::size_t> cells_;  ///< The grid index of each occupied cell.
    std::vector<Eddy> eddies_;
    std::vector<Eddy> flying_;
    std::vector<Eddy> landings_;
};

}  // namespace slosh
