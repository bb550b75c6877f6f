#pragma once

#include "slosh/game/score.h"

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace slosh {

/// What the player has done. It only grows, so any two can be merged. Levels are known by name and not by
/// place, and one that is gone keeps its record.
struct Progress {
    struct Record {
        Score best;
        Medals medals;  ///< Once earned they stay, even if the level comes to ask more.

        bool operator==(const Record&) const = default;
    };

    static constexpr int open_at_once = 3;

    std::map<std::string, Record> levels;  ///< Those that were won.
    std::set<std::string> lessons;

    void add(const std::string& level, const Record& record);
    void merge(const Progress& other);

    /// Of levels in their order of play: those that are won, each that follows one, and the first few that
    /// are not.
    std::vector<bool> open_among(std::span<const std::string> order) const;

    bool operator==(const Progress&) const = default;
};

}  // namespace slosh
