#pragma once

#include "slosh/level/replay/input_track.h"
#include "slosh/sim/simulation.h"

#include <functional>

namespace slosh::sim {

/// Is called after each tick, with that tick's input. It returns false to stop the play.
using TickObserver = std::function<bool(const level::TickInput&)>;

/// What `play_until` does once the level is won or lost.
enum class AfterEnd : std::uint8_t { stop, play_on };

/// Plays a track from the simulation's current tick to `last_tick`. Returns false if the observer stopped it.
bool play_until(Simulation& simulation, const level::InputTrack& track, int last_tick,
                const TickObserver& observer = {}, AfterEnd after_end = AfterEnd::stop);

}  // namespace slosh::sim
