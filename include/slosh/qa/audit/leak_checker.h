#pragma once

#include "slosh/sim/simulation.h"

#include <span>
#include <string>
#include <vector>

namespace slosh::qa {

/// Counts of the particles that are in an invalid place or state.
struct LeakCounts {
    int escaped = 0;  ///< Off the board, or in a chamber that had no liquid at the start.
    int buried = 0;   ///< Inside a wall or a body.
    int not_finite = 0;
    int missing = 0;  ///< Gone, but not removed by a drain or a reaction.

    bool operator==(const LeakCounts&) const = default;
    std::string describe() const;
};

/// Finds leaked particles. It uses the level's outlines, so it is independent of the solver's capsules.
class LeakChecker {
public:
    /// The simulation must be at its start.
    explicit LeakChecker(const sim::Simulation& simulation);

    /// `drained` is the sum of `net_loss_in` over all ticks.
    LeakCounts count_leaks(const sim::Simulation& simulation, int drained) const;
    LeakCounts count_leaks(std::span<const physics::Particle> particles,
                           std::span<const physics::BodyState> bodies, int drained,
                           std::span<const sim::RemovedAt> removals = {}) const;

private:
    struct Solid {
        geometry::Outline outline;
        geometry::Region region;

        explicit Solid(const geometry::Outline& edges) : outline(edges), region(edges) {}
    };

    struct Chamber {
        geometry::Region region;  ///< Includes its islands, and any chambers inside them.
        double area;
        bool has_liquid = false;
    };

    bool is_deep_inside(const Solid& solid, Vec2 point) const;

    /// Returns the index of the innermost chamber around a point, or the number of chambers if there is none.
    std::size_t chamber_at(Vec2 point) const;

    float tolerance_;
    int start_count_;
    Solid walls_;
    std::vector<Solid> bodies_;      ///< Each is in its body's local frame.
    std::vector<Chamber> chambers_;  ///< Sorted by area, smallest first.
    Aabb board_;
};

}  // namespace slosh::qa
