#pragma once

#include "slosh/level/replay/tick_input.h"

#include <vector>

namespace slosh::level {

/// A command, and the number of ticks that have run before it is given.
struct TimedCommand {
    int tick;
    TickCommand command;
};

/// The input for every tick of a run: keyframes of the tilt, and commands. The tilt is interpolated linearly
/// between keys, and is constant before the first key and after the last.
struct InputTrack {
    struct Key {
        int tick;
        Tilt tilt;
    };
    std::vector<Key> keys{};               ///< Sorted by tick.
    std::vector<TimedCommand> commands{};  ///< Sorted by tick.

    /// Returns the input that takes a simulation from this tick to the next.
    TickInput at(int tick) const;
    Tilt tilt_at(int tick) const;

    /// Returns whether the player ever does anything.
    bool has_input() const;

    /// Returns the tick by which the last key is reached and the last command has been carried out.
    int last_tick() const;
};

/// The exact inputs of consecutive ticks. A tick without commands takes only the space of its tilt.
class InputLog {
public:
    void add(const TickInput& input);

    /// Keeps only the first `ticks` inputs.
    void truncate(int ticks);

    TickInput at(int tick) const;
    int ticks() const { return static_cast<int>(tilts_.size()); }
    std::size_t bytes() const;

    /// Returns a track with few keys that gives exactly the same gravity and commands in every tick. Buttons
    /// that are still held are released after the last.
    InputTrack to_track(const Level& level) const;

private:
    std::vector<Tilt> tilts_;
    std::vector<TimedCommand> commands_;
};

/// Returns the fastest rate at which a track turns the board before `last_tick`, in degrees per second on
/// either axis. The board starts level, so a tilted first key counts as a jump.
double max_tilt_rate(const InputTrack& track, const Level& level, int last_tick);

}  // namespace slosh::level
