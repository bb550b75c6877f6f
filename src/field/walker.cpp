#include "walker.h"

#include <algorithm>

namespace slosh {
namespace {

struct Gait {
    double stride = 0.55;       ///< Of the reach. Near 1, a step can cross a narrow gap.
    double usual_turn = 0.45;   ///< Radians in a step. The next is made to turn about so far,
    double most_turn = 0.75;    ///< and one that turns further is taken again at half the length.
    double most_drift = 0.2;    ///< Of a step, from the edge. Likewise.
    double close_enough = 0.04; ///< Of a step. A larger correction is checked by another probe.
    double arrived = 0.01;      ///< Of the reach, when looking for the edge.
    double least_relief = 6e-6; ///< Of the threshold, within the reach. Floats are good to about 3e-7.
    int most_halvings = 10;
    int most_strides = 100'000;  ///< Towards the edge.
    std::size_t most_steps = 400'000;
};
constexpr Gait gait;

DVec2 way_along(DVec2 slope) {
    return -left_of(slope) / std::max(glm::length(slope), 1e-30);
}

}  // namespace

bool lies_between(const Foothold& point, DVec2 from, DVec2 to) {
    const DVec2 chord = to - from;
    const double size = glm::dot(chord, chord);
    const double along = glm::dot(point.point - from, chord);
    return along > -0.1 * size && along < 1.1 * size && std::abs(cross(chord, point.point - from)) < 0.2 * size &&
           glm::dot(point.way, chord) > 0;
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
std::optional<Foothold> Walker::settle(DVec2 point, const Probe& there, double most_shift) const {
    const double steepness = glm::length(there.slope);
    const double shortfall = isoline_.threshold - there.value;
    if (steepness == 0 || std::abs(shortfall) > most_shift * steepness) return std::nullopt;
    // The inside is at least twice this thick here.
    const double thickness = steepness / (2 * there.sag);
    if (steepness * thickness < gait.least_relief * isoline_.threshold) return std::nullopt;
    const DVec2 uphill = there.slope / steepness;
    return Foothold{point + uphill * (shortfall / steepness), -left_of(uphill), std::min(thickness, there.nearest)};
}

// From cover to cover, so it cannot step over a gap.
std::optional<Foothold> Walker::leave(DVec2 inside) {
    DVec2 point = inside;
    for (int strides = 0; strides < gait.most_strides; ++strides) {
        const Probe here = probe(point);
        const Cover cover = cover_from(point, here);
        if (std::optional<Foothold> edge = settle(point, here, gait.arrived * glm::distance(point, cover.centre))) {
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
std::optional<Foothold> Walker::step(const Foothold& from, double length) {
    constexpr double least_alike = 1 - square(gait.most_turn) / 2;
    const DVec2 way = way_along(probe(from.point + from.way * (length / 2)).slope);
    if (glm::dot(way, from.way) < least_alike) return std::nullopt;
    const DVec2 aim = from.point + way * length;
    std::optional<Foothold> to = settle(aim, probe(aim), gait.most_drift * length);
    if (to && glm::distance(to->point, aim) > gait.close_enough * length)
        to = settle(to->point, probe(to->point), gait.close_enough * length);
    if (!to || glm::dot(to->way, from.way) < least_alike || glm::dot(to->way, way) < least_alike || to->reach < length)
        return std::nullopt;
    return to;
}

std::optional<std::vector<Foothold>> Walker::go_round(const Foothold& start) {
    std::vector<Foothold> steps{start};
    double length = gait.stride * start.reach;
    while (steps.size() < gait.most_steps) {
        const Foothold from = steps.back();
        if (footprints_ != nullptr) footprints_->steps.emplace_back(from.point);
        std::optional<Foothold> to = step(from, length);
        for (int halvings = 0; !to && halvings < gait.most_halvings; ++halvings) to = step(from, length /= 2);
        if (!to) break;
        if (steps.size() > 2 && lies_between(start, from.point, to->point)) return steps;
        steps.push_back(*to);
        const double turn = std::max(glm::distance(from.way, to->way), gait.usual_turn / 2);
        length = std::min(length * gait.usual_turn / turn, gait.stride * to->reach);
    }
    return std::nullopt;
}

}  // namespace slosh
