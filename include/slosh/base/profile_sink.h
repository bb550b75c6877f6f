#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace slosh {
inline namespace base {

/// The stages of a frame that the profiler measures. `waiting` is the time spent waiting for other threads.
enum class Stage : std::uint8_t {
    contacts,
    pressure,
    coarse,
    forces,
    rays,
    sort,
    waiting,
    sleep,
    bodies,
    rules,
    splat,
    history,
    effects,
    sound,
    draw
};

inline constexpr std::array<std::string_view, 15> stage_names{
    "contacts", "pressure", "coarse", "forces",  "rays",    "sort",  "waiting", "freezing",
    "bodies",   "rules",    "splat",  "history", "effects", "sound", "draw"};

/// A profiling hook that is called at the end of each stage. It returns nothing, so the time can never affect
/// the simulation.
class ProfileSink {
public:
    virtual ~ProfileSink() = default;
    virtual void end_stage(Stage stage) = 0;
};

inline void end_stage(ProfileSink* profiler, Stage stage) {
    if (profiler != nullptr) profiler->end_stage(stage);
}

}  // namespace base
}  // namespace slosh
