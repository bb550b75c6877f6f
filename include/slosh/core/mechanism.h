#pragma once

#include "slosh/core/vec.h"

#include <cstdint>
#include <optional>
#include <vector>

// What moves and holds bodies, as a level gives it and as the bodies take it. Units are metres, seconds and
// radians. A square metre of water has a mass of 1. Points are on the board, as it is at the start.

namespace slosh {

/// Motion that nothing can resist.
struct Drive {
    double spin = 0;
    std::vector<Vec2> track{};  ///< Offsets from the start, so the first is zero. None for no slide.
    int slide_ticks = 0;        ///< From one end to the other.
    bool repeats = false;       ///< Round and round a closed track, and to and fro on an open one.

    double track_length() const {
        double length = 0;
        for (std::size_t i = 1; i < track.size(); ++i) length += glm::distance(track[i - 1], track[i]);
        return length;
    }
};

/// Leaves a body one way to move. Amounts are angles for a hinge, and lengths for a rail.
struct Joint {
    enum class Kind : std::uint8_t { hinge, rail };

    struct Motor {
        float speed = 0;
        float idle_speed = 0;  ///< While it is switched off.
        float strength = 0;    ///< The most torque or force.
    };

    Kind kind = Kind::hinge;
    Vec2 at{0};                       ///< A hinge's pin. For a rail, the body's centre of mass.
    Vec2 along{1, 0};                 ///< A rail's direction.
    std::optional<std::size_t> base;  ///< The body that it is fixed to, or else the board.
    std::optional<Vec2> limits;
    float spring = 0;  ///< Swings a second, with the body alone on it.
    std::optional<Motor> motor;
};

/// It weighs nothing and meets nothing. It only pulls.
struct Rope {
    struct End {
        std::optional<std::size_t> body;
        Vec2 at{0};
    };

    End from;
    End to;
    std::vector<Vec2> pulleys;  ///< Fixed to the board.
    float length = 0;
};

}  // namespace slosh
