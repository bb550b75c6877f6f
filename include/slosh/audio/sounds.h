#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace slosh::audio {

/// A one-shot sound.
struct Cue {
    enum class Kind : std::uint8_t {
        drip,
        splash,
        gulp,
        glug,  ///< A bubble has broken away.
        knock,
        crack,
        frost,
        scrape,  ///< The spade is digging.
        snip,
        latch,
        unlatch,
        fill_step,  ///< The goals have filled by one more step.
        star,
        filled,
        won,
        lost,
        menu_move,
        menu_press,
        praise  ///< This cue and the two before it are for menus and lessons.
    };

    Kind kind;
    float strength = 1;  ///< From 0 to 1.
    float pan = 0;       ///< From -1 (left) to 1 (right).
    float pitch = 0.5f;  ///< From 0 to 1, across the range of its kind.
};

/// The levels of the continuous sounds, from 0 to 1. They fade out unless they are set again.
struct LoopLevels {
    float flow = 0;
    float viscosity = 0;  ///< The viscosity of the flowing liquid.
    float hiss = 0;
    float motor = 0;
    float rewind = 0;
    float pan = 0;
};

/// A batch of sounds for the Synth to play.
struct Sounds {
    std::optional<LoopLevels> loops;
    std::vector<Cue> cues;
};

/// Returns how strongly a controller should rumble for these sounds, from 0 to 1.
float rumble_strength(const Sounds& sounds);

}  // namespace slosh::audio
