#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace slosh {

/// The folder that holds `assets`, `shaders` and `levels`.
std::filesystem::path data_folder();

struct Stop {
    std::filesystem::path file;
    std::string
        chapter;  ///< As the title shows it, such as "WATERWORKS  2". Empty for a level of the user's.
};

/// The shipped levels, in the order of `levels/order.txt`.
std::vector<Stop> read_campaign(const std::filesystem::path& data);

/// A shipped level and those after it, or any other level alone.
std::vector<Stop> campaign_from(const std::filesystem::path& level, const std::filesystem::path& data);

}  // namespace slosh
