#include "cli/commands/commands.h"
#include "cli/commands/state_dump.h"
#include "cli/file_arguments.h"
#include "slosh/base/files.h"
#include "slosh/level/replay/replay.h"
#include "slosh/sim/play.h"
#include "slosh/sim/score.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>

namespace slosh::cli {
namespace {

std::string report(const sim::Simulation& simulation) {
    const sim::GoalProgress& progress = simulation.rules().progress();
    const physics::Stats stats = simulation.liquid().stats();
    nlohmann::ordered_json goals = nlohmann::ordered_json::array();
    for (std::size_t i = 0; i < progress.goals.size(); ++i) {
        goals.push_back({{"id", simulation.level().goals[i].id},
                         {"holds", progress.goals[i].held},
                         {"needs", progress.goals[i].needed}});
    }
    const level::Level& level = simulation.level();
    const int in_ice =
        std::accumulate(simulation.ice().frozen_counts().begin(), simulation.ice().frozen_counts().end(), 0);
    nlohmann::ordered_json report{{"outcome", level::name_of(simulation.outcome())},
                                  {"seconds", level::seconds_in(simulation.ticks())},
                                  {"particles", simulation.count()},
                                  {"lost", progress.total_at_start() - progress.total_left()},
                                  {"border", stats.border},
                                  {"frozen", stats.asleep},
                                  {"substeps", stats.substeps},
                                  {"goals", goals},
                                  {"hash", fmt::format("{:016x}", simulation.hash())}};
    const physics::PerMaterial<int> counts = simulation.count_by_material();
    for (physics::MaterialId material_id = 0; material_id < level.liquid_count() && !level.is_plain_water();
         ++material_id) {
        if (physics::has_material(level.materials, material_id))
            report["liquids"][level.liquids[material_id].id] = counts[material_id];
    }
    if (physics::has_material(level.materials, physics::materials::stone))
        report["stones"] = simulation.liquid().stones().size();
    if (level.makes_ice())
        report["ice"] = {{"blocks", simulation.ice().blocks().size()}, {"particles", in_ice}};
    for (std::size_t i = 0; i < level.signals.size(); ++i)
        report["signals"][level.signals[i].id] = simulation.machines().circuit().states()[i].on;
    if (!level.stars.empty()) report["stars"] = simulation.machines().state().stars_taken();
    if (simulation.outcome() == level::Outcome::won) {
        const sim::Score score = sim::score_of(simulation);
        report["saved"] = std::floor(1000 * score.saved) / 1000;
        for (std::size_t i = 0; i < sim::medal_names.size(); ++i) {
            if (sim::medals_offered(level)[i])
                report["medals"][std::string(sim::medal_names.at(i))] =
                    sim::medals_earned(level, score).test(i);
        }
    }
    return report.dump();
}

}  // namespace

int run(const RunArguments& arguments) {
    sim::Simulation simulation(level::read_level(arguments.level), arguments.options);
    const level::InputTrack track = arguments.script.empty()
                                        ? level::InputTrack()
                                        : read_script_argument(arguments.script, simulation.level());
    const int last_tick = level::ticks_in(arguments.seconds);

    std::optional<OutputFile> dump;
    if (!arguments.dump.empty()) {
        refuse_to_overwrite(arguments.dump, {arguments.level, arguments.script});
        dump.emplace(arguments.dump);
    }
    if (dump && arguments.every) {
        const int dump_interval = std::max(1, level::ticks_in(*arguments.every));
        while (simulation.ticks() < last_tick && simulation.outcome() == level::Outcome::playing) {
            dump->write(dump_line(simulation));
            sim::play_until(simulation, track, std::min(last_tick, simulation.ticks() + dump_interval));
        }
    }
    sim::play_until(simulation, track, last_tick);
    if (dump) {
        dump->write(dump_line(simulation));
        dump->finish();
    }
    fmt::print("{}\n", report(simulation));
    return exit_success;
}

}  // namespace slosh::cli
