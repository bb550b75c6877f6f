// This is a predictor-corrector method for the contour f(p) = threshold. The midpoint rule predicts a step
// along the tangent, and a Newton step along the gradient g corrects it:
//
//     p' = p + g (threshold - f(p)) / |g|²
//
// Each sample also gives a lower bound, f(p + e) >= f(p) + g·e - curvature |e|². The bound is above the
// threshold in a disc around p + g / (2 curvature), which is the InsideDisc. A step is never longer than that
// disc's radius, so steps get shorter near a bottleneck and do not jump across it. See docs/methods.md.
//
// Allgower and Georg, "Numerical Continuation Methods", 1990, has the method. The bound on the step is our
// own.

#include "surface/contour/contour_follower.h"

#include <algorithm>

namespace slosh::surface {
namespace {

struct StepTuning {
    /// The step length as a fraction of the step limit. Near 1, a step can cross a narrow gap.
    double step_fraction = 0.8;
    /// Each step's length is chosen to turn about this many radians.
    double target_turn = 0.68;
    /// A step is retried shorter if either half turns more radians than this.
    double max_turn = 0.58;
    /// A step is retried shorter if it ends further from the contour than this fraction of its length.
    double max_drift = 0.2;
    /// The fraction of the step limit that must remain half way through a step. At 0.5, the whole step could
    /// reach a saddle.
    double min_midpoint_limit = 0.62;
    /// A correction larger than this fraction of the step is checked with another sample.
    double max_unchecked_shift = 0.07;
    /// A search has arrived when it is within this fraction of the step limit from the contour.
    double arrival_tolerance = 0.01;
    /// The step limit is at most this fraction of the distance to the nearest ball.
    double nearest_fraction = 0.6;
    /// The field must vary by this fraction of the threshold within the step limit. Floats are accurate to
    /// about 3e-7.
    double min_variation = 6e-6;
    /// The follower fails if a step must be shorter than this fraction of the step limit.
    double min_step_fraction = 0.004;
    /// This limits the search for the contour.
    int max_search_steps = 100'000;
    std::size_t max_steps = 4'000'000;
};
constexpr StepTuning step_tuning;

}  // namespace

bool lies_between(const ContourPoint& point, DVec2 from, DVec2 to) {
    const DVec2 chord = to - from;
    const double size = glm::dot(chord, chord);
    const double along = glm::dot(point.point - from, chord);
    return std::abs(cross(chord, point.point - from)) < 0.3 * size &&
           std::abs(along - size / 2) < 0.6 * size && glm::dot(point.tangent, chord) > 0;
}

Sample ContourFollower::evaluate(DVec2 point) {
    ++evaluations_;
    return field_.at(point);
}

InsideDisc ContourFollower::inside_disc_at(DVec2 point, const Sample& sample) const {
    if (sample.curvature <= 0) return {point, -1};
    const DVec2 uphill = sample.gradient / (2 * sample.curvature);
    return {point + uphill,
            (sample.value - isoline_.threshold) / sample.curvature + glm::dot(uphill, uphill)};
}

// Takes one Newton step onto the contour. Returns nothing if that step is longer than `max_shift`, or if the
// field is too flat.
inline std::optional<ContourPoint> ContourFollower::project(DVec2 point, const Sample& sample,
                                                            double max_shift) const {
    const double squared = glm::dot(sample.gradient, sample.gradient);
    const double shortfall = isoline_.threshold - sample.value;
    if (square(shortfall) >= square(max_shift) * squared ||
        squared <= 2 * sample.curvature * step_tuning.min_variation * isoline_.threshold)
        return std::nullopt;
    const double steepness = std::sqrt(squared);
    // The inside is at least twice this thick here.
    const double thickness = steepness * (0.5 / sample.curvature);
    return ContourPoint{point + sample.gradient * (shortfall / squared),
                        perp(sample.gradient) * (-steepness * (1 / squared)),
                        std::min(thickness, step_tuning.nearest_fraction * sample.nearest_distance)};
}

// The search moves from one InsideDisc to the next, so it cannot step over a gap.
std::optional<ContourPoint> ContourFollower::find_from_inside(DVec2 inside) {
    DVec2 point = inside;
    for (int search_steps = 0; search_steps < step_tuning.max_search_steps; ++search_steps) {
        const Sample here = evaluate(point);
        const InsideDisc inside_disc = inside_disc_at(point, here);
        if (std::optional<ContourPoint> edge = project(
                point, here, step_tuning.arrival_tolerance * glm::distance(point, inside_disc.centre))) {
            if (debug_ != nullptr) debug_->approaches.push_back({inside, edge->point});
            return edge;
        }
        const double next = inside_disc.centre.x + inside_disc.half_chord(point.y - inside_disc.centre.y);
        if (!(next > point.x) || here.value <= isoline_.threshold) break;
        point.x = next;
    }
    return std::nullopt;
}

std::optional<ContourPoint> ContourFollower::find_from_outside(DVec2 outside) {
    constexpr int max_tries = 40;
    DVec2 point = outside;
    for (int tries = 0; tries < max_tries; ++tries) {
        const Sample here = evaluate(point);
        const double disc_distance = glm::distance(point, inside_disc_at(point, here).centre);
        if (std::optional<ContourPoint> edge =
                project(point, here, step_tuning.arrival_tolerance * disc_distance)) {
            if (debug_ != nullptr) debug_->approaches.push_back({outside, edge->point});
            return edge;
        }
        const double steepness = glm::length(here.gradient);
        const double max_move = isoline_.tolerance / 6;
        point += steepness == 0
                     ? DVec2(-max_move, 0)
                     : here.gradient / steepness *
                           std::clamp((isoline_.threshold - here.value) / steepness, -max_move, max_move);
    }
    return std::nullopt;
}

// Takes one step with the midpoint rule (second-order Runge-Kutta), and then projects it onto the contour.
inline std::optional<ContourPoint> ContourFollower::step(const ContourPoint& from, double length) {
    constexpr double min_cosine = 1 - square(step_tuning.max_turn) / 2;
    const Sample middle = evaluate(from.point + from.tangent * (length / 2));
    const double steepness = glm::length(Vec2(middle.gradient));
    if (steepness <= 2 * middle.curvature * step_tuning.min_midpoint_limit * from.step_limit)
        return std::nullopt;
    const DVec2 mid_tangent = perp(middle.gradient) / -steepness;
    if (glm::dot(mid_tangent, from.tangent) < min_cosine) return std::nullopt;
    const DVec2 predicted = from.point + mid_tangent * length;
    std::optional<ContourPoint> to = project(predicted, evaluate(predicted), step_tuning.max_drift * length);
    if (to && glm::dot(to->point - predicted, to->point - predicted) >
                  square(step_tuning.max_unchecked_shift * length))
        to = project(to->point, evaluate(to->point), step_tuning.max_unchecked_shift * length);
    if (!to || glm::dot(to->tangent, mid_tangent) < min_cosine || to->step_limit < 0.7 * length)
        return std::nullopt;
    return to;
}

std::optional<std::vector<ContourPoint>> ContourFollower::follow_loop(const ContourPoint& start) {
    std::vector<ContourPoint> steps;
    steps.reserve(16);
    steps.push_back(start);
    double length = step_tuning.step_fraction * start.step_limit;
    while (steps.size() < step_tuning.max_steps &&
           length > step_tuning.min_step_fraction * steps.back().step_limit) {
        const ContourPoint& from = steps.back();
        const std::optional<ContourPoint> to = step(from, length);
        if (!to) {
            length /= 2;
            continue;
        }
        if (debug_ != nullptr) debug_->steps.emplace_back(from.point);
        if (steps.size() > 2 && lies_between(start, from.point, to->point)) return steps;
        // If the path meets itself anywhere but at the start, it has jumped to another loop.
        if (steps.size() > 16 && lies_between(steps[steps.size() / 2], from.point, to->point)) break;
        const double turn = std::max(std::abs(cross(from.tangent, to->tangent)), step_tuning.target_turn / 2);
        length =
            std::min(length * step_tuning.target_turn / turn, step_tuning.step_fraction * to->step_limit);
        steps.push_back(*to);
    }
    return std::nullopt;
}

}  // namespace slosh::surface
