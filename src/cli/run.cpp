#include "commands.h"
#include "dump.h"
#include "operands.h"
#include "slosh/core/files.h"
#include "slosh/game/score.h"
#include "slosh/level/replay.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>

namespace slosh::cli {
namespace {

std::string report(const Simulation& simulation) {
    const Tally& tally = simulation.rules().tally();
    const Census census = simulation.liquid().census();
    nlohmann::ordered_json goals = nlohmann::ordered_json::array();
    for (std::size_t i = 0; i < tally.goals.size(); ++i) {
        goals.push_back({{"id", simulation.level().goals[i].id},
                         {"holds", tally.goals[i].held},
                         {"needs", tally.goals[i].needed}});
    }
    const Level& level = simulation.level();
    const int in_ice = std::accumulate(simulation.ice().held().begin(), simulation.ice().held().end(), 0);
    nlohmann::ordered_json report{{"outcome", name_of(simulation.outcome())},
                                  {"seconds", seconds_in(simulation.ticks())},
                                  {"particles", simulation.count()},
                                  {"lost", tally.all_at_start() - tally.all_left()},
                                  {"border", census.border},
                                  {"frozen", census.frozen},
                                  {"substeps", census.substeps},
                                  {"goals", goals},
                                  {"hash", fmt::format("{:016x}", simulation.hash())}};
    const ByKind<int> counts = simulation.count_by_kind();
    for (Kind kind = 0; kind < level.kind_count() && !level.is_plain(); ++kind) {
        if (has(level.kinds, kind)) report["liquids"][level.liquids[kind].id] = counts[kind];
    }
    if (has(level.kinds, kind::stone)) report["stones"] = simulation.liquid().stones().size();
    if (level.has_any(Zone::Kind::freezer))
        report["ice"] = {{"blocks", simulation.ice().floes().size()}, {"particles", in_ice}};
    for (std::size_t i = 0; i < level.signals.size(); ++i)
        report["signals"][level.signals[i].id] = simulation.works().circuit().states()[i].on;
    if (!level.stars.empty()) report["stars"] = simulation.works().wear().stars_taken();
    if (simulation.outcome() == Outcome::won) {
        const Score score = score_of(simulation);
        report["saved"] = std::floor(1000 * score.saved) / 1000;
        for (std::size_t i = 0; i < medal_names.size(); ++i) {
            if (medals_offered(level)[i])
                report["medals"][std::string(medal_names.at(i))] = medals_earned(level, score).test(i);
        }
    }
    return report.dump();
}

}  // namespace

int run(const RunArguments& arguments) {
    Simulation simulation(read_level(arguments.level), arguments.options);
    const Script script =
        arguments.script.empty() ? Script() : read_script(arguments.script, simulation.level().view);
    const int last_tick = ticks_in(arguments.seconds);

    std::optional<OutputFile> dump;
    if (!arguments.dump.empty()) {
        refuse_to_overwrite(arguments.dump, {arguments.level, arguments.script});
        dump.emplace(arguments.dump);
    }
    if (dump && arguments.every) {
        const int stride = std::max(1, ticks_in(*arguments.every));
        while (simulation.ticks() < last_tick && simulation.outcome() == Outcome::playing) {
            dump->write(dump_line(simulation));
            play_until(simulation, script, std::min(last_tick, simulation.ticks() + stride));
        }
    }
    play_until(simulation, script, last_tick);
    if (dump) {
        dump->write(dump_line(simulation));
        dump->finish();
    }
    fmt::print("{}\n", report(simulation));
    return done;
}

}  // namespace slosh::cli
