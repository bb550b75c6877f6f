#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace slosh {

/// The stages of a frame that the profiler measures. `waiting` is the time spent waiting for other threads.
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

/// A profiling hook that is called at the end of each stage. It returns nothing, so the time can never affect
/// the simulation.
class Stopwatch {
public:
    virtual ~Stopwatch() = default;
    virtual void lap(Stage ended) = 0;
};

inline void lap(Stopwatch* stopwatch, Stage ended) {
    if (stopwatch != nullptr) stopwatch->lap(ended);
}

}  // namespace slosh
