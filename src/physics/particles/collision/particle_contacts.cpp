// Penalty contacts between particles and solids. A particle at distance d from a surface overlaps it by q =
// contact_radius - d. A contact of weight w adds wall_density * w * q² to the particle's density, in place of
// the neighbours that the solid displaces. It then changes the particle's velocity by
//
//      w * q * (spring + wall_damping * closing speed)
//
// along the normal, where the spring term follows the particle's pressure, and applies drag along the
// tangent. A body receives the opposite impulse. See "Solids" in docs/methods.md.
//
// The contact model is our own, and was tuned against tests/trials.

#include "physics/particles/collision/particle_contacts.h"

#include "physics/particles/collision/surface_shear.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace slosh::physics {
namespace {

// Returns the impulse on a particle for each unit of overlap with a solid, and of speed relative to it.
float viscous_drag_of(const Particles& particles, int i, const StepParams& params) {
    if (!params.material_table) return params.wall_drag;
    const MaterialId material_id = particles.material_of(i).id();
    return params.material_table->wall_drag[material_id] * params.material_table->mass[material_id];
}

// Returns the reaction to that drag if no other force acted on the particle.
Vec2 expected_reaction(const Particles& particles, int i, float viscous_drag, Vec2 body_velocity,
                       const StepParams& params) {
    const float mass = params.material_table ? params.material_table->mass[particles.material_of(i).id()] : 1;
    return (particles.velocity(i) - body_velocity) * (viscous_drag * mass / (mass + viscous_drag));
}

// Returns the force on a particle for each unit of overlap with a solid.
float spring_of(const Particles& particles, int i, float overlap, float pressure, const StepParams& params) {
    const float core = tuning.wall_repulsion * positive_part(overlap - tuning.wall_repulsion_start);
    const float spring = positive_part(tuning.wall_density * pressure + core);
    return params.material_table ? spring - params.material_table->adhesion[particles.material_of(i).id()]
                                 : spring;
}

}  // namespace

void ParticleContacts::reserve(int particles, int near_solids, bool has_bodies) {
    first_link_.reserve(particles);
    candidates_.reserve(32);
    contacts_.reserve(near_solids);
    touching_.reserve(near_solids);
    links_.reserve(has_bodies ? near_solids / 2 : 0);
    linked_.reserve(links_.capacity());
}

void ParticleContacts::find(const Particles& particles, Range range, const Solids& solids,
                            const WallCellIndex& wall_cells, Scratch& scratch) {
    contacts_.clear();
    touching_.clear();
    link_body_surfaces(particles, range, solids);
    const auto take_links = [&](int i) { return std::exchange(first_link_[i - range.begin], no_link); };
    wall_cells.for_each_particle(
        particles, range, [&](int i) { gather(particles, i, take_links(i), solids.front(), scratch); });
    for (const int i : linked_) {
        if (const int first = take_links(i); first != no_link)
            gather(particles, i, first, solids.front(), scratch);
    }
}

void ParticleContacts::link_body_surfaces(const Particles& particles, Range range, const Solids& solids) {
    first_link_.resize(range.end - range.begin, no_link);
    links_.clear();
    linked_.clear();
    for (int index = 1; index < std::ssize(solids); ++index) {
        const Solid& body = solids[index];
        particles.for_each_near(body.world_bounds().expanded(tuning.contact_radius), range, [&](int i) {
            if ((particles.tag[i] & Tag::trapped) != 0) return;
            const Vec2 local = body.pose.to_local(particles.position(i));
            for (const geometry::CapsulePack& pack : body.grid().query(local)) {
                const auto [distance, x, y] = pack.distances_to(local);
                if (hmin(distance) >= tuning.contact_radius) continue;
                const int next = std::exchange(first_link_[i - range.begin], static_cast<int>(links_.size()));
                if (next == no_link) linked_.push_back(int{i});
                const Vec2 axis = body.pose.axis;
                links_.push_back(
                    {{{distance, axis.x * x - axis.y * y, axis.y * x + axis.x * y}, splat(1), index}, next});
            }
        });
    }
}

inline void ParticleContacts::add(int particle, int solid, geometry::DistanceResult surface, float weight,
                                  Scratch& scratch) {
    if (touching_.empty() || touching_.back() != particle) {
        touching_.push_back(int{particle});
        scratch.max_overlap[particle] = tuning.contact_radius - surface.distance;
    }
    const float overlap = tuning.contact_radius - positive_part(surface.distance);
    scratch.wall_density[particle] += tuning.wall_density * weight * square(overlap);
    scratch.wall_overlap[particle] += weight * overlap;
    contacts_.emplace_back() = {particle, solid, surface.normal, overlap, weight};
}

inline void ParticleContacts::gather(const Particles& particles, int particle, int first_link,
                                     const Solid& walls, Scratch& scratch) {
    const Vec2 position = particles.position(particle);
    const std::span<const geometry::CapsulePack> near = walls.grid().query(position);
    if (first_link == no_link && near.size() <= 1) {
        // This is a fast path for the most common cases: one flat wall, or one curve.
        if (near.empty()) return;
        Candidates single_pack{near.front().distances_to(position), splat(1), 0};
        if (near.front().is_single()) {
            const auto& [distance, x, y] = single_pack.distances;
            if (distance[0] < tuning.contact_radius)
                add(particle, 0, {distance[0], {x[0], y[0]}}, 1, scratch);
            return;
        }
        return select_contacts(particle, std::span<Candidates, 1>(&single_pack, 1), scratch);
    }
    candidates_.clear();
    for (const geometry::CapsulePack& pack : near)
        candidates_.push_back({pack.distances_to(position), splat(1), 0});
    for (int link = first_link; link != no_link; link = links_[link].next)
        candidates_.push_back(links_[link].candidates);
    select_contacts(particle, std::span(candidates_), scratch);
}

// Selects the nearest surface, then lowers the weight of each other surface by how far it lies behind the
// nearest one's plane. A wall made of many segments then acts as one wall, and a corner acts as two.
template <std::size_t extent>
inline void ParticleContacts::select_contacts(int particle, std::span<Candidates, extent> candidates,
                                              Scratch& scratch) {
    for (int taken = 0; taken < tuning.max_contacts; ++taken) {
        const Candidates* best = &candidates.front();
        for (const Candidates& other : candidates.subspan(1)) {
            if (hmin(other.distances.distance) < hmin(best->distances.distance)) best = &other;
        }
        const float nearest = hmin(best->distances.distance);
        if (nearest >= tuning.contact_radius) return;
        const Int4 lane = first_true_lane(best->distances.distance == nearest);
        const Vec2 normal{select(lane, best->distances.normal_x), select(lane, best->distances.normal_y)};
        const float weight = select(lane, best->weight);
        const float distance = std::max(nearest, tuning.skin / 8);

        // In a shallow corner the nearest wall changes abruptly, and a particle there would never stop
        // jittering. So the normal is blended smoothly between the two walls, and is their mean at the
        // halfway point.
        Float4 blend_x{};
        Float4 blend_y{};
        Float4 blend_sum{};
        for (auto& [distances, weights, solid] : candidates) {
            const Float4 alignment = distances.normal_x * normal.x + distances.normal_y * normal.y;
            const Float4 in_front = 1 - max(distances.distance, splat(distance)) * alignment * (1 / distance);
            const Int4 is_relevant = (distances.distance < tuning.contact_radius) & (in_front > 1e-4f);
            const Float4 blend =
                (is_relevant & (alignment > 0)) ? alignment * in_front / max(1 - alignment, splat(1e-4f)) : 0;
            blend_x += blend * (distances.normal_x - normal.x);
            blend_y += blend * (distances.normal_y - normal.y);
            blend_sum += blend;
            weights = min(weights, in_front);
            distances.distance =
                weights > tuning.min_contact_weight ? distances.distance : tuning.contact_radius;
        }
        const Vec2 blended_normal =
            normal + Vec2(hsum(blend_x), hsum(blend_y)) / (2 + positive_part(hsum(blend_sum) - 1));
        add(particle, best->solid, {nearest, blended_normal}, weight, scratch);
    }
}

void ParticleContacts::clear(Scratch& scratch) const {
    for (const int i : touching_) {
        scratch.wall_density[i] = scratch.wall_overlap[i] = scratch.max_overlap[i] = scratch.contact_dvx[i] =
            scratch.contact_dvy[i] = 0;
    }
}

void ParticleContacts::add_density_rates(const Particles& particles, const Solids& solids,
                                         Scratch& scratch) const {
    for (const auto& [i, index, normal, overlap, weight] : contacts_) {
        const Solid& solid = solids[index];
        const Vec2 arm = particles.position(i) - solid.pose.position;
        const Vec2 relative = solid.velocity + perp(arm) * solid.angular_velocity - particles.velocity(i);
        scratch.density_rate[i] += pressure_tuning.wall_rate * 2 * tuning.wall_density * weight * overlap *
                                   glm::dot(relative, normal);
    }
}

void ParticleContacts::list_body_contacts(const Particles& particles, const Solids& solids,
                                          const StepParams& params, const Scratch& scratch,
                                          std::vector<BodyContact>& list) const {
    for (const auto& [i, index, normal, overlap, weight] : contacts_) {
        if (solids[index].is_fixed()) continue;
        // A splash is over before it could seep anywhere, so the filtered pressure is used.
        const float pressure =
            particles.filtered_pressure[i] *
            (params.material_table ? params.material_table->pressure_scale[particles.material_of(i).id()]
                                   : 1);
        list.push_back({index, i, particles.key[i], particles.position(i),
                        weight * overlap * spring_of(particles, i, overlap, pressure, params),
                        params.material_table ? scratch.mass[i] : 1});
    }
}

void ParticleContacts::apply(const Particles& particles, const Solids& solids, const StepParams& params,
                             Scratch& scratch, std::span<ImpulseAccumulator> impulses) const {
    const Vec2 gravity = params.gravity;
    for (const auto& [i, index, normal, overlap, weight] : contacts_) {
        const Solid& solid = solids[index];
        const Vec2 arm = particles.position(i) - solid.pose.position;
        const Vec2 relative = solid.velocity + perp(arm) * solid.angular_velocity - particles.velocity(i);
        const float weighted_overlap = weight * overlap;

        const float spring = spring_of(particles, i, overlap, scratch.pressure[i], params);
        const float closing = positive_part(glm::dot(relative - gravity, normal));
        const float slip = cross(normal, relative);
        const float drag =
            weighted_overlap * (tuning.wall_drag * std::abs(slip) + (index == 0 ? 0 : tuning.body_drag));
        Vec2 delta_v = normal * (weighted_overlap * (spring + tuning.wall_damping * closing)) +
                       perp(normal) * (drag * slip);
        if (solid.shear != Vec2(0))
            delta_v += perp(normal) * (weighted_overlap * shear_at(solid.shear, arm, normal, -slip, gravity));
        scratch.contact_dvx[i] += delta_v.x;
        scratch.contact_dvy[i] += delta_v.y;
        if (solid.is_fixed()) continue;

        // The kernel drags the particle towards rest. This makes that a drag towards the body's velocity.
        const float viscous_drag = viscous_drag_of(particles, i, params) * weighted_overlap;
        const Vec2 carried = (relative + particles.velocity(i)) * viscous_drag;
        scratch.contact_dvx[i] += carried.x;
        scratch.contact_dvy[i] += carried.y;

        const float stiffness = weighted_overlap * overlap;
        const float angular_stiffness =
            stiffness * square(cross(arm, normal)) + drag * square(glm::dot(arm, normal));
        impulses[index].add_impulse(
            arm, expected_reaction(particles, i, viscous_drag, relative + particles.velocity(i), params) -
                     delta_v);
        impulses[index].add_contact(stiffness + viscous_drag,
                                    angular_stiffness + viscous_drag * glm::dot(arm, arm));
    }
}

void ParticleContacts::add_viscous_reactions(const Particles& now, const Particles& next,
                                             const Solids& solids, const StepParams& params,
                                             std::span<ImpulseAccumulator> impulses) const {
    if (solids.size() == 1 || (!params.material_table && !params.top_down)) return;
    for (const auto& [i, index, normal, overlap, weight] : contacts_) {
        const Solid& solid = solids[index];
        // Sleeping particles cannot yield, so what `apply` expected of them stands.
        if (solid.is_fixed() || (now.tag[i] & Tag::border) != 0) continue;
        const Vec2 arm = now.position(i) - solid.pose.position;
        const Vec2 body_velocity = solid.velocity + perp(arm) * solid.angular_velocity;
        const float viscous_drag = viscous_drag_of(now, i, params) * weight * overlap;
        impulses[index].add_impulse(arm, (next.velocity(i) - body_velocity) * viscous_drag -
                                             expected_reaction(now, i, viscous_drag, body_velocity, params));
    }
}

}  // namespace slosh::physics
