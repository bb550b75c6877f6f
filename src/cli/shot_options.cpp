#include "shot_options.h"

#include "film.h"
#include "slosh/core/error.h"
#include "slosh/core/text.h"

#include <algorithm>
#include <cmath>

namespace slosh::cli {
namespace {

std::size_t choice_of(std::string_view option, const std::string& name,
                      std::span<const std::string_view> names) {
    const auto found = std::find(names.begin(), names.end(), lower_case(name));
    if (found == names.end())
        throw Error(Fault::unknown_name, "{}: {} is not known; {}", option, in_quotes(name),
                    suggest(name, names));
    return found - names.begin();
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

}  // namespace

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

ShotKind kind_of(const ShotArguments& arguments) {
    const std::string ending = lower_case(std::filesystem::path(arguments.output).extension().string());
    const ShotKind kind = Film::is_named_as_one(arguments.output) ? ShotKind::film
                          : ending == ".svg"                      ? ShotKind::drawing
                          : arguments.frames > 0                  ? ShotKind::strip
                                                                  : ShotKind::still;
    const bool single = kind == ShotKind::still || kind == ShotKind::drawing;
    if (kind != ShotKind::film && kind != ShotKind::drawing && !ending.empty() && ending != ".png") {
        throw Error(Fault::unwritable,
                    "{}: a picture's name must end in .png or .svg, and an animation's in {}",
                    arguments.output, Film::endings);
    }
    if (kind != ShotKind::strip && arguments.frames > 0)
        throw Error(
            Fault::contradiction, "--frames: a strip is a .png; {}",
            kind == ShotKind::film ? "an animation takes --fps" : "an .svg is one picture, and takes --at");
    if (!single && arguments.at)
        throw Error(Fault::contradiction, "--at: a strip or an animation takes --from and --to");
    if (single && (arguments.from || arguments.to))
        throw Error(Fault::contradiction,
                    "--from and --to are for a strip (--frames) or an animation; one picture takes --at");
    if (kind == ShotKind::drawing && parse_view(arguments.view) != Lens::game)
        throw Error(Fault::contradiction, "--view: an .svg shows only the game; the other views need a .png");
    if (kind == ShotKind::drawing && !arguments.look.empty() && !wants_vectors(arguments.look))
        throw Error(Fault::contradiction,
                    "--look: an .svg always has the vector look; the field needs a .png");
    return kind;
}

}  // namespace slosh::cli
