#include "slosh/render/render_state.h"

#include "slosh/render/palette.h"

#include <algorithm>
#include <utility>

namespace slosh::render {

void RenderState::capture(const sim::Simulation& simulation, level::Tilt board_tilt) {
    const physics::Liquid& liquid = simulation.liquid();
    threads = liquid.thread_pool();
    liquid.list_active(particles);
    lag = 0;
    // Stones are never removed except by a restore, and a restore also changes the sleepers' revision. So the
    // number of stones is enough to detect a change in them.
    const std::uint64_t revision = liquid.sleep_revision() << 24U | liquid.stones().size();
    if (std::exchange(sleeping_revision, revision) != revision) {
        sleeping.clear();
        liquid.list_sleeping(sleeping);
        // Each stone is added twice. Otherwise a crust between two liquids would hardly show.
        for (const Vec2 stone : liquid.stones())
            sleeping.insert(sleeping.end(), 2,
                            {stone, Vec2(0), 0, physics::ParticleMaterial::of(physics::materials::stone)});
    }
    tick = simulation.ticks();
    machine_state = simulation.machines().state();
    signals.assign(simulation.machines().circuit().states().begin(),
                   simulation.machines().circuit().states().end());
    bodies.clear();
    for (const physics::BodyState& body_state :
         simulation.bodies().body_states().first(simulation.level().bodies.size()))
        bodies.push_back(body_state.pose);
    if (simulation.flood()) flood = simulation.flood()->grid_state();
    if (simulation.sand() != nullptr && (!sand || sand->revision() != simulation.sand()->revision()))
        sand = *simulation.sand();
    hand.update(simulation);
    ice.clear();
    for (std::size_t i = 0; i < simulation.ice().blocks().size(); ++i)
        ice.push_back({simulation.ice().blocks()[i], simulation.ice_body_states()[i]});
    pending_freezes.assign(simulation.ice().pending_freezes().begin(),
                           simulation.ice().pending_freezes().end());
    liquid.list_bubbles(bubbles);
    tilt = level::clamp_tilt(simulation.level(), board_tilt);
    goal_progress = simulation.rules().progress();
    win_progress = static_cast<float>(simulation.rules().ticks_met()) / sim::Rules::ticks_to_win;
    liquid_stats = liquid.stats();
}

void RenderState::capture_ghost(const sim::Simulation& best_run) {
    ghost = best_run.particles();
    ghost_hand.update(best_run);
    ghost_buttons.clear();
    for (std::size_t i = 0; i < best_run.level().signals.size(); ++i) {
        if (best_run.machines().circuit().is_held(i)) ghost_buttons.push_back(i);
    }
    ghost_solids.clear();
    const auto add = [&](const geometry::Outline& outline, const Pose& pose) {
        for (geometry::Loop& loop : geometry::transformed(outline, pose))
            ghost_solids.push_back(std::move(loop));
    };
    for (std::size_t i = 0; i < best_run.level().bodies.size(); ++i) {
        const level::Body& body = best_run.level().bodies[i];
        if (!body.drive && !body.joint && !body.strength &&
            !best_run.machines().state().bodies[i].is_removed())
            add(best_run.machines().outline_of(i), best_run.bodies().body_states()[i].pose);
    }
    for (std::size_t i = 0; i < best_run.ice().blocks().size(); ++i)
        add(best_run.ice().blocks()[i]->outline, best_run.ice_body_states()[i].pose);
}

void RenderState::set_debug_view(DebugView chosen, const sim::Simulation& simulation) {
    debug_view = chosen;
    if (flood)
        particles = debug_view == DebugView::game ? std::vector<physics::Particle>() : simulation.particles();
    if (debug_view == DebugView::state || debug_view == DebugView::colliders ||
        debug_view == DebugView::pressure)
        debug_geometry = simulation.liquid().debug_geometry();
}

float RenderState::removal_progress(sim::RemovedAt removed_at) const {
    constexpr float fade_out_seconds = 0.4f;
    return removed_at.is_removed()
               ? std::clamp((seconds() - static_cast<float>(removed_at.tick()) / physics::ticks_per_second) /
                                fade_out_seconds,
                            0.001f, 1.0f)
               : 0;
}

surface::Field make_field(const level::Level& level, const Aabb& area) {
    // The depth is shaded on the scale of the frame, so that a large board looks like a small one.
    const float min_depth_radius = 1.57f * style_scale_of(level);
    if (level.is_plain_water()) return {area, level.spacing, min_depth_radius};
    surface::MaterialPalette material_palette{
        level.materials & (physics::any_liquid | physics::material_bit(physics::materials::stone)),
        {},
        level.dyed};
    for (std::size_t material_id = 0; material_id < level.liquids.size(); ++material_id)
        material_palette.colours[material_id] = gfx::rgb(level.liquids[material_id].colour);
    material_palette.colours[physics::materials::stone] = palette::stone;
    return {area, level.spacing, min_depth_radius, material_palette};
}

surface::Field::Patch RenderState::splat(surface::Field& field, std::uint64_t& splatted_revision) const {
    if (std::exchange(splatted_revision, sleeping_revision) != sleeping_revision)
        field.set_sleeping(sleeping);
    return field.splat_particles(particles, lag, threads.get());
}

}  // namespace slosh::render
