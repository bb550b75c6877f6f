#include "slosh/render/moment.h"

#include "slosh/render/palette.h"

#include <algorithm>
#include <utility>

namespace slosh {

void Moment::capture(const Simulation& simulation, Tilt board_tilt) {
    const Liquid& liquid = simulation.liquid();
    particles.clear();
    liquid.list_active(particles);
    lag = 0;
    // Stones are never removed except by a restore, and a restore also changes the sleepers' revision. So the
    // number of stones is enough to detect a change in them.
    const std::uint64_t edition = liquid.frozen_edition() << 24U | liquid.stones().size();
    if (std::exchange(frozen_edition, edition) != edition) {
        frozen.clear();
        liquid.list_frozen(frozen);
        // Each stone is added twice. Otherwise a crust between two liquids would hardly show.
        for (const Vec2 stone : liquid.stones())
            frozen.insert(frozen.end(), 2, {stone, Vec2(0), 0, Stuff::of(kind::stone)});
    }
    tick = simulation.ticks();
    wear = simulation.works().wear();
    signals.assign(simulation.works().circuit().states().begin(),
                   simulation.works().circuit().states().end());
    bodies.clear();
    for (const Motion& motion : simulation.bodies().motions().first(simulation.level().bodies.size()))
        bodies.push_back(motion.pose);
    if (simulation.flood()) flood = simulation.flood()->flow();
    ice.clear();
    for (std::size_t i = 0; i < simulation.ice().floes().size(); ++i)
        ice.push_back({simulation.ice().floes()[i], simulation.ice_motions()[i]});
    chills.assign(simulation.ice().chills().begin(), simulation.ice().chills().end());
    tilt = within_limits(simulation.level(), board_tilt);
    tally = simulation.rules().tally();
    winning = static_cast<float>(simulation.rules().ticks_met()) / Rules::ticks_to_win;
    census = liquid.census();
}

void Moment::capture_ghost(const Simulation& best) {
    ghost = best.particles();
    ghost_solids.clear();
    const auto add = [&](const Outline& outline, const Pose& pose) {
        for (Loop& loop : placed(outline, pose)) ghost_solids.push_back(std::move(loop));
    };
    for (std::size_t i = 0; i < best.level().bodies.size(); ++i) {
        const Body& body = best.level().bodies[i];
        if (!body.drive && !body.joint && !body.strength && !best.works().wear().bodies[i].is_gone())
            add(best.works().outline_of(i), best.bodies().motions()[i].pose);
    }
    for (std::size_t i = 0; i < best.ice().floes().size(); ++i)
        add(best.ice().floes()[i]->outline, best.ice_motions()[i].pose);
}

void Moment::look_through(Lens chosen, const Simulation& simulation) {
    lens = chosen;
    if (flood) particles = lens == Lens::game ? std::vector<Particle>() : simulation.particles();
    if (lens == Lens::state || lens == Lens::colliders) innards = simulation.liquid().innards();
}

float Moment::fading(Fate fate) const {
    constexpr float seconds_to_go = 0.4f;
    return fate.is_gone()
               ? std::clamp((seconds() - static_cast<float>(fate.tick()) / ticks_per_second) / seconds_to_go,
                            0.001f, 1.0f)
               : 0;
}

Field field_for(const Level& level) {
    if (level.is_plain()) return {level.size, level.spacing};
    Inks inks{level.kinds & (any_liquid | only(kind::stone)), {}, level.dyed};
    for (std::size_t kind = 0; kind < level.liquids.size(); ++kind)
        inks.colours[kind] = rgb(level.liquids[kind].colour);
    inks.colours[kind::stone] = palette::stone;
    return {level.size, level.spacing, inks};
}

Field::Patch Moment::splat(Field& field, std::uint64_t& splatted) const {
    if (std::exchange(splatted, frozen_edition) != frozen_edition) field.set_frozen(frozen);
    return field.splat(particles, lag);
}

}  // namespace slosh
