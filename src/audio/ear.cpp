#include "slosh/audio/ear.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr int fill_steps = 8;
constexpr float knock_speed = 0.6f;  // In m/s. Gravity and liquid cause smaller changes in one tick.

// Maps an amount to the range from 0 to 1. The result is 0.5 at `middle`.
float loudness(float amount, float middle) {
    return amount / (amount + middle);
}

float pan_at(const Level& level, Vec2 place) {
    return std::clamp(1.4f * place.x / level.size.x - 0.7f, -0.7f, 0.7f);
}

std::optional<Cue> cue_for(const Event& event) {
    using enum Event::Kind;
    switch (event.kind) {
        case drained: return Cue{Cue::Kind::gulp, loudness(static_cast<float>(event.count), 3)};
        case swallowed: return Cue{Cue::Kind::gulp};
        case on: return Cue{Cue::Kind::latch};
        case off: return Cue{Cue::Kind::unlatch};
        case broke: return Cue{Cue::Kind::crack};
        case burnt: return Cue{Cue::Kind::crack, 0.5f};
        case froze: return Cue{Cue::Kind::frost, loudness(static_cast<float>(event.count), 100)};
        case melted: return Cue{Cue::Kind::drip, loudness(static_cast<float>(event.count), 15), 0, 1};
        case collected: return Cue{Cue::Kind::star};
        case filled: return Cue{Cue::Kind::filled};
        case won: return Cue{Cue::Kind::won};
        case lost: return Cue{Cue::Kind::lost};
        default: return std::nullopt;
    }
}

void hear_flood(const Flood& flood, Hum& hum) {
    float motion = 0;
    for (const float speed : flood.flow().velocity.y.all()) motion += square(speed);
    hum.flow = 0.6f * loudness(motion * square(square(flood.cell())), 1.5f);
    hum.thickness = 0.8f;
}

int steps_filled_in(const Simulation& simulation) {
    return static_cast<int>(simulation.rules().tally().fullness() * fill_steps);
}

}  // namespace

float jolt_of(const Sounds& sounds) {
    float jolt = 0;
    for (const Cue& cue : sounds.cues) {
        using enum Cue::Kind;
        const float weight = cue.kind == crack || cue.kind == lost                         ? 1
                             : cue.kind == knock || cue.kind == won                        ? 0.7f
                             : cue.kind == splash || cue.kind == latch || cue.kind == star ? 0.35f
                                                                                           : 0;
        jolt = std::max(jolt, weight * cue.strength);
    }
    return jolt;
}

void Ear::attune(const Simulation& simulation) {
    *this = {};
    const std::span<const Motion> own = simulation.bodies().motions().first(simulation.level().bodies.size());
    bodies_.assign(own.begin(), own.end());
    steps_filled_ = steps_filled_in(simulation);
    splash_due_ = simulation.ticks() + ticks_per_second / 4;
}

bool Ear::is_due(int& due_at, int pause) const {
    if (tick_ < due_at) return false;
    due_at = tick_ + pause;
    return true;
}

// Limits the rate of the cues that could otherwise sound on every tick.
bool Ear::may_sound(Cue::Kind kind, bool playing) {
    if (kind == Cue::Kind::gulp) return is_due(gulp_due_, 9);
    if (kind == Cue::Kind::latch || kind == Cue::Kind::unlatch) return is_due(latch_due_, 6);
    return kind != Cue::Kind::filled || (playing && is_due(filled_due_, ticks_per_second));
}

void Ear::listen(const Simulation& simulation, Events events, const Churn& churn, Sounds& sounds) {
    tick_ = simulation.ticks();
    Hum hum;
    hear_liquid(simulation.level(), churn, hum, sounds);
    if (simulation.flood()) hear_flood(*simulation.flood(), hum);
    hear_bodies(simulation, hum, sounds);
    hear_ice(simulation, sounds);
    hear_events(simulation, events, hum, sounds);
    sounds.hum = hum;
}

void Ear::hear_liquid(const Level& level, const Churn& churn, Hum& hum, Sounds& sounds) {
    // These sums are in particles times m²/s².
    float unrest = 0;
    float motion = 1e-3f;
    float thick_motion = 0;
    Vec2 moment(0);
    for (const Churn::Eddy& eddy : churn.eddies()) {
        const Material& material = level.liquids[eddy.stuff.kind()].material;
        if (material.gas) continue;
        const auto count = static_cast<float>(eddy.count);
        const float share = count * (eddy.unrest + 0.04f * glm::dot(eddy.velocity, eddy.velocity));
        unrest += count * eddy.unrest;
        motion += share;
        thick_motion += share * material.viscosity;
        moment += share * eddy.centre;
    }
    hum.flow = loudness(motion, 350);
    hum.thickness = thick_motion / motion;
    hum.pan = pan_at(level, moment / motion);

    if (const float surge = unrest - 1.5f * usual_unrest_; surge > 30 && is_due(splash_due_, 16))
        sounds.cues.push_back({Cue::Kind::splash, loudness(surge, 70), hum.pan, 1 - hum.thickness});
    usual_unrest_ += (unrest - usual_unrest_) / 12;

    for (const Churn::Eddy& drop : churn.landings()) {
        const Material& material = level.liquids[drop.stuff.kind()].material;
        if (!material.gas && is_due(drip_due_, 4 + tick_ * 7 % 5))
            sounds.cues.push_back({Cue::Kind::drip, loudness(glm::length(drop.velocity), 3),
                                   pan_at(level, drop.centre), 1 - material.viscosity});
    }
}

void Ear::hear_bodies(const Simulation& simulation, Hum& hum, Sounds& sounds) {
    const Level& level = simulation.level();
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        const Body& body = level.bodies[i];
        const Motion& now = simulation.bodies().motions()[i];
        const Motion before = std::exchange(bodies_[i], now);
        if (simulation.works().wear().bodies[i].is_gone()) continue;
        const float size = glm::length(bounds_of(body.shape.outline).size()) / 2;
        const float speed = glm::length(now.velocity) + std::abs(now.spin) * size;
        if (body.when) hum.motor = std::max(hum.motor, loudness(speed, 0.5f));
        const float blow =
            glm::distance(now.velocity, before.velocity) + 0.5f * size * std::abs(now.spin - before.spin);
        if (blow > knock_speed && is_due(knock_due_, 5))
            sounds.cues.push_back({Cue::Kind::knock, loudness(blow, 1.5f), pan_at(level, now.pose.position),
                                   body.steel ? 1 : 0.7f * (1 - loudness(size, 0.4f))});
    }
}

void Ear::hear_ice(const Simulation& simulation, Sounds& sounds) {
    const std::span<const Motion> now = simulation.ice_motions();
    for (std::size_t i = 0; i < now.size() && now.size() == ice_.size(); ++i) {
        // A block that has partly melted changes its index, so blocks are matched by position.
        const bool same =
            glm::distance(now[i].pose.position, ice_[i].pose.position) < 4 * simulation.level().spacing;
        const float blow = glm::distance(now[i].velocity, ice_[i].velocity);
        if (same && blow > knock_speed && is_due(knock_due_, 5))
            sounds.cues.push_back({Cue::Kind::knock, loudness(blow, 1.5f),
                                   pan_at(simulation.level(), now[i].pose.position), 0.85f});
    }
    ice_.assign(now.begin(), now.end());
}

void Ear::hear_events(const Simulation& simulation, Events events, Hum& hum, Sounds& sounds) {
    const bool playing = simulation.outcome() == Outcome::playing;
    hiss_ *= 0.9f;
    for (const Event& event : events) {
        if (event.kind == Event::Kind::reacted) hiss_ += static_cast<float>(event.count);
        if (const std::optional<Cue> cue = cue_for(event); cue && may_sound(cue->kind, playing))
            sounds.cues.push_back(*cue);
    }
    hum.hiss = loudness(hiss_, 25);

    const int steps = steps_filled_in(simulation);
    if (playing && steps > steps_filled_ && steps < fill_steps)
        sounds.cues.push_back({Cue::Kind::rise, 1, 0, static_cast<float>(steps) / fill_steps});
    // This hysteresis makes a step sound only once while the fill wavers around it.
    steps_filled_ = std::clamp(steps_filled_, steps, steps + 1);
}

}  // namespace slosh
