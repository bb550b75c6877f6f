#pragma once

#include "slosh/sim/score.h"

#include <string_view>

namespace slosh::qa {

/// A step on the way to a win, which a designer gives to the solver as a hint.
struct Subgoal {
    enum class Kind : std::uint8_t { liquid_at, body_at, signal_on, goal_met };

    Kind kind = Kind::liquid_at;
    std::size_t index = 0;  ///< Of the body, the signal or the goal.
    Vec2 place{0};
};

/// Reads `X,Y`, `BODY:X,Y`, or the id of a signal or a goal. It throws if that names nothing on the board.
Subgoal parse_subgoal(std::string_view text, const level::Level& level);

/// What the solver looks for.
struct Aim {
    sim::Medals medals{};             ///< A win that lacks one of these does not count.
    std::vector<Subgoal> subgoals{};  ///< In order. A win that skips them still counts.

    bool is_met(const sim::Simulation& simulation) const;

    /// Returns whether no more play can meet it.
    bool is_missed(const sim::Simulation& simulation) const;
};

}  // namespace slosh::qa
