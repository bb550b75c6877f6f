#include "transport.h"

#include "widgets.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace slosh {
namespace {

using namespace palette;

void draw_timeline(Canvas& canvas, const Box& box, const Transport& transport) {
    const float y = box.centre().y;
    const auto x_at = [&](int tick) {
        return box.low.x +
               box.size().x * static_cast<float>(tick) / static_cast<float>(std::max(transport.length, 1));
    };
    const auto bar = [&](int tick, Colour colour) {
        canvas.box({{box.low.x, y - 3}, {x_at(tick), y + 3}}, 3, colour);
    };
    bar(std::max(transport.length, 1), glass);
    bar(transport.known, faded(mist, 0.35f));
    bar(transport.position, amber);
    for (const int tick : transport.failures) canvas.box(centred({x_at(tick), y}, {4, 22}), 2, coral);
    canvas.box(centred({x_at(transport.position), y}, {14, 14}), 7, cream);
}

std::string state_of(const Caption& caption, Tilt tilt, View view) {
    const Transport& transport = caption.transport;
    const std::string ending =
        caption.outcome == Outcome::playing ? "" : fmt::format(", {}", name_of(caption.outcome));
    const std::string doing = (transport.paused ? "Paused" : "Playing") + ending;
    return fmt::format("{}  ×{:g}    {:.2f} of {:.2f} s    tilt {:.1f}°{}", doing, transport.speed,
                       seconds_in(transport.position), seconds_in(transport.length), tilt.x,
                       view == View::top ? fmt::format(", {:.1f}°", tilt.y) : "");
}

}  // namespace

void draw_transport(Canvas& canvas, const Layout& layout, const Caption& caption, Tilt tilt, View view) {
    const Box line = layout.timeline.scaled(1 / layout.point);
    draw_plate(canvas, {line.low - Vec2(20, 2), {line.high.x + 20, canvas.size().y - 6}});
    draw_timeline(canvas, line, caption.transport);

    Vec2 at{line.low.x, line.high.y + 20};
    canvas.text(state_of(caption, tilt, view), at, {14, cream});
    const std::array<std::array<std::string_view, 2>, 5> keys{
        {{"Space", caption.transport.paused ? "Play" : "Pause"},
         {"< >", "Step"},
         {"← →", "Seek"},
         {"↑ ↓", "Speed"},
         {"T", "Take over"}}};
    constexpr float keys_width = 540;
    at = layout.narrow ? at + Vec2(0, 28) : Vec2(line.high.x - keys_width, at.y);
    for (const auto& [key, does] : keys) {
        if (at.x + 110 > line.high.x && layout.narrow) at = {line.low.x, at.y + 28};
        at.x = draw_key(canvas, key, at) + 3;
        canvas.text(does, at, {13, mist});
        at.x += canvas.width_of(does, {13, mist}) + 16;
    }
}

}  // namespace slosh
