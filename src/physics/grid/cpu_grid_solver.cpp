#include "slosh/physics/grid/cpu_grid_solver.h"

namespace slosh::physics {

CpuGridSolver::CpuGridSolver(CellCoord size)
    : state_(size),
      sources_(size),
      levels_(build_multigrid(state_.open)),
      next_(size),
      min_values_(size),
      max_values_(size),
      scratch_(size),
      scratch_ink_(size),
      predicted_ink_(size) {
    for (const MultigridLevel& level : levels_)
        systems_.push_back({Grid<float>(level.weights.size()), Grid<float>(level.weights.size())});
}

void CpuGridSolver::set_walls(const MacField& open) {
    if (open != state_.open) levels_ = build_multigrid(open);
    state_.open = open;
    for (int axis = 0; axis < 2; ++axis) {
        Grid<float>& velocity = state_.velocity[axis];
        for (int i = velocity.begin(); i < velocity.end(); i += 4)
            velocity.set4(i, open[axis].get4(i) > 0 ? velocity.get4(i) : 0);
    }
}

// This is one explicit step of viscosity. Walls are no-slip: the velocity beyond a wall is taken to be the
// mirror image of the velocity beside it, relative to the wall's own.
void CpuGridSolver::diffuse(float amount) {
    for (int axis = 0; axis < 2; ++axis) {
        Grid<float>& component = state_.velocity[axis];
        const Grid<float>& open = state_.open[axis];
        const Grid<float>& side_open = state_.open[1 - axis];
        const int step_along = state_.open.step(axis);
        const int step_across = state_.open.step(1 - axis);
        for (int i = component.begin(); i < component.end(); i += 4) {
            const Float4 here = component.get4(i);
            const auto beside = [&](int neighbour, int between) {
                const Float4 there = component.get4(neighbour);
                const Float4 wall = open.get4(neighbour) > 0 ? 0 : there;
                return side_open.get4(between) + side_open.get4(between - step_along) > 0 ? there
                                                                                          : 2 * wall - here;
            };
            const Float4 sum = component.get4(i - step_along) + component.get4(i + step_along) +
                               beside(i - step_across, i) + beside(i + step_across, i + step_across);
            scratch_.set4(i, here + open.get4(i) * amount * (sum - 4 * here));
        }
        std::copy(&scratch_[component.begin()], &scratch_[component.end()], &component[component.begin()]);
    }
}

void CpuGridSolver::apply_forces(const GridStepParams& params) {
    const float damping = 1 / (1 + params.drag * params.seconds);
    Grid<float>& weight = min_values_;
    for (int i = weight.begin(); i < weight.end(); ++i) weight[i] = hsum(state_.ink[i] * params.weights);
    for (int axis = 0; axis < 2; ++axis) {
        Grid<float>& component = state_.velocity[axis];
        const Grid<float>& jets = sources_.jets[axis];
        const int step_along = state_.open.step(axis);
        const float gravity_scale = 0.5f * params.gravity[axis] * params.seconds;
        for (int i = component.begin(); i < component.end(); i += 4) {
            const Float4 strength =
                sources_.jet_strength.get4(i) + sources_.jet_strength.get4(i - step_along);
            const Float4 target = (jets.get4(i) + jets.get4(i - step_along)) / max(strength, splat(1e-6f));
            Float4 updated =
                component.get4(i) * damping + gravity_scale * (weight.get4(i) + weight.get4(i - step_along));
            updated += (target - updated) * min(strength, splat(1));
            for (int lane = 0; lane < 4 && params.brush.strength > 0; ++lane) {
                Vec2 face = component.cell(i + lane);
                face[axis] -= 0.5f;
                updated[lane] += (params.brush.velocity[axis] - updated[lane]) * params.brush.strength *
                                 params.brush.falloff_at(face);
            }
            component.set4(i, state_.open[axis].get4(i) > 0 ? updated : component.get4(i));
        }
    }
}

void CpuGridSolver::save(ByteWriter& out) const {
    for (const Grid<float>* const grid : {&state_.velocity.x, &state_.velocity.y, &systems_[0].pressure})
        out.put_raw(grid->all());
    out.put_raw(state_.ink.all());
}

void CpuGridSolver::load(ByteReader& in) {
    for (Grid<float>* const grid : {&state_.velocity.x, &state_.velocity.y, &systems_[0].pressure})
        in.get_raw(grid->all());
    in.get_raw(state_.ink.all());
}

}  // namespace slosh::physics
