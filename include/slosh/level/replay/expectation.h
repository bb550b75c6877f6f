#pragma once

#include "slosh/geometry/outline.h"
#include "slosh/level/event.h"
#include "slosh/physics/common/particle_material.h"

#include <optional>
#include <vector>

namespace slosh::level {

/// An assertion in a replay: a measurement of the game must lie within bounds during a span of time.
struct Check {
    /// `at` and `by` must hold in at least one tick of the span. `always` must hold in every tick.
    enum class When : std::uint8_t { at, by, always };
    enum class Measure : std::uint8_t { region, goal, lost, place, x, y, angle, event, speed, signal, medal };

    int line = 0;  ///< Its line in the replay file.

    When when = When::at;
    int first_tick = 0;
    std::optional<int> last_tick;  ///< If unset, the span lasts until the level or the replay ends.

    Measure measure = Measure::lost;
    std::optional<std::size_t> subject;         ///< The index of a goal, a body, a signal or a medal.
    std::optional<physics::MaterialId> liquid;  ///< If unset, all liquids count.
    geometry::Outline region;
    Event::Kind event = Event::Kind::drained;
    Vec2 position{0};  ///< `Measure::place` measures the distance from this point.

    std::optional<double> min_value;
    std::optional<double> max_value;
    double tolerance = 0;  ///< This widens both bounds.

    /// Returns whether its value is true or false, as 1 or 0.
    bool is_flag() const { return measure == Measure::signal || measure == Measure::medal; }

    bool allows(double value) const {
        const double margin = tolerance + 1e-6;  // The state is in floats, but the file is in decimals.
        return value >= min_value.value_or(value) - margin && value <= max_value.value_or(value) + margin;
    }
};

/// What a replay asserts about the game. It must stay true across physics versions; a failure is a bug.
struct Expectation {
    std::optional<Outcome> outcome;
    int within_ticks = 0;
    std::vector<Check> checks;
};

}  // namespace slosh::level
