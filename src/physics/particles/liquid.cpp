#include "slosh/physics/particles/liquid.h"

#include "physics/particles/solver/particle_solver.h"

namespace slosh::physics {
namespace {

void add_to(ParticleCount& count, ParticleMaterial material, const ParticleFilter& filter,
            const PerMaterial<Material>& materials) {
    ++count.all;
    if (!filter.matches(material)) return;
    ++count.matching;
    count.mass += materials[material.id()].density;
}

}  // namespace

Liquid::Liquid(const LiquidWorldDef& def, const LiquidOptions& options)
    : solver_(std::make_unique<Solver>(def, options)) {}
Liquid::~Liquid() = default;
Liquid::Liquid(Liquid&& other) noexcept = default;
Liquid& Liquid::operator=(Liquid&& other) noexcept = default;

void Liquid::fill_pools(std::span<const std::pair<geometry::Outline, ParticleMaterial>> pools,
                        std::span<const BodyState> bodies) {
    solver_->fill_pools(pools, bodies);
}

void Liquid::copy_from(const Liquid& other, std::span<const Vec2> stones, std::span<const BodyState> bodies) {
    solver_->copy_from(other.particles(), stones, bodies);
    solver_->copy_pressures_from(*other.solver_);
}

int Liquid::begin_tick(Vec2 gravity, std::span<const BodyState> bodies) {
    return solver_->begin_tick(gravity, bodies);
}

std::span<const BodyImpulse> Liquid::compute_pressure() {
    return solver_->compute_pressure();
}

void Liquid::integrate(std::span<const BodyState> bodies) {
    solver_->integrate(bodies);
}

void Liquid::end_tick() {
    solver_->end_tick();
}

float Liquid::max_body_move() const {
    return tuning.max_move * solver_->units().length;
}

int Liquid::count() const {
    return solver_->active().count + static_cast<int>(solver_->sleep_manager().sleeping().all().size());
}

ParticleCount Liquid::count_active_in(const geometry::Region& region, const ParticleFilter& filter) const {
    const Particles& active = solver_->active();
    const float length = solver_->units().length;
    ParticleCount count;
    active.for_each_near(region.bounds().scaled(1 / length).expanded(tuning.skin), {0, active.count},
                         [&](int i) {
                             if (region.contains(active.position(i) * length))
                                 add_to(count, active.material_of(i), filter, solver_->materials());
                         });
    return count;
}

ParticleCount Liquid::count_sleeping_in(const geometry::Region& region, const ParticleFilter& filter) const {
    const SleepingParticles& sleeping = solver_->sleep_manager().sleeping();
    const float length = solver_->units().length;
    ParticleCount count;
    sleeping.for_each_tile(region.bounds().scaled(1 / length).expanded(tuning.skin), [&](int tile) {
        for (const SleepingParticle& particle : sleeping.in_tile(tile)) {
            if (region.contains(particle.position * length))
                add_to(count, particle.material, filter, solver_->materials());
        }
    });
    return count;
}

PerMaterial<int> Liquid::count_by_material() const {
    const Particles& active = solver_->active();
    if (!active.mixed) return {count()};
    PerMaterial<int> counts = solver_->sleep_manager().sleeping().counts();
    for (int i = 0; i < active.count; ++i) ++counts[active.material_of(i).id()];
    return counts;
}

bool Liquid::touches(const geometry::Capsule& capsule, MaterialSet material_set) const {
    return solver_->any_in(capsule, material_set, false);
}

bool Liquid::reaches(const geometry::Capsule& capsule, MaterialSet material_set) const {
    return solver_->any_in(capsule, material_set, true);
}

std::uint64_t Liquid::sleep_revision() const {
    return solver_->sleep_manager().sleeping().revision();
}

int Liquid::remove_in(const geometry::Region& region, MaterialSet material_set) {
    return solver_->remove_in(region, material_set);
}

void Liquid::update_sand(const Aabb& changed) {
    solver_->update_sand(changed);
}

void Liquid::set_drain_open(std::size_t drain, bool is_open) {
    solver_->set_drain_open(drain, is_open);
}

void Liquid::apply_acceleration(const geometry::Region& region, const ForceField& acceleration_at) {
    solver_->apply_acceleration(region, acceleration_at);
}

void Liquid::attract(const ForceField& acceleration_at, const Aabb& within) {
    solver_->attract(acceleration_at, within);
}

void Liquid::paint(const geometry::Region& region, Dye dye) {
    solver_->paint(region, dye);
}

void Liquid::apply_agent(const geometry::Region& region, MaterialId agent, int tick) {
    solver_->apply_agent(region, agent, tick);
}

ReactionStats Liquid::react(int tick) {
    return solver_->react(tick);
}

int Liquid::emit(const Emission& emission, int max_count) {
    return solver_->emit(emission, max_count);
}

void Liquid::expect_unloading() {
    solver_->expect_unloading();
}

void Liquid::wake_in(const Aabb& box) {
    solver_->wake_in(box);
}

void Liquid::apply_drag(const geometry::Region& region, float rate) {
    solver_->apply_drag(region, rate);
}

std::vector<Particle> Liquid::extract(const geometry::Region& region, MaterialSet material_set) {
    return solver_->extract(region, material_set);
}

std::vector<Particle> Liquid::extract_in_sight(const geometry::Capsule& disc, MaterialSet material_set,
                                               std::size_t max_count) {
    return solver_->extract_in_sight(disc, material_set, max_count);
}

bool Liquid::has_room_at(Vec2 point) const {
    return solver_->has_room_at(point);
}

void Liquid::insert(std::span<const Particle> particles) {
    solver_->insert(particles);
}

void Liquid::add_body(const geometry::Shape& shape, float density, const BodyState& state) {
    solver_->add_body(shape, density, state);
}

void Liquid::remove_body(std::size_t body) {
    solver_->remove_body(body);
}

void Liquid::set_absent(std::size_t body, bool absent) {
    solver_->set_absent(body, absent);
}

std::span<const Vec2> Liquid::stones() const {
    return solver_->stones();
}

float Liquid::stone_radius() const {
    return chemistry_tuning.stone_radius * solver_->units().length;
}

std::vector<Particle> Liquid::particles() const {
    std::vector<Particle> all;
    all.reserve(count());
    list_active(all);
    list_sleeping(all);
    return all;
}

void Liquid::list_active(std::vector<Particle>& particles) const {
    const SolverUnits units = solver_->units();
    const int count = solver_->active().count;
    const int parts = thread_pool()->parts_for(count);
    particles.resize(count);
    thread_pool()->parallel_for(parts, [&](int part, int /*thread*/) {
        const int end = count * (part + 1) / parts;
        for (int i = count * part / parts; i < end; ++i) particles[i] = solver_->particle(i, units);
    });
}

const std::shared_ptr<ThreadPool>& Liquid::thread_pool() const {
    return solver_->thread_pool();
}

void Liquid::list_sleeping(std::vector<Particle>& particles) const {
    const float length = solver_->units().length;
    for (const SleepingParticle& particle : solver_->sleep_manager().sleeping().all()) {
        particles.push_back({particle.position * length, Vec2(0),
                             particle.filtered_pressure / tuning.max_pressure, particle.material});
    }
}

std::vector<AirPocket> Liquid::air_pockets() const {
    return solver_->air() ? solver_->air()->describe(solver_->units().length) : std::vector<AirPocket>();
}

void Liquid::list_bubbles(Bubbles& bubbles) const {
    bubbles.all.clear();
    bubbles.rows.clear();
    if (solver_->air()) solver_->air()->list_bubbles(solver_->units().length, bubbles);
}

std::optional<AirPocket> Liquid::released_air() const {
    return solver_->air() ? solver_->air()->released(solver_->units().length) : std::nullopt;
}

void Liquid::let_air_in() {
    solver_->let_air_in();
}

Stats Liquid::stats() const {
    const SleepManager& sleep_manager = solver_->sleep_manager();
    int border = 0;
    for (const int tile : sleep_manager.border_tiles())
        border += static_cast<int>(sleep_manager.sleeping().in_tile(tile).size());
    return {solver_->active().count, border, static_cast<int>(sleep_manager.sleeping().all().size()) - border,
            solver_->substeps()};
}

DebugGeometry Liquid::debug_geometry() const {
    const float length = solver_->units().length;
    DebugGeometry geometry{{}, solver_->rays(), {}, particles()};
    for (Particle& particle : geometry.loaded) {
        particle.pressure += solver_->coarse_pressure().at(particle.position / length) /
                             (pressure_tuning.per_particle_pressure * tuning.max_pressure);
    }
    for (const Solid& solid : solver_->solids()) {
        if (solid.absent) continue;
        for (const geometry::Capsule& capsule : solid.capsules()) {
            geometry.colliders.emplace_back(
                solid.pose.to_world(capsule.start) * length,
                solid.pose.to_world(capsule.start + capsule.axis * capsule.length) * length,
                capsule.radius * length);
        }
    }
    const Solid& walls = solver_->solids().front();
    for (const Segment& edge : walls.sand_edges_near(walls.sand_bounds()))
        geometry.colliders.emplace_back(edge.from * length, edge.to * length, 0.0f);
    const SleepManager& sleep_manager = solver_->sleep_manager();
    for (const int tile : sleep_manager.border_tiles()) {
        for (const SleepingParticle& particle : sleep_manager.sleeping().in_tile(tile))
            geometry.border.push_back(particle.position * length);
    }
    return geometry;
}

void Liquid::save(ByteWriter& out) const {
    solver_->save(out);
}

void Liquid::load(ByteReader& in, std::span<const BodyState> bodies) {
    solver_->load(in, bodies);
}

std::vector<int> lane_counts() {
    std::vector<int> counts;
    for (const Kernels& kernels : usable_kernels()) counts.push_back(kernels.lanes);
    return counts;
}

}  // namespace slosh::physics
