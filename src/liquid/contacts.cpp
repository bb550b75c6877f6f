#include "contacts.h"

#include <algorithm>
#include <utility>

namespace slosh {

void Contacts::find(const Particles& particles, Range range, const Solids& solids, Scratch& scratch) {
    contacts_.clear();
    touching_.clear();
    link_bodies(particles, range, solids);
    const Solid& walls = solids.front();
    for (int i = range.begin; i < range.end; ++i) {
        walls.for_each_gap(particles.position(i), [&](const Gap& gap) {
            candidates_.push_back({gap, 0, 1});
        });
        const int first = first_link_[i - range.begin];
        if (candidates_.empty() && first == no_link) continue;
        for (int link = first; link != no_link; link = links_[link].next)
            candidates_.push_back(links_[link].candidate);
        touching_.push_back(int{i});
        choose(i, scratch);
    }
}

void Contacts::link_bodies(const Particles& particles, Range range, const Solids& solids) {
    first_link_.assign(range.end - range.begin, no_link);
    links_.clear();
    for (int index = 1; index < std::ssize(solids); ++index) {
        const Solid& body = solids[index];
        particles.for_each_near(body.pose.to_board(body.bounds()).grown(1), range, [&](int i) {
            if ((particles.tag[i] & Tag::trapped) != 0) return;
            body.for_each_gap(body.pose.to_local(particles.position(i)), [&](const Gap& gap) {
                const int next = std::exchange(first_link_[i - range.begin], static_cast<int>(links_.size()));
                links_.push_back({{{gap.distance, body.pose.turn(gap.normal)}, index, 1}, next});
            });
        });
    }
}

// Takes the nearest, and weakens each other one by how far it lies behind that one's plane. So a wall cut in
// a thousand pieces acts as one wall, and a corner as two.
void Contacts::choose(int particle, Scratch& scratch) {
    const auto nearer = [](const Candidate& a, const Candidate& b) {
        return a.gap.distance < b.gap.distance;
    };
    for (int taken = 0; taken < tuning.most_contacts && !candidates_.empty(); ++taken) {
        const Candidate nearest = *std::min_element(candidates_.begin(), candidates_.end(), nearer);
        if (taken == 0) scratch.deepest[particle] = tuning.contact_reach - nearest.gap.distance;
        const float distance = std::max(nearest.gap.distance, tuning.skin / 8);
        const float overlap = tuning.contact_reach - distance;
        contacts_.push_back({particle, nearest.solid, nearest.gap.normal, overlap, nearest.weight});
        scratch.wall_density[particle] += tuning.wall_density * nearest.weight * square(overlap);
        scratch.wall_grip[particle] += nearest.weight * overlap;

        std::size_t kept = 0;
        for (Candidate other : candidates_) {
            const float behind =
                std::max(other.gap.distance, distance) * glm::dot(other.gap.normal, nearest.gap.normal);
            other.weight = std::min(other.weight, 1 - behind / distance);
            if (other.weight > tuning.least_weight) candidates_[kept++] = other;
        }
        candidates_.resize(kept);
    }
    candidates_.clear();
}

void Contacts::push(const Particles& particles, const Solids& solids, Vec2 gravity, Scratch& scratch,
                    std::span<Reaction> reactions) const {
    const float strength = glm::length(gravity);
    const Vec2 down = strength > 0 ? gravity / strength : Vec2(0);
    for (const auto& [i, index, normal, overlap, weight] : contacts_) {
        const Solid& solid = solids[index];
        const Vec2 arm = particles.position(i) - solid.pose.position;
        const Vec2 surface = solid.velocity + left_of(arm) * solid.spin;
        const float closing = std::max(0.0f, glm::dot(surface - particles.velocity(i) - gravity, normal));
        const float core = tuning.wall_core * std::max(0.0f, overlap - tuning.wall_core_from);
        const float spring = std::max(0.0f, tuning.wall_density * scratch.pressure[i] + core);
        const Vec2 kick = normal * (weight * overlap * (spring + tuning.wall_damping * closing));
        scratch.kick_x[i] += kick.x;
        scratch.kick_y[i] += kick.y;
        if (index == 0) continue;
        reactions[index].add_impulse(arm, -kick);
        reactions[index].add_contact(arm, normal, weight * square(overlap),
                                     std::max(0.0f, -glm::dot(kick, down)));
    }
}

}  // namespace slosh
