#pragma once

#include "slosh/base/rng.h"
#include "slosh/base/vec.h"

#include <array>
#include <span>
#include <vector>

namespace slosh::audio {

/// One note, bubble or noise burst. It fades in from silence and out to silence, so it cannot click.
struct Tone {
    float hertz = 440;
    float gain = 0;
    float attack = 0.003f;  ///< In seconds, as are `decay` and `delay`.
    float decay = 0.1f;     ///< The time to fall to 1/e.
    float delay = 0;
    float glide = 0;  ///< In octaves per second.
    float pan = 0;
    bool noisy = false;  ///< Plays a band of noise around the pitch instead of a sine.
};

/// Returns the frequency of a MIDI note.
float hertz_of(int note);

/// Returns the left and right gains for constant-power panning.
Vec2 pan_gains(float pan);

/// Generates white noise and passes it through two band-pass filters.
class NoiseBand {
public:
    explicit NoiseBand(std::uint32_t seed) : rng_state_(seed | 1U) {}

    void tune(float hertz);
    float next();

private:
    std::uint32_t rng_state_;
    float slope_ = 0;
    float scale_ = 0;
    float gain_ = 0;
    std::array<Vec2, 2> states_{};
};

/// Plays the active tones. When it is full it drops the new tone, because cutting an old one would click.
class Voices {
public:
    Voices() { voices_.reserve(max_voices); }

    void start(const Tone& tone);

    /// Mixes the tones into a short block of frames.
    void add_to(std::span<Vec2> frames);

private:
    static constexpr std::size_t max_voices = 64;

    struct Voice {
        Tone tone;
        NoiseBand noise;
        float phase = 0;  ///< In turns.
        float age = 0;
        float level = 0;  ///< The envelope at the end of the last block.
        float smoothed_level = 0;
    };

    Rng rng_{1};
    static void add_sine(Voice& voice, float hertz, float level, float level_step, Vec2 gains,
                         std::span<Vec2> frames);

    std::vector<Voice> voices_;
};

/// Returns a polynomial approximation of the sine of an angle in turns, from 0 to 1.
float fast_sine(float turns);

}  // namespace slosh::audio
