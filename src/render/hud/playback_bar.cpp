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
    std::string activity = playback.paused ? tr("Paused") : tr("Playing");
    if (options.outcome == level::Outcome::won) activity = tr_format("{}, won", activity);
    if (options.outcome == level::Outcome::lost) activity = tr_format("{}, lost", activity);
    const auto clock = [](int ticks) { return fmt::format("{:.2f}", level::seconds_in(ticks)); };
    const std::string angles = view == level::View::top ? fmt::format("{:.1f}°, {:.1f}°", tilt.x, tilt.y)
                                                        : fmt::format("{:.1f}°", tilt.x);
    return fmt::format("{}  ×{:g}    {}    {}", activity, playback.speed,
                       tr_format("{} of {} s", clock(playback.position), clock(playback.length)),
                       tr_format("tilt {}", angles));
}

}  // namespace

void draw_playback_bar(gfx::Canvas& canvas, const Layout& layout, const FrameOptions& options,
                       level::Tilt tilt, level::View view) {
    const Aabb& line = layout.timeline;
    draw_backing(canvas, {line.low - Vec2(24, 2), {line.high.x + 24, canvas.size().y - 6}});
    draw_timeline(canvas, line, options.playback_bar);
    const bool beside = layout.button(0, 1).low.y < line.high.y + 10;
    const gfx::TextStyle style{layout.is_narrow ? 12.0f : 14.0f, cream};
    draw_fitted(canvas, playback_status_text(options, tilt, view),
                {line.low.x, line.high.y + (beside ? 34 : 16)}, style, line.size().x);
}

}  // namespace slosh::render
