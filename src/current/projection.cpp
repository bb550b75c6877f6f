// The projection makes the velocity divergence-free. It solves a Poisson equation for the pressure p, and
// then subtracts the pressure difference from the velocity at each open face. For each cell i, with
// neighbours j and face weights w:
//
//     sum_j w_ij (p_j - p_i) = divergence_i
//
// The kernels here are red-black Gauss-Seidel relaxation, and the restriction and prolongation of a multigrid
// V-cycle. GridSolver::v_cycle calls them, and multigrid.cpp builds the levels.

#include "slosh/current/current.h"

namespace slosh {
namespace {

// Returns the weighted sum of the four neighbours' pressures.
Four around(const Faces& weights, const Plane<float>& pressure, int i) {
    const int row = pressure.stride();
    return (weights.x.four(i) * pressure.four(i - 1) + weights.x.four(i + 1) * pressure.four(i + 1)) +
           (weights.y.four(i) * pressure.four(i - row) + weights.y.four(i + row) * pressure.four(i + row));
}

}  // namespace

void Current::find_divergence() {
    const Faces& velocity = flow_.velocity;
    Plane<float>& divergence = problems_[0].divergence;
    for (int i = divergence.begin(); i < divergence.end(); i += 4) {
        const Four out = velocity.x.four(i + 1) - velocity.x.four(i) + velocity.y.four(i + velocity.step(1)) -
                         velocity.y.four(i);
        divergence.set_four(i, ladder_[0].inverse.four(i) > 0 ? out : 0);
    }
    if (squeezes_) even_out_chambers();
}

// The equation has a solution only if the divergence in each closed chamber adds up to zero. A flood fill
// finds each chamber, and its mean divergence is removed.
void Current::even_out_chambers() {
    auto& [pressure, divergence] = problems_[0];
    Plane<float>& unseen = guess_;
    unseen = ladder_[0].inverse;
    const auto reach = [&](int cell) {
        if (unseen[cell] == 0) return;
        unseen[cell] = 0;
        queue_.push_back(cell);
    };
    for (int first = unseen.begin(); first < unseen.end(); ++first) {
        queue_.clear();
        reach(first);
        DVec2 sums(0);
        for (std::size_t next = 0; next < queue_.size();) {
            const int cell = queue_[next++];
            sums += DVec2(divergence[cell], pressure[cell]);
            for_each_exit(flow_.open, cell, reach);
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
void Current::relax(int rung, int colour) {
    const auto& [weights, inverse, parents] = ladder_[rung];
    auto& [pressure, divergence] = problems_[rung];
    const int stride = pressure.stride();
    for (int y = 1; y <= pressure.size().y; ++y) {
        const FourInts chosen = ((FourInts{0, 1, 2, 3} + y + colour) & 1) == 0;
        // Each store is delayed by one iteration, because a load that overlaps a recent store would stall.
        Four last = pressure.four(y * stride - 4);
        for (int i = y * stride; i < (y + 1) * stride; i += 4) {
            const Four relaxed = (around(weights, pressure, i) - divergence.four(i)) * inverse.four(i);
            pressure.set_four(i - 4, last);
            last = chosen ? relaxed : pressure.four(i);
        }
        pressure.set_four((y + 1) * stride - 4, last);
    }
}

Four Current::residuals_at(int rung, int i) const {
    const Faces& weights = ladder_[rung].weights;
    const auto& [pressure, divergence] = problems_[rung];
    const int row = pressure.stride();
    const Four own = pressure.four(i);
    return divergence.four(i) - ((weights.x.four(i) * (pressure.four(i - 1) - own) +
                                  weights.x.four(i + 1) * (pressure.four(i + 1) - own)) +
                                 (weights.y.four(i) * (pressure.four(i - row) - own) +
                                  weights.y.four(i + row) * (pressure.four(i + row) - own)));
}

void Current::restrict_from(int rung) {
    const Plane<int>& parents = ladder_[rung].parents;
    Problem& coarse = problems_[rung + 1];
    coarse.pressure.clear();
    coarse.divergence.clear();
    for (int i = parents.begin(); i < parents.end(); i += 4) {
        const Four residuals = residuals_at(rung, i);
        for (int lane = 0; lane < 4; ++lane) coarse.divergence[parents[i + lane]] += residuals[lane];
    }
    coarse.divergence[0] = 0;
}

void Current::prolong_to(int rung) {
    const Plane<int>& parents = ladder_[rung].parents;
    for (int i = parents.begin(); i < parents.end(); ++i)
        problems_[rung].pressure[i] += problems_[rung + 1].pressure[parents[i]];
}

void Current::apply_pressure() {
    const Plane<float>& pressure = problems_[0].pressure;
    for (int axis = 0; axis < 2; ++axis) {
        Plane<float>& own = flow_.velocity[axis];
        const int along = flow_.open.step(axis);
        for (int i = own.begin(); i < own.end(); i += 4)
            own.set_four(
                i, own.four(i) - flow_.open[axis].four(i) * (pressure.four(i) - pressure.four(i - along)));
    }
}

double Current::residual() const {
    double sum = 0;
    for (int i = guess_.begin(); i < guess_.end(); i += 4) sum += total(square(residuals_at(0, i)));
    return std::sqrt(sum / (guess_.size().x * guess_.size().y));
}

}  // namespace slosh
