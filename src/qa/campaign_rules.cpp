#include "slosh/qa/campaign_rules.h"

#include "slosh/core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace slosh {
namespace {

constexpr std::size_t shortest_chapter = 6;
constexpr int most_lessons = 6;

double mean_difficulty(std::span<const Audited> levels) {
    double sum = 0;
    for (const Audited& level : levels) sum += level.audit.difficulty();
    return sum / static_cast<double>(levels.size());
}

}  // namespace

std::vector<Climb> climbs_in(std::span<const Audited> levels) {
    std::vector<Climb> climbs;
    while (!levels.empty()) {
        const auto end = std::find_if(levels.begin(), levels.end(), [&](const Audited& level) {
            return level.chapter != levels.front().chapter;
        });
        const std::span<const Audited> chapter = levels.first(end - levels.begin());
        levels = levels.subspan(chapter.size());
        if (chapter.size() < shortest_chapter) continue;
        const std::size_t few = (3 * chapter.size() + 5) / 10;
        climbs.push_back({chapter.front().chapter,
                          {mean_difficulty(chapter.first(few)),
                           mean_difficulty(chapter.subspan(few, chapter.size() - 2 * few)),
                           mean_difficulty(chapter.last(few))}});
    }
    return climbs;
}

std::vector<std::string> campaign_faults(std::span<const Audited> levels) {
    std::vector<std::string> faults;
    std::set<std::string> ideas{""};
    std::set<std::string> chapters;
    int lessons = 0;
    for (const Audited& level : levels) {
        const std::string name = in_quotes(level.name);
        const bool is_lesson = chapters.insert(level.chapter).second;
        if (!ideas.insert(level.idea).second) faults.push_back(name + " has no idea of its own");
        if (!level.audit.held_wins.empty() && (!is_lesson || ++lessons > most_lessons))
            faults.push_back(
                fmt::format("one held tilt wins {}, which only the first levels of {} chapters may allow",
                            name, most_lessons));
        for (std::size_t medal = 0; medal < medal_names.size() && !level.audit.sandbox; ++medal) {
            if (level.audit.unearned[medal])
                faults.push_back(
                    fmt::format("no replay of {} earns its medal for {}", name, medal_names.at(medal)));
        }
    }
    for (const auto& [chapter, means] : climbs_in(levels)) {
        if (means[0] >= means[1] || means[1] >= means[2])
            faults.push_back(fmt::format("the difficulty of {} does not rise", chapter));
    }
    return faults;
}

}  // namespace slosh
