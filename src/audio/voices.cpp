#include "audio/voices.h"

#include "slosh/audio/synth.h"
#include "slosh/base/float4.h"
#include "slosh/base/trig.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace slosh::audio {
namespace {

constexpr float max_hertz = 9'000;
constexpr float silence = 2e-5f;
constexpr float envelope_smoothing = 0.06f;  // Applied once per sample, to round an envelope's corners.

template <class Value>
Value sine_of(Value turns) {
    const Value x = 1 - 2 * turns;
    const Value xx = x * x;
    return x * (1 - xx) * (3.1415f + xx * (-2.0246f + xx * (0.5174f - 0.0637f * xx)));
}

}  // namespace

float hertz_of(int note) {
    return 440 * std::exp2(static_cast<float>(note - 69) / 12);
}

Vec2 pan_gains(float pan) {
    return glm::sqrt((1.0f + Vec2(-1, 1) * std::clamp(pan, -1.0f, 1.0f)) / 2.0f);
}

float fast_sine(float turns) {
    return sine_of(turns);
}

void NoiseBand::tune(float hertz) {
    slope_ = std::tan(static_cast<float>(pi) * std::min(hertz, max_hertz) / Synth::sample_rate);
    scale_ = 1 / (1 + slope_ * (slope_ + 1));
    gain_ = 0.6f / std::sqrt(slope_);  // This makes a low band as loud as a high one.
}

// These are state-variable filters, integrated by the trapezoidal rule. They stay smooth while retuned.
float NoiseBand::next() {
    rng_state_ = rng_state_ * 1664525U + 1013904223U;
    float sample = static_cast<float>(rng_state_ >> 8U) * 0x1p-23f - 1;
    for (Vec2& state : states_) {
        const float band = scale_ * (state.x + slope_ * (sample - state.y));
        state = 2.0f * Vec2(band, state.y + slope_ * band) - state;
        sample = band;
    }
    return sample * gain_;
}

void Voices::start(const Tone& tone) {
    if (voices_.size() < max_voices)
        voices_.push_back({tone, NoiseBand(static_cast<std::uint32_t>(rng_.next())), 0, -tone.delay});
}

// The envelope and the pitch are computed once per block. The envelope is interpolated linearly within it.
// Four samples are made at once, so the envelope is smoothed in steps of four.
void Voices::add_sine(Voice& voice, float hertz, float level, float level_step, Vec2 gains,
                      std::span<Vec2> frames) {
    constexpr float smoothing = 1 - square(square(1 - envelope_smoothing));
    const Float4 steps{1, 2, 3, 4};
    const Float4 phase_steps = steps * (hertz / Synth::sample_rate);
    const Float4 pan{gains.x, gains.y, gains.x, gains.y};
    float phase = voice.phase;
    float smoothed = voice.smoothed_level;
    for (std::size_t i = 0; i + 4 <= frames.size(); i += 4) {
        Float4 phases = phase + phase_steps;
        phases -= __builtin_convertvector(__builtin_convertvector(phases, Int4), Float4);
        phase = phases[3];
        const float change = ((level += 4 * level_step) - smoothed) * smoothing;
        const Float4 samples = sine_of(phases) * (smoothed + steps * (change / 4));
        smoothed += change;
        store4(load4(&frames[i].x) + pan * __builtin_shufflevector(samples, samples, 0, 0, 1, 1),
               &frames[i].x);
        store4(load4(&frames[i + 2].x) + pan * __builtin_shufflevector(samples, samples, 2, 2, 3, 3),
               &frames[i + 2].x);
    }
    voice.phase = phase;
    voice.smoothed_level = smoothed;
}

void Voices::add_to(std::span<Vec2> frames) {
    const auto count = static_cast<float>(frames.size());
    for (Voice& voice : voices_) {
        const Tone& tone = voice.tone;
        voice.age += count / Synth::sample_rate;
        if (voice.age <= 0) continue;
        const float envelope = glm::smoothstep(0.0f, tone.attack, voice.age) *
                               std::exp(-positive_part(voice.age - tone.attack) / tone.decay);
        const float target = tone.gain * envelope < silence ? 0 : tone.gain * envelope;
        const float hertz = std::clamp(tone.hertz * std::exp2(tone.glide * voice.age), 20.0f, max_hertz);
        const float level_step = (target - voice.level) / count;
        const Vec2 gains = pan_gains(tone.pan);
        float level = std::exchange(voice.level, target);
        const auto next_level = [&] {
            return voice.smoothed_level +=
                   ((level += level_step) - voice.smoothed_level) * envelope_smoothing;
        };
        if (tone.noisy) {
            voice.noise.tune(hertz);
            for (Vec2& frame : frames) frame += gains * (voice.noise.next() * next_level());
            continue;
        }
        add_sine(voice, hertz, level, level_step, gains, frames);
    }
    std::erase_if(voices_,
                  [](const Voice& voice) { return voice.age > voice.tone.attack && voice.level == 0; });
}

}  // namespace slosh::audio
