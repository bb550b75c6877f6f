#pragma once

#include "slosh/base/rng.h"
#include "slosh/level/replay/input_track.h"
#include "slosh/physics/common/coupling.h"

namespace slosh::qa {

/// The fastest that the solver turns the board, in degrees per second. The controls are a little faster.
inline constexpr double search_tilt_rate = 80;

inline constexpr int ticks_per_tenth = physics::ticks_per_second / 10;

/// Returns whether the controls can turn the board at a rate, in degrees per second.
bool is_playable_rate(double rate);

int round_up_to_tenth(int ticks);

/// Returns how long it takes to turn from one tilt to another, in whole tenths of a second.
int ramp_ticks(level::Tilt from, level::Tilt to, double rate = search_tilt_rate);

/// Returns the nearest tilt in whole degrees that the level allows.
level::Tilt whole_tilt(const level::Level& level, level::Tilt tilt);

/// Builds the command in place, as GCC warns wrongly about a temporary one.
template <class Command>
void add_command(level::InputTrack& track, int tick, Command command) {
    level::TimedCommand& timed = track.commands.emplace_back();
    timed.tick = tick;
    timed.command.emplace<Command>(std::move(command));
}

/// Returns the track up to a tick, at which it has its last key.
level::InputTrack truncated(level::InputTrack track, int tick);

/// Returns the track without the keys that lie inside a hold, or that end the final hold. The tilt stays
/// exactly the same at every tick.
level::InputTrack without_redundant_keys(const level::InputTrack& track);

/// The indices of the commands that make one stroke of the spade, one press with its release, or one cut.
using Action = std::vector<std::size_t>;

/// A stroke ends where the spade pauses for half a second.
std::vector<Action> actions_in(const level::InputTrack& track);
level::InputTrack without_action(level::InputTrack track, const Action& action);

/// Returns a track with few keys that starts level at time 0, follows any other to within about a degree,
/// and turns no faster than the controls can.
level::InputTrack simplified(const level::InputTrack& track, const level::Level& level);

/// Returns a track in which every hold is longer by a factor.
level::InputTrack with_longer_holds(level::InputTrack track, float factor);

/// Returns the track without the turn that ends at a key, and the hold after it. All the rest comes sooner.
level::InputTrack without_hold(level::InputTrack track, std::size_t key);

/// Returns a tilt that differs at random, by up to about a share of the level's limit.
level::Tilt nudged(level::Tilt tilt, double share, const level::Level& level, Rng& rng);

/// Returns the track with one small random change to its timing or its tilts. It is at the key that is a
/// share `where` of the way through those up to `last_tick`.
level::InputTrack mutated(level::InputTrack track, int last_tick, float where, const level::Level& level,
                          Rng& rng);

}  // namespace slosh::qa
