#include "parts.h"

#include "slosh/geometry/capsule.h"
#include "slosh/geometry/convex.h"

#include <algorithm>

namespace slosh {
namespace {

// Removes each point that is too close to the previous one to define an edge's direction.
Loop welded(const Loop& loop) {
    const auto near = [](Vec2 a, Vec2 b) { return glm::distance(a, b) < b2_linearSlop; };
    Loop kept;
    for (const Vec2 point : loop) {
        if (kept.empty() || !near(kept.back(), point)) kept.push_back(point);
    }
    while (kept.size() > 1 && near(kept.back(), kept.front())) kept.pop_back();
    return kept;
}

Loop bar(Vec2 from, Vec2 to, float half_width) {
    const Vec2 side = left_of(to - from) * (half_width / glm::distance(from, to));
    return {from - side, to - side, to + side, from + side};
}

void add_polygon(const Loop& convex, std::vector<b2PolygonShape>& polygons) {
    Loop corners = welded(convex);
    if (corners.size() == 2) corners = bar(corners[0], corners[1], b2_linearSlop);
    const Moments moments = moments_of({corners});
    if (moments.area <= 0) return;
    b2PolygonShape& polygon = polygons.emplace_back();
    polygon.m_centroid = to_box2d(moments.centre);
    for_each_edge({corners}, [&](Vec2 from, Vec2 to) {
        polygon.m_vertices[polygon.m_count] = to_box2d(from);
        polygon.m_normals[polygon.m_count++] = to_box2d(-left_of(to - from) / glm::distance(from, to));
    });
}

}  // namespace

Parts::Parts(const Shape& shape) {
    for (const Loop& piece : convex_pieces(shape.fills, b2_maxPolygonVertices)) add_polygon(piece, polygons);
    for (const Stroke& stroke : shape.strokes) {
        for (const Vec2 point : stroke.points) {
            b2CircleShape& circle = circles.emplace_back();
            circle.m_p = to_box2d(point);
            circle.m_radius = stroke.radius;
        }
        stroke.for_each_segment([&](Vec2 from, Vec2 to) {
            if (from != to) add_polygon(bar(from, to, stroke.radius), polygons);
        });
    }
}

Vec2 Parts::inner_point() const {
    std::vector<Vec2> centres;
    centres.reserve(polygons.size() + circles.size());
    for (const b2PolygonShape& polygon : polygons) centres.push_back(from_box2d(polygon.m_centroid));
    for (const b2CircleShape& circle : circles) centres.push_back(from_box2d(circle.m_p));
    const auto nearer = [](Vec2 a, Vec2 b) { return glm::dot(a, a) < glm::dot(b, b); };
    return centres.empty() ? Vec2(0) : *std::min_element(centres.begin(), centres.end(), nearer);
}

WallEdges::WallEdges(const Outline& room) : room_(room) {
    for (const Loop& loop : room) {
        // A Box2D edge collides on its right side, but the free space is on the left, so the loop is
        // reversed.
        Loop points = welded(loop);
        std::reverse(points.begin(), points.end());
        if (points.size() < 3) continue;
        const auto at = [&](std::size_t i) { return to_box2d(points[i % points.size()]); };
        for (std::size_t i = 0; i < points.size(); ++i)
            edges_.emplace_back().SetOneSided(at(i), at(i + 1), at(i + 2), at(i + 3));
    }
    b2Transform identity;
    identity.SetIdentity();
    for (b2EdgeShape& edge : edges_) {
        b2AABB bounds;
        edge.ComputeAABB(&bounds, identity, 0);
        tree_.CreateProxy(bounds, &edge);
    }
}

Vec2 WallEdges::way_out(Vec2 point) const {
    if (room_.contains(point) || edges_.empty()) return Vec2(0);
    Gap nearest{b2_maxFloat, Vec2(0)};
    for (const b2EdgeShape& edge : edges_) {
        const Gap gap = Capsule(from_box2d(edge.m_vertex1), from_box2d(edge.m_vertex2), 0).gap_to(point);
        if (gap.distance < nearest.distance) nearest = gap;
    }
    return -nearest.normal * (nearest.distance + b2_linearSlop);
}

std::vector<int> WallEdges::near(const Box& box) const {
    struct Collector {
        const WallEdges& walls;
        std::vector<int> found;

        bool QueryCallback(int32 proxy) {  // NOLINT(readability-identifier-naming): Box2D's name
            found.push_back(static_cast<int>(static_cast<const b2EdgeShape*>(walls.tree_.GetUserData(proxy)) -
                                             walls.edges_.data()));
            return true;
        }
    } collector{*this, {}};
    tree_.Query(&collector, {to_box2d(box.low), to_box2d(box.high)});
    std::sort(collector.found.begin(), collector.found.end());
    return std::move(collector.found);
}

}  // namespace slosh
