#include "audio/loop_synth.h"

#include "audio/timbres.h"

namespace slosh::audio {
namespace {

constexpr float loop_hold_seconds = 0.25f;  // Levels last this long unless they are set again.
constexpr float bubbles_per_second = 70;

}  // namespace

void LoopSynth::set(const LoopLevels& levels) {
    levels_ = levels;
    seconds_left_ = loop_hold_seconds;
}

void LoopSynth::add_to(Block& block, Rng& rng, Voices& voices) {
    if ((seconds_left_ -= block_seconds) < 0) set({.viscosity = levels_.viscosity, .pan = levels_.pan});
    flow_.follow(levels_.flow, 0.07f);
    viscosity_.follow(levels_.viscosity, 0.2f);
    pan_.follow(levels_.pan, 0.2f);
    hiss_.follow(levels_.hiss, 0.08f);
    motor_.follow(levels_.motor, 0.04f);
    rewind_.follow(levels_.rewind, 0.05f);
    add_flow(block, rng, voices);
    add_machines(block);
}

// Running water is modelled as random bubbles over soft noise.
void LoopSynth::add_flow(Block& block, Rng& rng, Voices& voices) {
    if (flow_.is_silent()) return;
    const float thin = 1 - 0.7f * viscosity_.value();
    if (rng.uniform(0, 1) < bubbles_per_second * thin * flow_.value() * block_seconds) {
        const float size = rng.uniform(0, 1);
        voices.start(bubble_tone(1 - thin * (1 - square(size)),
                                 (0.02f + 0.07f * size * flow_.value()) * rng.uniform(0.3f, 1),
                                 pan_.value() + rng.uniform(-0.3f, 0.3f)));
    }
    const Vec2 gains = 0.075f * pan_gains(pan_.value());
    for (NoiseBand& side : flow_noise_) side.tune((350 + 700 * flow_.value()) * thin);
    for (std::size_t i = 0; i < block_frames; ++i)
        block[i] += gains * Vec2(flow_noise_[0].next(), flow_noise_[1].next()) * flow_.at(i);
}

void LoopSynth::add_machines(Block& block) {
    if (hiss_.is_silent() && motor_.is_silent() && rewind_.is_silent()) return;
    steam_noise_.tune(3800);
    const Vec2 hertz{70 + 50 * motor_.value(),
                     (200 + 260 * rewind_.value()) * (1 + 0.05f * fast_sine(vibrato_phase_))};
    vibrato_phase_ = glm::fract(vibrato_phase_ + 11 * block_seconds);
    for (std::size_t i = 0; i < block_frames; ++i) {
        phases_ = glm::fract(phases_ + hertz / static_cast<float>(Synth::sample_rate));
        const float motor_wave = fast_sine(phases_.x);
        block[i] += 0.035f * hiss_.at(i) * steam_noise_.next() +
                    0.08f * motor_.at(i) * motor_wave * (1.6f - 2 * motor_wave * motor_wave) +
                    0.045f * rewind_.at(i) * fast_sine(phases_.y);
    }
}

}  // namespace slosh::audio
