#include "slosh/sim/simulation.h"

#include "sim/input/command_handler.h"
#include "slosh/base/error.h"

#include <algorithm>
#include <cmath>

namespace slosh::sim {
namespace {

physics::LiquidWorldDef liquid_def_of(const level::Level& level,
                                      std::shared_ptr<const geometry::Terrain> sand) {
    physics::LiquidWorldDef def{
        level.size, level.spacing, level.gravity, 0, level.view == level::View::top, level.walls, {}};
    for (const level::Body& body : level.bodies) {
        def.bodies.push_back(
            {level::local_shape_of(body), body.drive.has_value(), body.drive && body.when, body.density});
        def.max_drive_speed = std::max(def.max_drive_speed, static_cast<float>(level::drive_speed_of(body)));
    }
    for (const level::Zone& zone : level.zones) {
        if (zone.def->max_acceleration != nullptr)
            def.max_zone_acceleration = std::max(def.max_zone_acceleration, zone.def->max_acceleration(zone));
    }
    for (std::size_t material_id = 0; material_id < level.liquids.size(); ++material_id)
        def.materials[material_id] = level.liquids[material_id].material;
    def.material_set = level.materials;
    def.dyed = level.dyed;
    def.reactions = level.reactions;
    def.air = level.air;
    def.coarsening = level.coarsening;
    for (const level::Drain& drain : level.drains) def.drains.push_back(drain.outline);
    def.sand = std::move(sand);
    return def;
}

physics::WorldDef rigid_def_of(const level::Level& level, const physics::Liquid& liquid,
                               std::shared_ptr<const geometry::Terrain> sand) {
    physics::WorldDef def{level.body_open_area,
                          {},
                          liquid.max_body_move(),
                          level.view == level::View::top,
                          level.ropes,
                          liquid.stone_radius(),
                          std::move(sand)};
    for (const level::Body& body : level.bodies) {
        def.bodies.push_back({level::local_shape_of(body), level::centre_of(body), body.density,
                              body.friction, body.bounce, body.drive, body.joint, body.when.has_value(),
                              body.through_walls, body.strength.has_value()});
    }
    return def;
}

SimContext fill_pools(const SimContext& context) {
    if (context.level.flood) {
        context.flood.emplace(context.level, context.bodies);
    } else {
        context.liquid.fill_pools(context.level.pools, context.bodies.body_states());
    }
    return context;
}

}  // namespace

int count_of(Events events, level::Event::Kind kind) {
    int count = 0;
    for (const level::Event& event : events) count += event.kind == kind ? event.count : 0;
    return count;
}

int net_loss_in(Events events) {
    return count_of(events, level::Event::Kind::drained) + count_of(events, level::Event::Kind::consumed) +
           count_of(events, level::Event::Kind::froze) - count_of(events, level::Event::Kind::melted) -
           count_of(events, level::Event::Kind::poured) + count_of(events, level::Event::Kind::piped_in) -
           count_of(events, level::Event::Kind::piped_out);
}

Simulation::Simulation(level::Level level, const physics::LiquidOptions& options)
    : level_(std::move(level)),
      digest_(level::digest_of(level_)),
      profiler_(options.profiler),
      sand_(level_.sand.empty() ? nullptr : std::make_shared<geometry::Terrain>(level_.sand, level_.spacing)),
      liquid_(liquid_def_of(level_, sand_), options),
      bodies_(rigid_def_of(level_, liquid_, sand_)),
      machines_(fill_pools(context())),
      rules_(rules_inputs()) {
    events_.reserve(level_.goals.size() + 2);
}

void Simulation::inherit(const Simulation& other, std::span<const std::size_t> bodies,
                         std::span<const Vec2> stones) {
    ticks_ = other.ticks_;
    for (std::size_t i = 0; i < bodies.size(); ++i) bodies_.copy_body_state(i, other.bodies_, bodies[i]);
    liquid_.copy_from(other.liquid_, stones, bodies_.body_states());
}

Events Simulation::tick(const level::TickInput& input) {
    const Vec2 gravity = level::gravity_at(level_, level::clamp_tilt(level_, input.tilt));
    events_.clear();
    machines_.begin_tick(context(), ticks_, events_);
    apply(input.commands, gravity);
    step_world(gravity);
    machines_.end_tick(context(), ticks_, rules_.settled_goals(level_), events_);
    rules_.update(rules_inputs(), events_);
    end_stage(profiler_, Stage::rules);
    return events_;
}

void Simulation::apply(std::span<const level::TickCommand> commands, Vec2 gravity) {
    erasers_.clear();
    commands_.assign(commands.begin(), commands.end());
    for (const level::TickCommand& command : commands)
        std::visit(CommandHandler{context(), machines_, ticks_, gravity, erasers_, events_}, command);
    end_stage(profiler_, Stage::rules);
}

// Moves the flood, the liquid and the bodies on by one tick. The liquid and the bodies take turns in each
// substep, so that each feels the other.
void Simulation::step_world(Vec2 gravity) {
    if (flood_) {
        flood_->step(gravity, bodies_, events_);
        end_stage(profiler_, Stage::pressure);
    }

    const int substeps = liquid_.begin_tick(gravity, bodies_.body_states());
    bodies_.begin_tick(ticks_, substeps, gravity, liquid_.stones());
    end_stage(profiler_, Stage::bodies);
    int drained = 0;
    for (int i = 0; i < substeps; ++i) {
        machines_.apply_liquid_forces(context());
        end_stage(profiler_, Stage::rules);
        const std::span<const physics::BodyImpulse> impulses = liquid_.compute_pressure();
        bodies_.step(flood_ ? flood_->substep_impulses(substeps) : impulses);
        end_stage(profiler_, Stage::bodies);
        liquid_.integrate(bodies_.body_states());
        drained += machines_.drain(context());
        for (const geometry::Region& eraser : erasers_) drained += liquid_.remove_in(eraser);
        end_stage(profiler_, Stage::rules);
    }
    bodies_.end_tick();
    end_stage(profiler_, Stage::bodies);
    liquid_.end_tick();
    if (!erasers_.empty()) liquid_.let_air_in();

    ++ticks_;
    if (drained > 0) events_.push_back({level::Event::Kind::drained, 0, drained});
}

bool Simulation::would_cut(std::span<const Vec2> line) const {
    return !ropes_cut_by(line, level_, bodies_, machines_.state()).empty();
}

int Simulation::count() const {
    return flood_ ? flood_->count() : liquid_.count();
}

physics::ParticleCount Simulation::count_in(const geometry::Region& region,
                                            const physics::ParticleFilter& filter) const {
    return flood_ ? flood_->count_in(region, filter)
                  : liquid_.count_active_in(region, filter) + liquid_.count_sleeping_in(region, filter);
}

void Simulation::save(ByteWriter& out) const {
    out.put(ticks_);
    if (sand_) sand_->save(out);
    ice().save(out);
    bodies_.save(out);
    liquid_.save(out);
    machines_.save(level_, out);
    if (flood_) flood_->save(out);
    rules_.save(level_, out);
}

std::uint64_t Simulation::hash() const {
    ByteWriter out;
    save(out);
    return hash_of(out.bytes());
}

Bytes Simulation::snapshot(std::size_t expected_bytes) const {
    ByteWriter out;
    out.reserve(expected_bytes);
    out.put(physics_version);
    out.put(digest_);
    save(out);
    out.put(hash_of(out.bytes()));
    return out.take();
}

void Simulation::restore(std::span<const std::byte> snapshot) {
    const std::span<const std::byte> content =
        snapshot.first(snapshot.size() - std::min(snapshot.size(), sizeof(std::uint64_t)));
    if (ByteReader(snapshot.subspan(content.size())).get<std::uint64_t>() != hash_of(content)) {
        throw Error(ErrorCode::bad_snapshot, "the snapshot is damaged");
    }
    ByteReader in(content);
    if (in.get<std::uint32_t>() != physics_version)
        throw Error(ErrorCode::bad_snapshot, "the snapshot is from another physics version");
    if (in.get<std::uint64_t>() != digest_)
        throw Error(ErrorCode::bad_snapshot, "the snapshot is from another level");
    ticks_ = in.get<int>();
    commands_.clear();
    if (sand_) {
        for (const Aabb& changed : sand_->load(in)) liquid_.update_sand(changed);
    }
    machines_.ice().load(context(), in);
    bodies_.load(in);
    liquid_.load(in, bodies_.body_states());
    machines_.load(context(), in);
    if (flood_) flood_->load(in, bodies_);
    rules_.load(in, rules_inputs());
}

}  // namespace slosh::sim
