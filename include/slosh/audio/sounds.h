#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace slosh {

/// A sound that begins, and ends by itself.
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
        rise,  ///< The goals are a step fuller.
        star,
        filled,
        won,
        lost,
        step,
        press,
        praise  ///< Of menus and lessons.
    };

    Kind kind;
    float strength = 1;  ///< From 0 to 1.
    float pan = 0;       ///< From -1 on the left to 1.
    float pitch = 0.5f;  ///< From 0 to 1, within what suits its kind.
};

/// The sounds that last as long as their cause. Each is from 0 to 1, and fades unless it is given again.
struct Hum {
    float flow = 0;
    float thickness = 0;  ///< Of what flows.
    float hiss = 0;
    float motor = 0;
    float rewind = 0;
    float pan = 0;
};

struct Sounds {
    std::optional<Hum> hum;
    std::vector<Cue> cues;
};

/// How hard a hand should feel them, from 0 to 1.
float jolt_of(const Sounds& sounds);

}  // namespace slosh
