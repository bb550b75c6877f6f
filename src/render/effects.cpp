#include "slosh/render/effects.h"

#include "livery.h"

#include <algorithm>
#include <array>

namespace slosh {
namespace {

constexpr float tick_seconds = 1.0f / ticks_per_second;
constexpr std::size_t most_froth = 900;  // This leaves room for confetti.
constexpr float least_unrest = 0.12f;    // Foam needs this velocity variance, in m²/s².
// This is the probability of foam per cell and tick, for each m²/s² above the minimum variance.
constexpr float froth_odds = 0.9f;

}  // namespace

Effects::Effects(const Level& level) : room_(level.room), trim_(trim_of(level)), stains_(level) {
    motes_.reserve(most_motes);
}

void Effects::reset(const Moment& now) {
    motes_.clear();
    stains_.dry(Stains::soaked);
    stains_.shine(now);
}

void Effects::unwind(const Moment& now) {
    for (Mote& mote : motes_) mote.age += 6 * tick_seconds;
    std::erase_if(motes_, [](const Mote& mote) { return mote.age >= mote.life; });
    stains_.dry(8);
    stains_.shine(now);
}

void Effects::tick(const Level& level, const Moment& now, Events events, const Churn& churn) {
    const Vec2 gravity = gravity_at(level, now.tilt);
    if (now.tick % 2 == 0) stains_.dry(1);
    stains_.soak(now.particles);
    stains_.shine(now);
    if (now.flood) drift_specks(level, *now.flood);
    move_motes(level, gravity, churn);
    stir_up(level, gravity, churn);
    for (const Event& event : events) mark(level, now, event);
}

Vec2 Effects::jitter(float reach) {
    return Vec2(direction(chance_.between(0, 2 * static_cast<float>(pi)))) *
           (reach * std::sqrt(chance_.between(0, 1)));
}

void Effects::move_motes(const Level& level, Vec2 gravity, const Churn& churn) {
    for (Mote& mote : motes_) {
        mote.age += tick_seconds;
        if (mote.kind == Mote::Kind::froth) {
            const Churn::Eddy* const eddy = churn.at(mote.position);
            if (eddy != nullptr && churn.fullness(*eddy) > 0.3f) {
                mote.velocity = glm::mix(mote.velocity, eddy->velocity - 0.03f * gravity, 0.4f);
            } else {
                mote.velocity =
                    (mote.velocity + gravity * tick_seconds) * (level.view == View::top ? 0.9f : 0.99f);
                mote.age += 1.5f * tick_seconds;
            }
        } else if (mote.kind == Mote::Kind::ember) {
            mote.velocity = 0.96f * mote.velocity - 0.15f * gravity * tick_seconds + jitter(0.08f);
        } else if (mote.kind == Mote::Kind::confetti && mote.age > 0) {
            mote.velocity = 0.955f * mote.velocity + 0.4f * gravity * tick_seconds;
        }
        if (mote.age > 0) mote.position += mote.velocity * tick_seconds;
    }
    std::erase_if(motes_, [&](const Mote& mote) {
        return mote.age >= mote.life || (mote.kind <= Mote::Kind::ember && !room_.contains(mote.position));
    });
}

void Effects::drift_specks(const Level& level, const GridState& flow) {
    constexpr int specks_in_a_tick = 5;
    for (int i = 0; i < specks_in_a_tick && motes_.size() < most_froth; ++i) {
        const Vec2 place = level.size * Vec2{chance_.between(0, 1), chance_.between(0, 1)};
        motes_.push_back({Mote::Kind::speck, place, Vec2(0), trim_ * chance_.between(0.04f, 0.08f),
                          rgb(0xBFE8FF, 0.5f), chance_.between(1.5f, 3)});
    }
    const float cell = level.flood->cell;
    for (Mote& mote : motes_) {
        if (mote.kind == Mote::Kind::speck)
            mote.velocity = flow.velocity_at(mote.position / cell + 0.5f) * cell;
    }
}

void Effects::stir_up(const Level& level, Vec2 gravity, const Churn& churn) {
    const auto froth = [&](const Churn::Eddy& eddy, Vec2 velocity) {
        const Colour paint = glm::mix(colour_of(level, eddy.stuff.kind(), eddy.stuff.dye()), Colour(1), 0.8f);
        motes_.push_back({Mote::Kind::froth, eddy.centre + jitter(0.3f * churn.cell_size()), velocity,
                          level.spacing * chance_.between(0.16f, 0.48f), paint, chance_.between(0.5f, 1.5f)});
    };
    const auto foams = [&](const Churn::Eddy& eddy) {
        const Material& material = level.liquids[eddy.stuff.kind()].material;
        return !material.gas && material.viscosity < 0.5f && material.cohesion < 0.5f &&
               motes_.size() < most_froth;
    };
    // Start at a random cell each tick. Otherwise the lowest cells would use up the whole particle budget.
    const std::span<const Churn::Eddy> eddies = churn.eddies();
    const std::size_t first = chance_.below(eddies.size() + 1);
    for (std::size_t i = 0; i < eddies.size() && motes_.size() < most_froth; ++i) {
        const Churn::Eddy& eddy = eddies[(first + i) % eddies.size()];
        if (level.liquids[eddy.stuff.kind()].material.hot) {
            if (churn.fullness(eddy) < 0.6f && chance_.below(90) == 0)
                motes_.push_back({Mote::Kind::ember, eddy.centre,
                                  0.5f * eddy.velocity - 0.05f * gravity + jitter(0.4f),
                                  level.spacing * chance_.between(0.2f, 0.4f), rgb(0xFFC45C),
                                  chance_.between(0.5f, 1.3f)});
        } else if (eddy.unrest > least_unrest && foams(eddy) &&
                   chance_.between(0, 1) < froth_odds * (eddy.unrest - least_unrest)) {
            froth(eddy, eddy.velocity + jitter(1.5f * std::sqrt(eddy.unrest)));
        }
    }
    for (const Churn::Eddy& drop : churn.landings()) {
        if (foams(drop)) froth(drop, -0.15f * drop.velocity + jitter(0.3f * glm::length(drop.velocity)));
    }
}

void Effects::burst(Vec2 centre, int count, float speed, std::span<const Colour> colours) {
    for (; count > 0 && motes_.size() < most_motes; --count) {
        motes_.push_back({Mote::Kind::confetti, centre, jitter(speed * trim_),
                          trim_ * chance_.between(0.1f, 0.24f), colours[chance_.below(colours.size())],
                          chance_.between(0.4f, 1) * std::sqrt(speed) / 3.5f,
                          -chance_.between(0, speed / 300)});
    }
}

void Effects::add_wave(Vec2 centre, float radius, Colour colour, float delay) {
    if (motes_.size() < most_motes)
        motes_.push_back(
            {Mote::Kind::wave, centre, Vec2(0), radius * trim_, colour, 0.5f + radius / 40, -delay});
}

void Effects::mark(const Level& level, const Moment& now, const Event& event) {
    using namespace palette;
    if (event.kind == Event::Kind::collected) {
        burst(level.stars[event.subject].centre, 24, 22, std::array{amber, cream});
        add_wave(level.stars[event.subject].centre, 5, amber);
    } else if (event.kind == Event::Kind::broke) {
        burst(now.bodies[event.subject].position, 40, 28, std::array{rgb(0xCC785C), rgb(0x8F5140)});
    } else if (event.kind == Event::Kind::filled && now.winning < 1) {
        add_wave(bounds_of(level.goals[event.subject].outline).centre(), 9, mint);
    } else if (event.kind == Event::Kind::won) {
        for (const Goal& goal : level.goals) {
            const Vec2 centre = bounds_of(goal.outline).centre();
            add_wave(centre, 30, mint);
            add_wave(centre, 20, cream, 0.15f);
            burst(centre, 260 / static_cast<int>(level.goals.size()), 75,
                  std::array{mint, amber, cream, rgb(0x5CC8FF), rgb(0xFF9EC4)});
        }
    }
}

}  // namespace slosh
