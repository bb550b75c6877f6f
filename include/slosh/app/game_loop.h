#pragma once

#include "slosh/app/campaign.h"

namespace slosh {

/// Opens a window, and plays these levels in turn until the player quits.
void run_game(const std::vector<Stop>& stops, const std::filesystem::path& data);

}  // namespace slosh
