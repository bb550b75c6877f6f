// This is a predictor-corrector method for the contour f(p) = threshold. The midpoint rule predicts a step
// along the tangent, and a Newton step along the gradient g corrects it:
//
//     p' = p + g (threshold - f(p)) / |g|²
//
// Each sample also gives a lower bound, f(p + e) >= f(p) + g·e - curvature |e|². The bound is above the
// threshold in a disc around p + g / (2 curvature), which is the InsideDisc. A step is never longer than that
// disc's radius, so steps get shorter near a bottleneck and do not jump across it. See docs/tracer.md.

#include "walker.h"

#include <algorithm>

namespace slosh {
namespace {

struct Gait {
    /// The step length as a fraction of the step limit. Near 1, a step can cross a narrow gap.
    double stride = 0.8;
    /// Each step's length is chosen to turn about this many radians.
    double usual_turn = 0.68;
    /// A step is retried shorter if either half turns more radians than this.
    double most_turn = 0.58;
    /// A step is retried shorter if it ends further from the contour than this fraction of its length.
    double most_drift = 0.2;
    /// The fraction of the step limit that must remain half way through a step. At 0.5, the whole step could
    /// reach a saddle.
    double kept_reach = 0.62;
    /// A correction larger than this fraction of the step is checked with another sample.
    double close_enough = 0.07;
    /// A search has arrived when it is within this fraction of the step limit from the contour.
    double arrived = 0.01;
    /// The step limit is at most this fraction of the distance to the nearest ball.
    double of_nearest = 0.6;
    /// The field must vary by this fraction of the threshold within the step limit. Floats are accurate to
    /// about 3e-7.
    double least_relief = 6e-6;
    /// The follower fails if a step must be shorter than this fraction of the step limit.
    double least_stride = 0.004;
    /// This limits the search for the contour.
    int most_strides = 100'000;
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

// Takes one Newton step onto the contour. Returns nothing if that step is longer than `max_shift`, or if the
// field is too flat.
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

// The search moves from one InsideDisc to the next, so it cannot step over a gap.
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

// Takes one step with the midpoint rule (second-order Runge-Kutta), and then projects it onto the contour.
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
        // If the path meets itself anywhere but at the start, it has jumped to another loop.
        if (steps.size() > 16 && lies_between(steps[steps.size() / 2], from.point, to->point)) break;
        const double turn = std::max(std::abs(cross(from.way, to->way)), gait.usual_turn / 2);
        length = std::min(length * gait.usual_turn / turn, gait.stride * to->reach);
        steps.push_back(*to);
    }
    return std::nullopt;
}

}  // namespace slosh
