#include "commands.h"
#include "darkroom.h"
#include "film.h"
#include "progress.h"
#include "slosh/core/error.h"
#include "slosh/core/files.h"
#include "slosh/core/text.h"
#include "slosh/core/workers.h"
#include "slosh/level/replay.h"
#include "slosh/render/svg.h"

#include <algorithm>
#include <cmath>

namespace slosh::cli {
namespace {

Pixels parse_size(const std::string& text) {
    constexpr double least = 16;
    constexpr double most = 8192;
    std::string_view rest = trimmed(text);
    const auto side = [&] {
        const double pixels = take_number(rest).value_or(0);
        return pixels >= least && pixels <= most && pixels == std::floor(pixels) ? static_cast<int>(pixels)
                                                                                 : 0;
    };
    Pixels size{side(), 0};
    if (!rest.empty() &&
        std::u32string_view(U"xX×").find(take_character(rest).value_or(0)) != std::u32string_view::npos)
        size.y = side();
    if (size.x == 0 || size.y == 0 || !rest.empty()) {
        throw Error(Fault::out_of_range,
                    "--size: expected WxH with each from {:g} to {:g}, such as 1280x720, not {}", least, most,
                    in_quotes(text));
    }
    return size;
}

std::size_t choice_of(std::string_view option, const std::string& name,
                      std::span<const std::string_view> names) {
    const auto found = std::find(names.begin(), names.end(), lower_case(name));
    if (found == names.end())
        throw Error(Fault::unknown_name, "{}: {} is not known; {}", option, in_quotes(name),
                    suggest(name, names));
    return found - names.begin();
}

// It has none for the 3D view.
std::optional<Lens> parse_view(const std::string& name) {
    std::vector<std::string_view> names(lens_names.begin(), lens_names.end());
    names.emplace_back("3d");
    const std::size_t index = choice_of("--view", name, names);
    return index < lens_names.size() ? std::optional(static_cast<Lens>(index)) : std::nullopt;
}

bool wants_vectors(const std::string& look) {
    constexpr std::array<std::string_view, 2> names{"field", "vector"};
    return !look.empty() && choice_of("--look", look, names) == 1;
}

Orbit parse_orbit(const std::string& text, View view) {
    std::vector<float> numbers;
    std::string_view rest = text;
    do {
        rest = trimmed(rest.substr(numbers.empty() ? 0 : 1));
        numbers.push_back(static_cast<float>(take_number(rest).value_or(1e9)));
        rest = trimmed(rest);
    } while (rest.starts_with(','));
    if (numbers.size() == 2) numbers.push_back(1);
    const Box allowed = Orbit::angles_allowed(view);
    if (!rest.empty() || numbers.size() != 3 || !allowed.contains(Vec2(numbers[0], numbers[1])) ||
        numbers[2] < Orbit::least_zoom || numbers[2] > Orbit::most_zoom) {
        throw Error(Fault::out_of_range,
                    "--orbit: for a {}, expected degrees to the right from {:g} to {:g}, degrees up from "
                    "{:g} to {:g}, and any zoom from {:g} to {:g}, such as 30,25,1.5, not {}",
                    view == View::side ? "tank" : "tray", allowed.low.x, allowed.high.x, allowed.low.y,
                    allowed.high.y, Orbit::least_zoom, Orbit::most_zoom, in_quotes(text));
    }
    return {Vec2(numbers[0], numbers[1]), numbers[2]};
}

std::optional<Outlook> outlook_for(const ShotArguments& arguments, View view, int usual_samples) {
    if (parse_view(arguments.view)) {
        if (arguments.orbit.empty() && arguments.quality.empty() && arguments.samples == 0)
            return std::nullopt;
        throw Error(Fault::contradiction, "--orbit, --quality and --samples are for --view 3d");
    }
    if (wants_vectors(arguments.look))
        throw Error(Fault::contradiction, "--look: the 3D view has no vector look");
    Outlook outlook{.samples = arguments.samples > 0 ? arguments.samples : usual_samples};
    if (!arguments.orbit.empty()) outlook.orbit = parse_orbit(arguments.orbit, view);
    if (!arguments.quality.empty())
        outlook.quality = static_cast<Quality>(choice_of("--quality", arguments.quality, quality_names));
    return outlook;
}

enum class Kind : std::uint8_t { still, drawing, strip, film };

Kind kind_of(const ShotArguments& arguments) {
    const std::string ending = lower_case(std::filesystem::path(arguments.output).extension().string());
    const Kind kind = Film::is_named_as_one(arguments.output) ? Kind::film
                      : ending == ".svg"                      ? Kind::drawing
                      : arguments.frames > 0                  ? Kind::strip
                                                              : Kind::still;
    const bool single = kind == Kind::still || kind == Kind::drawing;
    if (kind != Kind::film && kind != Kind::drawing && !ending.empty() && ending != ".png") {
        throw Error(Fault::unwritable,
                    "{}: a picture's name must end in .png or .svg, and an animation's in {}",
                    arguments.output, Film::endings);
    }
    if (kind != Kind::strip && arguments.frames > 0)
        throw Error(
            Fault::contradiction, "--frames: a strip is a .png; {}",
            kind == Kind::film ? "an animation takes --fps" : "an .svg is one picture, and takes --at");
    if (!single && arguments.at)
        throw Error(Fault::contradiction, "--at: a strip or an animation takes --from and --to");
    if (single && (arguments.from || arguments.to))
        throw Error(Fault::contradiction,
                    "--from and --to are for a strip (--frames) or an animation; one picture takes --at");
    if (kind == Kind::drawing && parse_view(arguments.view) != Lens::game)
        throw Error(Fault::contradiction, "--view: an .svg shows only the game; the other views need a .png");
    if (kind == Kind::drawing && !arguments.look.empty() && !wants_vectors(arguments.look))
        throw Error(Fault::contradiction,
                    "--look: an .svg always has the vector look; the field needs a .png");
    return kind;
}

Replay subject_of(const ShotArguments& arguments) {
    Replay replay = is_replay(arguments.level)
                        ? read_replay(arguments.level)
                        : Replay{"", arguments.level, read_level(arguments.level), {}, {}, {}};
    if (arguments.script.empty()) return replay;
    return {"", replay.level_file, replay.level, read_script(arguments.script, replay.level.view), {}, {}};
}

// Unless told, a replay is shown for as long as it says anything, and a bare script well past its last key.
int last_tick_for(const ShotArguments& arguments, const Replay& replay, Simulation& simulation) {
    constexpr double after_last_key = 10;
    const int asked = arguments.to ? ticks_in(*arguments.to)
                      : replay.expect || replay.checkpoints
                          ? last_tick_of(replay)
                          : replay.script.last_tick() + ticks_in(after_last_key);
    if (asked < ticks_in(arguments.from.value_or(0)))
        throw Error(Fault::out_of_order, "--from: this is after the end, at {:.4g} s", seconds_in(asked));
    if (arguments.frames == 0) return asked;

    // A strip's frames are spread over what there is before the level ends.
    const Bytes start = simulation.snapshot();
    play_until(simulation, replay.script, asked);
    const int reached = simulation.ticks();
    simulation.restore(start);
    if (reached < ticks_in(arguments.from.value_or(0)))
        throw Error(Fault::out_of_order, "--from: the level ends before this, at {:.4g} s",
                    seconds_in(reached));
    return reached;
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
    const Kind kind = kind_of(arguments);
    const Pixels size = parse_size(!arguments.size.empty() ? arguments.size
                                   : kind == Kind::film    ? "800x600"
                                   : kind == Kind::strip   ? "480x400"
                                                           : "1280x720");
    if (1.0 * size.x * size.y * arguments.frames > most_pixels)
        throw Error(Fault::over_limit, "--frames: a strip may have {:.0f} pixels in all; lower --size",
                    most_pixels);
    const Lens lens = parse_view(arguments.view).value_or(Lens::game);
    const bool vectors = wants_vectors(arguments.look);
    const Replay replay = subject_of(arguments);
    const std::optional<Outlook> outlook =
        outlook_for(arguments, replay.level.view, kind == Kind::still ? 4 : 1);
    refuse_to_overwrite(arguments.output, {arguments.level, arguments.script, replay.level_file.string()});
    std::optional<Film> film;
    if (kind == Kind::film) film.emplace(arguments.output, size, arguments.fps);

    Simulation simulation(replay.level, {.threads = usual_threads()});
    const Caption caption{.chapter = stop_among(read_campaign(data_folder()), replay.level_file).heading()};
    if (kind == Kind::drawing) {
        play_until(simulation, replay.script, ticks_in(arguments.at.value_or(0)));
        write_drawing(arguments.output, simulation, replay.script, caption, size);
        return done;
    }
    const int last_tick = kind == Kind::still ? 0 : last_tick_for(arguments, replay, simulation);
    Darkroom darkroom;
    darkroom.show(simulation, {lens, vectors, outlook});
    darkroom.play(simulation, replay.script, ticks_in(arguments.at.value_or(arguments.from.value_or(0))));
    if (kind == Kind::still) {
        darkroom.photograph(simulation, replay.script, caption, size).write_png(arguments.output);
    } else if (kind == Kind::strip) {
        tiled(darkroom.strip(simulation, replay.script, last_tick, arguments.frames, size), arguments.columns)
            .write_png(arguments.output);
    } else {
        Progress progress;
        const int first_tick = simulation.ticks();
        for (int frame = 0;
             frame == 0 || (simulation.ticks() < last_tick && simulation.outcome() == Outcome::playing);
             ++frame) {
            darkroom.play(simulation, replay.script,
                          std::min(last_tick, first_tick + ticks_in(1.0 * frame / arguments.fps)));
            film->add(darkroom.photograph(simulation, replay.script, caption, size));
            progress.show(fmt::format("Filmed up to {:.1f} s", seconds_in(simulation.ticks())));
        }
        film->finish();
    }
    return done;
}

}  // namespace slosh::cli
