#include "physics/particles/collision/shape_parts.h"

#include "physics/particles/particle_tuning.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace slosh::physics {
namespace {

// Calls `visit(from, to)` for equal pieces of an edge that are at most one unit long.
template <class Visit>
void for_each_piece(const Segment& edge, const Visit& visit) {
    const int pieces = static_cast<int>(glm::distance(edge.from, edge.to)) + 1;
    const auto point = [&](int i) {
        return glm::mix(edge.from, edge.to, static_cast<float>(i) / static_cast<float>(pieces));
    };
    for (int i = 0; i < pieces; ++i) visit(point(i), point(i + 1));
}

template <class Visit>
void for_each_piece(const geometry::Loop& loop, const Visit& visit) {
    geometry::for_each_edge({loop}, [&](Vec2 from, Vec2 to) { for_each_piece(Segment{from, to}, visit); });
}

struct ThinPartFinder {
    const std::function<bool(Vec2)>& is_open;
    std::vector<geometry::Capsule> parts{};

    bool is_thin(const geometry::Capsule& piece) const {
        const auto is_open_at = [&](float depth) {
            return is_open(piece.start + piece.axis * (piece.length / 2) +
                           perp(piece.axis) * (depth * tuning.thin_wall));
        };
        return is_open_at(0.3f) || is_open_at(0.65f) || is_open_at(1);
    }

    // A corner is listed a little outside the wall, so that a path can go round it.
    void add_corner(Vec2 before, Vec2 at, Vec2 after, float radius) {
        const Vec2 outwards =
            geometry::Capsule(before, at, 0.0f).axis + geometry::Capsule(after, at, 0.0f).axis;
        if (glm::length(outwards) < 0.3f) return;  // The line is nearly straight here.
        const Vec2 corner = at + glm::normalize(outwards) * (tuning.skin / 4);
        if (is_open(at + glm::normalize(outwards) * (radius + 0.1f)))
            parts.emplace_back(corner, corner, 0.0f);
    }

    void add_stroke(const std::vector<Vec2>& points, float radius) {
        if (points.size() < 2 || 2 * radius >= tuning.thin_wall) return;
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (i > 0 && points[i - 1] != points[i]) parts.emplace_back(points[i - 1], points[i], 0.0f);
            add_corner(points[i > 0 ? i - 1 : 1], points[i], points[i + 1 < points.size() ? i + 1 : i - 1],
                       radius);
        }
    }

    void add_fill(const geometry::Loop& loop) {
        geometry::Loop points;
        for_each_piece(loop, [&](Vec2 from, Vec2 /*to*/) { points.push_back(from); });
        const auto piece_at = [&](std::size_t i) {
            return geometry::Capsule(points[i % points.size()], points[(i + 1) % points.size()], 0.0f);
        };
        for (std::size_t i = 0; i < points.size(); ++i) {
            const geometry::Capsule piece = piece_at(i);
            const geometry::Capsule next = piece_at(i + 1);
            if (is_thin(piece)) parts.push_back(piece);
            if (cross(piece.axis, next.axis) > 0 && (is_thin(piece) || is_thin(next)))
                add_corner(piece.start, next.start, next.start + next.axis, 0);
        }
    }

    void add_edges(std::span<const Segment> edges) {
        std::vector<std::pair<bool, bool>> has_thin_ends(edges.size());
        for (std::size_t i = 0; i < edges.size(); ++i) {
            bool is_first = true;
            for_each_piece(edges[i], [&](Vec2 from, Vec2 to) {
                const geometry::Capsule piece(from, to, 0.0f);
                auto& [first, last] = has_thin_ends[i];
                last = is_thin(piece);
                if (std::exchange(is_first, false)) first = last;
                if (last) parts.push_back(piece);
            });
        }
        if (parts.empty()) return;
        const auto start_of = [&](std::size_t i) { return std::pair(edges[i].from.x, edges[i].from.y); };
        std::vector<std::size_t> by_start(edges.size());
        std::iota(by_start.begin(), by_start.end(), 0);
        std::stable_sort(by_start.begin(), by_start.end(),
                         [&](std::size_t a, std::size_t b) { return start_of(a) < start_of(b); });
        for (std::size_t i = 0; i < edges.size(); ++i) {
            const Segment& edge = edges[i];
            const auto next = std::partition_point(by_start.begin(), by_start.end(), [&](std::size_t other) {
                return start_of(other) < std::pair(edge.to.x, edge.to.y);
            });
            if (next == by_start.end() || edges[*next].from != edge.to) continue;
            if (cross(edge.to - edge.from, edges[*next].to - edge.to) > 0 &&
                (has_thin_ends[i].second || has_thin_ends[*next].first))
                add_corner(edge.from, edge.to, edges[*next].to, 0);
        }
    }
};

}  // namespace

geometry::Outline facets_of(const geometry::Outline& outline) {
    constexpr float min_length = 0.6f;
    constexpr float max_bend = 0.8f;  // A cosine.
    geometry::Outline facets;
    for (const geometry::Loop& loop : outline) {
        geometry::Loop& points = facets.emplace_back();
        for_each_piece(loop, [&](Vec2 from, Vec2 to) {
            const Vec2 before = points.empty() ? Vec2(0) : from - points.back();
            if (points.empty() || glm::length(before) > min_length ||
                glm::dot(before, to - from) < max_bend * glm::length(before) * glm::distance(from, to))
                points.push_back(from);
        });
    }
    return facets;
}

std::vector<geometry::Capsule> thin_parts_of(std::span<const Segment> edges,
                                             const std::function<bool(Vec2)>& is_open) {
    ThinPartFinder finder{is_open};
    finder.add_edges(edges);
    return std::move(finder.parts);
}

std::vector<geometry::Capsule> thin_parts_of(const geometry::Shape& shape,
                                             const std::function<bool(Vec2)>& is_open) {
    ThinPartFinder finder{is_open};
    for (const geometry::Stroke& stroke : shape.strokes) finder.add_stroke(stroke.points, stroke.radius);
    for (const geometry::Loop& loop : shape.fills) finder.add_fill(loop);
    return std::move(finder.parts);
}

}  // namespace slosh::physics
