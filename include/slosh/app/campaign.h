#pragma once

#include "slosh/base/translation.h"
#include "slosh/daily/date.h"

#include <filesystem>
#include <string>
#include <vector>

namespace slosh::app {

/// Returns the folder that holds `assets`, `shaders` and `levels`.
std::filesystem::path data_folder();

/// One entry in the game's list of levels.
struct LevelEntry {
    std::filesystem::path file;
    /// The level's name in the player's progress. It is empty for a level that is in no list.
    std::string key{};
    std::string chapter{};  ///< For example "WATERWORKS". It is empty for a loose level.
    int number = 0;         ///< The position within the chapter, from 1.
    std::string author{};
    int stars_to_open = 0;              ///< It is 0 unless the level is a bonus.
    std::optional<daily::Date> date{};  ///< It is set for a daily labyrinth.

    /// Returns the level's own name, or its file's if it cannot be read. It is much quicker than loading it.
    std::string read_name() const;

    /// Returns the heading that is shown above the level's name. `pack` is the level's own catalogue, or
    /// null.
    std::string heading(const Catalogue* pack) const;
};

/// Returns the `bonus` of a level's file, without loading the level.
int read_stars_to_open(const std::filesystem::path& file);

/// Returns the shipped levels, in the order of `levels/order.txt`.
std::vector<LevelEntry> read_campaign(const std::filesystem::path& data);

/// Returns the levels that a folder's `order.txt` lists, in that order.
std::vector<LevelEntry> campaign_in(const std::filesystem::path& folder);

/// Returns the entry for this file. If there is none, it returns a new entry with an empty key.
LevelEntry find_level_entry(const std::vector<LevelEntry>& entries, const std::filesystem::path& file);

}  // namespace slosh::app
