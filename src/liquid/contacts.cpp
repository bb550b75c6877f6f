// Penalty contacts between particles and solids. A particle at distance d from a surface overlaps it by q =
// contact_radius - d. A contact of weight w adds wall_density * w * q² to the particle's density, in place of
// the neighbours that the solid displaces. It then changes the particle's velocity by
//
//      w * q * (spring + wall_damping * closing speed)
//
// along the normal, where the spring term follows the particle's pressure, and applies drag along the
// tangent. A body receives the opposite impulse. See "Solids" in docs/solver.md.

#include "contacts.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace slosh {

void Contacts::reserve(int particles, int near_solids, bool bodies) {
    first_link_.reserve(particles);
    candidates_.reserve(32);
    contacts_.reserve(near_solids);
    touching_.reserve(near_solids);
    links_.reserve(bodies ? near_solids / 2 : 0);
    linked_.reserve(links_.capacity());
}

void Contacts::find(const Particles& particles, Range range, const Solids& solids, const Shore& shore,
                    Scratch& scratch) {
    contacts_.clear();
    touching_.clear();
    link_bodies(particles, range, solids);
    const auto take_links = [&](int i) { return std::exchange(first_link_[i - range.begin], no_link); };
    shore.for_each_particle(particles, range,
                            [&](int i) { gather(particles, i, take_links(i), solids.front(), scratch); });
    for (const int i : linked_) {
        if (const int first = take_links(i); first != no_link)
            gather(particles, i, first, solids.front(), scratch);
    }
}

void Contacts::link_bodies(const Particles& particles, Range range, const Solids& solids) {
    first_link_.resize(range.end - range.begin, no_link);
    links_.clear();
    linked_.clear();
    for (int index = 1; index < std::ssize(solids); ++index) {
        const Solid& body = solids[index];
        particles.for_each_near(body.place().grown(tuning.contact_reach), range, [&](int i) {
            if ((particles.tag[i] & Tag::trapped) != 0) return;
            const Vec2 local = body.pose.to_local(particles.position(i));
            for (const CapsulePack& pack : body.grid().near(local)) {
                const auto [distance, x, y] = pack.gaps_to(local);
                if (least(distance) >= tuning.contact_reach) continue;
                const int next = std::exchange(first_link_[i - range.begin], static_cast<int>(links_.size()));
                if (next == no_link) linked_.push_back(int{i});
                const Vec2 axis = body.pose.axis;
                links_.push_back(
                    {{{distance, axis.x * x - axis.y * y, axis.y * x + axis.x * y}, spread(1), index}, next});
            }
        });
    }
}

inline void Contacts::add(int particle, int solid, Gap gap, float weight, Scratch& scratch) {
    if (touching_.empty() || touching_.back() != particle) {
        touching_.push_back(int{particle});
        scratch.deepest[particle] = tuning.contact_reach - gap.distance;
    }
    const float overlap = tuning.contact_reach - positive(gap.distance);
    scratch.wall_density[particle] += tuning.wall_density * weight * square(overlap);
    scratch.wall_grip[particle] += weight * overlap;
    contacts_.emplace_back() = {particle, solid, gap.normal, overlap, weight};
}

inline void Contacts::gather(const Particles& particles, int particle, int first_link, const Solid& walls,
                             Scratch& scratch) {
    const Vec2 position = particles.position(particle);
    const std::span<const CapsulePack> near = walls.grid().near(position);
    if (first_link == no_link && near.size() <= 1) {
        // This is a fast path for the most common cases: one flat wall, or one curve.
        if (near.empty()) return;
        Candidates only{near.front().gaps_to(position), spread(1), 0};
        if (near.front().has_one()) {
            const auto& [distance, x, y] = only.gaps;
            if (distance[0] < tuning.contact_reach) add(particle, 0, {distance[0], {x[0], y[0]}}, 1, scratch);
            return;
        }
        return choose(particle, std::span<Candidates, 1>(&only, 1), scratch);
    }
    candidates_.clear();
    for (const CapsulePack& pack : near) candidates_.push_back({pack.gaps_to(position), spread(1), 0});
    for (int link = first_link; link != no_link; link = links_[link].next)
        candidates_.push_back(links_[link].candidates);
    choose(particle, std::span(candidates_), scratch);
}

// Selects the nearest surface, then lowers the weight of each other surface by how far it lies behind the
// nearest one's plane. A wall made of many segments then acts as one wall, and a corner acts as two.
template <std::size_t extent>
inline void Contacts::choose(int particle, std::span<Candidates, extent> candidates, Scratch& scratch) {
    for (int taken = 0; taken < tuning.most_contacts; ++taken) {
        const Candidates* best = &candidates.front();
        for (const Candidates& other : candidates.subspan(1)) {
            if (least(other.gaps.distance) < least(best->gaps.distance)) best = &other;
        }
        const float nearest = least(best->gaps.distance);
        if (nearest >= tuning.contact_reach) return;
        const FourInts lane = first_of(best->gaps.distance == nearest);
        const Vec2 normal{pick(lane, best->gaps.normal_x), pick(lane, best->gaps.normal_y)};
        const float weight = pick(lane, best->weight);
        const float distance = std::max(nearest, tuning.skin / 8);

        // In a shallow corner the nearest wall changes abruptly, and a particle there would never stop
        // jittering. So the normal is blended smoothly between the two walls, and is their mean at the
        // halfway point.
        Four swing_x{};
        Four swing_y{};
        Four swings{};
        for (auto& [gaps, weights, solid] : candidates) {
            const Four alike = gaps.normal_x * normal.x + gaps.normal_y * normal.y;
            const Four in_front = 1 - greater(gaps.distance, spread(distance)) * alike * (1 / distance);
            const FourInts counts = (gaps.distance < tuning.contact_reach) & (in_front > 1e-4f);
            const Four swing =
                (counts & (alike > 0)) ? alike * in_front / greater(1 - alike, spread(1e-4f)) : 0;
            swing_x += swing * (gaps.normal_x - normal.x);
            swing_y += swing * (gaps.normal_y - normal.y);
            swings += swing;
            weights = lesser(weights, in_front);
            gaps.distance = weights > tuning.least_weight ? gaps.distance : tuning.contact_reach;
        }
        const Vec2 swung = normal + Vec2(total(swing_x), total(swing_y)) / (2 + positive(total(swings) - 1));
        add(particle, best->solid, {nearest, swung}, weight, scratch);
    }
}

void Contacts::clear(Scratch& scratch) const {
    for (const int i : touching_) {
        scratch.wall_density[i] = scratch.wall_grip[i] = scratch.deepest[i] = scratch.kick_x[i] =
            scratch.kick_y[i] = 0;
    }
}

void Contacts::push(const Particles& particles, const Solids& solids, const StepParams& flow,
                    Scratch& scratch, std::span<Reaction> reactions) const {
    const Vec2 gravity = flow.gravity;
    const float strength = glm::length(gravity);
    const Vec2 down = strength > 0 ? gravity / strength : Vec2(0);
    for (const auto& [i, index, normal, overlap, weight] : contacts_) {
        const Solid& solid = solids[index];
        const Vec2 arm = particles.position(i) - solid.pose.position;
        const Vec2 relative = solid.velocity + left_of(arm) * solid.spin - particles.velocity(i);
        const float hold = weight * overlap;

        const float core = tuning.wall_core * positive(overlap - tuning.wall_core_from);
        float spring = flow.firmness * positive(tuning.wall_density * scratch.pressure[i] + core);
        if (flow.blend) spring -= flow.blend->cling[particles.stuff_of(i).kind()];
        const float closing = positive(glm::dot(relative - gravity, normal));
        const float slip = cross(normal, relative);
        const float drag = hold * (tuning.wall_drag * std::abs(slip) + (index == 0 ? 0 : tuning.body_drag));
        const Vec2 kick =
            normal * (hold * (spring + tuning.wall_damping * closing)) + left_of(normal) * (drag * slip);
        scratch.kick_x[i] += kick.x;
        scratch.kick_y[i] += kick.y;
        if (index == 0) continue;

        const float stiffness = hold * overlap;
        const float turning = stiffness * square(cross(arm, normal)) + drag * square(glm::dot(arm, normal));
        reactions[index].add_impulse(arm, -kick);
        reactions[index].add_contact(stiffness, turning, positive(-glm::dot(kick, down)),
                                     flow.blend ? scratch.mass[i] : 1);
    }
}

}  // namespace slosh
