#pragma once

#include "slosh/sim/elements/machines.h"

#include <span>
#include <vector>

namespace slosh::sim {

/// The progress towards the goals, in particles. The totals include ice and the liquid in pipes and taps.
struct GoalProgress {
    /// The progress of one goal. A goal that asks for a body needs 1, and holds 0 or 1.
    struct Goal {
        int held = 0;
        int needed = 0;
        bool pure = true;  ///< Whether the liquid is as pure as the goal requires.
        int limit = std::numeric_limits<int>::max();
        bool is_open = true;   ///< This is false while it waits for another goal. It then holds nothing.
        bool is_kept = false;  ///< It stays met, and counts as holding what it needs.

        bool met() const { return is_open && held >= needed && held <= limit && pure; }
        float fullness() const {
            return held < needed ? static_cast<float>(held) / static_cast<float>(needed) : 1;
        }
    };

    // These count the liquids that goals ask for, and those that can become them. If no goal asks for liquid,
    // they count every liquid.
    int start = 0;
    int left = 0;
    int needed = 0;  ///< With fewer left than this, the goals cannot all be met.
    physics::MaterialSet useful_materials = physics::any_liquid;

    physics::PerMaterial<int> start_by_material{};
    physics::PerMaterial<int> left_by_material{};
    std::vector<Goal> goals;

    /// The first goal that can no longer be met.
    std::optional<std::size_t> impossible_goal;
    bool has_locked_tap = false;  ///< Some of what is left is in a tap that can never be opened.
    std::optional<std::size_t> losing_signal;

    GoalSet met_goals() const;
    int goals_met() const;

    /// Returns the mean fullness of the goals, from 0 to 1.
    float fullness() const;

    int total_at_start() const;
    int total_left() const;
};

/// Counts the goals, and decides whether the level is won or lost.
class Rules {
public:
    /// All goals must be met together for this long.
    static constexpr int ticks_to_win = physics::ticks_per_second / 2;

    /// The parts of the simulation that the rules read.
    struct Inputs {
        const level::Level& level;
        const physics::Liquid& liquid;
        const physics::Bodies& bodies;
        const MachineState& machine_state;
        const Circuit& circuit;
        const Ice& ice;
        const std::optional<Flood>& flood;
        int tick;
    };

    explicit Rules(const Inputs& inputs);

    /// Call this at the end of each tick. Once the level is won or lost, the outcome does not change.
    void update(const Inputs& inputs, std::vector<level::Event>& events);

    level::Outcome outcome() const { return outcome_; }
    const GoalProgress& progress() const { return progress_; }
    int ticks_met() const { return std::min(ticks_met_, ticks_to_win); }

    /// Returns the goals that are met. One that keeps, or has an upper limit, must have been so for a while.
    GoalSet settled_goals(const level::Level& level) const;

    void save(const level::Level& level, ByteWriter& out) const;
    void load(ByteReader& in, const Inputs& inputs);

private:
    /// How long a goal that keeps, or that has an upper limit, has been met.
    struct GoalTimer {
        int ticks = 0;
        int first_held = 0;
    };

    void update_progress(const Inputs& inputs);
    void update_needs(const level::Level& level);
    void count_goal(const Inputs& inputs, std::size_t index);
    void time_goals(const Inputs& inputs);
    std::optional<std::size_t> find_impossible_goal(const Inputs& inputs,
                                                    physics::PerMaterial<int> left) const;

    std::vector<RegionCounter> goal_counters_;
    physics::PerMaterial<int> needed_by_material_{};
    std::vector<GoalTimer> goal_timers_;
    GoalProgress progress_;
    int ticks_met_ = 0;
    level::Outcome outcome_ = level::Outcome::playing;
};

}  // namespace slosh::sim
