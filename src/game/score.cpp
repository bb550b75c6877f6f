#include "slosh/game/score.h"

#include <algorithm>

namespace slosh {

Score score_of(const Simulation& simulation) {
    const Tally& tally = simulation.rules().tally();
    return {simulation.ticks(), tally.start > 0 ? std::min(1.0, 1.0 * tally.left / tally.start) : 1,
            simulation.works().wear().stars_taken()};
}

Score best_of(const Score& a, const Score& b) {
    return {std::min(a.ticks, b.ticks), std::max(a.saved, b.saved), std::max(a.stars, b.stars)};
}

Medals medals_offered(const Level& level) {
    Medals medals;
    if (level.goals.empty()) return medals;
    medals[medal::saved] = level.given_kinds() != 0;
    medals[medal::time] = level.par.ticks.has_value();
    medals[medal::stars] = !level.stars.empty();
    return medals;
}

Medals medals_earned(const Level& level, const Score& score) {
    Medals medals;
    medals[medal::saved] = score.saved >= level.par.saved;
    constexpr int tenth = ticks_per_second / 10;  // Times are compared in tenths, as the clock shows them.
    medals[medal::time] = score.ticks / tenth <= level.par.ticks.value_or(0) / tenth;
    medals[medal::stars] = score.stars >= std::ssize(level.stars);
    return medals & medals_offered(level);
}

}  // namespace slosh
