#include "slosh/qa/audit/campaign_rules.h"

#include "slosh/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace slosh::qa {
namespace {

constexpr std::size_t min_chapter_levels = 6;
constexpr int max_lesson_levels = 6;
constexpr double max_blind_share = 0.05;

double mean_difficulty(std::span<const AuditedLevel> levels) {
    double sum = 0;
    for (const AuditedLevel& level : levels) sum += level.audit.difficulty();
    return sum / static_cast<double>(levels.size());
}

}  // namespace

std::vector<DifficultyCurve> difficulty_curves(std::span<const AuditedLevel> levels) {
    std::vector<DifficultyCurve> curves;
    while (!levels.empty()) {
        const auto end = std::find_if(levels.begin(), levels.end(), [&](const AuditedLevel& level) {
            return level.chapter != levels.front().chapter;
        });
        const std::span<const AuditedLevel> chapter = levels.first(end - levels.begin());
        levels = levels.subspan(chapter.size());
        if (chapter.size() < min_chapter_levels) continue;
        const std::size_t end_count = (3 * chapter.size() + 5) / 10;
        curves.push_back({chapter.front().chapter,
                          {mean_difficulty(chapter.first(end_count)),
                           mean_difficulty(chapter.subspan(end_count, chapter.size() - 2 * end_count)),
                           mean_difficulty(chapter.last(end_count))}});
    }
    return curves;
}

std::vector<std::string> campaign_faults(std::span<const AuditedLevel> levels) {
    std::vector<std::string> faults;
    std::set<std::string> ideas{""};
    std::set<std::string> chapters;
    int lessons = 0;
    for (const AuditedLevel& level : levels) {
        const std::string name = in_quotes(level.name);
        const bool is_lesson = chapters.insert(level.chapter).second;
        if (!ideas.insert(level.idea).second) faults.push_back(name + " has no idea of its own");
        if (!level.audit.held_wins.empty() && (!is_lesson || ++lessons > max_lesson_levels))
            faults.push_back(
                fmt::format("one held tilt wins {}; that may happen only in a chapter's first level, and in "
                            "at most {} levels",
                            name, max_lesson_levels));
        if (!is_lesson && level.audit.blind_share() > max_blind_share)
            faults.push_back(
                fmt::format("blind play wins {} in {:.0f}% of tries, and only a chapter's first level may "
                            "allow over {:.0f}%",
                            name, 100 * level.audit.blind_share(), 100 * max_blind_share));
        if (const Audit::BlindWin* const win = level.audit.perfect_blind_win())
            faults.push_back(
                fmt::format("blind play earns all the medals of {}, by {}", name, win->description));
        if (level.audit.sandbox) continue;
        for (const std::string_view medal : sim::names_of(level.audit.unearned_medals))
            faults.push_back(fmt::format("no replay of {} earns its medal for {}", name, medal));
    }
    for (const auto& [chapter, means] : difficulty_curves(levels)) {
        if (means[0] >= means[1] || means[1] >= means[2])
            faults.push_back(fmt::format("the difficulty of {} does not rise", chapter));
    }
    return faults;
}

}  // namespace slosh::qa
