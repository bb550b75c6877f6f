#include "slosh/render/effects/effects.h"

#include "render/board/board_style.h"

#include <algorithm>
#include <array>

namespace slosh::render {
namespace {

constexpr float tick_seconds = 1.0f / physics::ticks_per_second;
constexpr std::size_t max_foam_particles = 900;  // This leaves room for confetti.
constexpr std::ptrdiff_t max_gas_sprites = 110;
constexpr float min_foam_variance = 0.12f;  // Foam needs this velocity variance, in m²/s².
// This is the probability of foam per cell and tick, for each m²/s² above the minimum variance.
constexpr float foam_probability = 0.9f;

}  // namespace

Effects::Effects(const level::Level& level)
    : room_(level.open_area), style_scale_(style_scale_of(level)), decals_(level) {
    particles_.reserve(max_particles);
}

void Effects::reset(const RenderState& state) {
    particles_.clear();
    seconds_since_spill_ = seconds_since_win_ = std::nullopt;
    decals_.dry(DecalMaps::max_wetness);
    decals_.update_glow(state);
}

void Effects::step_back(const RenderState& state) {
    for (FxParticle& particle : particles_) particle.age += 6 * tick_seconds;
    std::erase_if(particles_, [](const FxParticle& particle) { return particle.age >= particle.lifetime; });
    seconds_since_spill_ = seconds_since_win_ = std::nullopt;
    decals_.dry(8);
    decals_.update_glow(state);
}

void Effects::update_decals(const RenderState& state) {
    if (state.tick % 2 == 0) decals_.dry(1);
    decals_.add_wetness(state.particles, state.tick);
    decals_.update_glow(state);
}

void Effects::tick(const level::Level& level, const RenderState& state, sim::Events events,
                   const surface::TurbulenceGrid& turbulence) {
    const Vec2 gravity = level::gravity_at(level, state.tilt);
    if (state.flood) update_tracers(level, *state.flood);
    move_particles(level, gravity, turbulence);
    spawn_foam_and_embers(level, gravity, turbulence);
    spawn_gas(level, turbulence);
    for (std::optional<float>* const clock : {&seconds_since_spill_, &seconds_since_win_}) {
        if (*clock) **clock += tick_seconds;
    }
    for (const level::Event& event : events) spawn_for_event(level, state, event);
}

Vec2 Effects::random_in_disc(float radius) {
    return Vec2(direction(rng_.uniform(0, 2 * static_cast<float>(pi)))) *
           (radius * std::sqrt(rng_.uniform(0, 1)));
}

void Effects::accelerate(FxParticle& particle, const level::Level& level, Vec2 gravity,
                         const surface::TurbulenceGrid& turbulence) {
    const bool is_tray = level.view == level::View::top;
    switch (particle.kind) {
        case FxParticle::Kind::foam: {
            const surface::TurbulenceGrid::CellStats* const cell = turbulence.at(particle.position);
            if (cell != nullptr && turbulence.fullness(*cell) > 0.3f) {
                particle.velocity = glm::mix(particle.velocity, cell->velocity - 0.03f * gravity, 0.4f);
            } else {
                particle.velocity = (particle.velocity + gravity * tick_seconds) * (is_tray ? 0.9f : 0.99f);
                particle.age += 1.5f * tick_seconds;
            }
            break;
        }
        case FxParticle::Kind::ember:
            particle.velocity =
                0.96f * particle.velocity - 0.15f * gravity * tick_seconds + random_in_disc(0.08f);
            break;
        case FxParticle::Kind::puff:
        case FxParticle::Kind::flame: {
            const surface::TurbulenceGrid::CellStats* const cell = turbulence.at(particle.position);
            const bool is_in_gas = cell != nullptr && turbulence.fullness(*cell) > 0 &&
                                   level.liquids[cell->material.id()].material.gas;
            particle.velocity = glm::mix(particle.velocity, is_in_gas ? cell->velocity : Vec2(0), 0.15f);
            if (!is_in_gas) particle.age += tick_seconds;
            break;
        }
        case FxParticle::Kind::crumb:
            particle.velocity = (is_tray ? 0.88f : 0.97f) * particle.velocity + 0.7f * gravity * tick_seconds;
            break;
        case FxParticle::Kind::confetti:
            if (particle.age > 0)
                particle.velocity = 0.955f * particle.velocity + 0.4f * gravity * tick_seconds;
            break;
        default: break;
    }
}

void Effects::move_particles(const level::Level& level, Vec2 gravity,
                             const surface::TurbulenceGrid& turbulence) {
    for (FxParticle& particle : particles_) {
        particle.age += tick_seconds;
        accelerate(particle, level, gravity, turbulence);
        if (particle.age > 0) particle.position += particle.velocity * tick_seconds;
    }
    std::erase_if(particles_, [&](const FxParticle& particle) {
        return particle.age >= particle.lifetime ||
               (particle.kind <= FxParticle::Kind::flame && !room_.contains(particle.position));
    });
}

void Effects::update_tracers(const level::Level& level, const physics::GridState& flow) {
    constexpr int tracers_per_tick = 5;
    for (int i = 0; i < tracers_per_tick && particles_.size() < max_foam_particles; ++i) {
        const Vec2 position = level.size * Vec2{rng_.uniform(0, 1), rng_.uniform(0, 1)};
        particles_.push_back({FxParticle::Kind::tracer, position, Vec2(0),
                              style_scale_ * rng_.uniform(0.04f, 0.08f), gfx::rgb(0xBFE8FF, 0.5f),
                              rng_.uniform(1.5f, 3)});
    }
    const float cell_size = level.flood->cell_size;
    for (FxParticle& particle : particles_) {
        if (particle.kind == FxParticle::Kind::tracer)
            particle.velocity = flow.velocity_at(particle.position / cell_size + 0.5f) * cell_size;
    }
}

void Effects::spawn_foam_and_embers(const level::Level& level, Vec2 gravity,
                                    const surface::TurbulenceGrid& turbulence) {
    const auto spawn_foam = [&](const surface::TurbulenceGrid::CellStats& cell, Vec2 velocity) {
        const gfx::Colour colour = spray_colour(colour_of(level, cell.material.id(), cell.material.dye()));
        particles_.push_back({FxParticle::Kind::foam,
                              cell.centre + random_in_disc(0.3f * turbulence.cell_size()), velocity,
                              level.spacing * rng_.uniform(0.16f, 0.48f), colour, rng_.uniform(0.5f, 1.5f)});
    };
    const auto can_foam = [&](const surface::TurbulenceGrid::CellStats& cell) {
        const physics::Material& material = level.liquids[cell.material.id()].material;
        return !material.gas && material.viscosity < 0.5f && material.cohesion < 0.5f &&
               particles_.size() < max_foam_particles;
    };
    // Start at a random cell each tick. Otherwise the lowest cells would use up the whole particle budget.
    const std::span<const surface::TurbulenceGrid::CellStats> cells = turbulence.occupied_cells();
    const std::size_t first = rng_.index_below(cells.size() + 1);
    for (std::size_t i = 0; i < cells.size() && particles_.size() < max_foam_particles; ++i) {
        const surface::TurbulenceGrid::CellStats& cell = cells[(first + i) % cells.size()];
        if (level.liquids[cell.material.id()].material.hot) {
            if (turbulence.fullness(cell) < 0.6f && rng_.index_below(90) == 0)
                particles_.push_back({FxParticle::Kind::ember, cell.centre,
                                      0.5f * cell.velocity - 0.05f * gravity + random_in_disc(0.4f),
                                      level.spacing * rng_.uniform(0.2f, 0.4f), gfx::rgb(0xFFC45C),
                                      rng_.uniform(0.5f, 1.3f)});
        } else if (cell.velocity_variance > min_foam_variance && can_foam(cell) &&
                   rng_.uniform(0, 1) < foam_probability * (cell.velocity_variance - min_foam_variance)) {
            spawn_foam(cell, cell.velocity + random_in_disc(1.5f * std::sqrt(cell.velocity_variance)));
        }
    }
    for (const surface::TurbulenceGrid::CellStats& drop : turbulence.landings()) {
        if (can_foam(drop))
            spawn_foam(drop, -0.15f * drop.velocity + random_in_disc(0.3f * glm::length(drop.velocity)));
    }
}

// Gas is too sparse to have a surface, so a limited number of pictures ride on it.
void Effects::spawn_gas(const level::Level& level, const surface::TurbulenceGrid& turbulence) {
    if ((gas_materials(level) & level.materials) == 0) return;
    std::vector<const surface::TurbulenceGrid::CellStats*> cells;
    for (const surface::TurbulenceGrid::CellStats& cell : turbulence.occupied_cells()) {
        if (level.liquids[cell.material.id()].material.gas) cells.push_back(&cell);
    }
    const std::ptrdiff_t living =
        std::count_if(particles_.begin(), particles_.end(), [](const FxParticle& each) {
            return each.kind == FxParticle::Kind::puff || each.kind == FxParticle::Kind::flame;
        });
    const std::ptrdiff_t wanted =
        std::min(2 * std::ssize(cells) / 3 + (cells.empty() ? 0 : 1), max_gas_sprites);
    for (std::ptrdiff_t i = std::min<std::ptrdiff_t>(wanted - living, 4);
         i > 0 && particles_.size() < max_particles; --i) {
        const surface::TurbulenceGrid::CellStats& cell = *cells[rng_.index_below(cells.size())];
        const bool burns = level.liquids[cell.material.id()].look.flame > 0;
        particles_.push_back(
            {burns ? FxParticle::Kind::flame : FxParticle::Kind::puff, cell.centre, cell.velocity,
             style_scale_ * rng_.uniform(0.8f, 1.4f),
             burns ? gfx::Colour(1) : colour_of(level, cell.material.id(), cell.material.dye()),
             burns ? rng_.uniform(0.35f, 0.6f) : rng_.uniform(1.0f, 1.8f)});
    }
}

void Effects::spawn_confetti(Vec2 centre, int count, float speed, std::span<const gfx::Colour> colours) {
    for (; count > 0 && particles_.size() < max_particles; --count) {
        particles_.push_back(
            {FxParticle::Kind::confetti, centre, random_in_disc(speed * style_scale_),
             style_scale_ * rng_.uniform(0.1f, 0.24f), colours[rng_.index_below(colours.size())],
             rng_.uniform(0.4f, 1) * std::sqrt(speed) / 3.5f, -rng_.uniform(0, speed / 300)});
    }
}

// Crumbs fly back from the front of the spade.
void Effects::spawn_crumbs(const level::Level& level, const RenderState& state, int amount) {
    constexpr int max_per_tick = 7;
    const std::span<const HandMarks::Mark> marks = state.hand.all();
    const auto spade =
        std::find_if(marks.rbegin(), marks.rend(), [](const HandMarks::Mark& mark) { return !mark.is_cut; });
    if (spade == marks.rend()) return;
    const Vec2 heading = clamp_length((spade->line.to - spade->line.from) * 1e3f, 1.0f);
    for (int i = std::min(1 + amount / 3, max_per_tick); i > 0 && particles_.size() < max_foam_particles;
         --i) {
        const Vec2 outwards = clamp_length(heading + random_in_disc(1.4f), 1.0f);
        particles_.push_back(
            {FxParticle::Kind::crumb, spade->line.to + outwards * level.dig_radius,
             (random_in_disc(5) - 6.0f * outwards) * style_scale_, style_scale_ * rng_.uniform(0.07f, 0.19f),
             glm::mix(palette::sand, rng_.index_below(2) == 0 ? palette::cream : palette::night,
                      rng_.uniform(0, 0.35f)),
             rng_.uniform(0.2f, 0.5f)});
    }
}

void Effects::spawn_ring(Vec2 centre, float radius, gfx::Colour colour, float delay) {
    if (particles_.size() < max_particles)
        particles_.push_back({FxParticle::Kind::ring, centre, Vec2(0), radius * style_scale_, colour,
                              0.5f + radius / 40, -delay});
}

void Effects::spawn_for_event(const level::Level& level, const RenderState& state,
                              const level::Event& event) {
    using namespace palette;
    if (event.kind == level::Event::Kind::drained) {
        seconds_since_spill_ = 0;
    } else if (event.kind == level::Event::Kind::collected) {
        spawn_confetti(level.stars[event.subject].centre, 24, 22, std::array{amber, cream});
        spawn_ring(level.stars[event.subject].centre, 5, amber);
    } else if (event.kind == level::Event::Kind::dug) {
        spawn_crumbs(level, state, event.count);
    } else if (event.kind == level::Event::Kind::reached) {
        spawn_ring(geometry::bounds_of(level.waypoints[event.subject].outline).centre(), 9, mint);
    } else if (event.kind == level::Event::Kind::broke) {
        spawn_confetti(state.bodies[event.subject].position, 40, 28,
                       std::array{gfx::rgb(0xCC785C), gfx::rgb(0x8F5140)});
    } else if (event.kind == level::Event::Kind::filled && state.win_progress < 1) {
        spawn_ring(geometry::bounds_of(level.goals[event.subject].outline).centre(), 9, mint);
    } else if (event.kind == level::Event::Kind::won) {
        seconds_since_win_ = 0;
        for (const level::Goal& goal : level.goals) {
            const Vec2 centre = geometry::bounds_of(goal.outline).centre();
            spawn_ring(centre, 30, mint);
            spawn_ring(centre, 20, cream, 0.15f);
            spawn_confetti(centre, 140 / static_cast<int>(level.goals.size()), 75,
                           std::array{mint, amber, cream, gfx::rgb(0x5CC8FF), gfx::rgb(0xFF9EC4)});
        }
    }
}

}  // namespace slosh::render
