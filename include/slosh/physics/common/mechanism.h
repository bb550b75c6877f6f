#pragma once

#include "slosh/base/vec.h"

#include <cstdint>
#include <optional>
#include <vector>

// These types define drives, joints and ropes, for both the level and the rigid bodies. Units are metres,
// seconds and radians. A square metre of water has a mass of 1. Points are in world space, with the bodies at
// their starting poses.

namespace slosh::physics {

/// Kinematic motion, which no force can change.
struct Drive {
    double angular_velocity = 0;
    /// These are offsets from the start, so the first is zero. The list is empty if the body does not slide.
    std::vector<Vec2> track{};
    int slide_ticks = 0;  ///< The time from one end of the track to the other.
    /// If this is true, the body loops around a closed track, or goes back and forth on an open one.
    bool repeats = false;

    double track_length() const {
        double length = 0;
        for (std::size_t i = 1; i < track.size(); ++i) length += glm::distance(track[i - 1], track[i]);
        return length;
    }
};

/// A joint leaves a body one degree of freedom. Its limits and speeds are angular for a hinge, and linear for
/// a rail.
struct Joint {
    enum class Kind : std::uint8_t { hinge, rail };

    struct Motor {
        float speed = 0;
        float idle_speed = 0;  ///< The speed while the motor is switched off.
        float max_force = 0;   ///< This is a torque for a hinge.
    };

    Kind kind = Kind::hinge;
    Vec2 anchor{0};                   ///< The pivot of a hinge. For a rail, the body's centre of mass.
    Vec2 axis{1, 0};                  ///< A rail's direction.
    std::optional<std::size_t> base;  ///< The body that carries the joint. None means the board.
    std::optional<Vec2> limits;
    float spring_frequency = 0;  ///< In Hz, when the spring carries only this body.
    std::optional<Motor> motor;
};

/// A rope has no mass and does not collide. It can pull, but it cannot push.
struct Rope {
    struct End {
        std::optional<std::size_t> body;
        Vec2 anchor{0};
    };

    End from;
    End to;
    std::vector<Vec2> pulleys;  ///< The pulleys are fixed to the board.
    float length = 0;
    bool is_cuttable = false;
};

}  // namespace slosh::physics
