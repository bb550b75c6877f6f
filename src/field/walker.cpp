#include "walker.h"

#include <algorithm>

namespace slosh {
namespace {

struct Gait {
    double stride = 0.8;          ///< Of the reach. Near 1, a step can cross a narrow gap.
    double usual_turn = 0.68;     ///< Radians in a step. The next is made to turn about so far,
    double most_turn = 0.58;      ///< and one that turns further in either half is taken again, shorter.
    double most_drift = 0.2;      ///< Of a step, from the edge. Likewise.
    double kept_reach = 0.62;     ///< Half way through a step. At 0.5, the whole step would come to a saddle.
    double close_enough = 0.07;   ///< Of a step. A larger correction is checked by another probe.
    double arrived = 0.01;        ///< Of the reach, when looking for the edge.
    double of_nearest = 0.6;      ///< The most reach, as a share of the way to the nearest ball.
    double least_relief = 6e-6;   ///< Of the threshold, within the reach. Floats are good to about 3e-7.
    double least_stride = 0.004;  ///< Of the reach.
    int most_strides = 100'000;   ///< Towards the edge.
    std::size_t most_steps = 4'000'000;
};
constexpr Gait gait;

}  // namespace

bool lies_between(const Foothold& point, DVec2 from, DVec2 to) {
    const DVec2 chord = to - from;
    const double size = glm::dot(chord, chord);
    const double along = glm::dot(point.point - from, chord);
    return std::abs(cross(chord, point.point - from)) < 0.3 * size &&
           std::abs(along - size / 2) < 0.6 * size && glm::dot(point.way, chord) > 0;
}

Probe Walker::probe(DVec2 point) {
    ++evaluations_;
    return field_.at(point);
}

Cover Walker::cover_from(DVec2 point, const Probe& probe) const {
    if (probe.sag <= 0) return {point, -1};
    const DVec2 uphill = probe.slope / (2 * probe.sag);
    return {point + uphill, (probe.value - isoline_.threshold) / probe.sag + glm::dot(uphill, uphill)};
}

// One of Newton's steps on to the edge, if that is no longer than `most_shift`.
inline std::optional<Foothold> Walker::settle(DVec2 point, const Probe& there, double most_shift) const {
    const double squared = glm::dot(there.slope, there.slope);
    const double shortfall = isoline_.threshold - there.value;
    if (square(shortfall) >= square(most_shift) * squared ||
        squared <= 2 * there.sag * gait.least_relief * isoline_.threshold)
        return std::nullopt;
    const double steepness = std::sqrt(squared);
    // The inside is at least twice this thick here.
    const double thickness = steepness * (0.5 / there.sag);
    return Foothold{point + there.slope * (shortfall / squared),
                    left_of(there.slope) * (-steepness * (1 / squared)),
                    std::min(thickness, gait.of_nearest * there.nearest)};
}

// From cover to cover, so it cannot step over a gap.
std::optional<Foothold> Walker::leave(DVec2 inside) {
    DVec2 point = inside;
    for (int strides = 0; strides < gait.most_strides; ++strides) {
        const Probe here = probe(point);
        const Cover cover = cover_from(point, here);
        if (std::optional<Foothold> edge =
                settle(point, here, gait.arrived * glm::distance(point, cover.centre))) {
            if (footprints_ != nullptr) footprints_->approaches.push_back({inside, edge->point});
            return edge;
        }
        const double next = cover.centre.x + cover.half_chord(point.y - cover.centre.y);
        if (!(next > point.x) || here.value <= isoline_.threshold) break;
        point.x = next;
    }
    return std::nullopt;
}

std::optional<Foothold> Walker::climb(DVec2 outside) {
    constexpr int most_tries = 40;
    DVec2 point = outside;
    for (int tries = 0; tries < most_tries; ++tries) {
        const Probe here = probe(point);
        const double reach = glm::distance(point, cover_from(point, here).centre);
        if (std::optional<Foothold> edge = settle(point, here, gait.arrived * reach)) {
            if (footprints_ != nullptr) footprints_->approaches.push_back({outside, edge->point});
            return edge;
        }
        const double steepness = glm::length(here.slope);
        const double most = isoline_.tolerance / 6;
        point += steepness == 0 ? DVec2(-most, 0)
                                : here.slope / steepness *
                                      std::clamp((isoline_.threshold - here.value) / steepness, -most, most);
    }
    return std::nullopt;
}

// The midpoint rule, which is Runge-Kutta of the second order, and then back on to the edge.
inline std::optional<Foothold> Walker::step(const Foothold& from, double length) {
    constexpr double least_alike = 1 - square(gait.most_turn) / 2;
    const Probe middle = probe(from.point + from.way * (length / 2));
    const double steepness = glm::length(Vec2(middle.slope));
    if (steepness <= 2 * middle.sag * gait.kept_reach * from.reach) return std::nullopt;
    const DVec2 way = left_of(middle.slope) / -steepness;
    if (glm::dot(way, from.way) < least_alike) return std::nullopt;
    const DVec2 aim = from.point + way * length;
    std::optional<Foothold> to = settle(aim, probe(aim), gait.most_drift * length);
    if (to && glm::dot(to->point - aim, to->point - aim) > square(gait.close_enough * length))
        to = settle(to->point, probe(to->point), gait.close_enough * length);
    if (!to || glm::dot(to->way, way) < least_alike || to->reach < 0.7 * length) return std::nullopt;
    return to;
}

std::optional<std::vector<Foothold>> Walker::go_round(const Foothold& start) {
    std::vector<Foothold> steps;
    steps.reserve(16);
    steps.push_back(start);
    double length = gait.stride * start.reach;
    while (steps.size() < gait.most_steps && length > gait.least_stride * steps.back().reach) {
        const Foothold& from = steps.back();
        const std::optional<Foothold> to = step(from, length);
        if (!to) {
            length /= 2;
            continue;
        }
        if (footprints_ != nullptr) footprints_->steps.emplace_back(from.point);
        if (steps.size() > 2 && lies_between(start, from.point, to->point)) return steps;
        // If it meets its own track anywhere else, it has strayed on to another loop.
        if (steps.size() > 16 && lies_between(steps[steps.size() / 2], from.point, to->point)) break;
        const double turn = std::max(std::abs(cross(from.way, to->way)), gait.usual_turn / 2);
        length = std::min(length * gait.usual_turn / turn, gait.stride * to->reach);
        steps.push_back(*to);
    }
    return std::nullopt;
}

}  // namespace slosh
