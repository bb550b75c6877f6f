#include "physics/particles/collision/seepage.h"

#include <algorithm>
#include <utility>

namespace slosh::physics {
namespace {

// Here and below, `forwards` is the way that the body should sink or rise.
void find_gaps(std::span<Facet> facets, const Solids& solids, int body, Vec2 forwards) {
    const Aabb reach = solids[body].world_bounds().expanded(seepage_tuning.max_gap);
    for (int index = 0; index < std::ssize(solids); ++index) {
        const Solid& other = solids[index];
        if (index == body || (index != 0 && !other.world_bounds().overlaps(reach))) continue;
        for (Facet& facet : facets) {
            if (facet.emptiness() == 0 && glm::dot(facet.normal, forwards) > -seepage_tuning.min_facing)
                continue;
            // Bodies in contact overlap a little, so the ray starts inside. A part that lies deeper in a wall
            // has no gap.
            constexpr float overlap = seepage_tuning.body_overlap;
            const Vec2 start = other.pose.to_local(facet.middle - facet.normal * overlap);
            const Vec2 end = other.pose.to_local(facet.middle + facet.normal * seepage_tuning.max_gap);
            const std::optional<geometry::RayHit> hit = other.ray_cast(start, end);
            if (!hit || !other.is_clear(start, 0)) continue;
            const float gap = hit->fraction * (overlap + seepage_tuning.max_gap) - overlap;
            if (facet.is_in_gap() && facet.gap <= gap) continue;
            facet.opposite = index;
            facet.gap = gap;
        }
    }
}

// Fits the pressure of liquid at rest to a run of wet facets, and returns its value at the origin. The facets
// that face away from the gap count most. Their errors then cancel, and what is left is the true buoyancy.
std::optional<float> fit_pressure(std::span<const Facet> loop, std::ptrdiff_t first, std::ptrdiff_t step,
                                  Vec2 gap_normal, Vec2 gradient) {
    const std::ptrdiff_t count = std::ssize(loop);
    double sum = 0;
    double total_weight = 0;
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        const Facet& facet = loop[(first + i * step + count) % count];
        if (!facet.is_open_and_wet()) break;
        const double weight = 0.05f + positive_part(-glm::dot(facet.normal, gap_normal));
        sum += weight * (facet.force + facet.coarse_force - facet.length * glm::dot(gradient, facet.middle));
        total_weight += weight * facet.length;
    }
    return total_weight > 0 ? std::optional(static_cast<float>(sum / total_weight)) : std::nullopt;
}

// `gradient` is that of the pressure in liquid at rest.
void find_gap_pressures(std::span<Facet> loop, Vec2 gradient) {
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

float seepage_force_on(const Facet& facet, Vec2 forwards) {
    const float force = facet.gap_pressure * facet.length;
    const float facing = glm::dot(facet.normal, forwards);
    // A gap at the front must close fully. If it were held open, particles would run in and out of it for
    // ever.
    if (facing > seepage_tuning.min_facing)
        return std::min(positive_part(force - facet.coarse_force), force * facet.emptiness()) *
               std::clamp(2 - facet.gap / seepage_tuning.closed_gap, 0.0f, 1.0f);
    // A gap at the back must open, though the first particles to enter it carry little pressure.
    const float opening_force =
        positive_part(force * (1 + seepage_tuning.extra_pressure) - facet.coarse_force);
    return facing < -seepage_tuning.min_facing ? positive_part(opening_force - facet.force)
                                               : std::min(opening_force, force * facet.emptiness());
}

}  // namespace

void Seepage::update(BodySurfaces& surfaces, const Solids& solids, Vec2 gravity) {
    for (const BodySurfaces::Body& body : surfaces.bodies()) {
        const Solid& solid = solids[body.solid];
        if (solid.driven || body.liquid_density == 0) continue;
        const std::span<Facet> facets = surfaces.facets_of(body);
        const Vec2 forwards = glm::normalize(solid.density > body.liquid_density ? gravity : -gravity);
        find_gaps(facets, solids, body.solid, forwards);
        std::size_t first = 0;
        for (const geometry::Loop& loop : solid.facets()) {
            find_gap_pressures(facets.subspan(first, loop.size()),
                               gravity * (body.liquid_density / particle_area));
            first += loop.size();
        }
        add_impulses(facets, solids, body.solid, forwards);
    }
}

void Seepage::add_impulses(std::span<const Facet> facets, const Solids& solids, int body, Vec2 forwards) {
    for (const Facet& facet : facets) {
        if (!facet.is_in_gap()) continue;
        // Between two free bodies, only the smaller one finds the pressure.
        const Solid& other = solids[facet.opposite];
        if (facet.opposite != 0 && !other.driven &&
            std::pair(other.radius(), facet.opposite) < std::pair(solids[body].radius(), body))
            continue;
        const Vec2 push = facet.normal * seepage_force_on(facet, forwards);
        impulses_[body].add_impulse(facet.middle - solids[body].pose.position, -push);
        impulses_[facet.opposite].add_impulse(facet.middle - other.pose.position, push);
    }
}

}  // namespace slosh::physics
