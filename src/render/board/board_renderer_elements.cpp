// This file draws each kind of level element. board_renderer.cpp sets the drawing order.

#include "render/board/board_renderer.h"
#include "render/board/board_style.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh::render {
namespace {

// These values must match overlay.frag.
enum class OverlayPattern : std::uint8_t { grate, plate, sensor };

// A zone's shader gets each of the zone's keys as a uniform called `key_NAME`. A dye arrives as its colour.
void set_key_uniforms(const gfx::Program& program, const level::Zone& zone) {
    for (std::size_t i = 0; i < zone.values.size(); ++i) {
        const std::string name = "key_" + std::string(zone.def->keys[i].name);
        const level::Zone::Value& value = zone.values[i];
        if (const auto* const number = std::get_if<float>(&value)) program.set(name.c_str(), *number);
        if (const auto* const whole = std::get_if<int>(&value))
            program.set(name.c_str(), static_cast<float>(*whole));
        if (const auto* const vector = std::get_if<Vec2>(&value)) program.set(name.c_str(), *vector);
        if (const auto* const dye = std::get_if<physics::Dye>(&value))
            program.set(name.c_str(),
                        *dye == physics::Dye(0) ? glm::vec3(palette::cream) : surface::colour_of(*dye));
    }
}

template <class Enum>
float enum_to_uniform(Enum value) {
    return static_cast<float>(static_cast<int>(value));
}

}  // namespace

void BoardRenderer::draw_ice(const RenderState& state) {
    // The program is compiled at the level's start, and not when the first block forms.
    if (!level().makes_ice() && state.ice.empty()) return;
    const gfx::Program& program = use(Shape::quad, "board/ice");
    for (std::size_t i = 0; i < state.ice.size(); ++i) {
        const auto& [block, sdf, colour] = render_data_->ice[i];
        program.set("paint", colour)
            .set("inradius", sdf.inradius)
            .set("pattern_origin", block->origin_when_frozen)
            .set("age", display_.reduced_motion
                            ? 9
                            : seconds_ - static_cast<float>(block->frozen_tick) / physics::ticks_per_second);
        draw_sdf(program, sdf, state.ice[i].pose_before(state.lag));
    }
}

// These are not baked, because a signal shuts them or they have the colour of their liquid.
void BoardRenderer::draw_other_drains(const RenderState& state) {
    for (const auto& [index, sdf] : render_data_->geometry.drains) {
        const level::Drain& drain = level().drains[index];
        if (drain.is_plain()) continue;
        draw_sdf(use(Shape::quad, "board/drain")
                     .set("warning", glm::vec3(display_colour(drain, level())))
                     .set("is_open", state.is_powered(drain.when) ? 1.0f : 0.0f),
                 sdf);
    }
}

void BoardRenderer::draw_buttons(const RenderState& state) {
    if (render_data_->geometry.buttons.empty()) return;
    flush_primitives();
    const gfx::Program& program = use(Shape::quad, "board/button");
    for (const auto& [index, sdf] : render_data_->geometry.buttons) {
        const level::Signal& signal = level().signals[index];
        program.set("paint", glm::vec3(Wiring::colour_of(level(), index)))
            .set("inradius", sdf.inradius)
            .set("is_held", state.signals[index].progress)
            .set("is_on", state.signals[index].on ? 1.0f : 0.0f)
            .set("toggles", signal.toggles ? 1.0f : 0.0f);
        draw_sdf(program.set("extent", geometry::bounds_of(signal.outline)), sdf);
    }
}

void BoardRenderer::draw_zones(const RenderState& state) {
    const StaticGeometry& geometry = render_data_->geometry;
    for (std::size_t i = 0; i < geometry.zones.size(); ++i) {
        const level::Zone& zone = level().zones[i];
        const gfx::Program& program = use(Shape::quad, fmt::format("zones/{}", zone.def->name));
        set_key_uniforms(program, zone);
        program.set("is_on", state.is_powered(zone.when) ? 1.0f : 0.0f);
        draw_sdf(program.set("extent", geometry::bounds_of(zone.outline)), geometry.zones[i]);
    }
    if (geometry.sensors.empty() && !geometry.grates) return;
    const gfx::Program& program = use(Shape::quad, "board/overlay");
    for (const auto& [index, sensor] : geometry.sensors) {
        const level::Signal& signal = level().signals[index];
        program
            .set("pattern",
                 enum_to_uniform(signal.kind == level::Signal::Kind::plate ? OverlayPattern::plate
                                                                           : OverlayPattern::sensor))
            .set("is_on", state.signals[index].on ? 1.0f : 0.0f)
            .set("paint", glm::vec3(signal.loses ? palette::coral : Wiring::colour_of(level(), index)))
            .set("reading", Vec2(state.signals[index].progress, sensor.fill_line));
        draw_sdf(program.set("extent", geometry::bounds_of(signal.outline)), sensor.sdf);
    }
    if (geometry.grates && !for_view3d_)
        draw_sdf(program.set("pattern", enum_to_uniform(OverlayPattern::grate)), *geometry.grates);
}

void BoardRenderer::draw_stars(const RenderState& state) {
    const StaticGeometry& geometry = render_data_->geometry;
    if (!geometry.star) return;
    const gfx::Program& program = use(Shape::quad, "board/body");
    set_material(program, {level::SolidMaterial::copper, gfx::rgb(0xFFD234)}, blank_texture_);
    program.set("inradius", geometry.star->inradius).set("hub", 0.0f).set("ball_radius", 0.0f);
    for (std::size_t i = 0; i < level().stars.size(); ++i) {
        const level::Star& star = level().stars[i];
        const float taken = state.removal_progress(state.machine_state.stars[i]);
        const Vec2 axis(direction(0.15 * std::sin(2 * seconds_ + static_cast<float>(i)) + 2 * taken));
        draw_sdf(program.set("opacity", 1 - taken), *geometry.star,
                 {star.centre, axis * (1.2f * star.radius / geometry.style_scale * (1 + 1.5f * taken))});
    }
}

void BoardRenderer::draw_goal_glows(const Aabb& area) {
    for (std::size_t i = 0; i < level().goals.size(); ++i) {
        const level::Goal& goal = level().goals[i];
        const SdfTexture& sdf = render_data_->geometry.goals[i].sdf;
        if (!sdf.box.overlaps(area)) continue;
        draw_sdf(use(Shape::quad, "scenery/goal_glow")
                     .set("extent", geometry::bounds_of(goal.outline))
                     .set("paint", glm::vec3(display_colour(goal, level())))
                     .set("ringed", is_drawn_as_ring(goal, level()) ? 1.0f : 0.0f),
                 sdf);
    }
}

void BoardRenderer::draw_goal_lines(const RenderState& state) {
    for (std::size_t i = 0; i < state.goal_progress.goals.size(); ++i) {
        const gfx::Program& program = use(
            Shape::mesh, "board/goal", is_drawn_as_ring(level().goals[i], level()) ? "#define RINGED" : "");
        const StaticGeometry::FillRegion& goal = render_data_->geometry.goals[i];
        const sim::GoalProgress::Goal& progress = state.goal_progress.goals[i];
        program
            .set("paint", glm::vec3(progress.is_open ? display_colour(level().goals[i], level())
                                                     : 0.6f * palette::mist))
            .set("limit_line", goal.limit_line);
        program.set("impure", progress.pure && progress.held <= progress.limit ? 0.0f : 1.0f);
        program.set("overlaps",
                    static_cast<float>(std::min<std::size_t>(level().goals[i].overlaps.size(), 2)));
        program.set("filled", progress.fullness());
        program.set("fill_line", goal.fill_line).set("met", progress.met() ? 1.0f : 0.0f);
        program.set("extent", geometry::bounds_of(level().goals[i].outline));
        program.set("box", goal.sdf.box)
            .set("sdf", goal.sdf.texture, own_unit)
            .set("sdf_texel", goal.sdf.texel_size);
        triangles_.set(goal.line_cells);
        triangles_.draw();
    }
}

void BoardRenderer::draw_bodies(const RenderState& state) {
    const std::vector<SolidStyle>& styles = render_data_->geometry.body_styles;
    std::vector<gfx::GpuImage> tiles(styles.size());
    std::transform(styles.begin(), styles.end(), tiles.begin(),
                   [&](const SolidStyle& style) { return tile_of(style); });
    const gfx::Program* program = nullptr;
    for (std::size_t i = 0; i < state.bodies.size(); ++i) {
        const level::Body& body = level().bodies[i];
        if (program == nullptr || body.strength.has_value() != level().bodies[i - 1].strength.has_value())
            program = &use(Shape::quad, "board/body", body.strength ? "#define BRITTLE" : "");
        const SdfTexture& sdf = render_data_->geometry.bodies[i];
        // A broken body crumbles in place. A body that a drain swallows shrinks away.
        const float removal = state.removal_progress(state.machine_state.bodies[i]);
        const bool broken = state.machine_state.strains[i] >= 1;
        Pose pose = state.bodies[i];
        if (!broken) pose.axis *= 1 - 0.8f * removal;
        set_material(*program, styles[i], *tiles[i])
            .set("strain", std::min(state.machine_state.strains[i], 1.0f) + 6 * removal)
            .set("opacity", 1 - square(removal))
            .set("inradius", sdf.inradius)
            .set("hub", body.drive && body.drive->angular_velocity != 0 ? 1.0f : 0.0f);
        if (removal < 1) draw_sdf(program->set("ball_radius", ball_radius_of(body).value_or(0)), sdf, pose);
    }
}

}  // namespace slosh::render
