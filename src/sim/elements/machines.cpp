#include "slosh/sim/elements/machines.h"

#include <algorithm>

namespace slosh::sim {
namespace {

constexpr float zone_fade = 0.8f;  // In each tick.
constexpr float min_zone_strength = 0.02f;
// Per tick. The load is smoothed, so a splash breaks less than a steady load.
constexpr float strain_rate = 0.15f;
constexpr float min_ink_on_star = 0.15f;  // As a fraction of the star's radius squared.

bool is_removable(const level::Body& body) {
    return body.strength || body.steel;
}

}  // namespace

int MachineState::stars_taken() const {
    return static_cast<int>(
        std::count_if(stars.begin(), stars.end(), [](RemovedAt star) { return star.is_removed(); }));
}

Machines::Machines(const SimContext& context)
    : circuit_(context.level.signals),
      ice_(context.level),
      zone_strengths_(context.level.zones.size()),
      tap_offsets_(context.level.taps.size()) {
    const level::Level& level = context.level;
    for (const level::Tap& tap : level.taps) state_.stocks.push_back(tap.stock);
    state_.strains.resize(level.bodies.size());
    state_.bodies.resize(level.bodies.size());
    state_.ropes.resize(level.ropes.size());
    state_.stars.resize(level.stars.size());
    state_.waypoints.resize(level.waypoints.size());
    state_.pipes.resize(level.pipes.size());

    for (const level::Zone& zone : level.zones) zones_.emplace_back(zone.outline);
    for (const level::Signal& signal : level.signals)
        sensor_counters_.emplace_back(signal.outline, signal.filter);
    for (const level::Star& star : level.stars)
        stars_.emplace_back(geometry::disc(star.centre, star.radius, star.radius / 20));
    for (const level::Body& body : level.bodies) outlines_.push_back(level::local_shape_of(body).outline);
    for (const level::Drain& drain : level.drains) drains_.emplace_back(drain.outline);
    for (const level::Waypoint& waypoint : level.waypoints)
        waypoint_counters_.emplace_back(waypoint.outline, physics::ParticleFilter());
    std::vector<level::Event> ignored_events;
    update_signals(context, 0, {}, ignored_events);
}

template <class Visit>
void Machines::for_each_enabled_zone(const level::Level& level, const Visit& visit) const {
    for (std::size_t i = 0; i < level.zones.size(); ++i) {
        if (circuit_.is_enabled(level.zones[i].when)) visit(level.zones[i], i);
    }
}

void Machines::begin_tick(const SimContext& context, int tick, std::vector<level::Event>& events) {
    const level::Level& level = context.level;
    for (std::size_t i = 0; i < level.taps.size(); ++i) run_tap(context, i, events);
    for (std::size_t i = 0; i < level.pipes.size(); ++i)
        run_pipe(context, i, circuit_.is_enabled(level.pipes[i].when), tick, state_.pipes[i], events);
    for (std::size_t i = 0; i < level.drains.size(); ++i) {
        const bool is_open = circuit_.is_enabled(level.drains[i].when);
        context.liquid.set_drain_open(i, is_open);
        if (context.flood) context.flood->set_drain_open(i, is_open);
    }
    for (std::size_t i = 0; i < level.bodies.size(); ++i) {
        if (!circuit_.is_enabled(level.bodies[i].when)) context.bodies.switch_off(i);
    }
    // The liquid's pressure takes a few ticks to follow its load. If a strong force ended at once, the
    // pressure that had held it would throw the liquid.
    for (std::size_t i = 0; i < level.zones.size(); ++i) {
        float& strength = zone_strengths_[i];
        strength = circuit_.is_enabled(level.zones[i].when) ? 1 : strength * zone_fade;
        if (strength < min_zone_strength) strength = 0;
        if (strength > 0 && strength < 1 && level.zones[i].def->push_liquid != nullptr)
            context.liquid.expect_unloading();
    }
    for_each_enabled_zone(level, [&](const level::Zone& zone, std::size_t index) {
        if (context.flood && zone.def->flood_velocity != nullptr) context.flood->run_jet(index);
        if (zone.def->push_body != nullptr) push_bodies(context, index);
    });
}

void Machines::push_bodies(const SimContext& context, std::size_t zone_index) const {
    const level::Zone& zone = context.level.zones[zone_index];
    for (std::size_t i = 0; i < context.bodies.body_states().size(); ++i) {
        const physics::BodyState& state = context.bodies.body_states()[i];
        const bool is_steel = i < context.level.bodies.size() && context.level.bodies[i].steel;
        const level::BodyNearZone body{zones_[zone_index], state.pose.position, state.velocity,
                                       context.bodies.density(i), is_steel};
        if (const std::optional<Vec2> acceleration = zone.def->push_body(zone, body))
            context.bodies.accelerate(i, *acceleration);
    }
}

void Machines::run_tap(const SimContext& context, std::size_t index, std::vector<level::Event>& events) {
    const level::Tap& tap = context.level.taps[index];
    int& stock = state_.stocks[index];
    if (stock == 0 || !circuit_.is_enabled(tap.when)) return;
    int poured = 0;
    float& offset = tap_offsets_[index];
    offset += glm::length(tap.velocity) / physics::ticks_per_second;
    while (offset >= level::Tap::row_gap * context.level.spacing) {
        offset -= level::Tap::row_gap * context.level.spacing;
        poured += context.flood
                      ? std::min(tap.row_size, stock - poured)
                      : context.liquid.emit({tap.mouth, tap.velocity, offset, tap.row_size, tap.material},
                                            stock - poured);
    }
    if (context.flood) context.flood->pour(index, poured);
    stock -= poured;
    if (poured > 0) events.push_back({level::Event::Kind::poured, index, poured});
}

void Machines::apply_liquid_forces(const SimContext& context) const {
    for (std::size_t i = 0; i < zones_.size(); ++i) {
        const level::Zone& zone = context.level.zones[i];
        if (zone.def->push_liquid != nullptr && zone_strengths_[i] > 0)
            zone.def->push_liquid(zone, {context.level, zones_[i], context.liquid, zone_strengths_[i]});
    }
}

int Machines::drain(const SimContext& context) const {
    int lost = 0;
    for (std::size_t i = 0; i < drains_.size(); ++i) {
        const level::Drain& drain = context.level.drains[i];
        if (circuit_.is_enabled(drain.when)) lost += context.liquid.remove_in(drains_[i], drain.liquids);
    }
    return lost;
}

void Machines::cut_rope(const SimContext& context, std::size_t rope, int tick) {
    state_.ropes[rope].set(tick);
    context.bodies.set_cut(rope, true);
}

void Machines::end_tick(const SimContext& context, int tick, GoalSet met_goals,
                        std::vector<level::Event>& events) {
    run_chemistry(context, tick, events);
    ice_.end_tick(context, {circuit_, zones_, [&](const Aabb& box) { return bodies_in(context, box); }}, tick,
                  events);
    break_bodies(context, tick, events);
    burn_ropes(context, tick, events);
    collect_stars(context, tick, events);
    reach_waypoints(context, tick, events);
    update_signals(context, tick, met_goals, events);
}

void Machines::run_chemistry(const SimContext& context, int tick, std::vector<level::Event>& events) const {
    for_each_enabled_zone(context.level, [&](const level::Zone& zone, std::size_t index) {
        if (zone.def->change_liquid != nullptr)
            zone.def->change_liquid(zone, {context.level, zones_[index], context.liquid});
        if (zone.def->agent) context.liquid.apply_agent(zones_[index], *zone.def->agent, tick);
    });
    const physics::ReactionStats stats = context.liquid.react(tick);
    if (stats.reacted > 0) events.push_back({level::Event::Kind::reacted, 0, stats.reacted});
    if (stats.consumed > 0) events.push_back({level::Event::Kind::consumed, 0, stats.consumed});
}

void Machines::break_bodies(const SimContext& context, int tick, std::vector<level::Event>& events) {
    for (std::size_t i = 0; i < context.level.bodies.size(); ++i) {
        const level::Body& body = context.level.bodies[i];
        if (!is_removable(body) || state_.bodies[i].is_removed()) continue;
        float& strain = state_.strains[i];
        if (body.strength)
            strain += (glm::length(context.bodies.force_on(i)) / *body.strength - strain) * strain_rate;
        const Pose& pose = context.bodies.body_states()[i].pose;
        const bool swallowed = body.steel && !body.drive && !body.joint && is_swallowed(context, i);
        if (strain < 1 && !swallowed) continue;
        state_.bodies[i].set(tick);
        events.push_back({swallowed ? level::Event::Kind::swallowed : level::Event::Kind::broke, i});
        context.bodies.set_absent(i, true);
        context.liquid.set_absent(i, true);
        context.liquid.wake_in(pose.to_world(geometry::bounds_of(outlines_[i])));
    }
}

bool Machines::is_swallowed(const SimContext& context, std::size_t body) const {
    const physics::BodyState& state = context.bodies.body_states()[body];
    const Vec2 before = state.pose.position - state.velocity / static_cast<float>(physics::ticks_per_second);
    for (std::size_t i = 0; i < drains_.size(); ++i) {
        const level::Drain& drain = context.level.drains[i];
        if (drain.takes_all() && circuit_.is_enabled(drain.when) &&
            drains_[i].intersects_segment(before, state.pose.position))
            return true;
    }
    return false;
}

void Machines::burn_ropes(const SimContext& context, int tick, std::vector<level::Event>& events) {
    const level::Level& level = context.level;
    const physics::MaterialSet hot_liquids = level.hot_materials();
    if (hot_liquids == 0 && !physics::has_material(level.materials, physics::materials::heat)) return;
    const auto is_hot = [&](Vec2 from, Vec2 to) {
        for (std::size_t z = 0; z < zones_.size(); ++z) {
            const level::Zone& zone = level.zones[z];
            if (zone.def->agent == physics::materials::heat && circuit_.is_enabled(zone.when) &&
                zones_[z].intersects_segment(from, to))
                return true;
        }
        return context.liquid.reaches({from, to, level.spacing}, hot_liquids);
    };
    for (std::size_t i = 0; i < level.ropes.size(); ++i) {
        if (state_.ropes[i].is_removed()) continue;
        const std::vector<Vec2> points = context.bodies.rope_points(i);
        if (std::adjacent_find(points.begin(), points.end(), is_hot) == points.end()) continue;
        cut_rope(context, i, tick);
        events.push_back({level::Event::Kind::burnt, i});
    }
}

void Machines::collect_stars(const SimContext& context, int tick, std::vector<level::Event>& events) {
    for (std::size_t i = 0; i < stars_.size(); ++i) {
        if (state_.stars[i].is_removed()) continue;
        const level::Star& star = context.level.stars[i];
        bool touched =
            context.flood
                ? context.flood->count_in(stars_[i], {}).all >
                      static_cast<int>(min_ink_on_star * square(star.radius / context.level.spacing))
                : context.liquid.touches({star.centre, star.centre, star.radius}, physics::any_liquid);
        for (std::size_t body = 0; body < context.bodies.body_states().size() && !touched; ++body)
            touched = touches(context, body, stars_[i]);
        if (!touched) continue;
        state_.stars[i].set(tick);
        events.push_back({level::Event::Kind::collected, i});
    }
}

void Machines::reach_waypoints(const SimContext& context, int tick, std::vector<level::Event>& events) {
    const level::Level& level = context.level;
    for (std::size_t i = 0; i < level.waypoints.size(); ++i) {
        if (state_.has_reached(i)) continue;
        const int held = waypoint_counters_[i].read(context.liquid, context.flood).all;
        const auto has_its_body_here = [&](const level::Goal& goal) {
            return goal.body && touches(context, *goal.body, waypoint_counters_[i].region());
        };
        const bool has_liquid =
            held > 0 && (static_cast<float>(held) * square(level.spacing) >= level.waypoints[i].area ||
                         10 * held >= context.count());
        if (!has_liquid && std::none_of(level.goals.begin(), level.goals.end(), has_its_body_here)) continue;
        state_.waypoints[i].set(tick);
        events.push_back({level::Event::Kind::reached, i});
    }
}

void Machines::update_signals(const SimContext& context, int tick, GoalSet met_goals,
                              std::vector<level::Event>& events) {
    const std::size_t first = events.size();
    const auto read = [&](std::size_t index) {
        const level::Signal& signal = context.level.signals[index];
        if (signal.kind == level::Signal::Kind::goal) return met_goals[signal.subject] ? 1.0f : 0;
        return read_sensor(context, index) / signal.threshold;
    };
    circuit_.update(tick, std::cref(read), events);
    for (const level::Event& change : std::span(events).subspan(first)) {
        for (std::size_t i = 0; i < zones_.size(); ++i) {
            if (context.level.zones[i].when == change.subject) context.liquid.wake_in(zones_[i].bounds());
        }
        for (std::size_t i = 0; i < drains_.size(); ++i) {
            if (context.level.drains[i].when == change.subject && !drains_[i].bounds().empty())
                context.liquid.wake_in(drains_[i].bounds());
        }
    }
}

float Machines::read_sensor(const SimContext& context, std::size_t index) {
    const level::Signal& signal = context.level.signals[index];
    if (signal.kind == level::Signal::Kind::turned)
        return static_cast<float>(context.bodies.angle(signal.subject));
    const physics::ParticleCount count = sensor_counters_[index].read(context.liquid, context.flood);
    float sum = static_cast<float>(signal.kind == level::Signal::Kind::plate ? count.mass : count.matching) *
                square(context.level.spacing);
    for (std::size_t body = 0; signal.senses_bodies && body < context.bodies.body_states().size(); ++body) {
        if (touches(context, body, sensor_counters_[index].region())) sum += context.bodies.mass(body);
    }
    return sum;
}

const geometry::Outline& Machines::outline_of(std::size_t body) const {
    return body < outlines_.size() ? outlines_[body] : ice_.blocks()[body - outlines_.size()]->outline;
}

geometry::Outline Machines::bodies_in(const SimContext& context, const Aabb& box) const {
    geometry::Outline all;
    for (std::size_t i = 0; i < outlines_.size(); ++i) {
        const Pose& pose = context.bodies.body_states()[i].pose;
        if (state_.bodies[i].is_removed() || !pose.to_world(geometry::bounds_of(outlines_[i])).overlaps(box))
            continue;
        for (geometry::Loop& loop : geometry::transformed(outlines_[i], pose)) all.push_back(std::move(loop));
    }
    return all;
}

// Driven bodies do not count: they press no plates and collect no stars.
bool Machines::touches(const SimContext& context, std::size_t body, const geometry::Region& region) const {
    if (body < outlines_.size() && (context.level.bodies[body].drive || state_.bodies[body].is_removed()))
        return false;
    const geometry::Outline& outline = outline_of(body);
    const Pose& pose = context.bodies.body_states()[body].pose;
    if (!pose.to_world(geometry::bounds_of(outline)).overlaps(region.bounds())) return false;
    bool meets = false;
    geometry::for_each_edge(outline, [&](Vec2 from, Vec2 to) {
        meets = meets || region.intersects_segment(pose.to_world(from), pose.to_world(to));
    });
    if (meets) return true;
    // No edge of the body meets the region, so the body covers each piece of it wholly or not at all.
    const geometry::Region inside(outline);
    return region.any_corner([&](Vec2 corner) { return inside.contains(pose.to_local(corner)); });
}

void Machines::save(const level::Level& level, ByteWriter& out) const {
    circuit_.save(out);
    out.put_raw(std::span(zone_strengths_));
    for (std::size_t i = 0; i < tap_offsets_.size(); ++i) out.put_all(tap_offsets_[i], state_.stocks[i]);
    for (std::size_t i = 0; i < level.bodies.size(); ++i) {
        if (is_removable(level.bodies[i])) out.put_all(state_.strains[i], state_.bodies[i]);
    }
    out.put_raw(std::span(state_.ropes));
    out.put_raw(std::span(state_.stars));
    out.put_raw(std::span(state_.waypoints));
    for (const PipeState& pipe : state_.pipes) {
        out.put_list(pipe.parcels);
        out.put(pipe.offset);
    }
}

void Machines::load(const SimContext& context, ByteReader& in) {
    circuit_.load(in);
    in.get_raw(std::span(zone_strengths_));
    for (std::size_t i = 0; i < tap_offsets_.size(); ++i) in.get_all(tap_offsets_[i], state_.stocks[i]);
    for (std::size_t i = 0; i < context.level.bodies.size(); ++i) {
        if (is_removable(context.level.bodies[i])) in.get_all(state_.strains[i], state_.bodies[i]);
        context.bodies.set_absent(i, state_.bodies[i].is_removed());
        context.liquid.set_absent(i, state_.bodies[i].is_removed());
    }
    in.get_raw(std::span(state_.ropes));
    in.get_raw(std::span(state_.stars));
    in.get_raw(std::span(state_.waypoints));
    for (PipeState& pipe : state_.pipes) {
        in.get_list(pipe.parcels);
        in.get_all(pipe.offset);
    }
    for (std::size_t i = 0; i < state_.ropes.size(); ++i)
        context.bodies.set_cut(i, state_.ropes[i].is_removed());
}

}  // namespace slosh::sim
