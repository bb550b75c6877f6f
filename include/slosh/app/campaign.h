#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace slosh {

/// Returns the folder that holds `assets`, `shaders` and `levels`.
std::filesystem::path data_folder();

/// One entry in the game's list of levels.
struct Stop {
    std::filesystem::path file;
    /// The level's name in the player's progress. It is empty for a level that is in no list.
    std::string key{};
    std::string chapter{};  ///< For example "WATERWORKS". It is empty unless the level ships with the game.
    int number = 0;         ///< The position within the chapter, from 1.

    /// Returns the heading that is shown above the level's name.
    std::string heading() const;
};

/// Returns the shipped levels, in the order of `levels/order.txt`.
std::vector<Stop> read_campaign(const std::filesystem::path& data);

/// Returns the levels that a folder's `order.txt` lists, in that order.
std::vector<Stop> campaign_in(const std::filesystem::path& folder);

/// Returns the user's levels in a folder and its subfolders, sorted by name.
std::vector<Stop> own_levels_in(const std::filesystem::path& folder);

/// Returns the entry for this file. If there is none, it returns a new entry with an empty key.
Stop stop_among(const std::vector<Stop>& stops, const std::filesystem::path& file);

}  // namespace slosh
