#pragma once

// An explicit SPH-style solver with several cheap substeps a tick. Every pass reads old values and writes
// only its own particles, so threads need no locks, and between substeps the particles are always sorted by
// cell.

#include "contacts.h"
#include "pace.h"
#include "pull.h"
#include "pushback.h"
#include "slosh/core/workers.h"
#include "slosh/liquid/liquid.h"
#include "sorter.h"

namespace slosh {

class Liquid::Solver {
public:
    Solver(const Vessel& vessel, const LiquidOptions& options);

    void pour(const Outline& area, std::span<const Motion> bodies);
    int begin_tick(Vec2 gravity);
    std::span<const Load> press(std::span<const Motion> bodies);
    void move(std::span<const Motion> bodies);
    void end_tick();

    Units units() const { return {spacing_, pace_.substeps()}; }
    const Particles& particles() const { return now_; }
    int count_in(const Region& region) const;
    int remove_in(const Region& region);

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    /// One thread's share of a substep.
    struct alignas(64) Batch {
        Range range;
        Offsets offsets;
        Contacts contacts;
        Pushback pushback;
        std::vector<Reaction> reactions;  ///< For each solid.
    };

    void place_bodies(std::span<const Motion> bodies);
    void divide();
    Load take_load(std::size_t body);

    float spacing_;
    Solids solids_;
    Kernels kernels_;
    Workers workers_;

    // The state.
    Particles now_;
    Pace pace_;
    std::vector<Load> late_loads_;  ///< From rays, which bodies feel in the next substep.

    // For use within a tick.
    Flow flow_;
    Pull pull_;
    Particles next_;
    Scratch scratch_;
    std::vector<Batch> batches_;
    std::vector<Sorter> sorters_;
    int parts_ = 1;
    std::vector<Load> loads_;
    std::vector<int> doomed_;
};

}  // namespace slosh
