#include "slosh/geometry/outline_ops.h"

#include "slosh/geometry/capsule.h"
#include "slosh/geometry/region.h"

#include <algorithm>

namespace slosh::geometry {
namespace {

// This is the Douglas-Peucker algorithm. It splits a section at its farthest point until every point is
// within the tolerance. The point at `end` is left out, and is the first again if the line is closed.
Loop simplified_up_to(std::size_t end, const Loop& loop, float tolerance) {
    Loop kept;
    std::vector<std::size_t> ends{end};
    for (std::size_t first = 0; !ends.empty();) {
        const Capsule chord(loop[first], loop[ends.back() % loop.size()], 0);
        std::size_t farthest = first;
        float max_distance = tolerance;
        for (std::size_t i = first + 1; i < ends.back(); ++i) {
            if (const float distance = chord.distance_to(loop[i]).distance; distance > max_distance) {
                max_distance = distance;
                farthest = i;
            }
        }
        if (farthest != first) {
            ends.push_back(farthest);
            continue;
        }
        kept.push_back(loop[first]);
        first = ends.back();
        ends.pop_back();
    }
    return kept;
}

std::vector<Stroke> rim_of(const Outline& outline, float depth) {
    std::vector<Stroke> rim;
    for (const Loop& loop : outline) {
        rim.push_back({loop, depth});
        rim.back().points.push_back(loop.front());
    }
    return rim;
}

}  // namespace

Outline simplified(const Outline& outline, float tolerance) {
    Outline simple;
    for (const Loop& loop : outline) {
        if (Loop kept = simplified_up_to(loop.size(), loop, tolerance); kept.size() >= 3)
            simple.push_back(std::move(kept));
    }
    return simple;
}

Stroke simplified(const Stroke& stroke, float tolerance) {
    if (stroke.points.size() < 3) return stroke;
    Stroke simple{simplified_up_to(stroke.points.size() - 1, stroke.points, tolerance), stroke.radius};
    simple.points.push_back(stroke.points.back());
    return simple;
}

Outline eroded(const Outline& outline, float depth) {
    return subtract(outline, make_shape({{}, rim_of(outline, depth)}, depth / 6).outline);
}

Outline dilated(const Outline& outline, float depth) {
    return make_shape({outline, rim_of(outline, depth)}, depth / 6).outline;
}

Outline unite_all(std::span<const Outline> parts) {
    if (parts.size() < 2) return parts.empty() ? Outline() : unite(parts.front());
    const auto merged = [](std::span<const Outline> half) {
        return half.size() == 1 ? half.front() : unite_all(half);
    };
    Outline loops = merged(parts.first(parts.size() / 2));
    for (Loop& loop : merged(parts.subspan(parts.size() / 2))) loops.push_back(std::move(loop));
    return unite(loops);
}

std::vector<Outline> connected_components(const Outline& outline) {
    struct Shell {
        double area;
        Region region;
    };
    std::vector<Outline> pieces;
    std::vector<Shell> shells;
    std::vector<const Loop*> holes;
    for (const Loop& loop : outline) {
        const Outline alone{loop};
        if (const double area = moments_of(alone).area; area > 0) {
            pieces.push_back(alone);
            shells.push_back({area, Region(alone)});
        } else {
            holes.push_back(&loop);
        }
    }
    // A hole may touch its outer loop, so one point is not a safe test. The majority of its points decides.
    for (const Loop* const hole : holes) {
        const double area = -moments_of({*hole}).area;
        std::size_t owner = shells.size();
        for (std::size_t i = 0; i < shells.size(); ++i) {
            if (shells[i].area < area || (owner < i && shells[owner].area <= shells[i].area)) continue;
            const auto inside = [&](Vec2 point) { return shells[i].region.contains(point); };
            if (2 * std::count_if(hole->begin(), hole->end(), inside) > std::ssize(*hole)) owner = i;
        }
        if (owner < pieces.size()) pieces[owner].push_back(*hole);
    }
    return pieces;
}

Outline part_around(Vec2 point, const Outline& outline) {
    for (Outline& part : connected_components(outline)) {
        if (Region(part).contains(point)) return std::move(part);
    }
    return {};
}

float distance_to_edge(const Outline& outline, Vec2 point) {
    float min_distance = std::numeric_limits<float>::max();
    for_each_edge(outline, [&](Vec2 from, Vec2 to) {
        min_distance = std::min(min_distance, Capsule(from, to, 0).distance_to(point).distance);
    });
    return min_distance;
}

double perimeter_of(const Outline& outline) {
    double length = 0;
    for_each_edge(outline, [&](Vec2 from, Vec2 to) { length += glm::distance(from, to); });
    return length;
}

}  // namespace slosh::geometry
