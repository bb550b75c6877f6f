#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace slosh {

/// The parts of a frame that the profiler tells apart. `waiting` is for other threads.
enum class Stage : std::uint8_t {
    contacts,
    pressure,
    forces,
    rays,
    sort,
    waiting,
    freezing,
    bodies,
    rules,
    splat,
    history,
    effects,
    sound,
    draw
};

inline constexpr std::array<std::string_view, 14> stage_names{
    "contacts", "pressure", "forces", "rays",    "sort",    "waiting", "freezing",
    "bodies",   "rules",    "splat",  "history", "effects", "sound",   "draw"};

/// Is told as each stage ends. Nothing comes back from it, so no clock can reach the simulation.
class Stopwatch {
public:
    virtual ~Stopwatch() = default;
    virtual void lap(Stage ended) = 0;
};

inline void lap(Stopwatch* stopwatch, Stage ended) {
    if (stopwatch != nullptr) stopwatch->lap(ended);
}

}  // namespace slosh
