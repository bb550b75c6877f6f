#include "slosh/liquid/liquid.h"

#include "solver.h"

namespace slosh {

Liquid::Liquid(const Vessel& vessel, const LiquidOptions& options)
    : solver_(std::make_unique<Solver>(vessel, options)) {}
Liquid::~Liquid() = default;
Liquid::Liquid(Liquid&& other) noexcept = default;
Liquid& Liquid::operator=(Liquid&& other) noexcept = default;

void Liquid::pour(const Outline& area, std::span<const Motion> bodies) {
    solver_->pour(area, bodies);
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

int Liquid::count_active_in(const Region& region) const {
    const Particles& active = solver_->active();
    const float length = solver_->units().length;
    int inside = 0;
    active.for_each_near(region.bounds().scaled(1 / length).grown(tuning.skin), {0, active.count},
                         [&](int i) { inside += region.contains(active.position(i) * length) ? 1 : 0; });
    return inside;
}

int Liquid::count_frozen_in(const Region& region) const {
    const Sleepers& sleepers = solver_->freezer().sleepers();
    const float length = solver_->units().length;
    int inside = 0;
    sleepers.for_each_tile(region.bounds().scaled(1 / length).grown(tuning.skin), [&](int tile) {
        for (const Sleeper& sleeper : sleepers.in(tile))
            inside += region.contains(sleeper.position * length) ? 1 : 0;
    });
    return inside;
}

std::uint64_t Liquid::frozen_edition() const {
    return solver_->freezer().sleepers().edition();
}

int Liquid::remove_in(const Region& region) {
    return solver_->remove_in(region);
}

std::vector<Particle> Liquid::particles() const {
    std::vector<Particle> all;
    all.reserve(count());
    list_active(all);
    list_frozen(all);
    return all;
}

void Liquid::list_active(std::vector<Particle>& particles) const {
    const Particles& active = solver_->active();
    const Units unit = solver_->units();
    for (int i = 0; i < active.count; ++i) {
        particles.push_back({active.position(i) * unit.length, active.velocity(i) * unit.speed(),
                             active.memory[i] / tuning.most_pressure});
    }
}

void Liquid::list_frozen(std::vector<Particle>& particles) const {
    const float length = solver_->units().length;
    for (const Sleeper& sleeper : solver_->freezer().sleepers().all()) {
        particles.push_back({sleeper.position * length, Vec2(0), sleeper.memory / tuning.most_pressure});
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
