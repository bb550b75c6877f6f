#include "contacts.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace slosh {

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
        particles.for_each_near(
            body.pose.to_board(body.bounds()).grown(tuning.contact_reach), range, [&](int i) {
                if ((particles.tag[i] & Tag::trapped) != 0) return;
                body.for_each_gap(body.pose.to_local(particles.position(i)), [&](const Gap& gap) {
                    const int next =
                        std::exchange(first_link_[i - range.begin], static_cast<int>(links_.size()));
                    if (next == no_link) linked_.push_back(int{i});
                    links_.push_back({{body.pose.turn(gap.normal), gap.distance, 1, index}, next});
                });
            });
    }
}

inline void Contacts::gather(const Particles& particles, int particle, int first_link, const Solid& walls,
                             Scratch& scratch) {
    std::size_t count = 0;
    const auto add = [&](const Candidate& candidate) {
        if (count == candidates_.size()) candidates_.resize(2 * count + 16);
        candidates_[count++] = candidate;
    };
    walls.for_each_gap(particles.position(particle), [&](const Gap& gap) {
        add({gap.normal, gap.distance, 1, 0});
    });
    for (int link = first_link; link != no_link; link = links_[link].next) add(links_[link].candidate);
    if (count > 0) choose(particle, std::span(candidates_).first(count), scratch);
}

// Takes the nearest, and weakens each other one by how far it lies behind that one's plane. So a wall cut in
// a thousand pieces acts as one wall, and a corner as two.
void Contacts::choose(int particle, std::span<Candidate> candidates, Scratch& scratch) {
    touching_.push_back(particle);
    for (int taken = 0; taken < tuning.most_contacts && !candidates.empty(); ++taken) {
        std::swap(candidates.front(), *std::min_element(candidates.begin(), candidates.end(),
                                                        [](const Candidate& a, const Candidate& b) {
                                                            return a.distance < b.distance;
                                                        }));
        Candidate nearest = candidates.front();
        if (taken == 0) scratch.deepest[particle] = tuning.contact_reach - nearest.distance;
        nearest.distance = std::max(nearest.distance, tuning.skin / 8);

        // In a shallow corner the nearest wall changes abruptly, and a particle there would chatter for ever.
        // So the normal swings evenly from one wall's to the other's.
        float most_swing = 0;
        Vec2 other_normal{0};
        std::size_t kept = 0;
        for (Candidate other : candidates.subspan(1)) {
            const float alike = glm::dot(other.normal, nearest.normal);
            const float in_front = 1 - std::max(other.distance, nearest.distance) * alike / nearest.distance;
            if (in_front <= 0) continue;
            if (const float swing = alike * in_front / std::max(1 - alike, 1e-6f); swing > most_swing) {
                most_swing = swing;
                other_normal = other.normal;
            }
            other.weight = std::min(other.weight, in_front);
            if (other.weight > tuning.least_weight) candidates[kept++] = other;
        }
        candidates = candidates.first(kept);
        nearest.normal += (other_normal - nearest.normal) * (most_swing / 2);

        const float overlap = tuning.contact_reach - nearest.distance;
        scratch.wall_density[particle] += tuning.wall_density * nearest.weight * square(overlap);
        scratch.wall_grip[particle] += nearest.weight * overlap;
        contacts_.push_back({particle, nearest});
    }
}

void Contacts::push(const Particles& particles, const Solids& solids, Vec2 gravity, Scratch& scratch,
                    std::span<Reaction> reactions) const {
    const float strength = glm::length(gravity);
    const Vec2 down = strength > 0 ? gravity / strength : Vec2(0);
    for (const auto& [i, with] : contacts_) {
        const Solid& solid = solids[with.solid];
        const Vec2 arm = particles.position(i) - solid.pose.position;
        const Vec2 relative = solid.velocity + left_of(arm) * solid.spin - particles.velocity(i);
        const float overlap = tuning.contact_reach - with.distance;
        const float hold = with.weight * overlap;

        const float core = tuning.wall_core * positive(overlap - tuning.wall_core_from);
        const float spring = positive(tuning.wall_density * scratch.pressure[i] + core);
        const float closing = positive(glm::dot(relative - gravity, with.normal));
        const float slip = cross(with.normal, relative);
        const float drag =
            hold * (tuning.wall_drag * std::abs(slip) + (with.solid == 0 ? 0 : tuning.body_drag));
        const Vec2 kick = with.normal * (hold * (spring + tuning.wall_damping * closing)) +
                          left_of(with.normal) * (drag * slip);
        scratch.kick_x[i] += kick.x;
        scratch.kick_y[i] += kick.y;
        if (with.solid == 0) continue;

        const float stiffness = hold * overlap;
        const float turning =
            stiffness * square(cross(arm, with.normal)) + drag * square(glm::dot(arm, with.normal));
        reactions[with.solid].add_impulse(arm, -kick);
        reactions[with.solid].add_contact(stiffness, turning, positive(-glm::dot(kick, down)));
    }
}

}  // namespace slosh
