#pragma once

// This is the heuristic of the solution search. It estimates the work that is left, in metres:
//
//     cost = distance + loss_cost + 2 * move_length * (1 - goal_fill) + start_cost * machine_work_left
//     loss_cost = loss_weight * (spare_lost + 2 * spare_lost²)
//
// Up to 300 particles are sampled, and moved a little way along their velocities. Each subgoal then greedily
// takes the nearest free particles. `distance` is their weighted mean path length on the NavGrid.

#include "aims.h"
#include "terrain.h"

namespace slosh {

/// The heuristic's estimate for one state of the simulation.
struct Survey {
    /// Describes the liquid that is assigned to one subgoal.
    struct Heading {
        float distance = 0;
        Vec2 way{0};       ///< It gets shorter as the liquid arrives or scatters.
        Vec2 rear_way{0};  ///< The direction for the liquid furthest behind.
        Vec2 dodge{0};     ///< Points away from nearby drains.
        Vec2 velocity{0};
    };

    float spent = 0;          ///< The fraction of the spare liquid that is lost or at risk.
    float price = 0;          ///< The cost of that loss, in metres of path.
    float cost = 0;           ///< The remaining work in metres, including `loss_cost`.
    float home = 0;           ///< How full the goals are, from 0 to 1.
    Vec2 flow{0};             ///< The mean velocity of all liquid.
    std::uint64_t niche = 0;  ///< A hash that is equal for similar states.
    std::vector<Heading> headings;
};

/// Estimates how far a simulation is from a win, and which way its liquid should go.
class Surveyor {
public:
    /// The simulation must be at its start.
    explicit Surveyor(const Simulation& simulation);

    Survey survey(const Simulation& simulation) const;

    /// Sets whether liquid is led to plates and sensors. That is optional, because they may be traps.
    void run_errands(bool runs) { runs_errands_ = runs; }

    void scale_price(float factor) { price_of_spare_ *= factor; }

    /// Returns roughly how far liquid travels in one move, in metres.
    float stride() const { return stride_; }

private:
    struct Offer {
        Bearing bearing;
        std::size_t particle;
    };

    /// Moves each particle to its predicted position, and returns the fraction that would meet a drain.
    float look_ahead(std::vector<Particle>& sample) const;
    float share_astray(std::span<const Particle> sample, const Simulation& simulation) const;
    std::vector<std::size_t> open_aims(const Simulation& simulation) const;
    void allot(std::span<const Particle> sample, const Simulation& simulation, Survey& survey) const;
    std::vector<Offer> offers_for(std::size_t index, std::span<const Particle> sample,
                                  const Simulation& simulation) const;
    Survey::Heading take(std::span<const Particle> sample, std::span<const Offer> offers, float quota,
                         std::vector<bool>& taken) const;
    std::uint64_t niche_of(std::span<const Particle> sample, const Simulation& simulation,
                           const Survey& survey) const;

    float stride_;
    Terrain terrain_;
    std::vector<Aim> aims_;
    std::vector<Terrain::Chart> charts_;   ///< One for each subgoal.
    /// For each subgoal, the route through its converters, if it has any.
    std::vector<Terrain::Chart> detours_;
    std::vector<Region> drains_;
    float price_of_spare_ = 0;
    float first_way_ = 0;
    bool runs_errands_ = true;
};

}  // namespace slosh
