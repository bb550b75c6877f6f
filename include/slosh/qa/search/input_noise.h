#pragma once

#include "slosh/level/replay/input_track.h"

#include <optional>

namespace slosh::qa {

/// How many unsteady copies of a solution are played to judge it.
inline constexpr std::size_t unsteady_count = 20;

/// A model of how one player's hand deviates from an input track. Each fault is a function of the seed and
/// the time alone, so a track gets the same noise however it is cut into pieces.
class InputNoise {
public:
    static constexpr double max_pace_error = 0.02;
    static constexpr double max_size_error = 0.03;
    static constexpr double max_bias = 0.5;  ///< In degrees, as is the tremor.
    static constexpr double max_tremor = 0.5;
    static constexpr int max_late_ticks = 9;
    static constexpr float max_wander = 0.05f;  ///< Of a stroke, in metres on each axis.

    /// Makes a steady hand, which changes nothing.
    InputNoise() = default;
    explicit InputNoise(std::uint64_t seed);

    /// Returns when the hand does what the track does at `tick`. It never decreases.
    int tick_for(int tick) const;

    /// Returns the hand's input, which is valid from `first_tick` to `last_tick` of its own time.
    level::InputTrack apply(const level::InputTrack& track, int first_tick, int last_tick) const;

    /// Returns the tick by which the hand must win, if the original must win within `within_ticks`.
    int deadline(int within_ticks) const;

private:
    double wave(int channel, double position) const;
    void add_wander(std::vector<Vec2>& line) const;

    std::optional<std::uint64_t> seed_;
    double time_scale_ = 1;
    double tilt_scale_ = 1;
    level::Tilt bias_{0};
};

/// Returns `unsteady_count` different hands.
std::vector<InputNoise> unsteady_hands(std::uint64_t seed);

}  // namespace slosh::qa
