#include "physics/rigid/convex_shapes.h"

#include "slosh/geometry/capsule.h"
#include "slosh/geometry/convex_decomposition.h"

#include <algorithm>
#include <functional>

namespace slosh::physics {
namespace {

// Removes each point that is too close to the previous one to define an edge's direction.
geometry::Loop welded(const geometry::Loop& loop) {
    const auto near = [](Vec2 a, Vec2 b) { return glm::distance(a, b) < b2_linearSlop; };
    geometry::Loop kept;
    for (const Vec2 point : loop) {
        if (kept.empty() || !near(kept.back(), point)) kept.push_back(point);
    }
    while (kept.size() > 1 && near(kept.back(), kept.front())) kept.pop_back();
    return kept;
}

geometry::Loop segment_box(Vec2 from, Vec2 to, float half_width) {
    const Vec2 side = perp(to - from) * (half_width / glm::distance(from, to));
    return {from - side, to - side, to + side, from + side};
}

void add_polygon(const geometry::Loop& convex, std::vector<b2PolygonShape>& polygons) {
    geometry::Loop corners = welded(convex);
    if (corners.size() == 2) corners = segment_box(corners[0], corners[1], b2_linearSlop);
    const geometry::AreaMoments moments = geometry::moments_of({corners});
    if (moments.area <= 0) return;
    b2PolygonShape& polygon = polygons.emplace_back();
    polygon.m_centroid = to_box2d(moments.centroid);
    geometry::for_each_edge({corners}, [&](Vec2 from, Vec2 to) {
        polygon.m_vertices[polygon.m_count] = to_box2d(from);
        polygon.m_normals[polygon.m_count++] = to_box2d(-perp(to - from) / glm::distance(from, to));
    });
}

}  // namespace

ConvexShapes::ConvexShapes(const geometry::Shape& shape) {
    for (const geometry::Loop& piece : geometry::decompose_convex(shape.fills, b2_maxPolygonVertices))
        add_polygon(piece, polygons);
    for (const geometry::Stroke& stroke : shape.strokes) {
        for (const Vec2 point : stroke.points) {
            b2CircleShape& circle = circles.emplace_back();
            circle.m_p = to_box2d(point);
            circle.m_radius = stroke.radius;
        }
        stroke.for_each_segment([&](Vec2 from, Vec2 to) {
            if (from != to) add_polygon(segment_box(from, to, stroke.radius), polygons);
        });
    }
}

Vec2 ConvexShapes::inner_point() const {
    std::vector<Vec2> centres;
    centres.reserve(polygons.size() + circles.size());
    for (const b2PolygonShape& polygon : polygons) centres.push_back(from_box2d(polygon.m_centroid));
    for (const b2CircleShape& circle : circles) centres.push_back(from_box2d(circle.m_p));
    const auto nearer = [](Vec2 a, Vec2 b) { return glm::dot(a, a) < glm::dot(b, b); };
    return centres.empty() ? Vec2(0) : *std::min_element(centres.begin(), centres.end(), nearer);
}

WallEdges::WallEdges(const geometry::Outline& free_space, std::shared_ptr<const geometry::Terrain> sand,
                     float scale)
    : free_space_(free_space), sand_(std::move(sand)), scale_(scale) {
    for (const geometry::Loop& loop : free_space) {
        // A Box2D edge collides on its right side, but the free space is on the left, so the loop is
        // reversed.
        geometry::Loop points = welded(loop);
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

Vec2 WallEdges::depenetration(Vec2 point) const {
    if (free_space_.contains(point) || edges_.empty()) return Vec2(0);
    geometry::DistanceResult nearest{b2_maxFloat, Vec2(0)};
    for (const b2EdgeShape& edge : edges_) {
        const geometry::DistanceResult candidate =
            geometry::Capsule(from_box2d(edge.m_vertex1), from_box2d(edge.m_vertex2), 0).distance_to(point);
        if (candidate.distance < nearest.distance) nearest = candidate;
    }
    return -nearest.normal * (nearest.distance + b2_linearSlop);
}

bool WallEdges::blocks(Vec2 from, Vec2 to) const {
    const b2Transform identity(b2Vec2(0, 0), b2Rot(0));
    const b2RayCastInput ray{to_box2d(from), to_box2d(to), 1};
    const auto is_hit = [&](const b2EdgeShape& edge) {
        b2RayCastOutput hit{};
        return edge.RayCast(&hit, ray, identity, 0);
    };
    const std::vector<int> walls = query(Segment{from, to}.bounds());
    const std::vector<b2EdgeShape> sand = sand_near(Segment{from, to}.bounds());
    return std::any_of(walls.begin(), walls.end(), [&](int edge) { return is_hit(edges_[edge]); }) ||
           std::any_of(sand.begin(), sand.end(), is_hit);
}

std::vector<b2EdgeShape> WallEdges::sand_near(const Aabb& box) const {
    if (!sand_) return {};
    // An edge lies within one chunk of the sand, so its neighbours are looked for by position.
    const float gap = b2_linearSlop / scale_;
    const auto is_long = [&](const Segment& edge) { return glm::distance(edge.from, edge.to) > gap; };
    std::vector<Segment> edges = sand_->edges_near(box.scaled(1 / scale_));
    std::erase_if(edges, std::not_fn(is_long));
    Aabb bounds;
    for (const Segment& edge : edges) bounds.add(edge.bounds());
    std::vector<Segment> neighbours = sand_->edges_near(bounds.expanded(2 * gap));
    std::erase_if(neighbours, std::not_fn(is_long));

    std::vector<b2EdgeShape> shapes;
    for (const Segment& edge : edges) {
        Vec2 before = 2.0f * edge.from - edge.to;
        Vec2 after = 2.0f * edge.to - edge.from;
        const auto is_at = [&](Vec2 a, Vec2 b) { return glm::dot(a - b, a - b) <= square(gap); };
        for (const Segment& other : neighbours) {
            if (is_at(other.to, edge.from)) before = other.from + (edge.from - other.to);
            if (is_at(other.from, edge.to)) after = other.to + (edge.to - other.from);
        }
        shapes.emplace_back().SetOneSided(to_box2d(before * scale_), to_box2d(edge.from * scale_),
                                          to_box2d(edge.to * scale_), to_box2d(after * scale_));
    }
    return shapes;
}

std::vector<int> WallEdges::query(const Aabb& box) const {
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

}  // namespace slosh::physics
