#include "slosh/current/solver.h"

#include <cmath>

namespace slosh {
namespace {

constexpr int smoothing_sweeps = 2;
constexpr int bottom_sweeps = 4;
// This limits one pass. Above 1/6, the velocity beside a wall would oscillate.
constexpr float most_diffusion = 0.15f;
constexpr int most_diffusions = 16;

}  // namespace

float Dab::share_at(Vec2 point) const {
    const Vec2 way = line.to - line.from;
    const float along =
        std::clamp(glm::dot(point - line.from, way) / (glm::dot(way, way) + 1e-9f), 0.0f, 1.0f);
    const Vec2 offset = (point - line.from - way * along) / radius;
    return positive(1 - glm::dot(offset, offset));
}

void CurrentSolver::step(const Stride& stride) {
    move_fluid(stride);
    if (stride.projects) project(stride);
    feed_ink(stride);
    pull_ink(stride.seconds);
}

void CurrentSolver::move_fluid(const Stride& stride) {
    if (stride.advects) advect(stride.seconds);
    const float diffusion = std::min(stride.viscosity * stride.seconds, most_diffusion * most_diffusions);
    const float passes = std::ceil(diffusion / most_diffusion);
    for (int pass = 0; pass < static_cast<int>(passes); ++pass) diffuse(diffusion / passes);
    stir(stride);
}

// The pressure is warm started from the previous step.
void CurrentSolver::project(const Stride& stride) {
    find_divergence();
    sweep(0, stride.sweeps);
    for (int i = 0; i < stride.cycles && stride.sweeps == Stride::multigrid; ++i) cycle();
    apply_pressure();
}

void CurrentSolver::sweep(int rung, int times) {
    for (int half = 0; half < 2 * times; ++half) relax(rung, half % 2);
}

void CurrentSolver::cycle(int rung) {
    if (rung + 1 == rungs()) return sweep(rung, bottom_sweeps);
    sweep(rung, smoothing_sweeps);
    restrict_from(rung);
    cycle(rung + 1);
    prolong_to(rung);
    sweep(rung, smoothing_sweeps);
}

}  // namespace slosh
