#pragma once

#include "slosh/core/chance.h"
#include "slosh/core/vec.h"

#include <array>
#include <span>
#include <vector>

namespace slosh {

/// One note, bubble or burst. It swells from silence and dies away to it, so it cannot click.
struct Tone {
    float hertz = 440;
    float gain = 0;
    float attack = 0.003f;  ///< These three are in seconds.
    float decay = 0.1f;     ///< To 1/e.
    float delay = 0;
    float glide = 0;  ///< Octaves a second.
    float pan = 0;
    bool noisy = false;  ///< A band of noise about the pitch, not a sine.
};

/// The pitch of a MIDI note.
float hertz_of(int note);

/// The gains of the left and the right, with the same power at any pan.
Vec2 gains_for(float pan);

/// White noise through two band-pass filters.
class NoiseBand {
public:
    explicit NoiseBand(std::uint32_t seed) : bits_(seed | 1U) {}

    void tune(float hertz);
    float next();

private:
    std::uint32_t bits_;
    float slope_ = 0;
    float scale_ = 0;
    float gain_ = 0;
    std::array<Vec2, 2> states_{};
};

/// The tones that are sounding. When there are too many, a new one is dropped: to cut an old one would click.
class Voices {
public:
    Voices() { voices_.reserve(most); }

    void start(const Tone& tone);

    /// Adds to a short block of frames.
    void add_to(std::span<Vec2> frames);

private:
    static constexpr std::size_t most = 64;

    struct Voice {
        Tone tone;
        NoiseBand noise;
        float phase = 0;  ///< In turns.
        float age = 0;
        float level = 0;  ///< At the end of the last block.
        float eased = 0;
    };

    Chance chance_{1};
    std::vector<Voice> voices_;
};

/// Of an angle in turns, from 0 to 1.
float quick_sine(float turns);

}  // namespace slosh
