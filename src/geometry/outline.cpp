#include "slosh/geometry/outline.h"

#include "slosh/geometry/crossings.h"

#include <clipper.hpp>

#include <algorithm>
#include <cmath>

namespace slosh::geometry {
namespace {

namespace clipper = ClipperLib;

constexpr double grid_points_per_metre = 1e5;

clipper::Paths to_grid(const Outline& loops) {
    const auto snap = [](float value) {
        return static_cast<clipper::cInt>(std::floor(value * grid_points_per_metre + 0.5));
    };
    clipper::Paths paths;
    for (const Loop& loop : loops) {
        clipper::Path& path = paths.emplace_back();
        for (const Vec2 point : loop) path.emplace_back(snap(point.x), snap(point.y));
    }
    return paths;
}

bool comes_first(Vec2 a, Vec2 b) {
    return a.x != b.x ? a.x < b.x : a.y < b.y;
}

// Clipper's output order depends on its input order and on unstable sorts. The loops are put in an order that
// depends only on their points.
Outline from_grid(const clipper::Paths& paths) {
    Outline outline;
    for (const clipper::Path& path : paths) {
        Loop loop;
        for (const clipper::IntPoint& point : path) {
            loop.emplace_back(DVec2(point.X, point.Y) / grid_points_per_metre);
        }
        // Far from the origin, floats are coarser than the grid.
        loop.erase(std::unique(loop.begin(), loop.end()), loop.end());
        if (loop.size() > 1 && loop.front() == loop.back()) loop.pop_back();
        if (loop.size() < 3) continue;
        std::rotate(loop.begin(), std::min_element(loop.begin(), loop.end(), comes_first), loop.end());
        outline.push_back(std::move(loop));
    }
    std::stable_sort(outline.begin(), outline.end(), [](const Loop& a, const Loop& b) {
        return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), comes_first);
    });
    return outline;
}

Outline combine(clipper::ClipType operation, const Outline& a, const Outline& b,
                clipper::PolyFillType rule = clipper::pftNonZero) {
    Outline both = a;
    both.insert(both.end(), b.begin(), b.end());
    check_complexity(both);

    clipper::Clipper engine;
    engine.AddPaths(to_grid(a), clipper::ptSubject, true);
    engine.AddPaths(to_grid(b), clipper::ptClip, true);
    clipper::Paths result;
    engine.Execute(operation, result, rule, rule);
    // The points that CleanPolygons removes depend on where a loop starts, so each starts at its leftmost
    // point.
    for (clipper::Path& path : result) {
        const auto leftmost = [](clipper::IntPoint p, clipper::IntPoint q) {
            return std::pair(p.X, p.Y) < std::pair(q.X, q.Y);
        };
        std::rotate(path.begin(), std::min_element(path.begin(), path.end(), leftmost), path.end());
    }
    clipper::CleanPolygons(result);
    return from_grid(result);
}

}  // namespace

Loop corners_of(const Aabb& box) {
    return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

Aabb bounds_of(const Outline& outline) {
    Aabb bounds;
    for_each_edge(outline, [&](Vec2 from, Vec2 /*to*/) { bounds.add(from); });
    return bounds;
}

float bounding_radius(Vec2 point, const Outline& outline) {
    float radius = 0;
    for_each_edge(outline,
                  [&](Vec2 from, Vec2 /*to*/) { radius = std::max(radius, glm::distance(from, point)); });
    return radius;
}

AreaMoments moments_of(const Outline& outline) {
    const DVec2 origin = bounds_of(outline).centre();
    AreaMoments sum;
    for_each_edge(outline, [&](Vec2 from, Vec2 to) {
        const DVec2 a = DVec2(from) - origin;
        const DVec2 b = DVec2(to) - origin;
        const double triangle = cross(a, b) / 2;
        sum.area += triangle;
        sum.centroid += triangle * (a + b) / 3.0;
        sum.inertia += triangle * (glm::dot(a, a) + glm::dot(a, b) + glm::dot(b, b)) / 6;
    });
    if (sum.area == 0) return {};
    const DVec2 centre = sum.centroid / sum.area;
    return {sum.area, origin + centre, sum.inertia - sum.area * glm::dot(centre, centre)};
}

Outline transformed(Outline outline, const Pose& pose) {
    for (Loop& loop : outline) {
        for (Vec2& point : loop) point = pose.to_world(point);
    }
    return outline;
}

Outline unite(const Outline& loops) {
    return combine(clipper::ctUnion, loops, {});
}

Outline unite_even_odd(const Outline& loops) {
    return combine(clipper::ctUnion, loops, {}, clipper::pftEvenOdd);
}

Outline intersect(const Outline& a, const Outline& b) {
    return combine(clipper::ctIntersection, a, b);
}

Outline subtract(const Outline& from, const Outline& removed) {
    return combine(clipper::ctDifference, from, removed);
}

}  // namespace slosh::geometry
