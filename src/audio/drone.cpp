#include "drone.h"

#include "timbres.h"

namespace slosh {
namespace {

constexpr float hum_seconds = 0.25f;  // Levels last this long unless they are set again.
constexpr float bubbles_a_second = 70;

}  // namespace

void Drone::set(const Hum& hum) {
    hum_ = hum;
    seconds_left_ = hum_seconds;
}

void Drone::add_to(Block& block, Chance& chance, Voices& voices) {
    if ((seconds_left_ -= block_seconds) < 0) set({.thickness = hum_.thickness, .pan = hum_.pan});
    flow_.follow(hum_.flow, 0.07f);
    thickness_.follow(hum_.thickness, 0.2f);
    pan_.follow(hum_.pan, 0.2f);
    hiss_.follow(hum_.hiss, 0.08f);
    motor_.follow(hum_.motor, 0.04f);
    rewind_.follow(hum_.rewind, 0.05f);
    add_flow(block, chance, voices);
    add_machines(block);
}

// Running water is modelled as random bubbles over soft noise.
void Drone::add_flow(Block& block, Chance& chance, Voices& voices) {
    if (flow_.is_shut()) return;
    const float thin = 1 - 0.7f * thickness_.now();
    if (chance.between(0, 1) < bubbles_a_second * thin * flow_.now() * block_seconds) {
        const float size = chance.between(0, 1);
        voices.start(bubble(1 - thin * (1 - square(size)),
                            (0.02f + 0.07f * size * flow_.now()) * chance.between(0.3f, 1),
                            pan_.now() + chance.between(-0.3f, 0.3f)));
    }
    const Vec2 gains = 0.075f * gains_for(pan_.now());
    for (NoiseBand& side : rush_) side.tune((350 + 700 * flow_.now()) * thin);
    for (std::size_t i = 0; i < block_frames; ++i)
        block[i] += gains * Vec2(rush_[0].next(), rush_[1].next()) * flow_.at(i);
}

void Drone::add_machines(Block& block) {
    if (hiss_.is_shut() && motor_.is_shut() && rewind_.is_shut()) return;
    steam_.tune(3800);
    const Vec2 hertz{70 + 50 * motor_.now(), (200 + 260 * rewind_.now()) * (1 + 0.05f * quick_sine(warble_))};
    warble_ = glm::fract(warble_ + 11 * block_seconds);
    for (std::size_t i = 0; i < block_frames; ++i) {
        phases_ = glm::fract(phases_ + hertz / static_cast<float>(Synth::rate));
        const float turn = quick_sine(phases_.x);
        block[i] += 0.035f * hiss_.at(i) * steam_.next() +
                    0.08f * motor_.at(i) * turn * (1.6f - 2 * turn * turn) +
                    0.045f * rewind_.at(i) * quick_sine(phases_.y);
    }
}

}  // namespace slosh
