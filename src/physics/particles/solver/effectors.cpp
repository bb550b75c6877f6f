// The methods through which machines act on the liquid: fans, magnets, painters, heat, taps, stone and ice.

#include "physics/particles/solver/particle_solver.h"

#include <algorithm>

namespace slosh::physics {

template <class Visit>
void Liquid::Solver::for_each_in(const geometry::Region& region, const Visit& visit) {
    const float length = units().length;
    now_.for_each_near(region.bounds().scaled(1 / length), {0, now_.count}, [&](int i) {
        if ((now_.tag[i] & Tag::border) == 0 && region.contains(now_.position(i) * length)) visit(i);
    });
}

void Liquid::Solver::apply_acceleration(const geometry::Region& region, const ForceField& acceleration_at) {
    const SolverUnits unit = units();
    for_each_in(region, [&](int i) {
        const Vec2 push = acceleration_at(now_.position(i) * unit.length, now_.velocity(i) * unit.speed()) /
                          unit.acceleration();
        const float density = materials_[now_.material_of(i).id()].density;
        now_.vx[i] += push.x / density;
        now_.vy[i] += push.y / density;
    });
}

void Liquid::Solver::apply_drag(const geometry::Region& region, float rate) {
    const float damping = 1 / (1 + rate * units().time);
    for_each_in(region, [&](int i) { now_.set(i, now_.position(i), now_.velocity(i) * damping); });
}

void Liquid::Solver::attract(const ForceField& acceleration_at, const Aabb& within) {
    const SolverUnits unit = units();
    now_.for_each_near(within.scaled(1 / unit.length), {0, now_.count}, [&](int i) {
        if ((now_.tag[i] & Tag::border) != 0 || !materials_[now_.material_of(i).id()].magnetic) return;
        const Vec2 push = acceleration_at(now_.position(i) * unit.length, now_.velocity(i) * unit.speed()) /
                          unit.acceleration();
        now_.vx[i] += push.x;
        now_.vy[i] += push.y;
    });
}

void Liquid::Solver::paint(const geometry::Region& region, Dye dye) {
    for_each_in(region,
                [&](int i) { now_.material[i] = ParticleMaterial::of(now_.material_of(i).id(), dye).bits; });
}

void Liquid::Solver::apply_agent(const geometry::Region& region, MaterialId agent, int tick) {
    Rng rng(static_cast<std::uint64_t>(tick) << 8U | agent);
    for_each_in(region, [&](int i) { chemistry_.apply_agent(now_, i, agent, rng); });
}

ReactionStats Liquid::Solver::react(int tick) {
    if (!has_chemistry_) return {};
    Rng rng(static_cast<std::uint64_t>(tick) << 8U);
    const std::size_t before = stones_.size();
    const ReactionStats stats = chemistry_.react(now_, rng, stones_);
    for (Vec2& stone : std::span(stones_).subspan(before)) stone *= units().length;
    add_stones_from(before);
    return stats;
}

// The solid of the stones must already hold those before `first`, unless that is 0.
void Liquid::Solver::add_stones_from(std::size_t first) {
    if (first == 0 && solids_.back().is_stone()) {
        solids_.pop_back();
        if (air_) air_->forget_stones();
    }
    if (first == 0 && !stones_.empty()) solids_.push_back(Solid::for_stones(params_.board_size));
    for (const Vec2 stone : std::span(stones_).subspan(first))
        solids_.back().add_stone(stone / units().length);
}

int Liquid::Solver::emit(const Emission& emission, int max_count) {
    const SolverUnits unit = units();
    if (const Vec2 origin = emission.origin / unit.length;
        air_ && Aabb{Vec2(0), params_.board_size}.contains(origin)) {
        const float pressure = air_->pressure_at(origin).value_or(coarse_pressure_.at(origin));
        if (pressure > air_tuning.tap_pressure * air_->atmosphere()) return 0;
    }
    const Vec2 along = glm::normalize(emission.velocity);
    const auto has_room = [&](Vec2 origin, Vec2 position) {
        const auto clear = [&](const Solid& solid) {
            const Vec2 from = solid.pose.to_local(origin);
            const Vec2 to = solid.pose.to_local(position);
            return solid.absent || (solid.is_clear(from, tuning.skin) && !solid.ray_cast(from, to) &&
                                    solid.is_clear(to, tuning.spawn_clearance / tuning.support_radius));
        };
        const Aabb board{Vec2(0), params_.board_size};
        bool room = board.contains(origin) && board.contains(position) &&
                    std::all_of(solids_.begin(), solids_.end(), clear);
        now_.for_each_near(Aabb{position, position}.expanded(chemistry_tuning.emission_clearance),
                           {0, now_.count}, [&](int i) {
                               room = room && glm::distance(now_.position(i), position) >
                                                  chemistry_tuning.emission_clearance;
                           });
        return room;
    };

    wake_in(Aabb{emission.origin, emission.origin}.expanded(
        emission.travelled + static_cast<float>(emission.particle_count + 1) * spacing_));
    std::vector<Vec2> positions;
    for (int column = 0; column < emission.particle_count && std::ssize(positions) < max_count; ++column) {
        const float side_offset = static_cast<float>(2 * column + 1 - emission.particle_count) * spacing_ / 2;
        const Vec2 origin = (emission.origin + perp(along) * side_offset) / unit.length;
        const float travelled = emission.travelled + (column % 2 == 0 ? 0 : emission.stagger * spacing_);
        if (const Vec2 position = origin + along * (travelled / unit.length); has_room(origin, position))
            positions.push_back(position);
    }
    const int before = now_.count;
    now_.resize(before + static_cast<int>(positions.size()));
    for (int i = before; i < now_.count; ++i) {
        now_.set_at_rest(i, positions[i - before], 0, 0,
                         emission.materials.empty() ? emission.material : emission.materials[i - before]);
        now_.set(i, positions[i - before], clamp_length(emission.velocity / unit.speed(), tuning.max_speed));
    }
    if (!positions.empty()) sort_all();
    return static_cast<int>(positions.size());
}

void Liquid::Solver::copy_from(std::span<const Particle> particles, std::span<const Vec2> stones,
                               std::span<const BodyState> bodies) {
    const SolverUnits unit = units();
    set_body_states(bodies);
    stones_.insert(stones_.end(), stones.begin(), stones.end());
    for (const Particle& particle : particles) {
        const Vec2 position = particle.position / unit.length;
        const auto clear = [&](const Solid& solid) {
            return solid.is_clear(solid.pose.to_local(position), tuning.skin / 4);
        };
        if (std::all_of(solids_.begin(), solids_.end(), clear)) append(particle, 0);
    }
    add_stones_from(0);
    sort_all();
}

// With air, the pressures are relative to a different zero, so they carry over only between liquids of one
// kind.
void Liquid::Solver::copy_pressures_from(const Solver& other) {
    if (air_.has_value() != other.air_.has_value()) return;
    ByteWriter out;
    other.coarse_pressure_.save(out);
    if (other.air_) other.air_->save(out);
    ByteReader in(out.bytes());
    coarse_pressure_.load(in);
    if (air_) air_->load(in);
    let_air_in();
}

void Liquid::Solver::update_sand(const Aabb& changed) {
    const Aabb box = changed.scaled(1 / units().length);
    solids_.front().update_sand(box);
    coarse_pressure_.forget_walls_in(box);
    if (air_) air_->update_walls(box, solids_.front());
}

void Liquid::Solver::set_drain_open(std::size_t drain, bool is_open) {
    if (air_) air_->set_drain_open(drain, is_open);
}

void Liquid::Solver::let_air_in() {
    if (air_) air_->let_in();
}

void Liquid::Solver::append(const Particle& particle, std::uint32_t tag) {
    const SolverUnits unit = units();
    const Vec2 position = particle.position / unit.length;
    const int i = now_.count;
    now_.resize(i + 1);
    now_.set_at_rest(i, position, particle.pressure * tuning.max_pressure, tag, particle.material);
    now_.set(i, position, clamp_length(particle.velocity / unit.speed(), tuning.max_speed));
}

std::vector<Particle> Liquid::Solver::take_removed() {
    std::vector<Particle> taken;
    taken.reserve(removed_.size());
    for (const int i : removed_) taken.push_back(particle(i, units()));
    now_.remove(removed_);
    return taken;
}

std::vector<Particle> Liquid::Solver::extract(const geometry::Region& region, MaterialSet material_set) {
    wake_in(region.bounds());
    removed_.clear();
    for_each_in(region, [&](int i) {
        if (has_material(material_set, now_.material_of(i).id())) removed_.push_back(i);
    });
    return take_removed();
}

std::vector<Particle> Liquid::Solver::extract_in_sight(const geometry::Capsule& disc,
                                                       MaterialSet material_set, std::size_t max_count) {
    if (!any_in(disc, material_set, true)) return {};
    wake_in(disc.bounds());
    const float length = units().length;
    removed_.clear();
    now_.for_each_near(disc.bounds().scaled(1 / length), {0, now_.count}, [&](int i) {
        if (removed_.size() < max_count && has_material(material_set, now_.material_of(i).id()) &&
            disc.distance_to(now_.position(i) * length).distance <= 0 &&
            !is_hidden(now_.position(i), disc.start / length))
            removed_.push_back(i);
    });
    return take_removed();
}

// A body that `from` lies in hides nothing.
bool Liquid::Solver::is_hidden(Vec2 position, Vec2 from) const {
    return std::any_of(solids_.begin(), solids_.end(), [&](const Solid& solid) {
        const Vec2 local = solid.pose.to_local(from);
        return !solid.absent && solid.separates(solid.pose.to_local(position), local) &&
               (solid.is_fixed() || solid.is_clear(local, 0));
    });
}

bool Liquid::Solver::has_room_at(Vec2 point) const {
    const Vec2 position = point / units().length;
    return Aabb{Vec2(0), params_.board_size}.contains(position) &&
           solids_.front().is_clear(position, tuning.skin) &&
           (stones_.empty() || solids_.back().is_clear(position, tuning.skin));
}

bool Liquid::Solver::any_in(const geometry::Capsule& capsule, MaterialSet material_set,
                            bool only_in_sight) const {
    const float length = units().length;
    bool found = false;
    const auto test = [&](Vec2 position, ParticleMaterial material) {
        if (found || !has_material(material_set, material.id())) return;
        const geometry::DistanceResult surface = capsule.distance_to(position * length);
        const Vec2 on_axis = position - surface.normal * ((surface.distance + capsule.radius) / length);
        found = surface.distance <= 0 && !(only_in_sight && is_hidden(position, on_axis));
    };
    const Aabb near = capsule.bounds().scaled(1 / length);
    now_.for_each_near(near, {0, now_.count}, [&](int i) { test(now_.position(i), now_.material_of(i)); });
    sleep_manager_.sleeping().for_each_tile(near, [&](int tile) {
        for (const SleepingParticle& particle : sleep_manager_.sleeping().in_tile(tile))
            test(particle.position, particle.material);
    });
    return found;
}

void Liquid::Solver::insert(std::span<const Particle> particles) {
    if (particles.empty()) return;
    Aabb bounds;
    for (const Particle& particle : particles) bounds.add(particle.position);
    wake_in(bounds);
    for (const Particle& particle : particles) {
        const Vec2 position = particle.position / units().length;
        const auto holds = [&](const Solid& body) {
            return body.world_bounds().contains(position) && !body.is_clear(body.pose.to_local(position), 0);
        };
        append(particle, std::any_of(solids_.begin() + 1, solids_.end(), holds) ? Tag::trapped : 0);
    }
    sort_all();
}

void Liquid::Solver::add_body(const geometry::Shape& shape, float density, const BodyState& state) {
    Solid solid = Solid::movable(geometry::transformed(shape, Vec2(0), 1 / units().length), density);
    solid.pose = units().pose_of(state);
    solids_.insert(solids_.begin() + std::ssize(impulses_) + 1, std::move(solid));
    deferred_impulses_.emplace_back();
    resize_body_arrays();
}

void Liquid::Solver::remove_body(std::size_t body) {
    solids_.erase(solids_.begin() + static_cast<std::ptrdiff_t>(body) + 1);
    deferred_impulses_.erase(deferred_impulses_.begin() + static_cast<std::ptrdiff_t>(body));
    resize_body_arrays();
}

void Liquid::Solver::resize_body_arrays() {
    impulses_.resize(deferred_impulses_.size());
    for (Batch& batch : batches_) batch.impulses.assign(impulses_.size() + 2, {});
}

void Liquid::Solver::wake_in(const Aabb& box) {
    const Aabb near = box.scaled(1 / units().length).expanded(1);
    now_.for_each_near(near, {0, now_.count}, [&](int i) { now_.keep_awake(i); });
    disturbed_.clear();
    sleep_manager_.sleeping().for_each_tile(near, [&](int tile) {
        for (const SleepingParticle& sleeping_particle : sleep_manager_.sleeping().in_tile(tile)) {
            if (near.contains(sleeping_particle.position) &&
                (disturbed_.empty() || disturbed_.back() != sleeping_particle.island))
                disturbed_.push_back(sleeping_particle.island);
        }
    });
    if (disturbed_.empty()) return;
    std::sort(disturbed_.begin(), disturbed_.end());
    sleep_manager_.wake(now_, disturbed_);
    sort_all();
}

}  // namespace slosh::physics
