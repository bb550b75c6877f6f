#pragma once

#include "slosh/level/replay/replay_writer.h"

#include <filesystem>
#include <vector>

namespace slosh::app {

/// Returns the folder for the user's files: `SLOSH_HOME` if it is set, or else the system's default.
std::filesystem::path home_folder();

/// Stores replays in the user's folder. The files are numbered, so their order does not depend on the clock.
/// A failed write throws an Error.
class ReplayStore {
public:
    static constexpr std::size_t max_attempts = 10;

    explicit ReplayStore(std::filesystem::path home) : home_(std::move(home)) {}

    /// Writes the current attempt over its earlier version. If a new attempt exceeds `max_attempts`, the
    /// oldest is deleted, but attempts in which the board was never tilted are deleted first.
    void write_attempt(const level::RecordedRun& run, const std::filesystem::path& level_file);
    void start_attempt() { current_file_.clear(); }

    /// Saves a replay that is never deleted automatically, and returns its file.
    std::filesystem::path save_permanently(const level::RecordedRun& run,
                                           const std::filesystem::path& level_file) const;

    /// Returns the last attempt in which the board was tilted, or else the last of all.
    std::filesystem::path latest() const;

    /// Returns the files of the attempts, oldest first.
    std::vector<std::filesystem::path> attempts() const;

private:
    std::filesystem::path home_;
    std::filesystem::path current_file_;
};

}  // namespace slosh::app
