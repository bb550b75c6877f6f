// This file has two ways to move the ink, and neither lets it cross a wall.
//
// `advect_ink` is the MacCormack scheme of advection.cpp, with a backtrace that goes only through open faces.
//
// `advect_ink_conservative` is an upwind finite-volume scheme with van Leer's slope limiter, applied to one
// axis at a time. With the Courant number c = u dt > 0, the flux out of a cell is
//
//     c * (ink + slope * (1 - c) / 2)

#include "slosh/current/current.h"

#include <cmath>

namespace slosh {
namespace {

constexpr float longest_pull = 12;  // In cells.
constexpr float faintest = 1e-6f;
constexpr float most_outflow = 0.5f;  // The fraction of a cell, through one face in one pass.
constexpr float most_passes = 4;

struct Pulled {
    Four ink;
    Four least;
    Four most;
};

// Samples the ink at a displacement from a cell. The trace moves from cell to cell through open faces only,
// and the interpolation reads only cells that open faces lead to.
Pulled pull_from(const InkPlane& ink, const Faces& open, int cell, Vec2 way) {
    const auto passes = [&](int from, int axis, int sign) {
        return open[axis][sign > 0 ? from + open.step(axis) : from] > 0;
    };
    way = glm::clamp(way, -longest_pull, longest_pull);
    const float strides = std::ceil(std::max({std::abs(way.x), std::abs(way.y), 1.0f}));
    Vec2 offset(0);
    for (int stride = 0; stride < 2 * static_cast<int>(strides); ++stride) {
        const int axis = stride % 2;
        offset[axis] += way[axis] / strides;
        if (std::abs(offset[axis]) <= 0.5f) continue;
        const int sign = offset[axis] > 0 ? 1 : -1;
        const bool goes = passes(cell, axis, sign);
        cell += goes ? sign * open.step(axis) : 0;
        offset[axis] = goes ? offset[axis] - static_cast<float>(sign) : 0.5f * static_cast<float>(sign);
    }
    const Cells sign{offset.x > 0 ? 1 : -1, offset.y > 0 ? 1 : -1};
    const int beside = passes(cell, 0, sign.x) ? cell + sign.x : cell;
    const int over = passes(cell, 1, sign.y) ? cell + sign.y * ink.stride() : cell;
    const int corner = beside != cell && passes(beside, 1, sign.y) ? beside + sign.y * ink.stride()
                       : over == cell                              ? beside
                       : passes(over, 0, sign.x)                   ? over + sign.x
                                                                   : over;
    const Vec2 share = glm::abs(offset);
    const Four near = ink[cell] + (ink[beside] - ink[cell]) * share.x;
    const Four far = ink[over] + (ink[corner] - ink[over]) * share.x;
    return {near + (far - near) * share.y,
            lesser(lesser(ink[cell], ink[beside]), lesser(ink[over], ink[corner])),
            greater(greater(ink[cell], ink[beside]), greater(ink[over], ink[corner]))};
}

Four without_traces(Four ink) {
    return ink > faintest ? ink : 0;
}

// Returns a pseudo-random number from 0 to 1. The shader uses the same hash.
float speck_chance(Cells place, int seed) {
    std::uint32_t bits = (static_cast<std::uint32_t>(place.x) * 1597334677U ^
                          static_cast<std::uint32_t>(place.y) * 3812015801U) +
                         static_cast<std::uint32_t>(seed) * 2654435761U;
    bits = (bits ^ bits >> 15U) * 2246822519U;
    bits = (bits ^ bits >> 13U) * 3266489917U;
    return static_cast<float>(bits >> 8U) * 0x1p-24f;
}

// Returns van Leer's limited slope. It is zero at an extremum, so no new extremum is created.
Four slope_between(Four before, Four after) {
    const Four product = before * after;
    return product > 1e-12f ? 2 * product / (product > 1e-12f ? before + after : 1) : 0;
}

}  // namespace

void Current::feed_ink(const Stride& stride) {
    const Four kept = 1 / (1 + stride.decay * stride.seconds);
    const int grain = speck_width(flow_.size());
    const bool dabs = total(stride.dab.ink) > 0;
    for (int i = flow_.ink.begin(); i < flow_.ink.end(); ++i) {
        Four ink = greater(flow_.ink[i] * kept, fixtures_.sources[i]);
        if (dabs) ink += (stride.dab.ink - ink) * stride.dab.share_at(flow_.ink.cell(i));
        if (stride.noise > 0 && speck_chance(flow_.ink.cell(i) / grain, stride.seed) < stride.noise)
            ink = greater(ink, spread(0.6f));
        flow_.ink[i] = ladder_[0].inverse[i] > 0 ? without_traces(ink) : Four{};
    }
}

void Current::pull_ink(float seconds) {
    const Faces& velocity = flow_.velocity;
    const auto for_each_cell = [&](const auto& visit) {
        for (int i = flow_.ink.begin(); i < flow_.ink.end(); ++i)
            visit(i,
                  Vec2(velocity.x[i] + velocity.x[i + 1], velocity.y[i] + velocity.y[i + velocity.step(1)]) *
                      (0.5f * seconds));
    };
    for_each_cell([&](int i, Vec2 way) { guessed_ink_[i] = pull_from(flow_.ink, flow_.open, i, -way).ink; });
    for_each_cell([&](int i, Vec2 way) {
        const Pulled pulled = pull_from(flow_.ink, flow_.open, i, -way);
        const Four mended =
            pulled.ink + 0.5f * (flow_.ink[i] - pull_from(guessed_ink_, flow_.open, i, way).ink);
        spare_ink_[i] = lesser(greater(mended, pulled.least), pulled.most);
    });
    std::swap(flow_.ink, spare_ink_);
}

void Current::push_ink(float seconds, const Faces& open) {
    InkPlane& ink = flow_.ink;
    InkPlane& slopes = guessed_ink_;
    InkPlane& fluxes = spare_ink_;
    Four fastest{};
    for (int i = ink.begin(); i < ink.end(); i += 4)
        fastest =
            greater(fastest, greater(square(flow_.velocity.x.four(i)), square(flow_.velocity.y.four(i))));
    const float passes = std::clamp(
        std::ceil(std::sqrt(across(fastest, greater)[0]) * seconds / most_outflow), 1.0f, most_passes);

    for (int half = 0; half < 2 * static_cast<int>(passes); ++half) {
        const int axis = (half + half / 2) % 2;
        const int step = open.step(axis);
        for (int i = ink.begin(); i < ink.end(); ++i)
            slopes[i] = slope_between((ink[i] - ink[i - step]) * open[axis][i],
                                      (ink[i + step] - ink[i]) * open[axis][i + step]);
        for (int i = ink.begin(); i < ink.end(); ++i) {
            const float share = open[axis][i] * std::clamp(flow_.velocity[axis][i] * (seconds / passes),
                                                           -most_outflow, most_outflow);
            fluxes[i] = positive(share) * (ink[i - step] + slopes[i - step] * (0.5f * (1 - share))) -
                        positive(-share) * (ink[i] - slopes[i] * (0.5f * (1 + share)));
        }
        for (int i = ink.begin(); i < ink.end(); ++i)
            ink[i] = without_traces(ink[i] + fluxes[i] - fluxes[i + step]);
    }
}

}  // namespace slosh
