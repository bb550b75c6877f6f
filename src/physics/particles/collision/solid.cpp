#include "physics/particles/collision/solid.h"

#include "physics/particles/collision/shape_parts.h"

#include <algorithm>

namespace slosh::physics {

Solid Solid::fixed(const geometry::Shape& walls, Vec2 board_size) {
    const Aabb area{Vec2(0), board_size};
    std::vector<geometry::Capsule> capsules = geometry::capsules_of(walls);
    geometry::for_each_edge({geometry::corners_of(area)},
                            [&](Vec2 from, Vec2 to) { capsules.emplace_back(from, to, 0.0f); });
    Solid solid(std::move(capsules), walls.outline, area);
    solid.find_thin_parts(walls);
    solid.kind_ = Kind::walls;
    return solid;
}

Solid Solid::movable(const geometry::Shape& body, float density) {
    const Aabb area = geometry::bounds_of(body.outline).expanded(1);
    Solid solid(geometry::capsules_of(body), body.outline, area);
    solid.find_thin_parts(body);
    solid.facets_ = facets_of(body.outline);
    solid.density = density;
    // The row of particles that touches a body moves with it, which matters if the body is thin or light.
    float mass = 0;
    float inertia = 0;
    geometry::for_each_edge(solid.facets_, [&](Vec2 from, Vec2 to) {
        const float triangle = density * cross(from, to) / 2;
        const float layer = pressure_tuning.carried_layer * glm::distance(from, to);
        const float spread = glm::dot(from, from) + glm::dot(from, to) + glm::dot(to, to);
        mass += triangle + layer;
        inertia += (triangle / 6 + layer / 3) * spread;
    });
    if (mass > 0) solid.inverse_mass = particle_area / glm::vec3(mass, mass, inertia);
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

void Solid::find_thin_parts(const geometry::Shape& shape) {
    const std::vector<geometry::Capsule> thin =
        thin_parts_of(shape, [&](Vec2 point) { return area_.contains(point) && !contains(point); });
    if (!thin.empty()) thin_grid_.emplace(thin, area_, tuning.grid_cell_size, 1.0f);
}

void Solid::add_sand(std::shared_ptr<const geometry::Terrain> sand, float length) {
    sand_ = std::move(sand);
    sand_scale_ = length;
    bounds_.add(sand_bounds());
    if (!thin_grid_)
        thin_grid_.emplace(std::span<const geometry::Capsule>(), area_, tuning.grid_cell_size, 1.0f);
    // Small boxes keep the working space small.
    constexpr float side = 32;
    const glm::ivec2 count = glm::ivec2(sand_bounds().size() / side) + 1;
    for (int i = 0; i < count.x * count.y; ++i) {
        const Vec2 low = sand_bounds().low + Vec2(glm::ivec2(i % count.x, i / count.x)) * side;
        update_sand({low, low + side});
    }
}

std::vector<Segment> Solid::sand_edges_near(const Aabb& box) const {
    if (!sand_) return {};
    std::vector<Segment> edges = sand_->edges_near(box.scaled(sand_scale_));
    for (Segment& edge : edges) edge = {edge.from / sand_scale_, edge.to / sand_scale_};
    std::erase_if(edges, [](const Segment& edge) { return edge.from == edge.to; });
    return edges;
}

void Solid::update_sand(const Aabb& changed) {
    const Aabb listing = changed.expanded(grid_.reach());
    std::vector<geometry::Capsule> capsules;
    for (const auto& [from, to] : sand_edges_near(listing.expanded(grid_.reach())))
        capsules.emplace_back(from, to, 0.0f);
    grid_.overlay(listing, capsules);

    // An edge becomes thin when the other side is dug, and it is judged in pieces of up to one unit.
    const Aabb thin_listing = changed.expanded(tuning.thin_wall + 0.5f + thin_grid_->reach());
    thin_grid_->overlay(thin_listing,
                        thin_parts_of(sand_edges_near(thin_listing.expanded(thin_grid_->reach())),
                                      [&](Vec2 point) { return area_.contains(point) && !contains(point); }));
}

bool Solid::contains(Vec2 point) const {
    return (sand_ && sand_->contains(point * sand_scale_)) || region_.contains(point);
}

Solid::Solid(std::vector<geometry::Capsule> capsules, const geometry::Outline& outline, const Aabb& area)
    : area_(area),
      capsules_(std::move(capsules)),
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
    const int pieces = static_cast<int>(glm::distance(from, to) * (0.5f / tuning.contact_radius)) + 1;
    const Vec2 step = (to - from) / static_cast<float>(pieces);
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 middle = from + step * (static_cast<float>(piece) + 0.5f);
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
    return !contains(point) && std::none_of(near.begin(), near.end(), too_near);
}

}  // namespace slosh::physics
