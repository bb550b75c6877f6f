#include "sim/input/command_handler.h"

namespace slosh::sim {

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
