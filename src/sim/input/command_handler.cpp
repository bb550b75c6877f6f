#include "sim/input/command_handler.h"

#include "slosh/sim/elements/rope_shape.h"

#include <cmath>

namespace slosh::sim {

std::vector<std::size_t> ropes_cut_by(std::span<const Vec2> line, const level::Level& level,
                                      const physics::Bodies& bodies, const MachineState& state) {
    const auto is_gone = [&](const physics::Rope::End& end) {
        return end.body && state.bodies[*end.body].is_removed();
    };
    std::vector<std::size_t> cut;
    for (std::size_t i = 0; i < level.ropes.size(); ++i) {
        const physics::Rope& rope = level.ropes[i];
        if (rope.is_cuttable && !state.ropes[i].is_removed() && !is_gone(rope.from) && !is_gone(rope.to) &&
            crosses_rope(line, bodies.rope_points(i), rope.length))
            cut.push_back(i);
    }
    return cut;
}

void CommandHandler::operator()(const level::Dig& dig) const {
    if (context.sand == nullptr) return;
    const level::Level& level = context.level;
    double area = 0;
    // Cropping keeps the arithmetic precise, however far from the board the line goes.
    const Aabb near = context.sand->bounds().expanded(level.spacing);
    for (const geometry::Stroke& stroke : geometry::pieces_within({dig.line, level.dig_radius}, near)) {
        stroke.for_each_segment([&](Vec2 from, Vec2 to) {
            const geometry::Terrain::Change change = context.sand->dig(from, to, level.dig_radius);
            area += change.area;
            for (const Aabb& box : change.boxes) {
                context.liquid.update_sand(box);
                context.liquid.wake_in(
                    box.intersection(Segment{from, to}.bounds().expanded(level.dig_radius + level.spacing)));
            }
        });
    }
    if (area > 0)
        events.push_back(
            {level::Event::Kind::dug, 0, static_cast<int>(std::ceil(area / square(level.spacing)))});
}

void CommandHandler::operator()(const level::Press& press) const {
    for (std::size_t i = 0; i < context.level.signals.size(); ++i) {
        const level::Signal& signal = context.level.signals[i];
        if (signal.kind == level::Signal::Kind::button && signal.id == press.button)
            machines.press(i, press.is_down);
    }
}

void CommandHandler::operator()(const level::Cut& cut) const {
    for (const std::size_t rope : ropes_cut_by(cut.line, context.level, context.bodies, machines.state())) {
        machines.cut_rope(context, rope, tick);
        events.push_back({level::Event::Kind::cut, rope});
    }
}

void CommandHandler::operator()(const level::PourLiquid& pour) const {
    constexpr int stream_width = 9;      // In particles.
    constexpr float stream_gap = 1.05f;  // The spacings between rows. Each tick emits one row.
    const level::Level& level = context.level;
    if (context.flood || pour.material >= level.liquid_count() ||
        !physics::has_material(level.materials, pour.material) || !level.board().contains(pour.at))
        return;
    const Vec2 down = glm::length(gravity) > 0 ? glm::normalize(gravity) : Vec2(0, -1);
    const float speed = stream_gap * level.spacing * physics::ticks_per_second;
    context.liquid.emit(
        {pour.at, down * (level.liquids[pour.material].material.gas ? -speed : speed), level.spacing / 2,
         stream_width, physics::ParticleMaterial::of(pour.material), stream_gap / 2},
        stream_width);
}

void CommandHandler::operator()(const level::EraseLiquid& erase) const {
    constexpr float outline_tolerance = 0.01f;  // In metres.
    const Aabb reach = context.level.board().expanded(erase.stroke.radius);
    const geometry::Drawing drawing = geometry::cropped({{}, {erase.stroke}}, reach);
    if (erase.stroke.radius <= 0 || drawing.strokes.empty()) return;
    erasers.emplace_back(geometry::make_shape(drawing, outline_tolerance).outline);
    context.liquid.wake_in(erasers.back().bounds());
}

}  // namespace slosh::sim
