#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace slosh {

/// A one-shot sound.
struct Cue {
    enum class Kind : std::uint8_t {
        drip,
        splash,
        gulp,
        knock,
        crack,
        frost,
        latch,
        unlatch,
        rise,  ///< The goals have filled by one more step.
        star,
        filled,
        won,
        lost,
        step,
        press,
        praise  ///< This cue and the two before it are for menus and lessons.
    };

    Kind kind;
    float strength = 1;  ///< From 0 to 1.
    float pan = 0;       ///< From -1 (left) to 1 (right).
    float pitch = 0.5f;  ///< From 0 to 1, across the range of its kind.
};

/// The levels of the continuous sounds, from 0 to 1. They fade out unless they are set again.
struct Hum {
    float flow = 0;
    float thickness = 0;  ///< The viscosity of the flowing liquid.
    float hiss = 0;
    float motor = 0;
    float rewind = 0;
    float pan = 0;
};

/// A batch of sounds for the Synth to play.
struct Sounds {
    std::optional<Hum> hum;
    std::vector<Cue> cues;
};

/// Returns how strongly a controller should rumble for these sounds, from 0 to 1.
float jolt_of(const Sounds& sounds);

}  // namespace slosh
