#include "transport.h"

#include "slosh/render/widgets.h"

#include <fmt/format.h>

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
    const Box& line = layout.timeline;
    draw_plate(canvas, {line.low - Vec2(24, 2), {line.high.x + 24, canvas.size().y - 6}});
    draw_timeline(canvas, line, caption.transport);
    const bool beside = layout.button(0, 1).low.y < line.high.y + 10;
    const TextStyle style{layout.narrow ? 12.0f : 14.0f, cream};
    canvas.text(canvas.fitted(state_of(caption, tilt, view), style, line.size().x),
                {line.low.x, line.high.y + (beside ? 34 : 16)}, style);
}

}  // namespace slosh
