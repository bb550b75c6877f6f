#pragma once

#include "slosh/app/campaign.h"
#include "slosh/level/replay.h"

namespace slosh {

/// Opens a window, and plays these levels in turn until the player quits.
void run_game(const std::vector<Stop>& stops, const std::filesystem::path& data);

/// Opens a window on a replay; with a tick, paused there.
void run_viewer(Replay replay, std::optional<int> tick, const std::filesystem::path& data);

}  // namespace slosh
