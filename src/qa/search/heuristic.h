#pragma once

// This is the heuristic of the solution search. It estimates the work that is left, in metres:
//
//     cost = distance + loss_cost + 2 * move_length * (1 - goal_fill) + start_cost * steps_left
//     loss_cost = loss_weight * (spare_lost + 2 * spare_lost²)
//
// Up to 300 particles are sampled, and moved a little way along their velocities. Each target then greedily
// takes the nearest free particles. `distance` is their weighted mean path length on the NavGrid. The steps
// are the work of the machines, and the stars and sub-goals of the aim.

#include "qa/search/features.h"
#include "qa/search/nav_grid.h"
#include "qa/search/target.h"

namespace slosh::qa {

/// The heuristic's estimate for one state of the simulation.
struct Evaluation {
    /// Describes the liquid that is assigned to one target.
    struct Heading {
        float distance = 0;
        Vec2 direction{0};       ///< It gets shorter as the liquid arrives or scatters.
        Vec2 rear_direction{0};  ///< The direction for the liquid furthest behind.
        Vec2 avoidance{0};       ///< Points away from nearby drains.
        Vec2 velocity{0};
        Vec2 front{0};  ///< The position of the liquid that is nearest.
        std::size_t target = 0;
    };

    float spare_lost = 0;      ///< The fraction of the spare liquid that is lost or at risk.
    float loss_cost = 0;       ///< The cost of that loss, in metres of path.
    float cost = 0;            ///< The remaining work in metres, including `loss_cost`.
    float goal_fill = 0;       ///< How full the goals are, from 0 to 1.
    Vec2 mean_velocity{0};     ///< The mean velocity of all liquid.
    std::uint64_t bucket = 0;  ///< A hash that is equal for similar states.
    std::vector<Heading> headings;
    std::size_t subgoals_reached = 0;
    Features features;
};

/// The ways to one target.
struct Route {
    NavGrid::DistanceField direct;
    NavGrid::DistanceField detour;  ///< Through the target's converters, if it has any.
};

/// Returns a route for each of the targets. They serve the level's coarse copies too.
std::vector<Route> find_routes(const sim::Simulation& simulation, const NavGrid& nav_grid, const Aim& aim,
                               int jobs);

struct HeuristicSettings {
    float feature_cell = 2;  ///< The size of a place in the features, in move lengths.
    /// Whether liquid is led to plates and sensors. That is optional, because they may be traps.
    bool seeks_triggers = true;
};

/// Estimates how far a simulation is from a win, and which way its liquid should go.
class Heuristic {
public:
    /// The simulation must be at its start. The grid and the routes must outlive the heuristic.
    Heuristic(const sim::Simulation& simulation, const NavGrid& nav_grid, std::span<const Route> routes,
              Aim aim, const HeuristicSettings& settings);

    /// `subgoals_reached` is that of the state before.
    Evaluation evaluate(const sim::Simulation& simulation, std::size_t subgoals_reached) const;

    std::vector<Vec2> route_from(Vec2 point, std::size_t target) const {
        return nav_grid_.path_from(point, routes_[target].direct);
    }

    /// Returns the cost of one whole step, such as the way from the start to the goal.
    float start_cost() const { return start_cost_; }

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
    float fraction_of_spare(const sim::Simulation& simulation, float particles) const;
    std::vector<std::size_t> urgent_triggers(const sim::Simulation& simulation) const;
    std::vector<std::size_t> active_targets(const sim::Simulation& simulation,
                                            std::size_t subgoals_reached) const;
    void assign_particles(std::span<const physics::Particle> sample, const sim::Simulation& simulation,
                          Evaluation& evaluation) const;
    std::vector<Candidate> candidates_for(std::size_t index, std::span<const physics::Particle> sample,
                                          const sim::Simulation& simulation) const;
    Evaluation::Heading take_nearest(std::span<const physics::Particle> sample,
                                     std::span<const Candidate> candidates, float quota,
                                     std::vector<bool>& taken) const;
    std::uint64_t bucket_of(std::span<const physics::Particle> sample, const sim::Simulation& simulation,
                            const Evaluation& evaluation) const;

    const NavGrid& nav_grid_;
    float move_length_;
    float feature_cell_;
    bool seeks_triggers_;
    Aim aim_;
    std::vector<Target> targets_;
    std::span<const Route> routes_;
    std::vector<geometry::Region> drains_;
    float loss_weight_ = 0;
    float start_cost_ = 0;
};

}  // namespace slosh::qa
