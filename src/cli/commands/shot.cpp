#include "cli/commands/commands.h"
#include "cli/commands/shot_options.h"
#include "cli/file_arguments.h"
#include "cli/progress_line.h"
#include "cli/video/offscreen_renderer.h"
#include "cli/video/video_writer.h"
#include "slosh/app/campaign.h"
#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/base/thread_pool.h"
#include "slosh/level/replay/replay.h"
#include "slosh/render/svg/svg.h"
#include "slosh/sim/play.h"

#include <algorithm>

namespace slosh::cli {
namespace {

level::Replay load_replay_or_level(const ShotArguments& arguments) {
    level::Replay replay =
        level::is_replay(arguments.level)
            ? level::read_replay(arguments.level)
            : level::Replay{"", arguments.level, level::read_level(arguments.level), {}, {}, {}};
    if (arguments.script.empty() && replay.checkpoints)
        warn_of_other_physics(arguments.level, replay.checkpoints->physics_version);
    if (arguments.script.empty()) return replay;
    return {"", replay.level_file, replay.level, read_script_argument(arguments.script, replay.level), {},
            {}};
}

// Returns the last tick to show.
int last_tick_for(const ShotArguments& arguments, const level::Replay& replay, sim::Simulation& simulation) {
    const int asked = arguments.to ? level::ticks_in(*arguments.to) : level::playback_length_of(replay);
    if (asked < level::ticks_in(arguments.from.value_or(0)))
        throw Error(ErrorCode::out_of_order, "--from: this is after the end, at {:.4g} s",
                    level::seconds_in(asked));

    // The level may end sooner, so it is played once in advance. A strip needs the true length to space its
    // frames, and a video states it in its header.
    const Bytes start = simulation.snapshot();
    sim::play_until(simulation, replay.track, asked);
    const int reached = simulation.ticks();
    simulation.restore(start);
    if (arguments.frames > 0 && reached < level::ticks_in(arguments.from.value_or(0)))
        throw Error(ErrorCode::out_of_order, "--from: the level ends before this, at {:.4g} s",
                    level::seconds_in(reached));
    return reached;
}

std::vector<int> frame_ticks(int first_tick, int last_tick, int frames_per_second) {
    std::vector<int> ticks{first_tick};
    for (int frame = 1; ticks.back() < last_tick; ++frame)
        ticks.push_back(std::min(last_tick, first_tick + level::ticks_in(1.0 * frame / frames_per_second)));
    return ticks;
}

void write_svg(const std::string& file, const sim::Simulation& simulation, const level::InputTrack& track,
               render::FrameOptions options, gfx::Pixels size) {
    render::RenderState state;
    state.capture(simulation, track.tilt_at(simulation.ticks()));
    if (simulation.flood()) state.particles = simulation.particles();
    options.seconds = level::seconds_in(simulation.ticks());
    write_file(file, render::render_svg(simulation.level(), state, options, size, app::data_folder()));
}

}  // namespace

int shot(const ShotArguments& arguments) {
    constexpr double max_pixels = 1e8;
    const ShotKind kind = kind_of(arguments);
    const gfx::Pixels size = parse_size(!arguments.size.empty()   ? arguments.size
                                        : kind == ShotKind::video ? "800x600"
                                        : kind == ShotKind::strip ? "480x400"
                                                                  : "1280x720");
    if (1.0 * size.x * size.y * arguments.frames > max_pixels)
        throw Error(ErrorCode::over_limit, "--frames: a strip may have {:.0f} pixels in all; lower --size",
                    max_pixels);
    const render::DebugView debug_view = parse_view(arguments.view).value_or(render::DebugView::game);
    const bool vector_look = wants_vector_look(arguments.look);
    const level::Replay replay = load_replay_or_level(arguments);
    const std::optional<render::View3dParams> view3d =
        view3d_params_for(arguments, replay.level.view, kind == ShotKind::image ? 4 : 1);
    refuse_to_overwrite(arguments.output, {arguments.level, arguments.script, replay.level_file.string()});
    if (kind == ShotKind::video) VideoWriter::require_encoder(arguments.output);
    require_writable(arguments.output);

    sim::Simulation simulation(replay.level, {.threads = default_thread_count()});
    const render::FrameOptions options{
        .chapter = app::find_level_entry(app::read_campaign(app::data_folder()), replay.level_file)
                       .heading(nullptr)};
    if (kind == ShotKind::svg) {
        sim::play_until(simulation, replay.track, level::ticks_in(arguments.at.value_or(0)));
        write_svg(arguments.output, simulation, replay.track, options, size);
        return exit_success;
    }
    const int last_tick = kind == ShotKind::image ? 0 : last_tick_for(arguments, replay, simulation);
    OffscreenRenderer offscreen;
    // The frames of a strip are small, and show what a desktop's window would.
    const gfx::Pixels window = kind == ShotKind::strip ? gfx::Pixels(1280, 720) : size;
    offscreen.attach(simulation, {debug_view, vector_look, view3d,
                                  arguments.whole_board ? std::nullopt : std::optional(window)});
    offscreen.play(simulation, replay.track,
                   level::ticks_in(arguments.at.value_or(arguments.from.value_or(0))));
    if (kind == ShotKind::image) {
        offscreen.render_to_image(simulation, replay.track, options, size).write_png(arguments.output);
    } else if (kind == ShotKind::strip) {
        gfx::tile_images(offscreen.render_strip(simulation, replay.track, last_tick, arguments.frames, size),
                         arguments.columns)
            .write_png(arguments.output);
    } else {
        const int rate = VideoWriter::frame_rate_for(arguments.output, arguments.fps);
        const std::vector<int> ticks = frame_ticks(simulation.ticks(), last_tick, rate);
        VideoWriter video(arguments.output, size, rate, static_cast<int>(ticks.size()));
        ProgressLine progress;
        for (const int tick : ticks) {
            offscreen.play(simulation, replay.track, tick);
            video.add_frame(offscreen.render_to_image(simulation, replay.track, options, size));
            progress.show(fmt::format("Filmed up to {:.1f} s", level::seconds_in(simulation.ticks())));
        }
        video.finish();
    }
    return exit_success;
}

}  // namespace slosh::cli
