#pragma once

#include "slosh/base/float4.h"
#include "slosh/physics/common/particle.h"

#include <span>
#include <vector>

namespace slosh::surface {

/// Statistics of the liquid's motion on a coarse grid. Foam, spray and sound are all generated from them.
class TurbulenceGrid {
public:
    /// The statistics of one cell that contains liquid.
    struct CellStats {
        Vec2 centre{0};
        Vec2 velocity{0};
        /// The variance of the particles' velocities, in m²/s². It is high where streams meet.
        float velocity_variance = 0;
        int count = 0;
        physics::ParticleMaterial material{};  ///< The material of any one of the particles.
    };

    TurbulenceGrid(Vec2 board, float spacing);

    /// Call this once in each tick, with the awake particles.
    void measure(std::span<const physics::Particle> particles);

    /// Call this after a jump in time, so that the jump is not reported as drops landing.
    void reset_landings();

    std::span<const CellStats> occupied_cells() const { return occupied_; }

    /// Returns the drops that were in flight one tick ago and have now been stopped.
    std::span<const CellStats> landings() const { return landings_; }

    /// Returns null where there is no liquid.
    const CellStats* at(Vec2 point) const;

    /// Returns how full a cell is, from 0 to about 1.
    float fullness(const CellStats& stats) const { return static_cast<float>(stats.count) / full_count_; }
    float cell_size() const { return cell_size_; }

private:
    struct CellSums {
        Float4 state{};    ///< The position and the velocity.
        Float4 squares{};  ///< Of the velocity along x and y, and then the count.
    };

    std::size_t cell_at(Vec2 point) const;
    void find_landings();

    float cell_size_;
    float full_count_;
    glm::ivec2 size_;
    std::vector<int> indices_;               ///< Each grid cell's index in `occupied_`, or -1.
    std::vector<std::size_t> grid_indices_;  ///< The grid index of each occupied cell.
    std::vector<CellSums> sums_;
    std::vector<CellStats> occupied_;
    std::vector<CellStats> flying_;
    std::vector<CellStats> landings_;
};

}  // namespace slosh::surface
