#pragma once

#include "slosh/level/replay/tick_input.h"
#include "slosh/sim/elements/machines.h"

namespace slosh::sim {

/// Returns the ropes that are whole, may be cut, and are crossed by a line.
std::vector<std::size_t> ropes_cut_by(std::span<const Vec2> line, const level::Level& level,
                                      const physics::Bodies& bodies, const MachineState& state);

/// Carries out the commands of one tick, and ignores one that is not possible. It has an overload for each
/// alternative of `level::TickCommand`, so a new command does not compile until it is handled here.
struct CommandHandler {
    SimContext context;
    Machines& machines;
    int tick;
    Vec2 gravity;
    std::vector<geometry::Region>& erasers;  ///< The liquid in these is removed after each substep.
    std::vector<level::Event>& events;

    void operator()(const level::Dig& dig) const;
    void operator()(const level::Press& press) const;
    void operator()(const level::Cut& cut) const;
    void operator()(const level::PourLiquid& pour) const;
    void operator()(const level::EraseLiquid& erase) const;

    // A simulation cannot change its level. A Sandbox carries these out before the tick.
    void operator()(const level::AddWall& /*wall*/) const {}
    void operator()(const level::AddSand& /*sand*/) const {}
    void operator()(const level::AddTap& /*tap*/) const {}
    void operator()(const level::AddBody& /*body*/) const {}
    void operator()(const level::EraseSolids& /*erase*/) const {}
};

}  // namespace slosh::sim
