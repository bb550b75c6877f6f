#include "commands.h"
#include "darkroom.h"
#include "film.h"
#include "operands.h"
#include "progress.h"
#include "shot_options.h"
#include "slosh/core/error.h"
#include "slosh/core/files.h"
#include "slosh/core/workers.h"
#include "slosh/level/replay.h"
#include "slosh/render/svg.h"

#include <algorithm>

namespace slosh::cli {
namespace {

Replay subject_of(const ShotArguments& arguments) {
    Replay replay = is_replay(arguments.level)
                        ? read_replay(arguments.level)
                        : Replay{"", arguments.level, read_level(arguments.level), {}, {}, {}};
    if (arguments.script.empty()) return replay;
    return {"", replay.level_file, replay.level, read_script(arguments.script, replay.level.view), {}, {}};
}

// Returns the last tick to show. Without --to, a replay runs to its last expectation or checkpoint, and a
// plain input track runs well past its last key.
int last_tick_for(const ShotArguments& arguments, const Replay& replay, Simulation& simulation) {
    constexpr double after_last_key = 10;
    const int asked = arguments.to ? ticks_in(*arguments.to)
                      : replay.expect || replay.checkpoints
                          ? last_tick_of(replay)
                          : replay.script.last_tick() + ticks_in(after_last_key);
    if (asked < ticks_in(arguments.from.value_or(0)))
        throw Error(Fault::out_of_order, "--from: this is after the end, at {:.4g} s", seconds_in(asked));

    // The level may end sooner, so it is played once in advance. A strip needs the true length to space its
    // frames, and a video states it in its header.
    const Bytes start = simulation.snapshot();
    play_until(simulation, replay.script, asked);
    const int reached = simulation.ticks();
    simulation.restore(start);
    if (arguments.frames > 0 && reached < ticks_in(arguments.from.value_or(0)))
        throw Error(Fault::out_of_order, "--from: the level ends before this, at {:.4g} s",
                    seconds_in(reached));
    return reached;
}

std::vector<int> frame_ticks(int first_tick, int last_tick, int frames_a_second) {
    std::vector<int> ticks{first_tick};
    for (int frame = 1; ticks.back() < last_tick; ++frame)
        ticks.push_back(std::min(last_tick, first_tick + ticks_in(1.0 * frame / frames_a_second)));
    return ticks;
}

void write_drawing(const std::string& file, const Simulation& simulation, const Script& script,
                   Caption caption, Pixels size) {
    Moment moment;
    moment.capture(simulation, script.at(simulation.ticks()));
    if (simulation.flood()) moment.particles = simulation.particles();
    caption.seconds = seconds_in(simulation.ticks());
    write_file(file, svg_of(simulation.level(), moment, caption, size));
}

}  // namespace

int shot(const ShotArguments& arguments) {
    constexpr double most_pixels = 1e8;
    const ShotKind kind = kind_of(arguments);
    const Pixels size = parse_size(!arguments.size.empty()   ? arguments.size
                                   : kind == ShotKind::film  ? "800x600"
                                   : kind == ShotKind::strip ? "480x400"
                                                             : "1280x720");
    if (1.0 * size.x * size.y * arguments.frames > most_pixels)
        throw Error(Fault::over_limit, "--frames: a strip may have {:.0f} pixels in all; lower --size",
                    most_pixels);
    const Lens lens = parse_view(arguments.view).value_or(Lens::game);
    const bool vectors = wants_vectors(arguments.look);
    const Replay replay = subject_of(arguments);
    const std::optional<Outlook> outlook =
        outlook_for(arguments, replay.level.view, kind == ShotKind::still ? 4 : 1);
    refuse_to_overwrite(arguments.output, {arguments.level, arguments.script, replay.level_file.string()});
    if (kind == ShotKind::film) Film::expect_encoder(arguments.output);
    expect_writable(arguments.output);

    Simulation simulation(replay.level, {.threads = usual_threads()});
    const Caption caption{.chapter = stop_among(read_campaign(data_folder()), replay.level_file).heading()};
    if (kind == ShotKind::drawing) {
        play_until(simulation, replay.script, ticks_in(arguments.at.value_or(0)));
        write_drawing(arguments.output, simulation, replay.script, caption, size);
        return done;
    }
    const int last_tick = kind == ShotKind::still ? 0 : last_tick_for(arguments, replay, simulation);
    Darkroom darkroom;
    darkroom.show(simulation, {lens, vectors, outlook});
    darkroom.play(simulation, replay.script, ticks_in(arguments.at.value_or(arguments.from.value_or(0))));
    if (kind == ShotKind::still) {
        darkroom.photograph(simulation, replay.script, caption, size).write_png(arguments.output);
    } else if (kind == ShotKind::strip) {
        tiled(darkroom.strip(simulation, replay.script, last_tick, arguments.frames, size), arguments.columns)
            .write_png(arguments.output);
    } else {
        const int rate = Film::frame_rate_for(arguments.output, arguments.fps);
        const std::vector<int> ticks = frame_ticks(simulation.ticks(), last_tick, rate);
        Film film(arguments.output, size, rate, static_cast<int>(ticks.size()));
        Progress progress;
        for (const int tick : ticks) {
            darkroom.play(simulation, replay.script, tick);
            film.add(darkroom.photograph(simulation, replay.script, caption, size));
            progress.show(fmt::format("Filmed up to {:.1f} s", seconds_in(simulation.ticks())));
        }
        film.finish();
    }
    return done;
}

}  // namespace slosh::cli
