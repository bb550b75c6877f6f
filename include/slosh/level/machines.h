#pragma once

#include "slosh/geometry/shape.h"
#include "slosh/physics/common/particle_material.h"

#include <optional>
#include <string>
#include <vector>

namespace slosh::level {

/// The index of the signal that switches a machine. If it is unset, the machine is always on.
using SignalRef = std::optional<std::size_t>;

/// A value that is on or off, and is updated once per tick.
struct Signal {
    enum class Kind : std::uint8_t {
        plate,
        sensor,
        turned,
        timer,
        all,
        any,
        negation,
        latch,
        delay,
        button,
        goal
    };

    std::string id;
    Kind kind = Kind::plate;
    std::optional<Vec2> at;  ///< Where it is drawn, if it has no shape.
    bool is_shown = false;   ///< The player sees its wires, and its badge if it has no shape.

    // These fields are for a plate or a sensor. A button has an outline too.
    geometry::Outline outline;
    physics::ParticleFilter filter;
    bool senses_bodies = false;
    float threshold = 0;  ///< A mass (plate), an area of liquid (sensor) or an angle in radians (turned).

    std::size_t subject =
        0;  ///< The body that a `turned` signal watches, or the goal that a `goal` signal does.
    bool toggles = false;  ///< Each press of a button switches it.
    bool loses = false;    ///< The level is lost when it is on.
    std::string message;   ///< It tells the player why.

    // These fields are for a timer. A delay uses only `wait_ticks`.
    int wait_ticks = 0;
    std::optional<int> on_ticks;
    std::optional<int> off_ticks;

    std::vector<std::size_t> inputs;  ///< The first input sets a latch, and an optional second resets it.

    /// Returns whether it measures the game, rather than time or other signals.
    bool is_sensing() const { return kind <= Kind::turned || kind == Kind::goal; }
};

/// An emitter that pours rows of particles until its stock is used up.
struct Tap {
    static constexpr double default_speed = 40;  ///< In spacings per second.
    /// The spacings between the rows of a stream. At 1, the rows are compressed and spray.
    static constexpr float row_gap = 1.04f;

    Vec2 mouth{0};
    Vec2 velocity{0};
    int row_size = 1;  ///< Particles in a row.
    int stock = 0;     ///< The total number of particles.
    physics::ParticleMaterial material;
    SignalRef when;
};

/// An area in which liquid is lost.
struct Drain {
    geometry::Outline outline;
    physics::MaterialSet liquids = physics::any_liquid;
    SignalRef when{};

    /// Only a drain that takes every liquid takes ice and steel too.
    bool takes_all() const { return liquids == physics::any_liquid; }
    bool is_plain() const { return takes_all() && !when; }
};

/// Carries liquid from the first point of its course to the last.
struct Pipe {
    geometry::Stroke course;
    Vec2 inlet{0};  ///< This and the outlet are the ends of the course, but clear of the board's edge.
    Vec2 outlet{0};
    float speed = 0;
    int row_size = 1;  ///< Particles across it.
    physics::MaterialSet liquids = physics::any_liquid;
    SignalRef when{};
};

/// A place from which the player can start again.
struct Waypoint {
    geometry::Outline outline;  ///< Without the walls.
    float area = 0;             ///< Of the liquid that must be in it.
};

/// A collectible that is not needed to win.
struct Star {
    Vec2 centre{0};
    float radius = 0;
};

}  // namespace slosh::level
