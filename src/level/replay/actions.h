#pragma once

#include "level/json/json_cursor.h"
#include "slosh/level/replay/input_track.h"

// A replay's `actions` are the file's form of the commands that dig, press and cut.

namespace slosh::level {

/// Returns the commands of a replay's actions, sorted by tick.
std::vector<TimedCommand> read_actions(const JsonCursor& root, const Level& level);

/// Returns the JSON of actions that give exactly these commands. Each press must have its release. Throws an
/// Error if there is a command that a replay cannot hold.
std::vector<std::string> actions_for(std::span<const TimedCommand> commands);

/// Returns a tick as a time in a file. Hundredths of a second are precise enough to identify any tick.
double time_in_file(int tick);

}  // namespace slosh::level
