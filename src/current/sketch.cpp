#include "slosh/current/sketch.h"

#include "slosh/geometry/shape.h"

#include <cmath>

namespace slosh {
namespace {

// These are the values at 100%. Lengths are in scene heights, and times are in seconds.
constexpr float jet_speed = 0.5f;
constexpr float full_gravity = 0.6f;
constexpr float full_viscosity = 4e-4f;
constexpr float full_noise = 0.4f;
constexpr float pane_drag = 0.05f;

float share_of(int percentage) {
    return static_cast<float>(percentage) / 100;
}

}  // namespace

Cells grid_with(int rows) {
    return {2 * std::lround(static_cast<float>(rows) * Sketch::width / 2), rows};
}

std::size_t Sketch::points() const {
    std::size_t sum = 0;
    for (const Mark& mark : marks) sum += mark.line.size();
    return sum;
}

Stride Sketch::stride(Cells size, float seconds) const {
    const auto rows = static_cast<float>(size.y);
    seconds *= share_of(speed);
    return {.seconds = seconds,
            .viscosity = full_viscosity * share_of(viscosity) * square(rows),
            .drag = pane_drag,
            .gravity = {0, -full_gravity * rows},
            .weights = share_of(weight) * Four{0.6f, 0.6f, 0.6f, 0},
            .decay = spread(share_of(decay)),
            .noise = full_noise * square(share_of(noise)) * seconds};
}

Etching::Etching(const Sketch& sketch, int rows) : fixtures(grid_with(rows)), solid(grid_with(rows)) {
    for (const Sketch::Mark& mark : sketch.marks)
        Stroke{mark.line, 0}.for_each_segment([&](Vec2 from, Vec2 to) { add(mark, from, to); });
}

void Etching::add(const Sketch::Mark& mark, Vec2 from, Vec2 to) {
    using enum Sketch::Mark::Tool;
    if (mark.tool == jet && glm::distance(from, to) < 1e-6f) return;
    const Dab brush{{to_cells(from), to_cells(to)}, radius_in_cells(mark.radius)};
    const Vec2 velocity =
        mark.tool == jet ? glm::normalize(to - from) * (jet_speed * static_cast<float>(size().y)) : Vec2(0);
    const Cells low =
        glm::clamp(glm::min(brush.line.from, brush.line.to) - brush.radius, Vec2(1), Vec2(size()));
    const Cells high =
        glm::clamp(glm::max(brush.line.from, brush.line.to) + brush.radius, Vec2(1), Vec2(size()));
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            if (brush.share_at({x, y}) == 0) continue;
            const int i = solid.index({x, y});
            solid[i] = mark.tool == wall ? 1 : 0;
            if (mark.tool != jet)
                fixtures.sources[i] =
                    mark.tool == source ? Four{mark.colour.r, mark.colour.g, mark.colour.b, 0} : Four{};
            if (mark.tool == source) continue;
            fixtures.grip[i] = mark.tool == jet ? 1 : 0;
            fixtures.jets.x[i] = velocity.x;
            fixtures.jets.y[i] = velocity.y;
        }
    }
}

Faces Etching::walls() const {
    Faces open = open_faces(size());
    for (int axis = 0; axis < 2; ++axis) {
        for (int i = solid.begin(); i < solid.end(); i += 4)
            open[axis].set_four(i,
                                solid.four(i) + solid.four(i - open.step(axis)) > 0 ? 0 : open[axis].four(i));
    }
    return open;
}

}  // namespace slosh
