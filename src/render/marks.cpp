#include "marks.h"

#include "slosh/render/effects.h"

#include <algorithm>
#include <array>

namespace slosh {

Colour heat(float share) {
    constexpr std::array stops{rgb(0x2B4FC9), palette::mint, palette::amber, rgb(0xFF4B3E)};
    const float place = std::clamp(share, 0.0f, 0.999f) * (stops.size() - 1);
    const auto stop = static_cast<std::size_t>(place);
    return glm::mix(stops.at(stop), stops.at(stop + 1), place - static_cast<float>(stop));
}

void Marks::arc(Vec2 centre, float radius, Vec2 turns, float line_radius, Colour colour) {
    const int chords = static_cast<int>(std::ceil(24 * std::abs(turns.y - turns.x)));
    const auto at = [&](int i) {
        return centre +
               radius * Vec2(direction(pi / 2 - 2 * pi *
                                                    (turns.x + (turns.y - turns.x) * static_cast<float>(i) /
                                                                   static_cast<float>(chords))));
    };
    for (int i = 0; i < chords; ++i) line(at(i), at(i + 1), line_radius, colour);
}

void Marks::add_innards(const Moment& moment, float spacing, float pixel) {
    const auto dot = [&](Vec2 at, Colour colour) {
        add({{at, at}, colour, {std::max(0.42f * spacing, 0.6f * pixel), -pixel}});
    };
    const auto dots = [&](const std::vector<Particle>& particles, Colour of_state) {
        for (const Particle& particle : particles) {
            Colour colour = of_state;
            if (moment.lens == Lens::pressure) colour = heat(particle.pressure);
            if (moment.lens == Lens::speed) colour = heat(glm::length(particle.velocity) / Field::top_speed);
            if (moment.lens == Lens::colliders) colour = faded(palette::water, 0.7f);
            dot(particle.position - particle.velocity * moment.lag, colour);
        }
    };
    dots(moment.frozen, palette::water);
    dots(moment.particles, palette::cream);
    if (moment.lens == Lens::state) {
        for (const Vec2 place : moment.innards.border) dot(place, palette::coral);
    }
    if (moment.lens == Lens::colliders) {
        for (const Capsule& capsule : moment.innards.colliders) {
            const Segment line{capsule.start, capsule.start + capsule.along * capsule.length};
            add({line, palette::mint, capsule.radius + Vec2(0.6f, -0.6f) * pixel});
        }
        for (const Segment& ray : moment.innards.rays) add({ray, palette::coral, {0.9f * pixel, -pixel}});
    }
}

void Marks::add_motes(const Moment& moment, bool showy) {
    using Sort = Effects::Mote::Kind;
    if (moment.effects == nullptr) return;
    for (const Effects::Mote& mote : moment.effects->motes()) {
        if ((mote.kind >= Sort::confetti) != showy || mote.age < 0) continue;
        const float left = 1 - mote.age / mote.life;
        const Vec2 at = mote.position - mote.velocity * moment.lag;
        if (mote.kind == Sort::wave) {
            const float radius = mote.radius * (1 - left * left * left);
            ring(at, radius, radius - 0.025f * mote.radius * left, faded(mote.colour, 0.8f * left));
        } else if (mote.kind == Sort::speck) {
            line(at, at - 0.09f * mote.velocity, mote.radius, faded(mote.colour, 4 * left * (1 - left)));
        } else if (mote.kind == Sort::confetti) {
            const Vec2 tumble = Vec2(direction(900 * mote.life + 9 * mote.age)) * (1.2f * mote.radius);
            line(at - tumble, at + tumble, mote.radius * std::min(3 * left, 0.7f), mote.colour);
        } else {
            line(at, at - 0.004f * mote.velocity, mote.radius, faded(mote.colour, std::min(2 * left, 0.8f)));
        }
    }
}

void Marks::add_chills(const Moment& moment, float trim) {
    for (const Ice::Chill& chill : moment.chills) {
        if (chill.ticks == 0) continue;
        ring(chill.centre, 0.95f * trim, 0.55f * trim, faded(palette::night, 0.35f));
        arc(chill.centre, 0.75f * trim,
            {0, static_cast<float>(chill.ticks) / static_cast<float>(chill.ticks_needed)}, 0.13f * trim,
            palette::frost);
    }
}

}  // namespace slosh
