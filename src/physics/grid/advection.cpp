// This file advects the velocity with the MacCormack scheme. A semi-Lagrangian step A samples the velocity at
// the point that the fluid came from, which blurs it. The result is advected backwards again, and half of the
// round-trip error is added back:
//
//     forward = A(u, dt),    u' = forward + (u - A(forward, -dt)) / 2
//
// For stability, u' is clamped to the range of the four values that were sampled. See Selle, Fedkiw, Kim, Liu
// and Rossignac, "An Unconditionally Stable MacCormack Method" (2008).

#include "slosh/physics/grid/cpu_grid_solver.h"

namespace slosh::physics {
namespace {

// Lower speeds are set to zero, because subnormal numbers are about a hundred times slower to compute with.
constexpr float min_advected_speed = 1e-12f;

struct BilinearSample {
    Float4 value;
    Float4 min_value;
    Float4 max_value;
};

BilinearSample sample_bilinear(const Grid<float>& grid, Float4 x, Float4 y) {
    x = min(max(x, Float4{}), splat(static_cast<float>(grid.size().x) + 0.999f));
    y = min(max(y, Float4{}), splat(static_cast<float>(grid.size().y) + 0.999f));
    const Int4 column = __builtin_convertvector(x, Int4);
    const Int4 row = __builtin_convertvector(y, Int4);
    const Int4 first = row * grid.stride() + column;
    const auto corner = [&](int offset) {
        return Float4{grid[first[0] + offset], grid[first[1] + offset], grid[first[2] + offset],
                      grid[first[3] + offset]};
    };
    const Float4 a = corner(0);
    const Float4 b = corner(1);
    const Float4 c = corner(grid.stride());
    const Float4 d = corner(grid.stride() + 1);
    const Float4 right = x - __builtin_convertvector(column, Float4);
    const Float4 below = a + (b - a) * right;
    const Float4 above = c + (d - c) * right;
    return {below + (above - below) * (y - __builtin_convertvector(row, Float4)), min(min(a, b), min(c, d)),
            max(max(a, b), max(c, d))};
}

// Calls `visit(i, sample)` for each group of four faces on an axis. The sample is the value of `grid` at the
// points where the fluid was `seconds` ago.
template <class Visit>
void sample_upstream(const MacField& velocity, int axis, const Grid<float>& grid, float seconds,
                     const Visit& visit) {
    const Grid<float>& other = velocity[1 - axis];
    const int step_along = velocity.step(axis);
    const int step_across = velocity.step(1 - axis);
    for (int y = 1; y <= grid.size().y; ++y) {
        for (int x = 0; x < grid.stride(); x += 4) {
            const int i = grid.index({x, y});
            const Float4 move_along = velocity[axis].get4(i) * seconds;
            const Float4 move_across =
                (other.get4(i) + other.get4(i - step_along) + other.get4(i + step_across) +
                 other.get4(i + step_across - step_along)) *
                (0.25f * seconds);
            visit(i, sample_bilinear(
                         grid,
                         static_cast<float>(x) + Float4{0, 1, 2, 3} - (axis == 0 ? move_along : move_across),
                         static_cast<float>(y) - (axis == 0 ? move_across : move_along)));
        }
    }
}

}  // namespace

Vec2 GridState::velocity_at(Vec2 point) const {
    return {sample_bilinear(velocity.x, splat(point.x + 0.5f), splat(point.y)).value[0],
            sample_bilinear(velocity.y, splat(point.x), splat(point.y + 0.5f)).value[0]};
}

void CpuGridSolver::advect(float seconds) {
    next_ = state_.velocity;
    for (int axis = 0; axis < 2; ++axis) {
        const Grid<float>& component = state_.velocity[axis];
        const Grid<float>& open = state_.open[axis];
        scratch_ = component;
        sample_upstream(state_.velocity, axis, component, seconds, [&](int i, const BilinearSample& forward) {
            scratch_.set4(i, open.get4(i) > 0 ? forward.value : component.get4(i));
            min_values_.set4(i, forward.min_value);
            max_values_.set4(i, forward.max_value);
        });
        sample_upstream(
            state_.velocity, axis, scratch_, -seconds, [&](int i, const BilinearSample& backward) {
                Float4 corrected = min(
                    max(scratch_.get4(i) + 0.5f * (component.get4(i) - backward.value), min_values_.get4(i)),
                    max_values_.get4(i));
                corrected = max(corrected, -corrected) > min_advected_speed ? corrected : 0;
                next_[axis].set4(i, open.get4(i) > 0 ? corrected : component.get4(i));
            });
    }
    std::swap(state_.velocity, next_);
}

}  // namespace slosh::physics
