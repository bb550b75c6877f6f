#pragma once

#include "slosh/level/replay/tick_input.h"
#include "slosh/sim/sim_context.h"

namespace slosh::sim {

/// Carries out the commands of one tick, and ignores one that is not possible. It has an overload for each
/// alternative of `level::TickCommand`, so a new command does not compile until it is handled here.
struct CommandHandler {
    SimContext context;
    Vec2 gravity;
    std::vector<geometry::Region>& erasers;  ///< The liquid in these is removed after each substep.

    void operator()(const level::PourLiquid& pour) const;
    void operator()(const level::EraseLiquid& erase) const;

    // A simulation cannot change its level. A Sandbox carries these out before the tick.
    void operator()(const level::AddWall& /*wall*/) const {}
    void operator()(const level::AddBody& /*body*/) const {}
    void operator()(const level::EraseSolids& /*erase*/) const {}
};

}  // namespace slosh::sim
