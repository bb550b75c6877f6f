#include "slosh/qa/verdict.h"

#include "slosh/core/text.h"
#include "slosh/game/simulation.h"

#include <fmt/core.h>

namespace slosh {
namespace {

std::string describe_liquid(const Simulation& simulation) {
    const Tally& tally = simulation.rules().tally();
    const auto percent = [&](int particles) { return 100.0 * particles / std::max(tally.start, 1); };
    std::string text = fmt::format("{:.0f}% of the water is left", percent(tally.left));
    for (std::size_t i = 0; i < tally.goals.size(); ++i) {
        text += fmt::format("; {} holds {:.0f}% and needs {:.0f}%", in_quotes(simulation.level().goals[i].id),
                            percent(tally.goals[i].held), percent(tally.goals[i].needed));
    }
    return text;
}

}  // namespace

Verdict judge(const Level& level, const Script& script, const Expectation& expect,
              const LiquidOptions& options) {
    Simulation simulation(level, options);
    play_until(simulation, script, expect.within_ticks);
    const std::string found =
        fmt::format("{} at {:.2f} s", name_of(simulation.outcome()), seconds_in(simulation.ticks()));
    if (simulation.outcome() == expect.outcome) return {true, found};
    return {false, fmt::format("expected {} {} {:g} s, but it was {} ({})", name_of(expect.outcome),
                               expect.outcome == Outcome::playing ? "at" : "within",
                               seconds_in(expect.within_ticks), found, describe_liquid(simulation))};
}

}  // namespace slosh
