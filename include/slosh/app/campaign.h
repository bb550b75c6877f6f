#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace slosh {

/// The folder that holds `assets`, `shaders` and `levels`.
std::filesystem::path data_folder();

/// A level, as the game lists it.
struct Stop {
    std::filesystem::path file;
    std::string key{};      ///< Its name in the player's progress. Empty for one that is in no list.
    std::string chapter{};  ///< Such as "WATERWORKS". Empty unless it is shipped.
    int number = 0;         ///< Within that.

    /// As it stands over the level's name.
    std::string heading() const;
};

/// The shipped levels, in the order of `levels/order.txt`.
std::vector<Stop> read_campaign(const std::filesystem::path& data);

/// The same for any folder that has an `order.txt`.
std::vector<Stop> campaign_in(const std::filesystem::path& folder);

/// The user's own levels, in and below a folder, by name.
std::vector<Stop> own_levels_in(const std::filesystem::path& folder);

/// The one of these that has this file, or else one that is in no list.
Stop stop_among(const std::vector<Stop>& stops, const std::filesystem::path& file);

}  // namespace slosh
