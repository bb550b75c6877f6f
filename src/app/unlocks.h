#pragma once

#include "slosh/app/campaign.h"
#include "slosh/level/replay/tick_input.h"
#include "slosh/saves/progress.h"

#include <array>

// These say what a player's wins and stars have opened. A level's stars are those of its best win.

namespace slosh::app {

/// A thing for the sandbox, which the stars of the campaign open.
struct Prize {
    std::string_view name;
    int stars;
    level::AddBody::Preset preset;
};

inline constexpr std::array<Prize, 6> prizes{
    {{for_tr_in("tool", "Duck"), 5, level::AddBody::Preset::duck},
     {for_tr_in("tool", "Boat"), 20, level::AddBody::Preset::boat},
     {for_tr_in("tool", "Wheel"), 40, level::AddBody::Preset::wheel},
     {for_tr_in("tool", "See-saw"), 70, level::AddBody::Preset::see_saw},
     {for_tr_in("tool", "Tipper"), 100, level::AddBody::Preset::tipper},
     {for_tr_in("tool", "Whisk"), 140, level::AddBody::Preset::whisk}}};

int count_stars(std::span<const LevelEntry> levels, const saves::Progress& progress);

/// Returns the run of levels that is in the same chapter as this one.
std::span<const LevelEntry> chapter_around(std::span<const LevelEntry> levels, std::size_t index);

/// Returns, for each level, whether it may be played. If `opens_in_order` is false, only a bonus can be
/// locked.
std::vector<bool> unlocked_levels(std::span<const LevelEntry> levels, const saves::Progress& progress,
                                  bool opens_in_order);

/// Returns a sentence about what the last `gained` stars of a level have opened, or an empty one.
std::string news_of_stars(std::span<const LevelEntry> levels, std::size_t index,
                          const saves::Progress& progress, int gained, bool is_campaign);

}  // namespace slosh::app
