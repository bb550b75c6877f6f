#pragma once

#include "slosh/level/level.h"

namespace slosh::app {

/// Reloads a level whenever its file is saved. It polls the path and compares the bytes, so it works however
/// a text editor saves.
class LevelWatcher {
public:
    LevelWatcher(std::filesystem::path file, level::Level level);

    /// Returns whether a new, valid version was loaded.
    bool poll(double seconds);

    const std::filesystem::path& file() const { return file_; }

    /// Returns the last valid version.
    const level::Level& level() const { return level_; }

    /// These return the error and the warning of the last save. Each is empty if there was none.
    const std::string& error_message() const { return error_message_; }
    const std::string& warning() const { return warning_; }

private:
    std::optional<std::string> read_bytes() const;
    bool reload();

    std::filesystem::path file_;
    level::Level level_;
    std::optional<std::string> loaded_bytes_;
    std::optional<std::string> polled_bytes_;
    double seconds_since_poll_ = 0;
    std::string error_message_;
    std::string warning_;
};

}  // namespace slosh::app
