#pragma once

#include "slosh/level/limits.h"
#include "slosh/sim/elements/circuit.h"
#include "slosh/sim/elements/pipes.h"
#include "slosh/sim/elements/region_counter.h"
#include "slosh/sim/ice/ice.h"

#include <bitset>

namespace slosh::sim {

/// The tick at which an element was permanently removed, if it has been.
class RemovedAt {
public:
    bool is_removed() const { return tick_ >= 0; }
    int tick() const { return tick_; }
    void set(int tick) { tick_ = tick; }

private:
    int tick_ = -1;
};

/// The state of a level's machines that changes during play.
struct MachineState {
    std::vector<int> stocks;        ///< The particles left in each tap.
    std::vector<float> strains;     ///< The load on each body, as a fraction of its strength.
    std::vector<RemovedAt> bodies;  ///< When each body broke or fell into a drain.
    std::vector<RemovedAt> ropes;
    std::vector<RemovedAt> stars;
    std::vector<RemovedAt> waypoints;  ///< When each was reached.
    std::vector<PipeState> pipes;

    int stars_taken() const;
    bool has_reached(std::size_t waypoint) const { return waypoints[waypoint].is_removed(); }
};

using GoalSet = std::bitset<level::limits::goals>;

/// Runs a level's machines, which connect its signals to its liquid and bodies.
class Machines {
public:
    explicit Machines(const SimContext& context);

    /// Runs the taps and the pipes, and applies switches, fans and magnets to the bodies.
    void begin_tick(const SimContext& context, int tick, std::vector<level::Event>& events);

    /// Applies fans, magnets and the drag in freezers to the liquid. Call it for each substep.
    void apply_liquid_forces(const SimContext& context) const;

    /// Removes the liquid in the drains, and returns the number of particles lost. Call it for each substep,
    /// so that fast liquid cannot skip a narrow drain.
    int drain(const SimContext& context) const;

    void press(std::size_t button, bool is_down) { circuit_.press(button, is_down); }
    void cut_rope(const SimContext& context, std::size_t rope, int tick);

    /// Updates reactions, ice, breakage, stars and waypoints, and then the signals.
    void end_tick(const SimContext& context, int tick, GoalSet met_goals, std::vector<level::Event>& events);

    const Circuit& circuit() const { return circuit_; }
    const MachineState& state() const { return state_; }
    Ice& ice() { return ice_; }
    const Ice& ice() const { return ice_; }

    /// Returns the outline of a body or a block of ice, in its own frame.
    const geometry::Outline& outline_of(std::size_t body) const;

    void save(const level::Level& level, ByteWriter& out) const;
    void load(const SimContext& context, ByteReader& in);

private:
    template <class Visit>
    void for_each_enabled_zone(const level::Level& level, const Visit& visit) const;

    void push_bodies(const SimContext& context, std::size_t zone_index) const;
    void run_tap(const SimContext& context, std::size_t index, std::vector<level::Event>& events);
    void run_chemistry(const SimContext& context, int tick, std::vector<level::Event>& events) const;
    void break_bodies(const SimContext& context, int tick, std::vector<level::Event>& events);
    void burn_ropes(const SimContext& context, int tick, std::vector<level::Event>& events);
    void collect_stars(const SimContext& context, int tick, std::vector<level::Event>& events);
    void reach_waypoints(const SimContext& context, int tick, std::vector<level::Event>& events);
    bool is_swallowed(const SimContext& context, std::size_t body) const;
    void update_signals(const SimContext& context, int tick, GoalSet met_goals,
                        std::vector<level::Event>& events);
    float read_sensor(const SimContext& context, std::size_t index);
    geometry::Outline bodies_in(const SimContext& context, const Aabb& box) const;
    bool touches(const SimContext& context, std::size_t body, const geometry::Region& region) const;

    // These members are the saved state.
    Circuit circuit_;
    MachineState state_;
    Ice ice_;
    std::vector<float> zone_strengths_;  ///< See LiquidInZone.
    std::vector<float> tap_offsets_;     ///< How far each tap's next row of particles has moved.

    std::vector<geometry::Region> zones_;
    std::vector<geometry::Region> drains_;
    std::vector<geometry::Region> stars_;
    std::vector<RegionCounter> sensor_counters_;  ///< One for each signal.
    std::vector<RegionCounter> waypoint_counters_;
    std::vector<geometry::Outline> outlines_;  ///< The outline of each body, in its own frame.
};

}  // namespace slosh::sim
