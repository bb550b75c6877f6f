#pragma once

#include "slosh/geometry/outline.h"
#include "slosh/physics/common/particle_material.h"

#include <optional>
#include <string>
#include <vector>

namespace slosh::level {

/// The index of the signal that switches a machine. If it is unset, the machine is always on.
using SignalRef = std::optional<std::size_t>;

/// A value that is on or off, and is updated once per tick.
struct Signal {
    enum class Kind : std::uint8_t { plate, sensor, turned, timer, all, any, negation, latch, delay };

    std::string id;
    Kind kind = Kind::plate;
    std::optional<Vec2> at;  ///< Where it is drawn, if it has no shape.

    // These fields are for a plate or a sensor.
    geometry::Outline outline;
    physics::ParticleFilter filter;
    bool senses_bodies = false;
    float threshold = 0;  ///< A mass (plate), an area of liquid (sensor) or an angle in radians (turned).

    std::size_t body = 0;  ///< The body that a `turned` signal watches.

    // These fields are for a timer. A delay uses only `wait_ticks`.
    int wait_ticks = 0;
    std::optional<int> on_ticks;
    std::optional<int> off_ticks;

    std::vector<std::size_t> inputs;  ///< The first input sets a latch, and an optional second resets it.

    /// Returns whether it measures the game, rather than time or other signals.
    bool is_sensing() const { return kind <= Kind::turned; }
};

/// An emitter that pours rows of particles until its stock is used up.
struct Tap {
    static constexpr double default_speed = 40;  ///< In spacings per second.

    Vec2 mouth{0};
    Vec2 velocity{0};
    int row_size = 1;  ///< Particles in a row.
    int stock = 0;     ///< The total number of particles.
    physics::ParticleMaterial material;
    SignalRef when;
};

/// A collectible that is not needed to win.
struct Star {
    Vec2 centre{0};
    float radius = 0;
};

}  // namespace slosh::level
