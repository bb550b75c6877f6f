#pragma once

#include "slosh/base/rng.h"
#include "slosh/daily/date.h"

#include <utility>

namespace slosh::daily {

/// How the cells lie.
enum class Lattice : std::uint8_t { squares, honeycomb, rings, diamonds, paving };

/// What closes the way between two cells.
enum class Barrier : std::uint8_t { walls, trenches, holes };

/// What the player must do before the goal counts.
enum class Errand : std::uint8_t { none, key, paint, rounds };

enum class Hazard : std::uint8_t { none, trapdoors, wind, magnets };

/// What the player steers.
enum class Cargo : std::uint8_t { water, oil, mercury, marble };

/// What kind of labyrinth a day has, and how hard it is.
struct Recipe {
    Lattice lattice;
    Barrier barrier;
    Errand errand;
    Hazard hazard;
    Cargo cargo;
    int weekday;  ///< From 0 on Monday, which is the easiest.
    int look;     ///< A number that changes from each day to the next.
    std::uint64_t seed;
};

Recipe recipe_for(Date date);

/// `std::shuffle` gives another order with each standard library.
template <class List>
void shuffle(List& list, Rng& rng) {
    for (std::size_t count = list.size(); count > 1; --count)
        std::swap(list.at(count - 1), list.at(rng.index_below(count)));
}

}  // namespace slosh::daily
