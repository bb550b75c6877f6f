#pragma once

#include "slosh/app/campaign.h"
#include "slosh/saves/progress.h"

namespace slosh::app {

/// Returns the date where the player is.
daily::Date today();

/// Returns a day's name in the player's progress.
std::string daily_key(daily::Date date);

/// Writes a day's level into the player's folder, where replays and links find it, and returns its entry.
LevelEntry install_daily(const std::filesystem::path& home, daily::Date date);

/// Returns how many days in a row are won, up to `last`. That day itself may still be to play.
int daily_streak(const saves::Progress& progress, daily::Date last);

}  // namespace slosh::app
