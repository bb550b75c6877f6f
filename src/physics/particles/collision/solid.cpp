#include "physics/particles/collision/solid.h"

#include <algorithm>

namespace slosh::physics {

namespace {

// Calls `visit(from, to)` for equal pieces of a segment that are at most one unit long.
template <class Visit>
void for_each_piece(Vec2 from, Vec2 to, const Visit& visit) {
    const int pieces = static_cast<int>(glm::distance(from, to)) + 1;
    const auto point = [&](int i) {
        return glm::mix(from, to, static_cast<float>(i) / static_cast<float>(pieces));
    };
    for (int i = 0; i < pieces; ++i) visit(point(i), point(i + 1));
}

// Splits the long edges of an outline, and joins the short ones of its curves.
geometry::Outline facets_of(const geometry::Outline& outline) {
    constexpr float min_length = 0.6f;
    constexpr float max_bend = 0.8f;  // A cosine.
    geometry::Outline facets;
    for (const geometry::Loop& loop : outline) {
        geometry::Loop& points = facets.emplace_back();
        geometry::for_each_edge({loop}, [&](Vec2 start, Vec2 end) {
            for_each_piece(start, end, [&](Vec2 from, Vec2 to) {
                const Vec2 before = points.empty() ? Vec2(0) : from - points.back();
                if (points.empty() || glm::length(before) > min_length ||
                    glm::dot(before, to - from) < max_bend * glm::length(before) * glm::distance(from, to))
                    points.push_back(from);
            });
        });
    }
    return facets;
}

}  // namespace

Solid Solid::fixed(const geometry::Shape& walls, Vec2 board_size) {
    const Aabb area{Vec2(0), board_size};
    std::vector<geometry::Capsule> capsules = geometry::capsules_of(walls);
    geometry::for_each_edge({geometry::corners_of(area)},
                            [&](Vec2 from, Vec2 to) { capsules.emplace_back(from, to, 0.0f); });
    Solid solid(std::move(capsules), walls.outline, area);
    solid.find_thin_parts(walls, area);
    solid.kind_ = Kind::walls;
    return solid;
}

Solid Solid::movable(const geometry::Shape& body) {
    const Aabb area = geometry::bounds_of(body.outline).expanded(1);
    Solid solid(geometry::capsules_of(body), body.outline, area);
    solid.find_thin_parts(body, area);
    solid.facets_ = facets_of(body.outline);
    return solid;
}

Solid Solid::for_stones(Vec2 board_size) {
    Solid solid({}, {}, {Vec2(0), board_size});
    solid.driven = solid.is_sealing = true;
    solid.kind_ = Kind::stones;
    return solid;
}

void Solid::add_stone(Vec2 centre) {
    constexpr float radius = chemistry_tuning.stone_radius;
    const std::size_t first_new = capsules_.size();
    capsules_.emplace_back(centre, centre, radius);
    std::vector<Vec2> near;
    for (const geometry::CapsulePack& pack : grid_.query(centre)) {
        for (int lane = 0; lane < 4; ++lane) {
            const Vec2 other = pack.at(lane).start;
            if (pack.radius[lane] > 0 && glm::distance(centre, other) < chemistry_tuning.stone_bond_distance)
                near.push_back(other);
        }
    }
    for (const Vec2 other : near) {
        // A bond is needless if the discs overlap, or if a third that is nearer to both joins them.
        const float distance = glm::distance(centre, other);
        const auto joins = [&](Vec2 third) {
            return glm::distance(third, centre) < distance && glm::distance(third, other) < distance;
        };
        if (distance > 1.8f * radius && std::none_of(near.begin(), near.end(), joins))
            capsules_.emplace_back(centre, other, 0.0f);
    }
    for (const geometry::Capsule& capsule : std::span(capsules_).subspan(first_new)) grid_.add(capsule);
    bounds_.add(centre - radius);
    bounds_.add(centre + radius);
}

void Solid::find_thin_parts(const geometry::Shape& shape, const Aabb& area) {
    std::vector<geometry::Capsule> thin;
    // A corner is listed a little outside the wall, so that a path can go round it.
    const auto add_corner = [&](Vec2 before, Vec2 at, Vec2 after, float radius) {
        const Vec2 outwards =
            geometry::Capsule(before, at, 0.0f).axis + geometry::Capsule(after, at, 0.0f).axis;
        if (glm::length(outwards) < 0.3f) return;  // The line is nearly straight here.
        const Vec2 beyond = at + glm::normalize(outwards) * (radius + 0.1f);
        const Vec2 corner = at + glm::normalize(outwards) * (tuning.skin / 4);
        if (area.contains(beyond) && !region_.contains(beyond)) thin.emplace_back(corner, corner, 0.0f);
    };
    for (const auto& [points, radius] : shape.strokes) {
        for (std::size_t i = 0; i < points.size() && points.size() > 1 && 2 * radius < tuning.thin_wall;
             ++i) {
            if (i > 0 && points[i - 1] != points[i]) thin.emplace_back(points[i - 1], points[i], 0.0f);
            add_corner(points[i > 0 ? i - 1 : 1], points[i], points[i + 1 < points.size() ? i + 1 : i - 1],
                       radius);
        }
    }
    const auto is_thin = [&](const geometry::Capsule& piece) {
        const auto is_open_at = [&](float depth) {
            const Vec2 point =
                piece.start + piece.axis * (piece.length / 2) + perp(piece.axis) * (depth * tuning.thin_wall);
            return area.contains(point) && !region_.contains(point);
        };
        return is_open_at(0.3f) || is_open_at(0.65f) || is_open_at(1);
    };
    for (const geometry::Loop& loop : shape.fills) {
        geometry::Loop points;
        geometry::for_each_edge({loop}, [&](Vec2 start, Vec2 end) {
            for_each_piece(start, end, [&](Vec2 from, Vec2 /*to*/) { points.push_back(from); });
        });
        const auto piece_at = [&](std::size_t i) {
            return geometry::Capsule(points[i % points.size()], points[(i + 1) % points.size()], 0.0f);
        };
        for (std::size_t i = 0; i < points.size(); ++i) {
            const geometry::Capsule piece = piece_at(i);
            const geometry::Capsule next = piece_at(i + 1);
            if (is_thin(piece)) thin.push_back(piece);
            if ((is_thin(piece) || is_thin(next)) && cross(piece.axis, next.axis) > 0)
                add_corner(piece.start, next.start, next.start + next.axis, 0);
        }
    }
    if (!thin.empty()) thin_grid_.emplace(thin, area, tuning.grid_cell_size, 1.0f);
}

Solid::Solid(std::vector<geometry::Capsule> capsules, const geometry::Outline& outline, const Aabb& area)
    : capsules_(std::move(capsules)),
      grid_(capsules_, area, tuning.grid_cell_size, tuning.contact_radius),
      region_(outline),
      bounds_(region_.bounds()),
      radius_(geometry::bounding_radius(Vec2(0), outline)) {}

std::optional<geometry::RayHit> Solid::ray_cast(Vec2 from, Vec2 to) const {
    // A grid cell lists only the capsules near it, so a long ray must query several cells.
    const float length = glm::distance(from, to);
    const int pieces = static_cast<int>(length / (tuning.contact_radius - tuning.skin)) + 1;
    std::optional<geometry::RayHit> first;
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 start = from + (to - from) * (static_cast<float>(piece) / static_cast<float>(pieces));
        for (const geometry::CapsulePack& pack : grid_.query(start)) {
            const Float4 distance = pack.distances_to(from).distance;
            for (int lane = 0; lane < 4; ++lane) {
                if (distance[lane] > length + tuning.skin) continue;
                const std::optional<geometry::RayHit> hit =
                    geometry::cast_ray(pack.at(lane), from, to, tuning.skin);
                if (hit && (!first || hit->fraction < first->fraction)) first = hit;
            }
        }
    }
    return first;
}

bool Solid::separates(Vec2 from, Vec2 to) const {
    const int pieces = static_cast<int>(glm::distance(from, to) / (2 * tuning.contact_radius)) + 1;
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 middle =
            glm::mix(from, to, (static_cast<float>(piece) + 0.5f) / static_cast<float>(pieces));
        for (const geometry::CapsulePack& pack : grid_.query(middle)) {
            if (pack.separates(from, to)) return true;
        }
    }
    return false;
}

bool Solid::is_clear(Vec2 point, float clearance) const {
    const std::span<const geometry::CapsulePack> near = grid_.query(point);
    const auto too_near = [&](const geometry::CapsulePack& pack) {
        return hmin(pack.distances_to(point).distance) < clearance;
    };
    return !region_.contains(point) && std::none_of(near.begin(), near.end(), too_near);
}

}  // namespace slosh::physics
