#include "daily/recipe.h"

#include <array>

namespace slosh::daily {
namespace {

/// One day's errand and hazard, with a cargo that suits both.
struct Twist {
    Errand errand;
    Hazard hazard;
    Cargo cargo;
};

// The first three days have one twist, and the others have two.
constexpr std::array<Twist, 10> single_twists{{{Errand::key, Hazard::none, Cargo::water},
                                               {Errand::key, Hazard::none, Cargo::marble},
                                               {Errand::paint, Hazard::none, Cargo::water},
                                               {Errand::rounds, Hazard::none, Cargo::oil},
                                               {Errand::rounds, Hazard::none, Cargo::water},
                                               {Errand::none, Hazard::trapdoors, Cargo::water},
                                               {Errand::none, Hazard::trapdoors, Cargo::marble},
                                               {Errand::none, Hazard::wind, Cargo::water},
                                               {Errand::none, Hazard::magnets, Cargo::mercury},
                                               {Errand::none, Hazard::none, Cargo::marble}}};
constexpr std::array<Twist, 10> double_twists{{{Errand::key, Hazard::trapdoors, Cargo::oil},
                                               {Errand::key, Hazard::wind, Cargo::water},
                                               {Errand::key, Hazard::magnets, Cargo::mercury},
                                               {Errand::key, Hazard::magnets, Cargo::marble},
                                               {Errand::paint, Hazard::trapdoors, Cargo::water},
                                               {Errand::paint, Hazard::wind, Cargo::water},
                                               {Errand::rounds, Hazard::trapdoors, Cargo::marble},
                                               {Errand::rounds, Hazard::trapdoors, Cargo::water},
                                               {Errand::rounds, Hazard::wind, Cargo::oil},
                                               {Errand::rounds, Hazard::magnets, Cargo::mercury}}};
constexpr int single_twist_days = 3;

// Returns a deck in the order that it has for a whole week, so that the days of a week get different cards.
template <class Deck>
Deck dealt(Deck deck, Rng& week) {
    shuffle(deck, week);
    return deck;
}

}  // namespace

Recipe recipe_for(Date date) {
    const int weekday = weekday_of(date);
    const auto day = static_cast<std::uint32_t>(date.time_since_epoch().count() + 1'000'000);
    Rng week(day - weekday);
    const std::array lattices = dealt(
        std::array{Lattice::squares, Lattice::honeycomb, Lattice::rings, Lattice::diamonds, Lattice::paving},
        week);
    const Twist twist = dealt(weekday < single_twist_days ? single_twists : double_twists, week).at(weekday);
    // A wall forgives a mistake, so the week begins with walls and ends without them.
    const std::array open = dealt(std::array{Barrier::trenches, Barrier::holes}, week);
    const std::array barriers{Barrier::walls, Barrier::walls, open[0], Barrier::walls,
                              open[1],        Barrier::walls, open[0]};
    return {lattices.at(weekday % lattices.size()),
            barriers.at(weekday),
            twist.errand,
            twist.hazard,
            twist.cargo,
            weekday,
            static_cast<int>(day),
            Rng(day).next()};
}

}  // namespace slosh::daily
