#include "render/board/primitive_batch.h"

#include "render/board/board_style.h"
#include "slosh/render/effects/effects.h"

#include <algorithm>
#include <array>

namespace slosh::render {
namespace {

gfx::Colour bubble_colour(const level::Level& level, physics::ParticleMaterial liquid) {
    return glm::mix(colour_of(level, liquid.id(), liquid.dye()), gfx::Colour(1), 0.55f);
}

}  // namespace

gfx::Colour heat_map_colour(float fraction) {
    constexpr std::array stops{gfx::rgb(0x2B4FC9), palette::mint, palette::amber, gfx::rgb(0xFF4B3E)};
    const float position = std::clamp(fraction, 0.0f, 0.999f) * (stops.size() - 1);
    const auto stop = static_cast<std::size_t>(position);
    return glm::mix(stops.at(stop), stops.at(stop + 1), position - static_cast<float>(stop));
}

void PrimitiveBatch::arc(Vec2 centre, float radius, Vec2 turns, float line_radius, gfx::Colour colour) {
    const int segments = static_cast<int>(std::ceil(24 * std::abs(turns.y - turns.x)));
    const auto at = [&](int i) {
        return centre +
               radius * Vec2(direction(pi / 2 - 2 * pi *
                                                    (turns.x + (turns.y - turns.x) * static_cast<float>(i) /
                                                                   static_cast<float>(segments))));
    };
    for (int i = 0; i < segments; ++i) line(at(i), at(i + 1), line_radius, colour);
}

void PrimitiveBatch::add_debug_geometry(const RenderState& state, float spacing, float pixel_size) {
    const auto dot = [&](Vec2 at, gfx::Colour colour) {
        add({{at, at}, colour, {std::max(0.42f * spacing, 0.6f * pixel_size), -pixel_size}});
    };
    const auto dots = [&](const std::vector<physics::Particle>& particles, gfx::Colour state_colour) {
        for (const physics::Particle& particle : particles) {
            gfx::Colour colour = state_colour;
            if (state.debug_view == DebugView::pressure) colour = heat_map_colour(particle.pressure);
            if (state.debug_view == DebugView::speed)
                colour = heat_map_colour(glm::length(particle.velocity) / surface::Field::max_speed);
            if (state.debug_view == DebugView::colliders) colour = gfx::faded(palette::water, 0.7f);
            dot(particle.position - particle.velocity * state.lag, colour);
        }
    };
    dots(state.sleeping, palette::water);
    dots(state.debug_view == DebugView::pressure && !state.flood ? state.debug_geometry.loaded
                                                                 : state.particles,
         palette::cream);
    if (state.debug_view == DebugView::state) {
        for (const Vec2 position : state.debug_geometry.border) dot(position, palette::coral);
    }
    if (state.debug_view == DebugView::colliders) {
        for (const geometry::Capsule& capsule : state.debug_geometry.colliders) {
            const Segment line{capsule.start, capsule.start + capsule.axis * capsule.length};
            add({line, palette::mint, capsule.radius + Vec2(0.6f, -0.6f) * pixel_size});
        }
        for (const Segment& ray : state.debug_geometry.rays)
            add({ray, palette::coral, {0.9f * pixel_size, -pixel_size}});
    }
}

void PrimitiveBatch::add_fx_particles(const RenderState& state, bool decorative) {
    using FxKind = Effects::FxParticle::Kind;
    if (state.effects == nullptr) return;
    for (const Effects::FxParticle& particle : state.effects->particles()) {
        if ((particle.kind >= FxKind::confetti) != decorative || particle.age < 0 ||
            particle.kind == FxKind::puff || particle.kind == FxKind::flame)
            continue;
        const float remaining = 1 - particle.age / particle.lifetime;
        const Vec2 at = particle.position - particle.velocity * state.lag;
        if (particle.kind == FxKind::ring) {
            const float radius = particle.radius * (1 - remaining * remaining * remaining);
            ring(at, radius, radius - 0.025f * particle.radius * remaining,
                 gfx::faded(particle.colour, 0.8f * remaining));
        } else if (particle.kind == FxKind::tracer) {
            line(at, at - 0.09f * particle.velocity, particle.radius,
                 gfx::faded(particle.colour, 4 * remaining * (1 - remaining)));
        } else if (particle.kind == FxKind::crumb) {
            dot(at, particle.radius * std::min(3 * remaining, 1.0f), particle.colour);
        } else if (particle.kind == FxKind::confetti) {
            const Vec2 tumble =
                Vec2(direction(900 * particle.lifetime + 9 * particle.age)) * (1.2f * particle.radius);
            line(at - tumble, at + tumble, particle.radius * std::min(3 * remaining, 0.7f), particle.colour);
        } else {
            line(at, at - 0.004f * particle.velocity, particle.radius,
                 gfx::faded(particle.colour, std::min(2 * remaining, 0.8f)));
        }
    }
}

void PrimitiveBatch::add_bubble_fills(const level::Level& level, const RenderState& state,
                                      bool is_under_liquid) {
    const float radius = (is_under_liquid ? 1.6f : 0.9f) * level.spacing;
    for (const auto& [row, liquid] : state.bubbles.rows)
        line(row.from, row.to, radius, bubble_colour(level, liquid));
}

void PrimitiveBatch::add_bubbles(const level::Level& level, const RenderState& state) {
    for (const auto& [centre, radius, is_round, liquid] : state.bubbles.all) {
        if (is_round) {
            dot(centre, radius, gfx::faded(bubble_colour(level, liquid), 0.7f));
            ring(centre, radius, 0.82f * radius, gfx::faded(palette::cream, 0.9f));
        }
        const float size = is_round ? radius : 0.6f * radius;
        arc(centre, 0.55f * size, {-0.2f, -0.06f}, 0.11f * size, gfx::Colour(1));
    }
}

void PrimitiveBatch::add_freeze_dials(const RenderState& state, float style_scale) {
    for (const sim::Ice::PendingFreeze& pending : state.pending_freezes) {
        if (pending.ticks == 0) continue;
        ring(pending.centre, 0.95f * style_scale, 0.55f * style_scale, gfx::faded(palette::night, 0.35f));
        arc(pending.centre, 0.75f * style_scale,
            {0, static_cast<float>(pending.ticks) / static_cast<float>(pending.ticks_needed)},
            0.13f * style_scale, palette::frost);
    }
}

}  // namespace slosh::render
