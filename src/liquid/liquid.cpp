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

int Liquid::begin_tick(Vec2 gravity) {
    return solver_->begin_tick(gravity);
}

std::span<const Load> Liquid::press(std::span<const Motion> bodies) {
    return solver_->press(bodies);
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
    return solver_->particles().count;
}

int Liquid::count_in(const Region& region) const {
    return solver_->count_in(region);
}

int Liquid::remove_in(const Region& region) {
    return solver_->remove_in(region);
}

void Liquid::list(std::vector<Particle>& particles) const {
    const Particles& all = solver_->particles();
    const float length = solver_->units().length;
    const float speed = solver_->units().speed();
    particles.resize(all.count);
    for (int i = 0; i < all.count; ++i) particles[i] = {all.position(i) * length, all.velocity(i) * speed};
}

void Liquid::save(ByteWriter& out) const {
    solver_->save(out);
}

void Liquid::load(ByteReader& in) {
    solver_->load(in);
}

std::vector<int> lane_counts() {
    std::vector<int> counts;
    for (const Kernels& kernels : usable_kernels()) counts.push_back(kernels.lanes);
    return counts;
}

}  // namespace slosh
