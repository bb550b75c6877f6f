#include "slosh/liquid/liquid.h"

#include "solver.h"

namespace slosh {
namespace {

void add_to(Count& count, Stuff stuff, const Sieve& sieve, const ByKind<Material>& materials) {
    ++count.all;
    if (!sieve.passes(stuff)) return;
    ++count.picked;
    count.mass += materials[stuff.kind()].density;
}

}  // namespace

Liquid::Liquid(const Vessel& vessel, const LiquidOptions& options)
    : solver_(std::make_unique<Solver>(vessel, options)) {}
Liquid::~Liquid() = default;
Liquid::Liquid(Liquid&& other) noexcept = default;
Liquid& Liquid::operator=(Liquid&& other) noexcept = default;

void Liquid::pour(std::span<const std::pair<Outline, Stuff>> pools, std::span<const Motion> bodies) {
    solver_->pour(pools, bodies);
}

void Liquid::adopt(std::span<const Particle> particles, std::span<const Vec2> stones,
                   std::span<const Motion> bodies) {
    solver_->adopt(particles, stones, bodies);
}

int Liquid::begin_tick(Vec2 gravity, std::span<const Motion> bodies) {
    return solver_->begin_tick(gravity, bodies);
}

std::span<const Load> Liquid::press() {
    return solver_->press();
}

void Liquid::move(std::span<const Motion> bodies) {
    solver_->move(bodies);
}

void Liquid::end_tick() {
    solver_->end_tick();
}

float Liquid::longest_body_move() const {
    return tuning.longest_move * solver_->units().length;
}

int Liquid::count() const {
    return solver_->active().count + static_cast<int>(solver_->freezer().sleepers().all().size());
}

Count Liquid::count_active_in(const Region& region, const Sieve& sieve) const {
    const Particles& active = solver_->active();
    const float length = solver_->units().length;
    Count count;
    active.for_each_near(region.bounds().scaled(1 / length).grown(tuning.skin), {0, active.count},
                         [&](int i) {
                             if (region.contains(active.position(i) * length))
                                 add_to(count, active.stuff_of(i), sieve, solver_->materials());
                         });
    return count;
}

Count Liquid::count_frozen_in(const Region& region, const Sieve& sieve) const {
    const Sleepers& sleepers = solver_->freezer().sleepers();
    const float length = solver_->units().length;
    Count count;
    sleepers.for_each_tile(region.bounds().scaled(1 / length).grown(tuning.skin), [&](int tile) {
        for (const Sleeper& sleeper : sleepers.in(tile)) {
            if (region.contains(sleeper.position * length))
                add_to(count, sleeper.stuff, sieve, solver_->materials());
        }
    });
    return count;
}

ByKind<int> Liquid::count_by_kind() const {
    const Particles& active = solver_->active();
    if (!active.mixed) return {count()};
    ByKind<int> counts = solver_->freezer().sleepers().counts();
    for (int i = 0; i < active.count; ++i) ++counts[active.stuff_of(i).kind()];
    return counts;
}

bool Liquid::touches(const Capsule& capsule, Kinds kinds) const {
    const Particles& active = solver_->active();
    const Sleepers& sleepers = solver_->freezer().sleepers();
    const float length = solver_->units().length;
    bool found = false;
    const auto look_at = [&](Vec2 position, Stuff stuff) {
        found = found || (has(kinds, stuff.kind()) && capsule.gap_to(position * length).distance <= 0);
    };
    const Box near = capsule.bounds().scaled(1 / length);
    active.for_each_near(near, {0, active.count},
                         [&](int i) { look_at(active.position(i), active.stuff_of(i)); });
    sleepers.for_each_tile(near, [&](int tile) {
        for (const Sleeper& sleeper : sleepers.in(tile)) look_at(sleeper.position, sleeper.stuff);
    });
    return found;
}

std::uint64_t Liquid::frozen_edition() const {
    return solver_->freezer().sleepers().edition();
}

int Liquid::remove_in(const Region& region) {
    return solver_->remove_in(region);
}

void Liquid::blow(const Region& region, Vec2 acceleration) {
    solver_->blow(region, acceleration);
}

void Liquid::attract(const ForceField& acceleration_at, const Box& within) {
    solver_->attract(acceleration_at, within);
}

void Liquid::paint(const Region& region, Dye dye) {
    solver_->paint(region, dye);
}

void Liquid::expose(const Region& region, Kind agent, int tick) {
    solver_->expose(region, agent, tick);
}

Yield Liquid::react(int tick) {
    return solver_->react(tick);
}

int Liquid::spurt(const Spurt& spurt, int most) {
    return solver_->spurt(spurt, most);
}

void Liquid::wake_in(const Box& box) {
    solver_->wake_in(box);
}

void Liquid::brake(const Region& region, float rate) {
    solver_->brake(region, rate);
}

std::vector<Particle> Liquid::take_in(const Region& region, Kinds kinds) {
    return solver_->take_in(region, kinds);
}

bool Liquid::has_room_at(Vec2 point) const {
    return solver_->has_room_at(point);
}

void Liquid::give_back(std::span<const Particle> particles) {
    solver_->give_back(particles);
}

void Liquid::add_body(const Shape& shape, const Motion& motion) {
    solver_->add_body(shape, motion);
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
    list_frozen(all);
    return all;
}

void Liquid::list_active(std::vector<Particle>& particles) const {
    const Units unit = solver_->units();
    for (int i = 0; i < solver_->active().count; ++i) particles.push_back(solver_->particle(i, unit));
}

void Liquid::list_frozen(std::vector<Particle>& particles) const {
    const float length = solver_->units().length;
    for (const Sleeper& sleeper : solver_->freezer().sleepers().all()) {
        particles.push_back(
            {sleeper.position * length, Vec2(0), sleeper.memory / tuning.most_pressure, sleeper.stuff});
    }
}

Census Liquid::census() const {
    const Freezer& freezer = solver_->freezer();
    int border = 0;
    for (const int tile : freezer.border_tiles())
        border += static_cast<int>(freezer.sleepers().in(tile).size());
    return {solver_->active().count, border, static_cast<int>(freezer.sleepers().all().size()) - border,
            solver_->substeps()};
}

Innards Liquid::innards() const {
    const float length = solver_->units().length;
    Innards innards{{}, solver_->rays(), {}};
    for (const Solid& solid : solver_->solids()) {
        if (solid.absent) continue;
        for (const Capsule& capsule : solid.capsules()) {
            innards.colliders.emplace_back(
                solid.pose.to_board(capsule.start) * length,
                solid.pose.to_board(capsule.start + capsule.along * capsule.length) * length,
                capsule.radius * length);
        }
    }
    const Freezer& freezer = solver_->freezer();
    for (const int tile : freezer.border_tiles()) {
        for (const Sleeper& sleeper : freezer.sleepers().in(tile))
            innards.border.push_back(sleeper.position * length);
    }
    return innards;
}

void Liquid::save(ByteWriter& out) const {
    solver_->save(out);
}

void Liquid::load(ByteReader& in, std::span<const Motion> bodies) {
    solver_->load(in, bodies);
}

std::vector<int> lane_counts() {
    std::vector<int> counts;
    for (const Kernels& kernels : usable_kernels()) counts.push_back(kernels.lanes);
    return counts;
}

}  // namespace slosh
