#include "physics/particles/collision/immersion.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace slosh::physics {
namespace {

constexpr float min_gravity = 1e-12f;  // The square of a much weaker one would be zero.

// A body may come to rest on a layer of particles that cannot get away. It must not stir the pool for ever.
bool has_stalled(Solid::Progress& progress, Vec2 position, Vec2 forwards) {
    const Vec2 moved = position - progress.shear_start;
    if (glm::dot(moved, forwards) > immersion_tuning.min_progress || glm::length(moved) > 1 ||
        glm::distance(forwards, progress.shear_direction) > immersion_tuning.max_turn) {
        progress.shear_start = position;
        progress.shear_direction = forwards;
        progress.shear_ticks = 0;
    }
    progress.shear_ticks = std::min(progress.shear_ticks + 1, immersion_tuning.ticks_to_stall);
    return progress.shear_ticks == immersion_tuning.ticks_to_stall;
}

}  // namespace

void Immersion::update(std::vector<BodyContact>& contacts, Solids& solids, Vec2 gravity) {
    seepage_.assign(solids.size(), {});
    for (Solid& solid : solids) solid.shear = Vec2(0);
    std::sort(contacts.begin(), contacts.end(), [](const BodyContact& a, const BodyContact& b) {
        return std::tie(a.solid, a.particle, a.force) < std::tie(b.solid, b.particle, b.force);
    });
    for (auto first = contacts.begin(); first != contacts.end() && glm::length(gravity) > min_gravity;) {
        const int body = first->solid;
        const auto last =
            std::find_if(first, contacts.end(), [&](const BodyContact& each) { return each.solid != body; });
        const std::span<BodyContact> touching(&*first, last - first);
        first = last;
        float density = 0;
        for (const BodyContact& contact : touching)
            density += contact.mass / static_cast<float>(touching.size());

        const Vec2 forwards = glm::normalize(solids[body].density > density ? gravity : -gravity);
        list_facets(solids[body]);
        add_contacts(touching);
        find_gaps(solids, body, forwards);
        solids[body].shear = update_shear(solids[body], density, gravity);
        Facet* loop_start = facets_.data();
        for (const geometry::Loop& loop : solids[body].facets()) {
            find_gap_pressures({loop_start, loop.size()},
                               gravity * (density * square(tuning.support_radius)));
            loop_start += std::ssize(loop);
        }
        add_seepage(solids, body, forwards);
    }
}

void Immersion::list_facets(const Solid& body) {
    facets_.clear();
    geometry::for_each_edge(body.facets(), [&](Vec2 from, Vec2 to) {
        const geometry::Capsule edge(from, to, 0.0f);
        facets_.push_back(
            {body.pose.to_world((from + to) / 2.0f), body.pose.rotate(-perp(edge.axis)), edge.length});
    });
}

void Immersion::find_gaps(const Solids& solids, int body, Vec2 forwards) {
    const Aabb reach = solids[body].world_bounds().expanded(immersion_tuning.max_gap);
    for (int index = 0; index < std::ssize(solids); ++index) {
        const Solid& other = solids[index];
        if (index == body || (index != 0 && !other.world_bounds().overlaps(reach))) continue;
        for (Facet& facet : facets_) {
            if (facet.emptiness() == 0 && glm::dot(facet.normal, forwards) > -immersion_tuning.min_facing)
                continue;
            // Bodies in contact overlap a little, so the ray starts inside. A part that lies deeper in a wall
            // has no gap.
            constexpr float overlap = 0.06f;
            const Vec2 start = other.pose.to_local(facet.middle - facet.normal * overlap);
            const Vec2 end = other.pose.to_local(facet.middle + facet.normal * immersion_tuning.max_gap);
            const std::optional<geometry::RayHit> hit = other.ray_cast(start, end);
            if (!hit || !other.is_clear(start, 0)) continue;
            const float gap = hit->fraction * (overlap + immersion_tuning.max_gap) - overlap;
            if (facet.is_in_gap() && facet.gap <= gap) continue;
            facet.opposite = index;
            facet.gap = gap;
        }
    }
}

// Gives the force of each contact to the nearest facet. The contacts are sorted by cell, as their particles
// are.
void Immersion::add_contacts(std::span<BodyContact> contacts) {
    for (std::size_t index = 0; index < facets_.size(); ++index) {
        Facet& facet = facets_[index];
        const int middle_key = CellKey::of(glm::max(facet.middle, Vec2(0)));
        auto contact = contacts.begin();
        for (const int key :
             {middle_key - CellKey::row_stride, middle_key, middle_key + CellKey::row_stride}) {
            contact = exponential_search(contact, contacts.end(), [&](const BodyContact& each) {
                return each.key < key - CellKey::columns_per_radius;
            });
            for (; contact != contacts.end() && contact->key <= key + CellKey::columns_per_radius;
                 ++contact) {
                const Vec2 offset = contact->position - facet.middle;
                if (glm::dot(offset, facet.normal) < 0) continue;
                facet.squared_clearance = std::min(facet.squared_clearance, glm::dot(offset, offset));
                const float squared =
                    square(glm::dot(offset, facet.normal)) +
                    square(positive_part(std::abs(cross(offset, facet.normal)) - facet.length / 2));
                contact->nearest_facet = std::min(contact->nearest_facet, {squared, index});
            }
        }
    }
    for (const BodyContact& contact : contacts) facets_[contact.nearest_facet.second].force += contact.force;
}

Vec2 Immersion::update_shear(Solid& body, float liquid_density, Vec2 gravity) const {
    float length = 0;
    float dry_length = 0;
    for (const Facet& facet : facets_) {
        length += facet.length;
        dry_length += facet.is_wet() || facet.is_in_gap() ? 0 : facet.length;
    }
    const float excess = body.density / liquid_density - 1;
    if (dry_length > immersion_tuning.max_dry_share * length ||
        std::abs(excess) < immersion_tuning.min_density_difference)
        return Vec2(0);
    const Vec2 net_gravity = gravity * (1 - liquid_density / body.density);
    // A support that pushes mostly from the side holds the body only by friction.
    const float held = -glm::dot(body.support, net_gravity);
    if (held > std::max(immersion_tuning.max_support * glm::dot(net_gravity, net_gravity),
                        std::abs(cross(body.support, net_gravity))))
        return Vec2(0);
    const Vec2 forwards = glm::normalize(net_gravity);
    if (has_stalled(body.progress, body.pose.position, forwards)) return Vec2(0);
    const float max_speed = immersion_tuning.max_speed * std::sqrt(glm::length(gravity));
    return forwards * (immersion_tuning.shear *
                       std::min(1.0f, std::abs(excess) / immersion_tuning.full_density_difference) *
                       std::clamp(1 - glm::dot(body.velocity, forwards) / max_speed, 0.0f, 1.0f));
}

void Immersion::find_gap_pressures(std::span<Facet> loop, Vec2 gradient) {
    const auto open =
        std::find_if(loop.begin(), loop.end(), [](const Facet& facet) { return !facet.is_in_gap(); });
    if (open == loop.end()) return;
    std::rotate(loop.begin(), open, loop.end());
    for (std::ptrdiff_t first = 1, last = 1; first < std::ssize(loop); first = ++last) {
        float length = 0;
        for (; last < std::ssize(loop) && loop[last].is_in_gap(); ++last) length += loop[last].length;
        float done = 0;
        Vec2 fitted_normal(0);
        std::optional<float> before;
        std::optional<float> after;
        for (Facet& facet : loop.subspan(first, last - first)) {
            if (glm::dot(facet.normal, fitted_normal) < 0.99f) {
                fitted_normal = facet.normal;
                before = fit_pressure(loop, first - 1, -1, facet.normal, gradient);
                after = fit_pressure(loop, last, 1, facet.normal, gradient);
            }
            if (!before && !after) break;
            // At a dry end the pressure is zero. If that end is above the liquid, the gap fills only to the
            // liquid's level.
            const auto at_end = [&](std::optional<float> fit, const Facet& end) {
                return fit ? *fit : std::min(-glm::dot(gradient, end.middle), before ? *before : *after);
            };
            facet.gap_pressure =
                positive_part(glm::mix(at_end(before, loop[first]), at_end(after, loop[last - 1]),
                                       (done + facet.length / 2) / length) +
                              glm::dot(gradient, facet.middle));
            done += facet.length;
        }
    }
}

float Immersion::seepage_force_on(const Facet& facet, Vec2 forwards) {
    const float force = facet.gap_pressure * facet.length;
    const float facing = glm::dot(facet.normal, forwards);
    // A gap at the front must close fully. If it were held open, particles would run in and out of it for
    // ever.
    if (facing > immersion_tuning.min_facing)
        return force * facet.emptiness() *
               std::clamp(2 - facet.gap / immersion_tuning.closed_gap, 0.0f, 1.0f);
    // A gap at the back must open, though the first particles to enter it carry little pressure.
    const float opening_force = force * (1 + immersion_tuning.extra_pressure);
    return facing < -immersion_tuning.min_facing ? positive_part(opening_force - facet.force)
                                                 : opening_force * facet.emptiness();
}

void Immersion::add_seepage(const Solids& solids, int body, Vec2 forwards) {
    for (const Facet& facet : facets_) {
        if (!facet.is_in_gap()) continue;
        // Between two free bodies, only the smaller one finds the pressure.
        const Solid& other = solids[facet.opposite];
        if (facet.opposite != 0 && !other.driven &&
            std::pair(other.radius(), facet.opposite) < std::pair(solids[body].radius(), body))
            continue;
        const Vec2 push = facet.normal * seepage_force_on(facet, forwards);
        seepage_[body].add_impulse(facet.middle - solids[body].pose.position, -push);
        seepage_[facet.opposite].add_impulse(facet.middle - other.pose.position, push);
    }
}

// Fits the pressure of liquid at rest to a run of wet facets, and returns its value at the origin. The facets
// that face away from the gap count most. Their errors then cancel, and what is left is the true buoyancy.
std::optional<float> Immersion::fit_pressure(std::span<const Facet> loop, std::ptrdiff_t first,
                                             std::ptrdiff_t step, Vec2 gap_normal, Vec2 gradient) {
    const std::ptrdiff_t count = std::ssize(loop);
    double sum = 0;
    double total_weight = 0;
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        const Facet& facet = loop[(first + i * step + count) % count];
        if (!facet.is_open_and_wet()) break;
        const double weight = 0.05f + positive_part(-glm::dot(facet.normal, gap_normal));
        sum += weight * (facet.force - facet.length * glm::dot(gradient, facet.middle));
        total_weight += weight * facet.length;
    }
    return total_weight > 0 ? std::optional(static_cast<float>(sum / total_weight)) : std::nullopt;
}

}  // namespace slosh::physics
