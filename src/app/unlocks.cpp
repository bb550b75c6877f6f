#include "app/unlocks.h"

namespace slosh::app {

int count_stars(std::span<const LevelEntry> levels, const saves::Progress& progress) {
    int stars = 0;
    for (const LevelEntry& entry : levels) {
        if (const auto record = progress.levels.find(entry.key); record != progress.levels.end())
            stars += record->second.best.stars;
    }
    return stars;
}

std::span<const LevelEntry> chapter_around(std::span<const LevelEntry> levels, std::size_t index) {
    std::size_t first = index;
    while (first > 0 && levels[first].number > 1) --first;
    std::size_t end = index + 1;
    while (end < levels.size() && levels[end].number > 1) ++end;
    return levels.subspan(first, end - first);
}

std::vector<bool> unlocked_levels(std::span<const LevelEntry> levels, const saves::Progress& progress,
                                  bool opens_in_order) {
    std::vector<std::string> main_keys;
    for (const LevelEntry& entry : levels) {
        if (entry.stars_to_open == 0) main_keys.push_back(entry.key);
    }
    const std::vector<bool> main_levels = progress.unlocked_levels(main_keys);
    std::vector<bool> unlocked;
    for (std::size_t i = 0, next_main = 0; i < levels.size(); ++i) {
        unlocked.push_back(levels[i].stars_to_open == 0
                               ? main_levels[next_main++] || !opens_in_order
                               : progress.levels.contains(levels[i].key) ||
                                     count_stars(chapter_around(levels, i), progress) >=
                                         levels[i].stars_to_open);
    }
    return unlocked;
}

std::string news_of_stars(std::span<const LevelEntry> levels, std::size_t index,
                          const saves::Progress& progress, int gained, bool is_campaign) {
    const auto has_just_reached = [&](int needed, int stars) {
        return stars >= needed && stars - gained < needed;
    };
    const std::span<const LevelEntry> chapter = chapter_around(levels, index);
    std::string news;
    for (const LevelEntry& entry : chapter) {
        if (has_just_reached(entry.stars_to_open, count_stars(chapter, progress)))
            news =
                tr_format("Your stars have opened a bonus level: {}.", tr_level(entry.read_name(), nullptr));
    }
    for (const Prize& prize : prizes) {
        if (is_campaign && has_just_reached(prize.stars, count_stars(levels, progress)))
            news += fmt::format("{}{}", news.empty() ? "" : " ",
                                tr_format("The sandbox has a new thing: {}.", tr_in("tool", prize.name)));
    }
    return news;
}

}  // namespace slosh::app
