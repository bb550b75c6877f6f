#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace slosh::level {

enum class Outcome : std::uint8_t { playing, won, lost };
inline constexpr std::array<std::string_view, 3> outcome_names{"playing", "won", "lost"};

constexpr std::string_view name_of(Outcome outcome) {
    return outcome_names.at(static_cast<std::size_t>(outcome));
}

/// Something that happened in a tick.
struct Event {
    enum class Kind : std::uint8_t {
        drained,  ///< Counted per particle.
        filled,   ///< A goal became satisfied.
        emptied,  ///< A goal stopped being satisfied.
        won,
        lost,
        poured,  ///< A tap emitted liquid. Counted per particle.
        reacted,
        consumed,  ///< A particle reacted and is no longer liquid. Counted per particle.
        on,        ///< A signal switched on.
        off,
        broke,  ///< A body broke.
        swallowed,
        burnt,      ///< A rope burnt through.
        collected,  ///< A star was collected.
        froze,      ///< Counted per particle, as are `reacted` and `melted`.
        melted,
        dug,       ///< Sand was dug away. It is counted in the areas of particles.
        cut,       ///< The player cut a rope.
        piped_in,  ///< Counted per particle, as is `piped_out`.
        piped_out,
        reached  ///< A waypoint was reached.
    };

    Kind kind;
    std::size_t subject = 0;  ///< The index of the goal, tap, signal, body, rope, star, pipe or waypoint.
    int count = 1;
};

inline constexpr std::array<std::string_view, 21> event_names{
    "drained",  "filled", "emptied", "won",   "lost",      "poured",    "reacted",
    "consumed", "on",     "off",     "broke", "swallowed", "burnt",     "collected",
    "froze",    "melted", "dug",     "cut",   "piped_in",  "piped_out", "reached"};

}  // namespace slosh::level
