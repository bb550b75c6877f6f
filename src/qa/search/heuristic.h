#pragma once

// This is the heuristic of the solution search. It estimates the work that is left, in metres:
//
//     cost = distance + loss_cost + 2 * move_length * (1 - goal_fill) + start_cost * machine_work_left
//     loss_cost = loss_weight * (spare_lost + 2 * spare_lost²)
//
// Up to 300 particles are sampled, and moved a little way along their velocities. Each subgoal then greedily
// takes the nearest free particles. `distance` is their weighted mean path length on the NavGrid.

#include "qa/search/nav_grid.h"
#include "qa/search/subgoal.h"

namespace slosh::qa {

/// The heuristic's estimate for one state of the simulation.
struct Evaluation {
    /// Describes the liquid that is assigned to one subgoal.
    struct Heading {
        float distance = 0;
        Vec2 direction{0};       ///< It gets shorter as the liquid arrives or scatters.
        Vec2 rear_direction{0};  ///< The direction for the liquid furthest behind.
        Vec2 avoidance{0};       ///< Points away from nearby drains.
        Vec2 velocity{0};
    };

    float spare_lost = 0;      ///< The fraction of the spare liquid that is lost or at risk.
    float loss_cost = 0;       ///< The cost of that loss, in metres of path.
    float cost = 0;            ///< The remaining work in metres, including `loss_cost`.
    float goal_fill = 0;       ///< How full the goals are, from 0 to 1.
    Vec2 mean_velocity{0};     ///< The mean velocity of all liquid.
    std::uint64_t bucket = 0;  ///< A hash that is equal for similar states.
    std::vector<Heading> headings;
};

/// Estimates how far a simulation is from a win, and which way its liquid should go.
class Heuristic {
public:
    /// The simulation must be at its start.
    explicit Heuristic(const sim::Simulation& simulation);

    Evaluation evaluate(const sim::Simulation& simulation) const;

    /// Sets whether liquid is led to plates and sensors. That is optional, because they may be traps.
    void set_seeks_triggers(bool enabled) { seeks_triggers_ = enabled; }

    void scale_loss_weight(float factor) { loss_weight_ *= factor; }

    /// Returns roughly how far liquid travels in one move, in metres.
    float move_length() const { return move_length_; }

private:
    struct Candidate {
        FlowSample route;
        std::size_t particle;
    };

    /// Moves each particle to its predicted position, and returns the fraction that would meet a drain.
    float predict_positions(std::vector<physics::Particle>& sample) const;
    float stray_fraction(std::span<const physics::Particle> sample, const sim::Simulation& simulation) const;
    std::vector<std::size_t> active_subgoals(const sim::Simulation& simulation) const;
    void assign_particles(std::span<const physics::Particle> sample, const sim::Simulation& simulation,
                          Evaluation& evaluation) const;
    std::vector<Candidate> candidates_for(std::size_t index, std::span<const physics::Particle> sample,
                                          const sim::Simulation& simulation) const;
    Evaluation::Heading take_nearest(std::span<const physics::Particle> sample,
                                     std::span<const Candidate> candidates, float quota,
                                     std::vector<bool>& taken) const;
    std::uint64_t bucket_of(std::span<const physics::Particle> sample, const sim::Simulation& simulation,
                            const Evaluation& evaluation) const;

    float move_length_;
    NavGrid nav_grid_;
    std::vector<Subgoal> subgoals_;
    std::vector<NavGrid::DistanceField> fields_;  ///< One for each subgoal.
    /// For each subgoal, the route through its converters, if it has any.
    std::vector<NavGrid::DistanceField> detour_fields_;
    std::vector<geometry::Region> drains_;
    float loss_weight_ = 0;
    float start_cost_ = 0;
    bool seeks_triggers_ = true;
};

}  // namespace slosh::qa
