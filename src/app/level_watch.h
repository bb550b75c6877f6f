#pragma once

#include "slosh/level/level.h"

namespace slosh {

/// Notices each save of a level's file. It goes by the name and the bytes, so it does not matter how an
/// editor saves.
class LevelWatch {
public:
    LevelWatch(std::filesystem::path file, Level level);

    /// Returns whether there is a new good version.
    bool look(double seconds);

    const std::filesystem::path& file() const { return file_; }

    /// The last good one.
    const Level& level() const { return level_; }

    /// Of the last save. Each is empty if it has none.
    const std::string& fault() const { return fault_; }
    const std::string& warning() const { return warning_; }

private:
    std::optional<std::string> bytes() const;
    bool read();

    std::filesystem::path file_;
    Level level_;
    std::optional<std::string> read_;
    std::optional<std::string> seen_;
    double waited_ = 0;
    std::string fault_;
    std::string warning_;
};

}  // namespace slosh
