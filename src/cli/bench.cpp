#include "commands.h"
#include "operands.h"
#include "slosh/app/campaign.h"
#include "slosh/app/profiler.h"
#include "slosh/app/spectacle.h"
#include "slosh/audio/synth.h"
#include "slosh/core/error.h"
#include "slosh/core/text.h"
#include "slosh/game/history.h"
#include "slosh/level/replay.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdio>
#include <numeric>

namespace slosh::cli {
namespace {

namespace fs = std::filesystem;

// Nothing is drawn, so the last stage is left out.
constexpr std::size_t stages = static_cast<std::size_t>(Stage::draw);

/// The measurements of one scene.
struct Timing {
    std::string name;
    int particles = 0;
    int ticks = 0;
    double active = 0;  ///< This, `substeps` and `times` are means over the ticks.
    double substeps = 0;
    StageTimes times{};
    std::string hash;

    double total() const { return std::accumulate(times.begin(), times.end(), 0.0); }
    double frame_share() const { return total() * ticks_per_second / 1000; }
};

std::vector<fs::path> scenes_for(const std::vector<std::string>& names) {
    const fs::path data = data_folder();
    std::vector<fs::path> standard =
        files_at({(data / "assets" / "bench").string(), (data / "levels").string()}, is_replay);
    if (names.empty()) return standard;
    std::vector<std::string> known;
    std::transform(standard.begin(), standard.end(), std::back_inserter(known), stem_of);
    std::vector<fs::path> chosen;
    for (const std::string& name : names) {
        const auto match = std::find(known.begin(), known.end(), name);
        if (match == known.end() && !fs::path(name).has_extension()) {
            throw Error(Fault::unknown_name, "{} is neither a scene nor a replay; {}", in_quotes(name),
                        suggest(name, std::vector<std::string_view>(known.begin(), known.end())));
        }
        chosen.push_back(match == known.end() ? fs::path(name) : standard[match - known.begin()]);
    }
    return chosen;
}

Timing measure(const fs::path& file, const BenchArguments& arguments) {
    const Replay replay = read_replay(file);
    Profiler profiler;
    LiquidOptions options = arguments.options;
    options.stopwatch = &profiler;
    Simulation simulation(replay.level, options);
    Field field = field_for(replay.level);
    History history(simulation, Tilt(0));
    Spectacle spectacle(simulation, Tilt(0), &profiler);
    const Moment& moment = spectacle.moment();
    Synth synth;
    synth.set_volumes(1, 1);
    std::vector<Vec2> samples(Synth::rate / ticks_per_second);
    std::uint64_t splatted = 0;

    Timing result{stem_of(file), simulation.count(), 0, 0, 0, {}, {}};
    const int last_tick =
        std::max(1, arguments.seconds ? ticks_in(*arguments.seconds) : last_tick_of(replay));
    while (simulation.ticks() < last_tick && simulation.outcome() == Outcome::playing) {
        profiler.start();
        const Tilt tilt = replay.script.at(simulation.ticks());
        simulation.tick(tilt);
        history.add(simulation, tilt);
        profiler.lap(Stage::history);
        spectacle.advance(simulation, tilt);
        synth.play(spectacle.take_sounds());
        synth.render(samples);
        profiler.lap(Stage::sound);
        moment.splat(field, splatted);
        profiler.lap(Stage::splat);
        result.active += moment.census.active;
        result.substeps += moment.census.substeps;
    }
    result.ticks = simulation.ticks();
    result.times = profiler.take();
    for (double& time : result.times) time /= result.ticks;
    result.active /= result.ticks;
    result.substeps /= result.ticks;
    result.hash = fmt::format("{:016x}", simulation.hash());
    return result;
}

void print_heading(const LiquidOptions& options) {
    fmt::print("Milliseconds a tick, with {} lanes, {} thread{} and freezing {}.\n\n",
               std::min(options.most_lanes, lane_counts().front()), options.threads,
               options.threads == 1 ? "" : "s", options.freeze ? "on" : "off");
    fmt::print("{:<15}{:>10}{:>8}{:>9}", "scene", "particles", "active", "substeps");
    for (const std::string_view name : std::span(stage_names).first(stages)) fmt::print("{:>9}", name);
    fmt::print("{:>9}{:>7}  hash\n", "total", "frame");
}

void print_row(const Timing& result) {
    fmt::print("{:<15}{:>10}{:>8.0f}{:>9.1f}", result.name, result.particles, result.active, result.substeps);
    for (const double time : std::span(result.times).first(stages)) fmt::print("{:>9.3f}", time);
    fmt::print("{:>9.3f}{:>6.0f}%  {}\n", result.total(), 100 * result.frame_share(), result.hash);
    static_cast<void>(std::fflush(stdout));
}

nlohmann::ordered_json as_json(const Timing& result) {
    nlohmann::ordered_json times;
    for (std::size_t i = 0; i < stages; ++i) times[std::string(stage_names.at(i))] = result.times.at(i);
    return {{"scene", result.name},       {"particles", result.particles},       {"ticks", result.ticks},
            {"active", result.active},    {"substeps", result.substeps},         {"stages_ms", times},
            {"total_ms", result.total()}, {"frame_share", result.frame_share()}, {"hash", result.hash}};
}

}  // namespace

int bench(const BenchArguments& arguments) {
    const std::vector<fs::path> files = scenes_for(arguments.scenes);
    if (!arguments.json) {
        print_heading(arguments.options);
        for (const fs::path& file : files) print_row(measure(file, arguments));
        return done;
    }
    nlohmann::ordered_json report{{"lanes", std::min(arguments.options.most_lanes, lane_counts().front())},
                                  {"threads", arguments.options.threads},
                                  {"freeze", arguments.options.freeze},
                                  {"physics_version", physics_version}};
    for (const fs::path& file : files) report["scenes"].push_back(as_json(measure(file, arguments)));
    fmt::print("{}\n", report.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
    return done;
}

}  // namespace slosh::cli
