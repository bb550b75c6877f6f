#pragma once

// Neighbours are found by distance alone, so the particles on both sides of a thin wall would push each
// other, mix their dye and react. Few particles are near a thin wall, so the fast loops ignore this, and the
// results for those particles are found again.

#include "physics/particles/collision/solid.h"
#include "physics/particles/collision/wall_cell_index.h"
#include "physics/particles/solver/kernels.h"

#include <span>
#include <vector>

namespace slosh::physics {

/// The thin parts of solids that are near one particle.
class NearbyThinWalls {
public:
    void start_at(Vec2 position);
    void add(const Solids& solids, std::size_t index);

    bool empty() const { return count_ == 0; }

    /// Returns whether one of the walls lies between the particle and a neighbour.
    bool hides(Vec2 neighbour) const { return blocks(position_, neighbour); }

    /// Returns the shortest path to a hidden neighbour round one or two corners, if it is shorter than 1.
    std::optional<VisibleNeighbours::Indirect> path_to(const Particles& particles, int neighbour) const;

private:
    bool blocks(Vec2 from, Vec2 to) const;

    Vec2 position_{0};
    std::size_t count_ = 0;
    std::vector<geometry::CapsulePack> packs_;  ///< In the board's frame.
    std::vector<Vec2> corners_;
};

/// The particles of one range that have a neighbour behind a thin wall, with their true neighbours.
class ScreenedParticles {
public:
    /// `thin_cells` indexes the thin parts of the fixed walls, if they have any.
    void find(const Particles& particles, Range range, const Solids& solids,
              const std::optional<WallCellIndex>& thin_cells);

    /// Calls `visit(i, neighbours)`.
    template <class Visit>
    void for_each(const Visit& visit) const {
        for (const auto& [particle, list, first_indirect, indirect_count] : screened_)
            visit(particle, VisibleNeighbours{&offsets_[list],
                                              std::span(indirect_).subspan(first_indirect, indirect_count)});
    }

private:
    struct Screened {
        int particle;
        std::size_t list;
        std::size_t first_indirect;
        std::size_t indirect_count;
    };

    void list_neighbours(const Particles& particles, int i);

    std::vector<std::pair<int, int>> near_;  ///< Pairs of a particle and a solid.
    std::vector<Screened> screened_;
    std::vector<VisibleNeighbours::Indirect> indirect_;
    std::vector<int> offsets_;
    NearbyThinWalls walls_;
    std::array<int, 3> row_starts_{};  ///< Where the last particle's neighbours began in each row of cells.
};

}  // namespace slosh::physics
