#include "parts.h"

#include "slosh/geometry/convex.h"

#include <algorithm>

namespace slosh {
namespace {

// Without the points that are too near the one before to give an edge a direction.
Loop welded(const Loop& loop) {
    const auto near = [](Vec2 a, Vec2 b) { return glm::distance(a, b) < b2_linearSlop; };
    Loop kept;
    for (const Vec2 point : loop) {
        if (kept.empty() || !near(kept.back(), point)) kept.push_back(point);
    }
    while (kept.size() > 1 && near(kept.back(), kept.front())) kept.pop_back();
    return kept;
}

void add_polygon(const Loop& convex, std::vector<b2PolygonShape>& polygons) {
    const Loop corners = welded(convex);
    const Moments moments = moments_of({corners});
    if (corners.size() < 3 || moments.area <= 0) return;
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
            if (from == to) return;
            const Vec2 side = left_of(to - from) * (stroke.radius / glm::distance(from, to));
            add_polygon({from - side, to - side, to + side, from + side}, polygons);
        });
    }
}

WallEdges::WallEdges(const Outline& room) {
    for (const Loop& loop : room) {
        // An edge stops what comes from its right, and the room lies on the left.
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
