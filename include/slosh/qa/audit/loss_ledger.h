#pragma once

#include "slosh/sim/simulation.h"

#include <span>
#include <string>
#include <vector>

namespace slosh::qa {

/// Some of one liquid that went in one way, in about one place.
struct Loss {
    physics::MaterialId liquid;
    std::string how;  ///< Such as "drained", "boiled" or "burnt".
    Vec2 centre;
    double particles;
};

/// Follows a run, and accounts for the liquid that pools and taps had and that is gone. The amounts are
/// exact. Particles have no ids, so the places, and the shares of ways that compete in one tick, are
/// estimates.
class LossLedger {
public:
    /// The simulation must be at its start.
    explicit LossLedger(const sim::Simulation& simulation);

    /// Call this after each tick.
    void update(const sim::Simulation& simulation, sim::Events events);

    /// Returns the losses, with the largest first.
    std::vector<Loss> losses() const;

private:
    std::vector<Loss> likely_drained(const sim::Simulation& simulation) const;
    std::vector<Loss> likely_reacted(const sim::Simulation& simulation, physics::MaterialId liquid) const;
    std::vector<Vec2> places_of_reaction(const sim::Simulation& simulation, physics::MaterialId liquid,
                                         physics::MaterialId partner) const;
    void add(std::span<const Loss> likely, double particles);
    void take_back(physics::MaterialId liquid, double particles);

    float cluster_radius_;
    std::vector<geometry::Region> drains_;
    std::vector<geometry::Region> zones_;
    std::vector<physics::Particle> particles_;  ///< As they were before the tick.
    physics::PerMaterial<int> left_;
    std::vector<Loss> losses_;
};

/// Returns text such as `22% boiled near (19.2, 5.5), 1% drained near (8.0, 0.2)`, as shares of `whole`
/// particles.
std::string describe_losses(std::span<const Loss> losses, int whole);

/// Returns the same without the places, such as `22% boiled, 1% drained`.
std::string summarize_losses(std::span<const Loss> losses, int whole);

}  // namespace slosh::qa
