#pragma once

#include "slosh/core/particle.h"

#include <span>
#include <vector>

namespace slosh {

/// How the liquid moves, on a coarse grid. Foam, spray and sound are all made from it.
class Churn {
public:
    /// A cell that has liquid.
    struct Eddy {
        Vec2 centre{0};
        Vec2 velocity{0};
        float unrest =
            0;  ///< The variance of its particles' velocities, in m²/s². It is high where streams meet.
        int count = 0;
        Stuff stuff{};  ///< Of any one of them.
    };

    Churn(Vec2 board, float spacing);

    /// For each tick, with the active particles.
    void measure(std::span<const Particle> particles);

    /// For after a jump in time, which is no landing.
    void forget();

    std::span<const Eddy> eddies() const { return eddies_; }

    /// Drops that were in flight a tick ago, and have been stopped.
    std::span<const Eddy> landings() const { return landings_; }

    /// Null where there is no liquid.
    const Eddy* at(Vec2 point) const;

    /// From 0 to about 1.
    float fullness(const Eddy& eddy) const { return static_cast<float>(eddy.count) / full_count_; }
    float cell_size() const { return cell_size_; }

private:
    std::size_t cell_at(Vec2 point) const;
    void find_landings();

    float cell_size_;
    float full_count_;
    glm::ivec2 size_;
    std::vector<int> indices_;        ///< Of each cell's eddy, or -1.
    std::vector<std::size_t> cells_;  ///< Of each eddy.
    std::vector<Eddy> eddies_;
    std::vector<Eddy> flying_;
    std::vector<Eddy> landings_;
};

}  // namespace slosh
