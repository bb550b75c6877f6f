#include "slosh/audio/sound_event_detector.h"

#include <algorithm>
#include <cmath>

namespace slosh::audio {
namespace {

constexpr int fill_steps = 8;
constexpr float knock_speed = 0.6f;  // In m/s. Gravity and liquid cause smaller changes in one tick.

// Maps an amount to the range from 0 to 1. The result is 0.5 at `middle`.
float loudness(float amount, float middle) {
    return amount / (amount + middle);
}

float pan_at(const level::Level& level, Vec2 place) {
    return std::clamp(1.4f * place.x / level.size.x - 0.7f, -0.7f, 0.7f);
}

std::optional<Cue> cue_for(const level::Event& event) {
    using enum level::Event::Kind;
    switch (event.kind) {
        case drained: return Cue{Cue::Kind::gulp, loudness(static_cast<float>(event.count), 3)};
        case swallowed: return Cue{Cue::Kind::gulp};
        case on: return Cue{Cue::Kind::latch};
        case off: return Cue{Cue::Kind::unlatch};
        case broke: return Cue{Cue::Kind::crack};
        case burnt: return Cue{Cue::Kind::crack, 0.5f};
        case froze: return Cue{Cue::Kind::frost, loudness(static_cast<float>(event.count), 100)};
        case melted: return Cue{Cue::Kind::drip, loudness(static_cast<float>(event.count), 15), 0, 1};
        case dug: return Cue{Cue::Kind::scrape, loudness(static_cast<float>(event.count), 3)};
        case cut: return Cue{Cue::Kind::snip};
        case reached: return Cue{Cue::Kind::praise};
        case collected: return Cue{Cue::Kind::star};
        case filled: return Cue{Cue::Kind::filled};
        case won: return Cue{Cue::Kind::won};
        case lost: return Cue{Cue::Kind::lost};
        default: return std::nullopt;
    }
}

void detect_flood(const sim::Flood& flood, LoopLevels& loops) {
    float energy = 0;
    for (const float speed : flood.grid_state().velocity.y.all()) energy += square(speed);
    loops.flow = 0.6f * loudness(energy * square(square(flood.cell())), 1.5f);
    loops.viscosity = 0.8f;
}

int steps_filled_in(const sim::Simulation& simulation) {
    return static_cast<int>(simulation.rules().progress().fullness() * fill_steps);
}

}  // namespace

float rumble_strength(const Sounds& sounds) {
    float rumble = 0;
    for (const Cue& cue : sounds.cues) {
        using enum Cue::Kind;
        const float weight = cue.kind == crack || cue.kind == lost  ? 1
                             : cue.kind == knock || cue.kind == won ? 0.7f
                             : cue.kind == splash || cue.kind == latch || cue.kind == star || cue.kind == snip
                                 ? 0.35f
                                 : 0;
        rumble = std::max(rumble, weight * cue.strength);
    }
    return rumble;
}

void SoundEventDetector::reset(const sim::Simulation& simulation) {
    *this = {};
    const std::span<const physics::BodyState> level_bodies =
        simulation.bodies().body_states().first(simulation.level().bodies.size());
    bodies_.assign(level_bodies.begin(), level_bodies.end());
    steps_filled_ = steps_filled_in(simulation);
    next_splash_tick_ = simulation.ticks() + physics::ticks_per_second / 4;
}

bool SoundEventDetector::try_start_cooldown(int& ready_tick, int cooldown) const {
    if (tick_ < ready_tick) return false;
    ready_tick = tick_ + cooldown;
    return true;
}

// Limits the rate of the cues that could otherwise sound on every tick.
bool SoundEventDetector::may_sound(Cue::Kind kind, bool playing) {
    if (kind == Cue::Kind::scrape) return try_start_cooldown(next_scrape_tick_, 4);
    if (kind == Cue::Kind::gulp) return try_start_cooldown(next_gulp_tick_, 9);
    if (kind == Cue::Kind::latch || kind == Cue::Kind::unlatch)
        return try_start_cooldown(next_latch_tick_, 6);
    return kind != Cue::Kind::filled ||
           (playing && try_start_cooldown(next_filled_tick_, physics::ticks_per_second));
}

void SoundEventDetector::update(const sim::Simulation& simulation, sim::Events events,
                                const surface::TurbulenceGrid& turbulence, Sounds& sounds) {
    tick_ = simulation.ticks();
    LoopLevels loops;
    detect_liquid(simulation.level(), turbulence, loops, sounds);
    if (simulation.flood()) detect_flood(*simulation.flood(), loops);
    detect_bodies(simulation, loops, sounds);
    detect_air(simulation, sounds);
    detect_ice(simulation, sounds);
    detect_events(simulation, events, loops, sounds);
    sounds.loops = loops;
}

void SoundEventDetector::detect_liquid(const level::Level& level, const surface::TurbulenceGrid& turbulence,
                                       LoopLevels& loops, Sounds& sounds) {
    // These sums are in particles times m²/s².
    float agitation = 0;
    float energy = 1e-3f;
    float viscous_energy = 0;
    Vec2 weighted_position(0);
    for (const surface::TurbulenceGrid::CellStats& cell : turbulence.occupied_cells()) {
        const physics::Material& material = level.liquids[cell.material.id()].material;
        if (material.gas) continue;
        const auto count = static_cast<float>(cell.count);
        const float share = count * (cell.velocity_variance + 0.04f * glm::dot(cell.velocity, cell.velocity));
        agitation += count * cell.velocity_variance;
        energy += share;
        viscous_energy += share * material.viscosity;
        weighted_position += share * cell.centre;
    }
    loops.flow = loudness(energy, 350);
    loops.viscosity = viscous_energy / energy;
    loops.pan = pan_at(level, weighted_position / energy);

    if (const float surge = agitation - 1.5f * mean_agitation_;
        surge > 30 && try_start_cooldown(next_splash_tick_, 16))
        sounds.cues.push_back({Cue::Kind::splash, loudness(surge, 70), loops.pan, 1 - loops.viscosity});
    mean_agitation_ += (agitation - mean_agitation_) / 12;

    for (const surface::TurbulenceGrid::CellStats& drop : turbulence.landings()) {
        const physics::Material& material = level.liquids[drop.material.id()].material;
        if (!material.gas && try_start_cooldown(next_drip_tick_, 4 + tick_ * 7 % 5))
            sounds.cues.push_back({Cue::Kind::drip, loudness(glm::length(drop.velocity), 3),
                                   pan_at(level, drop.centre), 1 - material.viscosity});
    }
}

void SoundEventDetector::detect_bodies(const sim::Simulation& simulation, LoopLevels& loops, Sounds& sounds) {
    const level::Level& level = simulation.level();
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        const level::Body& body = level.bodies[i];
        const physics::BodyState& now = simulation.bodies().body_states()[i];
        const physics::BodyState before = std::exchange(bodies_[i], now);
        if (simulation.machines().state().bodies[i].is_removed()) continue;
        const float size = glm::length(geometry::bounds_of(body.shape.outline).size()) / 2;
        const float speed = glm::length(now.velocity) + std::abs(now.angular_velocity) * size;
        if (body.when) loops.motor = std::max(loops.motor, loudness(speed, 0.5f));
        const float impact = glm::distance(now.velocity, before.velocity) +
                             0.5f * size * std::abs(now.angular_velocity - before.angular_velocity);
        if (impact > knock_speed && try_start_cooldown(next_knock_tick_, 5))
            sounds.cues.push_back({Cue::Kind::knock, loudness(impact, 1.5f), pan_at(level, now.pose.position),
                                   body.steel ? 1 : 0.7f * (1 - loudness(size, 0.4f))});
    }
}

// A larger bubble is louder and lower.
void SoundEventDetector::detect_air(const sim::Simulation& simulation, Sounds& sounds) {
    const std::optional<physics::AirPocket> bubble = simulation.liquid().released_air();
    if (!bubble || !try_start_cooldown(next_glug_tick_, 10)) return;
    const float size = loudness(bubble->area / square(simulation.level().spacing), 30);
    sounds.cues.push_back({Cue::Kind::glug, size, pan_at(simulation.level(), bubble->place), 1 - size});
}

void SoundEventDetector::detect_ice(const sim::Simulation& simulation, Sounds& sounds) {
    const std::span<const physics::BodyState> now = simulation.ice_body_states();
    for (std::size_t i = 0; i < now.size() && now.size() == ice_.size(); ++i) {
        // A block that has partly melted changes its index, so blocks are matched by position.
        const bool same =
            glm::distance(now[i].pose.position, ice_[i].pose.position) < 4 * simulation.level().spacing;
        const float impact = glm::distance(now[i].velocity, ice_[i].velocity);
        if (same && impact > knock_speed && try_start_cooldown(next_knock_tick_, 5))
            sounds.cues.push_back({Cue::Kind::knock, loudness(impact, 1.5f),
                                   pan_at(simulation.level(), now[i].pose.position), 0.85f});
    }
    ice_.assign(now.begin(), now.end());
}

void SoundEventDetector::detect_events(const sim::Simulation& simulation, sim::Events events,
                                       LoopLevels& loops, Sounds& sounds) {
    const bool playing = simulation.outcome() == level::Outcome::playing;
    hiss_ *= 0.9f;
    for (const level::Event& event : events) {
        if (event.kind == level::Event::Kind::reacted) hiss_ += static_cast<float>(event.count);
        if (const std::optional<Cue> cue = cue_for(event); cue && may_sound(cue->kind, playing))
            sounds.cues.push_back(*cue);
    }
    loops.hiss = loudness(hiss_, 25);

    const int steps = steps_filled_in(simulation);
    if (playing && steps > steps_filled_ && steps < fill_steps)
        sounds.cues.push_back({Cue::Kind::fill_step, 1, 0, static_cast<float>(steps) / fill_steps});
    // This hysteresis makes a step sound only once while the fill wavers around it.
    steps_filled_ = std::clamp(steps_filled_, steps, steps + 1);
}

}  // namespace slosh::audio
