#pragma once

#include "slosh/daily/date.h"
#include "slosh/level/level.h"
#include "slosh/level/replay/replay_writer.h"

// The daily labyrinth is made from its date alone, with no simulation, so it is the same on every platform
// and under every version of the physics.

namespace slosh::daily {

/// A day's level has this and its date as its `idea`.
inline constexpr std::string_view idea_prefix = "The daily labyrinth of ";

/// Returns the text of the day's level file.
std::string level_text(Date date);

/// Returns the day whose labyrinth this level is, if it plays exactly as one does.
std::optional<Date> date_of(const level::Level& level);

/// Returns a winning run of the day's level. Throws an Error if it finds none.
level::RecordedRun solve(Date date);

}  // namespace slosh::daily
