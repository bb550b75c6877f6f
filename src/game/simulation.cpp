#include "slosh/game/simulation.h"

#include "slosh/core/error.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace slosh {
namespace {

Vessel vessel_of(const Level& level) {
    Vessel vessel{level.size, level.spacing, level.gravity, 0, level.view == View::top, level.walls, {}};
    for (const Body& body : level.bodies) {
        vessel.bodies.push_back({own_shape_of(body), body.drive.has_value(), body.drive && body.when});
        vessel.fastest_drive = std::max(vessel.fastest_drive, static_cast<float>(drive_speed_of(body)));
    }
    for (const Zone& zone : level.zones)
        vessel.strongest_push =
            std::max({vessel.strongest_push, glm::length(zone.push), std::abs(zone.pull)});
    for (std::size_t kind = 0; kind < level.liquids.size(); ++kind)
        vessel.materials[kind] = level.liquids[kind].material;
    vessel.kinds = level.kinds;
    vessel.dyed = level.dyed;
    vessel.recipes = level.recipes;
    return vessel;
}

RigidPlan rigid_plan_of(const Level& level, const Liquid& liquid) {
    RigidPlan plan{level.body_room,         {},          liquid.longest_body_move(),
                   level.view == View::top, level.ropes, liquid.stone_radius()};
    for (const Body& body : level.bodies) {
        plan.bodies.push_back({own_shape_of(body), centre_of(body), body.density, body.friction, body.bounce,
                               body.drive, body.joint, body.when.has_value(), body.through_walls,
                               body.strength.has_value()});
    }
    return plan;
}

Shop poured(const Shop& shop) {
    if (shop.level.flood) {
        shop.flood.emplace(shop.level, shop.bodies);
    } else {
        shop.liquid.pour(shop.level.pools, shop.bodies.motions());
    }
    return shop;
}

}  // namespace

int count_of(Events events, Event::Kind kind) {
    int count = 0;
    for (const Event& event : events) count += event.kind == kind ? event.count : 0;
    return count;
}

int net_loss_in(Events events) {
    return count_of(events, Event::Kind::drained) + count_of(events, Event::Kind::consumed) +
           count_of(events, Event::Kind::froze) - count_of(events, Event::Kind::melted) -
           count_of(events, Event::Kind::poured);
}

Simulation::Simulation(Level level, const LiquidOptions& options)
    : level_(std::move(level)),
      digest_(digest_of(level_)),
      stopwatch_(options.stopwatch),
      liquid_(vessel_of(level_), options),
      bodies_(rigid_plan_of(level_, liquid_)),
      works_(poured(shop())),
      rules_(board()) {
    events_.reserve(level_.goals.size() + 2);
}

void Simulation::inherit(const Simulation& other, std::span<const std::size_t> bodies,
                         std::span<const Vec2> stones) {
    ticks_ = other.ticks_;
    for (std::size_t i = 0; i < bodies.size(); ++i) bodies_.copy_motion(i, other.bodies_, bodies[i]);
    liquid_.adopt(other.liquid_.particles(), stones, bodies_.motions());
}

Events Simulation::tick(Tilt tilt, const Meddling& meddling) {
    const Vec2 gravity = gravity_at(level_, within_limits(level_, tilt));
    int drained = 0;
    events_.clear();
    works_.begin_tick(shop(), events_);
    if (meddling.spurt) liquid_.spurt(*meddling.spurt, meddling.spurt->across);
    if (meddling.sponge) liquid_.wake_in(meddling.sponge->bounds());
    lap(stopwatch_, Stage::rules);

    if (flood_) {
        flood_->step(gravity, bodies_, events_);
        lap(stopwatch_, Stage::pressure);
    }

    const int substeps = liquid_.begin_tick(gravity, bodies_.motions());
    bodies_.begin_tick(ticks_, substeps, gravity, liquid_.stones());
    lap(stopwatch_, Stage::bodies);
    for (int i = 0; i < substeps; ++i) {
        works_.push_liquid(shop());
        const std::span<const Load> loads = liquid_.press();
        bodies_.step(flood_ ? flood_->loads(substeps) : loads);
        lap(stopwatch_, Stage::bodies);
        liquid_.move(bodies_.motions());
        drained += rules_.drain(liquid_);
        if (meddling.sponge) drained += liquid_.remove_in(*meddling.sponge);
        lap(stopwatch_, Stage::rules);
    }
    bodies_.end_tick();
    lap(stopwatch_, Stage::bodies);
    liquid_.end_tick();

    ++ticks_;
    if (drained > 0) events_.push_back({Event::Kind::drained, 0, drained});
    works_.end_tick(shop(), ticks_, events_);
    rules_.judge(board(), events_);
    lap(stopwatch_, Stage::rules);
    return events_;
}

int Simulation::count() const {
    if (!flood_) return liquid_.count();
    const ByKind<int> counts = flood_->count_by_kind();
    return std::accumulate(counts.begin(), counts.end(), 0);
}

Count Simulation::count_in(const Region& region, const Sieve& sieve) const {
    return flood_ ? flood_->count_in(region, sieve)
                  : liquid_.count_active_in(region, sieve) + liquid_.count_frozen_in(region, sieve);
}

void Simulation::save(ByteWriter& out) const {
    out.put(ticks_);
    ice().save(out);
    bodies_.save(out);
    liquid_.save(out);
    works_.save(level_, out);
    if (flood_) flood_->save(out);
    rules_.save(out);
}

std::uint64_t Simulation::hash() const {
    ByteWriter out;
    save(out);
    return hash_of(out.bytes());
}

Bytes Simulation::snapshot() const {
    ByteWriter out;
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
        throw Error(Fault::bad_snapshot, "the snapshot is damaged");
    }
    ByteReader in(content);
    if (in.get<std::uint32_t>() != physics_version)
        throw Error(Fault::bad_snapshot, "the snapshot is from another physics version");
    if (in.get<std::uint64_t>() != digest_)
        throw Error(Fault::bad_snapshot, "the snapshot is from another level");
    ticks_ = in.get<int>();
    works_.ice().load(shop(), in);
    bodies_.load(in);
    liquid_.load(in, bodies_.motions());
    works_.load(shop(), in);
    if (flood_) flood_->load(in, bodies_);
    rules_.load(in, board());
}

void play_until(Simulation& simulation, const Script& script, int last_tick) {
    while (simulation.ticks() < last_tick && simulation.outcome() == Outcome::playing) {
        simulation.tick(script.at(simulation.ticks()));
    }
}

}  // namespace slosh
