#include "render/hud/playback_bar.h"

#include "slosh/render/hud/widgets.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace slosh::render {
namespace {

using namespace palette;

void draw_timeline(gfx::Canvas& canvas, const Aabb& box, const PlaybackBar& playback) {
    const float y = box.centre().y;
    const auto x_at = [&](int tick) {
        return box.low.x +
               box.size().x * static_cast<float>(tick) / static_cast<float>(std::max(playback.length, 1));
    };
    const auto bar = [&](int tick, gfx::Colour colour) {
        canvas.box({{box.low.x, y - 3}, {x_at(tick), y + 3}}, 3, colour);
    };
    bar(std::max(playback.length, 1), glass);
    bar(playback.seekable_until, gfx::faded(mist, 0.35f));
    bar(playback.position, amber);
    for (const int tick : playback.failures) canvas.box(centred({x_at(tick), y}, {4, 22}), 2, coral);
    canvas.box(centred({x_at(playback.position), y}, {14, 14}), 7, cream);
}

std::string playback_status_text(const FrameOptions& options, level::Tilt tilt, level::View view) {
    const PlaybackBar& playback = options.playback_bar;
    const std::string ending = options.outcome == level::Outcome::playing
                                   ? ""
                                   : fmt::format(", {}", level::name_of(options.outcome));
    const std::string activity = (playback.paused ? "Paused" : "Playing") + ending;
    return fmt::format("{}  ×{:g}    {:.2f} of {:.2f} s    tilt {:.1f}°{}", activity, playback.speed,
                       level::seconds_in(playback.position), level::seconds_in(playback.length), tilt.x,
                       view == level::View::top ? fmt::format(", {:.1f}°", tilt.y) : "");
}

}  // namespace

void draw_playback_bar(gfx::Canvas& canvas, const Layout& layout, const FrameOptions& options,
                       level::Tilt tilt, level::View view) {
    const Aabb& line = layout.timeline;
    draw_backing(canvas, {line.low - Vec2(24, 2), {line.high.x + 24, canvas.size().y - 6}});
    draw_timeline(canvas, line, options.playback_bar);
    const bool beside = layout.button(0, 1).low.y < line.high.y + 10;
    const gfx::TextStyle style{layout.is_narrow ? 12.0f : 14.0f, cream};
    canvas.text(canvas.elide(playback_status_text(options, tilt, view), style, line.size().x),
                {line.low.x, line.high.y + (beside ? 34 : 16)}, style);
}

}  // namespace slosh::render
