#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace slosh {

enum class Outcome : std::uint8_t { playing, won, lost };
inline constexpr std::array<std::string_view, 3> outcome_names{"playing", "won", "lost"};

constexpr std::string_view name_of(Outcome outcome) {
    return outcome_names.at(static_cast<std::size_t>(outcome));
}

/// Something that happened in a tick.
struct Event {
    enum class Kind : std::uint8_t {
        drained,  ///< Once for each particle.
        filled,   ///< A goal came to be met,
        emptied,  ///< or ceased to be.
        won,
        lost,
        poured,  ///< From a tap. These three are for each particle too.
        reacted,
        consumed,  ///< It reacted, and is liquid no more.
        on,        ///< Of a signal.
        off,
        broke,  ///< Of a body.
        swallowed,
        burnt,      ///< Of a rope.
        collected,  ///< Of a star.
        froze,      ///< These two are for each particle.
        melted
    };

    Kind kind;
    std::size_t subject = 0;  ///< The index of the goal, tap, signal, body, rope or star.
    int count = 1;
};

inline constexpr std::array<std::string_view, 16> event_names{
    "drained", "filled", "emptied", "won",       "lost",  "poured",    "reacted", "consumed",
    "on",      "off",    "broke",   "swallowed", "burnt", "collected", "froze",   "melted"};

}  // namespace slosh
