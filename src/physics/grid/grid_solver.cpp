#include "slosh/physics/grid/grid_solver.h"

#include <cmath>

namespace slosh::physics {
namespace {

constexpr int smoothing_sweeps = 2;
constexpr int coarsest_sweeps = 4;
// This limits one pass. Above 1/6, the velocity beside a wall would oscillate.
constexpr float max_diffusion = 0.15f;
constexpr int max_diffusion_passes = 16;

}  // namespace

float BrushStroke::falloff_at(Vec2 point) const {
    const Vec2 delta = line.to - line.from;
    const float along =
        std::clamp(glm::dot(point - line.from, delta) / (glm::dot(delta, delta) + 1e-9f), 0.0f, 1.0f);
    const Vec2 offset = (point - line.from - delta * along) / radius;
    return positive_part(1 - glm::dot(offset, offset));
}

void GridSolver::step(const GridStepParams& params) {
    update_velocity(params);
    if (params.projects) project(params);
    apply_ink_sources(params);
    advect_ink(params.seconds);
}

void GridSolver::update_velocity(const GridStepParams& params) {
    if (params.advects) advect(params.seconds);
    const float diffusion = std::min(params.viscosity * params.seconds, max_diffusion * max_diffusion_passes);
    const float passes = std::ceil(diffusion / max_diffusion);
    for (int pass = 0; pass < static_cast<int>(passes); ++pass) diffuse(diffusion / passes);
    apply_forces(params);
}

// The pressure is warm started from the previous step.
void GridSolver::project(const GridStepParams& params) {
    compute_divergence();
    smooth(0, params.sweeps);
    for (int i = 0; i < params.cycles && params.sweeps == GridStepParams::multigrid; ++i) v_cycle();
    apply_pressure();
}

void GridSolver::smooth(int level, int iterations) {
    for (int half = 0; half < 2 * iterations; ++half) relax(level, half % 2);
}

void GridSolver::v_cycle(int level) {
    if (level + 1 == level_count()) return smooth(level, coarsest_sweeps);
    smooth(level, smoothing_sweeps);
    restrict_from(level);
    v_cycle(level + 1);
    prolong_to(level);
    smooth(level, smoothing_sweeps);
}

}  // namespace slosh::physics
