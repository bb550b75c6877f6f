#pragma once

#include "slosh/game/simulation.h"

#include <span>
#include <string>
#include <vector>

namespace slosh {

/// Counts of the particles that are in an invalid place or state.
struct Findings {
    int escaped = 0;  ///< Off the board, or in a chamber that had no liquid at the start.
    int buried = 0;   ///< Inside a wall or a body.
    int not_finite = 0;
    int missing = 0;  ///< Gone, but not removed by a drain or a reaction.

    bool operator==(const Findings&) const = default;
    std::string describe() const;
};

/// Finds leaked particles. It uses the level's outlines, so it is independent of the solver's capsules.
class Inspector {
public:
    /// The simulation must be at its start.
    explicit Inspector(const Simulation& simulation);

    /// `drained` is the sum of `net_loss_in` over all ticks.
    Findings inspect(const Simulation& simulation, int drained) const;
    Findings inspect(std::span<const Particle> particles, std::span<const Motion> bodies, int drained,
                     std::span<const Fate> fates = {}) const;

private:
    struct Solid {
        Outline outline;
        Region region;

        explicit Solid(const Outline& edges) : outline(edges), region(edges) {}
    };

    struct Chamber {
        Region region;  ///< Includes its islands, and any chambers inside them.
        double area;
        bool wet = false;
    };

    bool buries(const Solid& solid, Vec2 point) const;

    /// Returns the index of the innermost chamber around a point, or the number of chambers if there is none.
    std::size_t chamber_at(Vec2 point) const;

    float tolerance_;
    int start_count_;
    Solid walls_;
    std::vector<Solid> bodies_;      ///< Each is in its body's local frame.
    std::vector<Chamber> chambers_;  ///< Sorted by area, smallest first.
    Box board_;
};

}  // namespace slosh
