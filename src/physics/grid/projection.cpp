// The projection makes the velocity divergence-free. It solves a Poisson equation for the pressure p, and
// then subtracts the pressure difference from the velocity at each open face. For each cell i, with
// neighbours j and face weights w:
//
//     sum_j w_ij (p_j - p_i) = divergence_i
//
// The kernels here are red-black Gauss-Seidel relaxation, and the restriction and prolongation of a multigrid
// V-cycle. GridSolver::v_cycle calls them, and multigrid.cpp builds the levels.
//
// The projection is from Chorin, "Numerical Solution of the Navier-Stokes Equations", 1968.

#include "slosh/physics/grid/cpu_grid_solver.h"

namespace slosh::physics {
namespace {

// Returns the weighted sum of the four neighbours' pressures.
Float4 neighbour_sum(const MacField& weights, const Grid<float>& pressure, int i) {
    const int row = pressure.stride();
    return (weights.x.get4(i) * pressure.get4(i - 1) + weights.x.get4(i + 1) * pressure.get4(i + 1)) +
           (weights.y.get4(i) * pressure.get4(i - row) + weights.y.get4(i + row) * pressure.get4(i + row));
}

}  // namespace

void CpuGridSolver::compute_divergence() {
    const MacField& velocity = state_.velocity;
    Grid<float>& divergence = systems_[0].divergence;
    for (int i = divergence.begin(); i < divergence.end(); i += 4) {
        const Float4 outflow = velocity.x.get4(i + 1) - velocity.x.get4(i) +
                               velocity.y.get4(i + velocity.step(1)) - velocity.y.get4(i);
        divergence.set4(i, levels_[0].inverse_diagonal.get4(i) > 0 ? outflow : 0);
    }
    if (has_moving_walls_) remove_chamber_means();
}

// The equation has a solution only if the divergence in each closed chamber adds up to zero. A flood fill
// finds each chamber, and its mean divergence is removed.
void CpuGridSolver::remove_chamber_means() {
    auto& [pressure, divergence] = systems_[0];
    Grid<float>& unvisited = scratch_;
    unvisited = levels_[0].inverse_diagonal;
    const auto enqueue = [&](int cell) {
        if (unvisited[cell] == 0) return;
        unvisited[cell] = 0;
        queue_.push_back(cell);
    };
    for (int first = unvisited.begin(); first < unvisited.end(); ++first) {
        queue_.clear();
        enqueue(first);
        DVec2 sums(0);
        for (std::size_t next = 0; next < queue_.size();) {
            const int cell = queue_[next++];
            sums += DVec2(divergence[cell], pressure[cell]);
            for_each_open_neighbour(state_.open, cell, enqueue);
        }
        if (queue_.empty()) continue;
        const Vec2 means = sums / static_cast<double>(queue_.size());
        for (const int cell : queue_) {
            divergence[cell] -= means.x;
            // This keeps the pressure near 0, so a cell that a moving wall uncovers starts near the right
            // value.
            pressure[cell] -= means.y;
        }
    }
}

// A cell reads only cells of the other colour, so the cells of one colour can be updated in any order.
void CpuGridSolver::relax(int level, int colour) {
    const auto& [weights, inverse, parents] = levels_[level];
    auto& [pressure, divergence] = systems_[level];
    const int stride = pressure.stride();
    for (int y = 1; y <= pressure.size().y; ++y) {
        const Int4 colour_mask = ((Int4{0, 1, 2, 3} + y + colour) & 1) == 0;
        // Each store is delayed by one iteration, because a load that overlaps a recent store would stall.
        Float4 last = pressure.get4(y * stride - 4);
        for (int i = y * stride; i < (y + 1) * stride; i += 4) {
            const Float4 relaxed =
                (neighbour_sum(weights, pressure, i) - divergence.get4(i)) * inverse.get4(i);
            pressure.set4(i - 4, last);
            last = colour_mask ? relaxed : pressure.get4(i);
        }
        pressure.set4((y + 1) * stride - 4, last);
    }
}

Float4 CpuGridSolver::residuals_at(int level, int i) const {
    const MacField& weights = levels_[level].weights;
    const auto& [pressure, divergence] = systems_[level];
    const int row = pressure.stride();
    const Float4 centre = pressure.get4(i);
    return divergence.get4(i) - ((weights.x.get4(i) * (pressure.get4(i - 1) - centre) +
                                  weights.x.get4(i + 1) * (pressure.get4(i + 1) - centre)) +
                                 (weights.y.get4(i) * (pressure.get4(i - row) - centre) +
                                  weights.y.get4(i + row) * (pressure.get4(i + row) - centre)));
}

void CpuGridSolver::restrict_from(int level) {
    const Grid<int>& parents = levels_[level].parents;
    PressureSystem& coarse = systems_[level + 1];
    coarse.pressure.clear();
    coarse.divergence.clear();
    for (int i = parents.begin(); i < parents.end(); i += 4) {
        const Float4 residuals = residuals_at(level, i);
        for (int lane = 0; lane < 4; ++lane) coarse.divergence[parents[i + lane]] += residuals[lane];
    }
    coarse.divergence[0] = 0;
}

void CpuGridSolver::prolong_to(int level) {
    const Grid<int>& parents = levels_[level].parents;
    for (int i = parents.begin(); i < parents.end(); ++i)
        systems_[level].pressure[i] += systems_[level + 1].pressure[parents[i]];
}

void CpuGridSolver::apply_pressure() {
    const Grid<float>& pressure = systems_[0].pressure;
    for (int axis = 0; axis < 2; ++axis) {
        Grid<float>& component = state_.velocity[axis];
        const int step_along = state_.open.step(axis);
        for (int i = component.begin(); i < component.end(); i += 4)
            component.set4(i, component.get4(i) - state_.open[axis].get4(i) *
                                                      (pressure.get4(i) - pressure.get4(i - step_along)));
    }
}

double CpuGridSolver::residual() const {
    double sum = 0;
    for (int i = scratch_.begin(); i < scratch_.end(); i += 4) sum += hsum(square(residuals_at(0, i)));
    return std::sqrt(sum / (scratch_.size().x * scratch_.size().y));
}

}  // namespace slosh::physics
