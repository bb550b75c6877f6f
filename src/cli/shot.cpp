#include "commands.h"
#include "slosh/app/campaign.h"
#include "slosh/app/window.h"
#include "slosh/core/error.h"
#include "slosh/core/text.h"
#include "slosh/core/workers.h"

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

Lens parse_view(const std::string& name) {
    const auto index = std::find(lens_names.begin(), lens_names.end(), lower_case(name)) - lens_names.begin();
    if (index == std::ssize(lens_names))
        throw Error(Fault::unknown_name, "--view: {} is not known; {}", in_quotes(name),
                    suggest(name, lens_names));
    return static_cast<Lens>(index);
}

}  // namespace

int shot(const ShotArguments& arguments) {
    const Pixels size = parse_size(arguments.size);
    const Lens lens = parse_view(arguments.view);
    if (const std::string kind = lower_case(std::filesystem::path(arguments.output).extension().string());
        !kind.empty() && kind != ".png") {
        throw Error(Fault::unwritable, "{}: a picture's name must end in .png", arguments.output);
    }
    refuse_to_overwrite(arguments.output, {arguments.level, arguments.script});

    Simulation simulation(read_level(arguments.level), {.threads = usual_threads()});
    const Script script =
        arguments.script.empty() ? Script() : read_script(arguments.script, simulation.level().view);
    play_until(simulation, script, ticks_in(arguments.at));
    Moment moment;
    moment.lens = lens;
    moment.capture(simulation, script.at(simulation.ticks()));

    const std::filesystem::path data = data_folder();
    const std::vector<Stop> stops = campaign_from(arguments.level, data);
    const double seconds = seconds_in(simulation.ticks());
    const Caption caption{.chapter = stops.front().chapter,
                          .seconds = seconds,
                          .hint_opacity = seconds < Caption::hint_seconds ? 1.0f : 0.0f,
                          .outcome = simulation.outcome(),
                          .has_next = stops.size() > 1};

    const Window window(Window::Kind::unseen);
    Renderer renderer(data);
    renderer.show(simulation);
    renderer.photograph(moment, caption, size).write_png(arguments.output);
    return done;
}

}  // namespace slosh::cli
