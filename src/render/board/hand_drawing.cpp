#include "render/board/hand_drawing.h"

#include "slosh/render/camera.h"

#include <algorithm>

namespace slosh::render {
namespace {

void draw_marks(const level::Level& level, const HandMarks& marks, int tick, gfx::Colour colour,
                PrimitiveBatch& primitives) {
    const float scale = style_scale_of(level);
    const auto freshness = [&](const HandMarks::Mark& mark) {
        return 1 - static_cast<float>(tick - mark.tick) / HandMarks::lifetime_ticks;
    };
    const HandMarks::Mark* spade = nullptr;
    for (const HandMarks::Mark& mark : marks.all()) {
        if (!mark.is_cut) {
            spade = &mark;
            continue;
        }
        // A finger covers only a short way in the tick in which it cuts, so the slash is drawn longer.
        const geometry::Capsule cut(mark.line.from, mark.line.to, 0.0f);
        const Vec2 middle = (mark.line.from + mark.line.to) / 2.0f;
        for (const float share : {1.0f, 0.7f, 0.35f}) {
            const Vec2 half = cut.axis * (share * std::max(cut.length / 2, 2.5f * scale));
            primitives.line(middle - half, middle + half, (0.24f - 0.19f * share) * scale * freshness(mark),
                            colour);
        }
    }
    if (spade == nullptr) return;
    primitives.dot(spade->line.to, level.dig_radius, gfx::faded(colour, 0.16f * freshness(*spade)));
    primitives.ring(spade->line.to, level.dig_radius, level.dig_radius - 0.14f * scale,
                    gfx::faded(colour, 0.85f * freshness(*spade)));
}

}  // namespace

void draw_hands(const level::Level& level, const RenderState& state, PrimitiveBatch& primitives) {
    draw_marks(level, state.hand, state.tick, palette::cream, primitives);
    if (state.ghost_opacity == 0) return;
    const gfx::Colour colour = gfx::faded(palette::frost, 0.6f * state.ghost_opacity);
    draw_marks(level, state.ghost_hand, state.tick, colour, primitives);
    for (const std::size_t button : state.ghost_buttons) {
        const Aabb bounds = geometry::bounds_of(level.signals[button].outline);
        const float radius = std::max(bounds.size().x, bounds.size().y) / 2 + 0.6f * style_scale_of(level);
        primitives.ring(bounds.centre(), radius, radius - 0.18f * style_scale_of(level), colour);
    }
}

}  // namespace slosh::render
