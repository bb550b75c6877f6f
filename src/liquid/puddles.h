#pragma once

#include "particles.h"

#include <span>
#include <vector>

namespace slosh {

/// Sorts particles into bodies of liquid, and measures how each moves. Particles that feel each other are
/// always in one puddle.
class Puddles {
public:
    /// Speeds, in the solver's units.
    struct Stir {
        float fastest;
        float trembling;  ///< The r.m.s. of all particles.
        float flow;       ///< The r.m.s. of the means of small groups, in which trembling cancels out.
    };

    /// Consecutive particles of one row, with no gap much over a reach.
    struct Run {
        Range range;
        int puddle;
    };

    void reserve(int particles);
    void find(const Particles& particles);

    int count() const { return static_cast<int>(sums_.size()); }
    std::span<const Run> runs() const { return runs_; }
    Stir stir(int puddle) const;

private:
    struct Sums {
        int particles = 0;
        float fastest = 0;  ///< These three are of squares.
        double trembling = 0;
        double flow = 0;
    };

    void find_runs(const Particles& particles);
    void join_rows(const Particles& particles);
    int root_of(int run);
    static void measure(const Particles& particles, Range range, Sums& sums);

    std::vector<Run> runs_;
    std::vector<Sums> sums_;
};

}  // namespace slosh
