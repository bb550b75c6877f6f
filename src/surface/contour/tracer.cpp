// The tracer follows contours instead of sampling a whole grid. It has two passes:
//
//   1. From each seed point, ContourFollower finds the contour to the right and follows it around.
//   2. HoleFinder searches inside those loops for holes, and each hole's contour is followed too.
//
// Where a contour nearly touches itself, the follower fails. The whole field is then traced again at a
// slightly different threshold. See docs/methods.md.
//
// Metaballs are from Blinn, "A Generalization of Algebraic Surface Drawing", 1982.

#include "slosh/surface/contour/tracer.h"

#include "surface/contour/hole_finder.h"
#include "surface/contour/visited_edges.h"

#include <algorithm>

namespace slosh::surface {
namespace {

constexpr int max_attempts = 24;
constexpr double threshold_nudge = 2e-5;
constexpr double max_corner_angle = 0.16;  // In radians. A traced circle then loses 0.4% of its area.
// The distance from a chord to the contour, as a fraction of the tolerance.
constexpr double max_chord_error = 0.1;

// The ends of a step and their tangents define a cubic Hermite curve, so the points between them need no
// samples of the field.
void add_arc(const ContourPoint& from, const ContourPoint& to, double tolerance, geometry::Loop& loop) {
    const DVec2 chord = to.point - from.point;
    const double length = glm::length(chord);
    const double bend = std::abs(cross(chord, from.tangent)) + std::abs(cross(chord, to.tangent));
    const double wanted =
        std::max(bend / (length * max_corner_angle), std::sqrt(bend / (8 * max_chord_error * tolerance)));
    const int pieces = 1 + static_cast<int>(std::min(32.0, wanted));
    const double tangent_length =
        length + square(bend) / (16 * length);  // This is the length of a circular arc.
    const DVec2 first = from.tangent * tangent_length;
    const DVec2 third = first + to.tangent * tangent_length - 2.0 * chord;
    const DVec2 second = chord - first - third;
    const double t_step = 1.0 / pieces;
    for (int i = 0; i < pieces; ++i) {
        const double t = i * t_step;
        loop.emplace_back(from.point + t * (first + t * (second + t * third)));
    }
}

// One attempt to trace the whole field at one threshold.
class TraceContext {
public:
    /// With `skip_failed`, a loop that cannot be completed is left out, and the attempt continues.
    TraceContext(const ScalarField& field, const Isoline& isoline, TraceDebug* debug, bool skip_failed)
        : field_(field),
          isoline_(isoline),
          debug_(debug),
          skip_failed_(skip_failed),
          follower_(field, isoline, debug),
          visited_(2 * isoline.tolerance) {}

    std::optional<geometry::Outline> run() {
        for (const DVec2 seed : field_.seed_points(isoline_.threshold)) {
            if (!follow(follower_.find_from_inside(seed))) return std::nullopt;
        }
        HoleFinder hole_finder(follower_, outline_, isoline_, debug_);
        while (const std::optional<DVec2> hole_point = hole_finder.next_hole_point()) {
            const std::size_t known = outline_.size();
            if (!follow(follower_.find_from_outside(*hole_point))) return std::nullopt;
            if (outline_.size() > known) hole_finder.add(outline_.back());
        }
        return std::move(outline_);
    }

    int evaluations() const { return follower_.evaluations(); }

private:
    // Follows the loop through `start` if it is new. Returns false if the attempt has failed.
    bool follow(const std::optional<ContourPoint>& start) {
        if (start && visited_.contains(*start)) return true;
        const std::optional<std::vector<ContourPoint>> steps =
            start ? follower_.follow_loop(*start) : std::nullopt;
        if (!steps) return skip_failed_ && ++failed_loops_ < max_attempts;
        geometry::Loop loop;
        loop.reserve(5 * steps->size());
        for (std::size_t i = 0; i < steps->size(); ++i) {
            const ContourPoint& to = (*steps)[i + 1 < steps->size() ? i + 1 : 0];
            visited_.add((*steps)[i].point, to.point);
            add_arc((*steps)[i], to, isoline_.tolerance, loop);
        }
        // Far from the origin, floats may be coarser than the steps at a bottleneck, which gives duplicate
        // points.
        loop.erase(std::unique(loop.begin(), loop.end()), loop.end());
        if (loop.back() == loop.front()) loop.pop_back();
        if (loop.size() >= 3) outline_.push_back(std::move(loop));
        return true;
    }

    const ScalarField& field_;
    Isoline isoline_;
    TraceDebug* debug_;
    bool skip_failed_;
    ContourFollower follower_;
    VisitedEdges visited_;
    geometry::Outline outline_;
    int failed_loops_ = 0;
};

}  // namespace

TraceResult trace(const ScalarField& field, const Isoline& isoline, TraceDebug* debug) {
    TraceResult result;
    for (int attempt = 0; attempt <= max_attempts; ++attempt) {
        if (debug != nullptr) *debug = {};
        const double nudge = threshold_nudge * attempt * (attempt % 2 == 0 ? -1 : 1);
        TraceContext context(field, {isoline.threshold * (1 + nudge), isoline.tolerance}, debug,
                             attempt == max_attempts);
        std::optional<geometry::Outline> outline = context.run();
        result.evaluations += context.evaluations();
        if (!outline) continue;
        result.outline = std::move(*outline);
        break;
    }
    return result;
}

}  // namespace slosh::surface
