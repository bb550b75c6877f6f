#include "cli/commands/shot_options.h"

#include "cli/video/video_writer.h"
#include "slosh/base/error.h"
#include "slosh/base/text.h"

#include <algorithm>
#include <cmath>

namespace slosh::cli {
namespace {

std::size_t choice_of(std::string_view option, const std::string& name,
                      std::span<const std::string_view> names) {
    const auto found = std::find(names.begin(), names.end(), lower_case(name));
    if (found == names.end())
        throw Error(ErrorCode::unknown_name, "{}: {} is not known; {}", option, in_quotes(name),
                    suggest(name, names));
    return found - names.begin();
}

render::Orbit parse_orbit(const std::string& text, level::View view) {
    std::vector<float> numbers;
    std::string_view rest = text;
    do {
        rest = trimmed(rest.substr(numbers.empty() ? 0 : 1));
        numbers.push_back(static_cast<float>(consume_number(rest).value_or(1e9)));
        rest = trimmed(rest);
    } while (rest.starts_with(','));
    if (numbers.size() == 2) numbers.push_back(1);
    const Aabb allowed = render::Orbit::angle_limits(view);
    if (!rest.empty() || numbers.size() != 3 || !allowed.contains(Vec2(numbers[0], numbers[1])) ||
        numbers[2] < render::Orbit::min_zoom || numbers[2] > render::Orbit::max_zoom) {
        throw Error(ErrorCode::out_of_range,
                    "--orbit: for a {}, expected degrees to the right from {:g} to {:g}, degrees up from "
                    "{:g} to {:g}, and any zoom from {:g} to {:g}, such as 30,25,1.5, not {}",
                    view == level::View::side ? "tank" : "tray", allowed.low.x, allowed.high.x, allowed.low.y,
                    allowed.high.y, render::Orbit::min_zoom, render::Orbit::max_zoom, in_quotes(text));
    }
    return {Vec2(numbers[0], numbers[1]), numbers[2]};
}

}  // namespace

gfx::Pixels parse_size(const std::string& text) {
    constexpr double min_side = 16;
    constexpr double max_side = 8192;
    std::string_view rest = trimmed(text);
    const auto side = [&] {
        const double pixels = consume_number(rest).value_or(0);
        return pixels >= min_side && pixels <= max_side && pixels == std::floor(pixels)
                   ? static_cast<int>(pixels)
                   : 0;
    };
    gfx::Pixels size{side(), 0};
    if (!rest.empty() &&
        std::u32string_view(U"xX×").find(consume_character(rest).value_or(0)) != std::u32string_view::npos)
        size.y = side();
    if (size.x == 0 || size.y == 0 || !rest.empty()) {
        throw Error(ErrorCode::out_of_range,
                    "--size: expected WxH with each from {:g} to {:g}, such as 1280x720, not {}", min_side,
                    max_side, in_quotes(text));
    }
    return size;
}

std::optional<render::DebugView> parse_view(const std::string& name) {
    std::vector<std::string_view> names(render::debug_view_names.begin(), render::debug_view_names.end());
    names.emplace_back("3d");
    const std::size_t index = choice_of("--view", name, names);
    return index < render::debug_view_names.size() ? std::optional(static_cast<render::DebugView>(index))
                                                   : std::nullopt;
}

bool wants_vector_look(const std::string& look) {
    constexpr std::array<std::string_view, 2> names{"field", "vector"};
    return !look.empty() && choice_of("--look", look, names) == 1;
}

std::optional<render::View3dParams> view3d_params_for(const ShotArguments& arguments, level::View view,
                                                      int default_samples) {
    if (parse_view(arguments.view)) {
        if (arguments.orbit.empty() && arguments.quality.empty() && arguments.samples == 0)
            return std::nullopt;
        throw Error(ErrorCode::contradiction, "--orbit, --quality and --samples are for --view 3d");
    }
    if (wants_vector_look(arguments.look))
        throw Error(ErrorCode::contradiction, "--look: the 3D view has no vector look");
    render::View3dParams view3d{.samples = arguments.samples > 0 ? arguments.samples : default_samples};
    if (!arguments.orbit.empty()) view3d.orbit = parse_orbit(arguments.orbit, view);
    if (!arguments.quality.empty())
        view3d.quality =
            static_cast<render::Quality>(choice_of("--quality", arguments.quality, render::quality_names));
    return view3d;
}

ShotKind kind_of(const ShotArguments& arguments) {
    const std::string extension = lower_case(std::filesystem::path(arguments.output).extension().string());
    const ShotKind kind = VideoWriter::is_video_file(arguments.output) ? ShotKind::video
                          : extension == ".svg"                        ? ShotKind::svg
                          : arguments.frames > 0                       ? ShotKind::strip
                                                                       : ShotKind::image;
    const bool single = kind == ShotKind::image || kind == ShotKind::svg;
    if (kind != ShotKind::video && kind != ShotKind::svg && !extension.empty() && extension != ".png") {
        throw Error(ErrorCode::unwritable,
                    "{}: a picture's name must end in .png or .svg, and an animation's in {}",
                    arguments.output, VideoWriter::extensions);
    }
    if (kind != ShotKind::strip && arguments.frames > 0)
        throw Error(
            ErrorCode::contradiction, "--frames: a strip is a .png; {}",
            kind == ShotKind::video ? "an animation takes --fps" : "an .svg is one picture, and takes --at");
    if (!single && arguments.at)
        throw Error(ErrorCode::contradiction, "--at: a strip or an animation takes --from and --to");
    if (single && (arguments.from || arguments.to))
        throw Error(ErrorCode::contradiction,
                    "--from and --to are for a strip (--frames) or an animation; one picture takes --at");
    if (kind == ShotKind::svg && parse_view(arguments.view) != render::DebugView::game)
        throw Error(ErrorCode::contradiction,
                    "--view: an .svg shows only the game; the other views need a .png");
    if (kind == ShotKind::svg && !arguments.look.empty() && !wants_vector_look(arguments.look))
        throw Error(ErrorCode::contradiction,
                    "--look: an .svg always has the vector look; the field needs a .png");
    return kind;
}

}  // namespace slosh::cli
