#include "slosh/saves/progress.h"

namespace slosh::saves {

void Progress::add(const std::string& level, const Record& record) {
    Record& kept = levels.try_emplace(level, record).first->second;
    kept = {sim::best_of(kept.best, record.best), kept.medals | record.medals};
}

void Progress::merge(const Progress& other) {
    for (const auto& [level, record] : other.levels) add(level, record);
    lessons.insert(other.lessons.begin(), other.lessons.end());
    opened.insert(other.opened.begin(), other.opened.end());
}

std::vector<bool> Progress::unlocked_levels(std::span<const std::string> order) const {
    std::vector<bool> unlocked;
    int unwon = 0;
    bool follows_a_win = false;
    for (const std::string& level : order) {
        const bool won = levels.contains(level);
        unwon += won ? 0 : 1;
        unlocked.push_back(won || follows_a_win || unwon <= unlocked_ahead || opened.contains(level));
        follows_a_win = won;
    }
    return unlocked;
}

}  // namespace slosh::saves
