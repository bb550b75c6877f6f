// The tracer follows contours instead of sampling a whole grid. It has two passes:
//
//   1. From each seed point, ContourFollower finds the contour to the right and follows it around.
//   2. HoleFinder searches inside those loops for holes, and each hole's contour is followed too.
//
// Where a contour nearly touches itself, the follower fails. The whole field is then traced again at a
// slightly different threshold. See docs/tracer.md.

#include "slosh/field/tracer.h"

#include "sounder.h"
#include "visited_edges.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr int most_attempts = 24;
constexpr double threshold_nudge = 2e-5;
constexpr double corner_turn = 0.16;  // In radians. A traced circle then loses 0.4% of its area.
// The distance from a chord to the contour, as a fraction of the tolerance.
constexpr double bulge_share = 0.1;

// The ends of a step and their tangents define a cubic Hermite curve, so the points between them need no
// samples of the field.
void add_arc(const Foothold& from, const Foothold& to, double tolerance, Loop& loop) {
    const DVec2 chord = to.point - from.point;
    const double length = glm::length(chord);
    const double bend = std::abs(cross(chord, from.way)) + std::abs(cross(chord, to.way));
    const double wanted =
        std::max(bend / (length * corner_turn), std::sqrt(bend / (8 * bulge_share * tolerance)));
    const int pieces = 1 + static_cast<int>(std::min(32.0, wanted));
    const double pace = length + square(bend) / (16 * length);  // This is the length of a circular arc.
    const DVec2 first = from.way * pace;
    const DVec2 third = first + to.way * pace - 2.0 * chord;
    const DVec2 second = chord - first - third;
    const double share = 1.0 / pieces;
    for (int i = 0; i < pieces; ++i) {
        const double t = i * share;
        loop.emplace_back(from.point + t * (first + t * (second + t * third)));
    }
}

// One attempt to trace the whole field at one threshold.
class Expedition {
public:
    /// With `skip_failed`, a loop that cannot be completed is left out, and the attempt continues.
    Expedition(const Potential& field, const Isoline& isoline, Footprints* footprints, bool presses_on)
        : field_(field),
          isoline_(isoline),
          footprints_(footprints),
          presses_on_(presses_on),
          walker_(field, isoline, footprints),
          trail_(2 * isoline.tolerance) {}

    std::optional<Outline> run() {
        for (const DVec2 outpost : field_.outposts(isoline_.threshold)) {
            if (!follow(walker_.leave(outpost))) return std::nullopt;
        }
        Sounder sounder(walker_, outline_, isoline_, footprints_);
        while (const std::optional<DVec2> hollow = sounder.next_hollow()) {
            const std::size_t known = outline_.size();
            if (!follow(walker_.climb(*hollow))) return std::nullopt;
            if (outline_.size() > known) sounder.add(outline_.back());
        }
        return std::move(outline_);
    }

    int evaluations() const { return walker_.evaluations(); }

private:
    // Follows the loop through `start` if it is new. Returns false if the attempt has failed.
    bool follow(const std::optional<Foothold>& start) {
        if (start && trail_.passes(*start)) return true;
        const std::optional<std::vector<Foothold>> steps = start ? walker_.go_round(*start) : std::nullopt;
        if (!steps) return presses_on_ && ++lost_ < most_attempts;
        Loop loop;
        loop.reserve(5 * steps->size());
        for (std::size_t i = 0; i < steps->size(); ++i) {
            const Foothold& to = (*steps)[i + 1 < steps->size() ? i + 1 : 0];
            trail_.add((*steps)[i].point, to.point);
            add_arc((*steps)[i], to, isoline_.tolerance, loop);
        }
        // Far from the origin, floats may be coarser than the steps at a bottleneck, which gives duplicate
        // points.
        loop.erase(std::unique(loop.begin(), loop.end()), loop.end());
        if (loop.back() == loop.front()) loop.pop_back();
        if (loop.size() >= 3) outline_.push_back(std::move(loop));
        return true;
    }

    const Potential& field_;
    Isoline isoline_;
    Footprints* footprints_;
    bool presses_on_;
    Walker walker_;
    VisitedEdges trail_;
    Outline outline_;
    int lost_ = 0;
};

}  // namespace

Tracing trace(const Potential& field, const Isoline& isoline, Footprints* footprints) {
    Tracing tracing;
    for (int attempt = 0; attempt <= most_attempts; ++attempt) {
        if (footprints != nullptr) *footprints = {};
        const double nudge = threshold_nudge * attempt * (attempt % 2 == 0 ? -1 : 1);
        Expedition expedition(field, {isoline.threshold * (1 + nudge), isoline.tolerance}, footprints,
                              attempt == most_attempts);
        std::optional<Outline> outline = expedition.run();
        tracing.evaluations += expedition.evaluations();
        if (!outline) continue;
        tracing.outline = std::move(*outline);
        break;
    }
    return tracing;
}

}  // namespace slosh
