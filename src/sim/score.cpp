#include "slosh/sim/score.h"

#include <algorithm>

namespace slosh::sim {

Score score_of(const Simulation& simulation) {
    const GoalProgress& progress = simulation.rules().progress();
    return {simulation.ticks(), progress.start > 0 ? std::min(1.0, 1.0 * progress.left / progress.start) : 1,
            simulation.machines().state().stars_taken()};
}

Score best_of(const Score& a, const Score& b) {
    return {std::min(a.ticks, b.ticks), std::max(a.saved, b.saved), std::max(a.stars, b.stars)};
}

std::vector<std::string_view> names_of(Medals medals) {
    std::vector<std::string_view> names;
    for (std::size_t medal = 0; medal < medal_names.size(); ++medal) {
        if (medals[medal]) names.push_back(medal_names.at(medal));
    }
    return names;
}

Medals medals_offered(const level::Level& level) {
    Medals medals;
    if (level.goals.empty()) return medals;
    medals[medal::saved] = level.supplied_materials() != 0;
    medals[medal::time] = level.medal_targets.ticks.has_value();
    medals[medal::stars] = !level.stars.empty();
    return medals;
}

Medals medals_earned(const level::Level& level, const Score& score) {
    Medals medals;
    medals[medal::saved] = score.saved >= level.medal_targets.saved;
    constexpr int tenth =
        physics::ticks_per_second / 10;  // Times are compared in tenths, as the clock shows them.
    medals[medal::time] = score.ticks / tenth <= level.medal_targets.ticks.value_or(0) / tenth;
    medals[medal::stars] = score.stars >= std::ssize(level.stars);
    return medals & medals_offered(level);
}

}  // namespace slosh::sim
