#pragma once

#include "slosh/core/stuff.h"
#include "slosh/geometry/outline.h"
#include "slosh/level/event.h"

#include <optional>
#include <vector>

namespace slosh {

/// One measurement of the game, a span of time, and the bounds that the first must keep in the second.
struct Check {
    /// `at` and `by` must hold in some tick of the span, and `always` in each.
    enum class When : std::uint8_t { at, by, always };
    enum class Measure : std::uint8_t { region, goal, lost, place, x, y, angle, event };

    int line = 0;  ///< In the replay's file.

    When when = When::at;
    int first_tick = 0;
    std::optional<int> last_tick;  ///< With none, until the level ends or the replay's time is up.

    Measure measure = Measure::lost;
    std::optional<std::size_t> subject;  ///< The index of a goal, a body or a signal.
    std::optional<Kind> liquid;          ///< With none, all together.
    Outline region;
    Event::Kind event = Event::Kind::drained;
    Vec2 place{0};  ///< What is measured is the distance from here.

    std::optional<double> least;
    std::optional<double> most;
    double tolerance = 0;  ///< Widens both.

    bool allows(double value) const {
        const double margin = tolerance + 1e-6;  // the state is floats, and the file decimals
        return value >= least.value_or(value) - margin && value <= most.value_or(value) + margin;
    }
};

/// What a replay says of the game. It stays true from one physics version to the next, or the game is broken.
struct Expectation {
    std::optional<Outcome> outcome;
    int within_ticks = 0;
    std::vector<Check> checks;
};

}  // namespace slosh
