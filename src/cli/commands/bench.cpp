#include "cli/commands/commands.h"
#include "cli/file_arguments.h"
#include "slosh/app/campaign.h"
#include "slosh/app/platform/profiler.h"
#include "slosh/app/session/sim_presenter.h"
#include "slosh/audio/synth.h"
#include "slosh/base/error.h"
#include "slosh/base/text.h"
#include "slosh/level/replay/replay.h"
#include "slosh/sim/play.h"
#include "slosh/sim/rewind/rewind_buffer.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdio>
#include <numeric>

namespace slosh::cli {
namespace {

namespace fs = std::filesystem;

// Nothing is drawn, so the last stage is left out.
constexpr std::size_t timed_stages = static_cast<std::size_t>(Stage::draw);

/// The measurements of one scene.
struct Timing {
    std::string name;
    int particles = 0;
    int ticks = 0;
    double active = 0;  ///< This, `substeps` and `times` are means over the ticks.
    double substeps = 0;
    render::StageTimes times{};
    std::string hash;

    double total() const { return std::accumulate(times.begin(), times.end(), 0.0); }
    double frame_share() const { return total() * physics::ticks_per_second / 1000; }
};

std::vector<fs::path> scenes_for(const std::vector<std::string>& names) {
    const fs::path data = app::data_folder();
    std::vector<fs::path> standard =
        find_files({(data / "assets" / "bench").string(), (data / "levels").string()}, level::is_replay);
    if (names.empty()) return standard;
    std::vector<std::string> known;
    std::transform(standard.begin(), standard.end(), std::back_inserter(known), level::stem_of);
    std::vector<fs::path> chosen;
    for (const std::string& name : names) {
        const auto match = std::find(known.begin(), known.end(), name);
        if (match == known.end() && !fs::path(name).has_extension()) {
            throw Error(ErrorCode::unknown_name, "{} is neither a scene nor a replay; {}", in_quotes(name),
                        suggest(name, std::vector<std::string_view>(known.begin(), known.end())));
        }
        chosen.push_back(match == known.end() ? fs::path(name) : standard[match - known.begin()]);
    }
    return chosen;
}

Timing measure(const fs::path& file, const BenchArguments& arguments) {
    const level::Replay replay = level::read_replay(file);
    app::Profiler profiler;
    physics::LiquidOptions options = arguments.options;
    options.profiler = &profiler;
    sim::Simulation simulation(replay.level, options);
    surface::Field field = render::make_field(replay.level, replay.level.board());
    sim::RewindBuffer rewind_buffer(simulation, level::Tilt(0));
    app::SimPresenter presenter(simulation, level::Tilt(0), &profiler);
    const render::RenderState& state = presenter.render_state();
    audio::Synth synth;
    synth.set_volumes(1, 1);
    std::vector<Vec2> samples(audio::Synth::sample_rate / physics::ticks_per_second);
    std::uint64_t splatted_revision = 0;

    Timing result{level::stem_of(file), simulation.count(), 0, 0, 0, {}, {}};
    const int last_tick =
        std::max(1, arguments.seconds ? level::ticks_in(*arguments.seconds) : level::test_length_of(replay));
    profiler.start();
    sim::play_until(simulation, replay.track, last_tick, [&](const level::TickInput& input) {
        presenter.advance(simulation, input.tilt, [&] { rewind_buffer.add(simulation, input); });
        synth.play(presenter.take_sounds());
        synth.render(samples);
        profiler.end_stage(Stage::sound);
        state.splat(field, splatted_revision);
        profiler.end_stage(Stage::splat);
        result.active += state.liquid_stats.active;
        result.substeps += state.liquid_stats.substeps;
        return true;
    });
    result.ticks = simulation.ticks();
    result.times = profiler.take();
    for (double& time : result.times) time /= result.ticks;
    result.active /= result.ticks;
    result.substeps /= result.ticks;
    result.hash = fmt::format("{:016x}", simulation.hash());
    return result;
}

void print_heading(const physics::LiquidOptions& options) {
    fmt::print("Milliseconds a tick, with {} lanes, {} thread{} and sleep {}.\n\n",
               std::min(options.max_lanes, physics::lane_counts().front()), options.threads,
               options.threads == 1 ? "" : "s", options.allow_sleep ? "on" : "off");
    fmt::print("{:<15}{:>10}{:>8}{:>9}", "scene", "particles", "active", "substeps");
    for (const std::string_view name : std::span(stage_names).first(timed_stages)) fmt::print("{:>9}", name);
    fmt::print("{:>9}{:>7}  hash\n", "total", "frame");
}

void print_row(const Timing& result) {
    fmt::print("{:<15}{:>10}{:>8.0f}{:>9.1f}", result.name, result.particles, result.active, result.substeps);
    for (const double time : std::span(result.times).first(timed_stages)) fmt::print("{:>9.3f}", time);
    fmt::print("{:>9.3f}{:>6.0f}%  {}\n", result.total(), 100 * result.frame_share(), result.hash);
    static_cast<void>(std::fflush(stdout));
}

nlohmann::ordered_json as_json(const Timing& result) {
    nlohmann::ordered_json times;
    for (std::size_t i = 0; i < timed_stages; ++i) times[std::string(stage_names.at(i))] = result.times.at(i);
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
        return exit_success;
    }
    nlohmann::ordered_json report{
        {"lanes", std::min(arguments.options.max_lanes, physics::lane_counts().front())},
        {"threads", arguments.options.threads},
        {"freeze", arguments.options.allow_sleep},
        {"physics_version", sim::physics_version}};
    for (const fs::path& file : files) report["scenes"].push_back(as_json(measure(file, arguments)));
    fmt::print("{}\n", report.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
    return exit_success;
}

}  // namespace slosh::cli
