#include "slosh/physics/grid/ink_scene.h"

#include "slosh/geometry/shape.h"

#include <cmath>

namespace slosh::physics {
namespace {

// These are the values at 100%. Lengths are in scene heights, and times are in seconds.
constexpr float jet_speed = 0.5f;
constexpr float full_gravity = 0.6f;
constexpr float full_viscosity = 4e-4f;
constexpr float full_noise = 0.4f;
constexpr float ink_scene_drag = 0.05f;

float from_percent(int percentage) {
    return static_cast<float>(percentage) / 100;
}

}  // namespace

CellCoord ink_grid_size(int rows) {
    return {2 * std::lround(static_cast<float>(rows) * InkScene::width / 2), rows};
}

std::size_t InkScene::point_count() const {
    std::size_t sum = 0;
    for (const Mark& mark : marks) sum += mark.line.size();
    return sum;
}

GridStepParams InkScene::step_params(CellCoord size, float seconds) const {
    const auto rows = static_cast<float>(size.y);
    seconds *= from_percent(speed);
    return {.seconds = seconds,
            .viscosity = full_viscosity * from_percent(viscosity) * square(rows),
            .drag = ink_scene_drag,
            .gravity = {0, -full_gravity * rows},
            .weights = from_percent(weight) * Float4{0.6f, 0.6f, 0.6f, 0},
            .decay = splat(from_percent(decay)),
            .noise = full_noise * square(from_percent(noise)) * seconds};
}

RasterizedScene::RasterizedScene(const InkScene& scene, int rows)
    : sources(ink_grid_size(rows)), solid(ink_grid_size(rows)), start_ink(ink_grid_size(rows)) {
    for (const InkScene::Mark& mark : scene.marks)
        geometry::Stroke{mark.line, 0}.for_each_segment([&](Vec2 from, Vec2 to) { add(mark, from, to); });
}

void RasterizedScene::add(const InkScene::Mark& mark, Vec2 from, Vec2 to) {
    using enum InkScene::Mark::Tool;
    if (mark.tool == jet && glm::distance(from, to) < 1e-6f) return;
    const BrushStroke brush = mark.tool == ink
                                  ? soft_stroke(from, to, mark.radius)
                                  : BrushStroke{{to_cells(from), to_cells(to)}, radius_in_cells(mark.radius)};
    const Float4 colour{mark.colour.r, mark.colour.g, mark.colour.b, 0};
    const Vec2 velocity =
        mark.tool == jet ? glm::normalize(to - from) * (jet_speed * static_cast<float>(size().y)) : Vec2(0);
    const CellCoord low =
        glm::clamp(glm::min(brush.line.from, brush.line.to) - brush.radius, Vec2(1), Vec2(size()));
    const CellCoord high =
        glm::clamp(glm::max(brush.line.from, brush.line.to) + brush.radius, Vec2(1), Vec2(size()));
    const float wall_value = mark.tool == wall ? 1 : 0;
    const auto paint = [&](int i, float falloff) {
        if (mark.tool == ink) {
            start_ink[i] += (colour - start_ink[i]) * falloff;
            return;
        }
        if (mark.tool == erase) start_ink[i] = Float4{};
        solid[i] = wall_value;
        if (mark.tool != jet) sources.ink[i] = mark.tool == source ? colour : Float4{};
        if (mark.tool == source) return;
        sources.jet_strength[i] = mark.tool == jet ? 1 : 0;
        sources.jets.x[i] = velocity.x;
        sources.jets.y[i] = velocity.y;
    };
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            if (const float falloff = brush.falloff_at({x, y}); falloff != 0)
                paint(solid.index({x, y}), falloff);
        }
    }
}

Sources RasterizedScene::first_sources() const {
    Sources first = sources;
    for (int i = solid.begin(); i < solid.end(); ++i) first.ink[i] = max(first.ink[i], start_ink[i]);
    return first;
}

MacField RasterizedScene::walls() const {
    MacField open = open_faces(size());
    for (int axis = 0; axis < 2; ++axis) {
        for (int i = solid.begin(); i < solid.end(); i += 4)
            open[axis].set4(i, solid.get4(i) + solid.get4(i - open.step(axis)) > 0 ? 0 : open[axis].get4(i));
    }
    return open;
}

}  // namespace slosh::physics
