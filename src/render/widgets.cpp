#include "widgets.h"

#include <algorithm>

namespace slosh {

using namespace palette;

Box centred(Vec2 centre, Vec2 size) {
    return {centre - size / 2.0f, centre + size / 2.0f};
}

void draw_plate(Canvas& canvas, const Box& box, float opacity) {
    canvas.box(box, 15, faded(night, 0.8f * opacity));
}

float draw_key(Canvas& canvas, std::string_view name, Vec2 at, float opacity) {
    const TextStyle style{13, faded(cream, opacity), Weight::bold, 0.5f};
    const float width = std::max(25.0f, canvas.width_of(name, style) + 14);
    canvas.box({at - Vec2(0, 17), at + Vec2(width, 8)}, 6, faded(glass, opacity));
    canvas.text(name, at + Vec2(width / 2, 0), style);
    return at.x + width + 4;
}

}  // namespace slosh
