#pragma once

#include "slosh/sim/score.h"

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace slosh::saves {

/// The player's achievements. They only grow, so any two copies can be merged. Levels are identified by name,
/// not by position, and a level that was removed keeps its record.
struct Progress {
    struct Record {
        sim::Score best;
        sim::Medals medals;  ///< An earned medal is kept, even if the level later asks for more.

        bool operator==(const Record&) const = default;
    };

    static constexpr int unlocked_ahead = 3;

    std::map<std::string, Record> levels;  ///< The levels that were won.
    std::set<std::string> lessons;
    std::set<std::string> opened{};  ///< Levels that an earlier order of play had opened. They stay open.

    void add(const std::string& level, const Record& record);
    void merge(const Progress& other);

    /// Returns which levels are unlocked, given their order of play. These are the levels that were won, each
    /// level after a won one, the first few that are not won, and those in `opened`.
    std::vector<bool> unlocked_levels(std::span<const std::string> order) const;

    bool operator==(const Progress&) const = default;
};

}  // namespace slosh::saves
