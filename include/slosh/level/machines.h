#pragma once

#include "slosh/core/stuff.h"
#include "slosh/geometry/outline.h"

#include <optional>
#include <string>
#include <vector>

namespace slosh {

/// The index of the signal that works something. With none, it always works.
using Wire = std::optional<std::size_t>;

/// On or off, once a tick.
struct Signal {
    enum class Kind : std::uint8_t { plate, sensor, turned, timer, all, any, opposite, latch, delay };

    std::string id;
    Kind kind = Kind::plate;
    std::optional<Vec2> at;  ///< Where it is drawn, if it has no shape.

    // Of a plate or a sensor.
    Outline outline;
    Sieve sieve;
    bool feels_bodies = false;
    float threshold = 0;  ///< A mass; an area of liquid; or an angle in radians.

    std::size_t body = 0;  ///< That must turn.

    // Of a timer. A delay has only the first.
    int wait_ticks = 0;
    std::optional<int> on_ticks;
    std::optional<int> off_ticks;

    std::vector<std::size_t> inputs;  ///< A latch is set by the first, and reset by any second.

    /// Whether it measures the game, rather than time or other signals.
    bool feels() const { return kind <= Kind::turned; }
};

/// A place that does something to what is in it.
struct Zone {
    enum class Kind : std::uint8_t { fan, magnet, heater, cooler, painter, freezer, warmer };
    static constexpr std::size_t kind_count = 7;

    Kind kind = Kind::fan;
    Outline outline;
    Wire when;
    Vec2 push{0};  ///< A fan's, on water, in m/s².
    Dye dye{0};    ///< A painter's.

    int rest_ticks = 0;  ///< A freezer's: for how long liquid must lie still in it.

    // Of a magnet.
    Vec2 centre{0};
    float reach = 0;
    float pull = 0;

    bool is_cold() const { return kind == Kind::cooler || kind == Kind::freezer; }
    bool thaws() const { return kind == Kind::heater || kind == Kind::warmer; }
};

struct Tap {
    static constexpr double usual_speed = 40;  ///< Spacings a second.

    Vec2 mouth{0};
    Vec2 velocity{0};
    int across = 1;  ///< Particles in a row.
    int stock = 0;   ///< Particles.
    Stuff stuff;
    Wire when;
};

struct Star {
    Vec2 centre{0};
    float radius = 0;
};

}  // namespace slosh
