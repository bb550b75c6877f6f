// This file has two ways to move the ink, and neither lets it cross a wall.
//
// `advect_ink` is the MacCormack scheme of advection.cpp, with a backtrace that goes only through open faces.
//
// `advect_ink_conservative` is an upwind finite-volume scheme with van Leer's slope limiter, applied to one
// axis at a time. With the Courant number c = u dt > 0, the flux out of a cell is
//
//     c * (ink + slope * (1 - c) / 2)

#include "slosh/physics/grid/cpu_grid_solver.h"

#include <cmath>

namespace slosh::physics {
namespace {

constexpr float max_backtrace = 12;  // In cells.
constexpr float min_ink = 1e-6f;
constexpr float max_outflow = 0.5f;  // The fraction of a cell, through one face in one pass.
constexpr float max_ink_passes = 4;

struct InkSample {
    Float4 ink;
    Float4 min_value;
    Float4 max_value;
};

// Samples the ink at a displacement from a cell. The trace moves from cell to cell through open faces only,
// and the interpolation reads only cells that open faces lead to.
InkSample sample_ink(const InkGrid& ink, const MacField& open, int cell, Vec2 displacement) {
    const auto is_open = [&](int from, int axis, int sign) {
        return open[axis][sign > 0 ? from + open.step(axis) : from] > 0;
    };
    displacement = glm::clamp(displacement, -max_backtrace, max_backtrace);
    const float steps = std::ceil(std::max({std::abs(displacement.x), std::abs(displacement.y), 1.0f}));
    Vec2 offset(0);
    for (int walk = 0; walk < 2 * static_cast<int>(steps); ++walk) {
        const int axis = walk % 2;
        offset[axis] += displacement[axis] / steps;
        if (std::abs(offset[axis]) <= 0.5f) continue;
        const int sign = offset[axis] > 0 ? 1 : -1;
        const bool crosses = is_open(cell, axis, sign);
        cell += crosses ? sign * open.step(axis) : 0;
        offset[axis] = crosses ? offset[axis] - static_cast<float>(sign) : 0.5f * static_cast<float>(sign);
    }
    const CellCoord sign{offset.x > 0 ? 1 : -1, offset.y > 0 ? 1 : -1};
    const int horizontal = is_open(cell, 0, sign.x) ? cell + sign.x : cell;
    const int vertical = is_open(cell, 1, sign.y) ? cell + sign.y * ink.stride() : cell;
    const int corner = horizontal != cell && is_open(horizontal, 1, sign.y)
                           ? horizontal + sign.y * ink.stride()
                       : vertical == cell             ? horizontal
                       : is_open(vertical, 0, sign.x) ? vertical + sign.x
                                                      : vertical;
    const Vec2 fraction = glm::abs(offset);
    const Float4 near = ink[cell] + (ink[horizontal] - ink[cell]) * fraction.x;
    const Float4 far = ink[vertical] + (ink[corner] - ink[vertical]) * fraction.x;
    return {near + (far - near) * fraction.y,
            min(min(ink[cell], ink[horizontal]), min(ink[vertical], ink[corner])),
            max(max(ink[cell], ink[horizontal]), max(ink[vertical], ink[corner]))};
}

Float4 flush_to_zero(Float4 ink) {
    return ink > min_ink ? ink : 0;
}

// Returns a pseudo-random number from 0 to 1. The shader uses the same hash.
float speck_hash(CellCoord speck, int seed) {
    std::uint32_t bits = (static_cast<std::uint32_t>(speck.x) * 1597334677U ^
                          static_cast<std::uint32_t>(speck.y) * 3812015801U) +
                         static_cast<std::uint32_t>(seed) * 2654435761U;
    bits = (bits ^ bits >> 15U) * 2246822519U;
    bits = (bits ^ bits >> 13U) * 3266489917U;
    return static_cast<float>(bits >> 8U) * 0x1p-24f;
}

// Returns van Leer's limited slope. It is zero at an extremum, so no new extremum is created.
Float4 van_leer_slope(Float4 before, Float4 after) {
    const Float4 product = before * after;
    return product > 1e-12f ? 2 * product / (product > 1e-12f ? before + after : 1) : 0;
}

}  // namespace

void CpuGridSolver::apply_ink_sources(const GridStepParams& params) {
    const Float4 damping = 1 / (1 + params.decay * params.seconds);
    const int speck_size = speck_width(state_.size());
    const bool has_brush = hsum(params.brush.ink) > 0;
    for (int i = state_.ink.begin(); i < state_.ink.end(); ++i) {
        Float4 ink = max(state_.ink[i] * damping, sources_.ink[i]);
        if (has_brush) ink += (params.brush.ink - ink) * params.brush.falloff_at(state_.ink.cell(i));
        if (params.noise > 0 && speck_hash(state_.ink.cell(i) / speck_size, params.seed) < params.noise)
            ink = max(ink, splat(0.6f));
        state_.ink[i] = levels_[0].inverse_diagonal[i] > 0 ? flush_to_zero(ink) : Float4{};
    }
}

void CpuGridSolver::advect_ink(float seconds) {
    const MacField& velocity = state_.velocity;
    const auto for_each_cell = [&](const auto& visit) {
        for (int i = state_.ink.begin(); i < state_.ink.end(); ++i)
            visit(i,
                  Vec2(velocity.x[i] + velocity.x[i + 1], velocity.y[i] + velocity.y[i + velocity.step(1)]) *
                      (0.5f * seconds));
    };
    for_each_cell([&](int i, Vec2 displacement) {
        predicted_ink_[i] = sample_ink(state_.ink, state_.open, i, -displacement).ink;
    });
    for_each_cell([&](int i, Vec2 displacement) {
        const InkSample forward = sample_ink(state_.ink, state_.open, i, -displacement);
        const Float4 corrected =
            forward.ink +
            0.5f * (state_.ink[i] - sample_ink(predicted_ink_, state_.open, i, displacement).ink);
        scratch_ink_[i] = min(max(corrected, forward.min_value), forward.max_value);
    });
    std::swap(state_.ink, scratch_ink_);
}

void CpuGridSolver::advect_ink_conservative(float seconds, const MacField& open) {
    InkGrid& ink = state_.ink;
    InkGrid& slopes = predicted_ink_;
    InkGrid& fluxes = scratch_ink_;
    Float4 fastest{};
    for (int i = ink.begin(); i < ink.end(); i += 4)
        fastest = max(fastest, max(square(state_.velocity.x.get4(i)), square(state_.velocity.y.get4(i))));
    const float passes = std::clamp(std::ceil(std::sqrt(reduce(fastest, max)[0]) * seconds / max_outflow),
                                    1.0f, max_ink_passes);

    for (int half = 0; half < 2 * static_cast<int>(passes); ++half) {
        const int axis = (half + half / 2) % 2;
        const int step = open.step(axis);
        for (int i = ink.begin(); i < ink.end(); ++i)
            slopes[i] = van_leer_slope((ink[i] - ink[i - step]) * open[axis][i],
                                       (ink[i + step] - ink[i]) * open[axis][i + step]);
        for (int i = ink.begin(); i < ink.end(); ++i) {
            const float fraction = open[axis][i] * std::clamp(state_.velocity[axis][i] * (seconds / passes),
                                                              -max_outflow, max_outflow);
            fluxes[i] =
                positive_part(fraction) * (ink[i - step] + slopes[i - step] * (0.5f * (1 - fraction))) -
                positive_part(-fraction) * (ink[i] - slopes[i] * (0.5f * (1 + fraction)));
        }
        for (int i = ink.begin(); i < ink.end(); ++i)
            ink[i] = flush_to_zero(ink[i] + fluxes[i] - fluxes[i + step]);
    }
}

}  // namespace slosh::physics
