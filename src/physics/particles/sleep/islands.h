#pragma once

#include "physics/particles/particles.h"

#include <span>
#include <vector>

namespace slosh::physics {

/// Groups particles into islands (connected bodies of liquid), and measures how fast each moves. Particles
/// that interact are always in the same island.
class Islands {
public:
    /// The speeds within one island, in solver units.
    struct Speeds {
        float max_speed;
        float rms_speed;  ///< The r.m.s. speed of all particles.
        float
            flow_speed;  ///< The r.m.s. of the mean velocities of small groups, in which jitter cancels out.
    };

    /// Consecutive particles of one row, with no gap much wider than the support radius.
    struct Run {
        Range range;
        int island;
    };

    void reserve(int particles);
    void find(const Particles& particles);

    int count() const { return static_cast<int>(sums_.size()); }
    std::span<const Run> runs() const { return runs_; }
    Speeds speeds(int island) const;

private:
    struct Sums {
        int particles = 0;
        float max_speed = 0;  ///< This and the two sums below hold squared speeds.
        double rms_speed = 0;
        double flow_speed = 0;
    };

    void find_runs(const Particles& particles);
    void join_rows(const Particles& particles);
    int root_of(int run);
    static void measure(const Particles& particles, Range range, Sums& sums);

    std::vector<Run> runs_;
    std::vector<Sums> sums_;
};

}  // namespace slosh::physics
