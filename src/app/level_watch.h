#pragma once

#include "slosh/level/level.h"

namespace slosh {

/// Reloads a level whenever its file is saved. It polls the path and compares the bytes, so it works however
/// a text editor saves.
class LevelWatch {
public:
    LevelWatch(std::filesystem::path file, Level level);

    /// Returns whether a new, valid version was loaded.
    bool look(double seconds);

    const std::filesystem::path& file() const { return file_; }

    /// Returns the last valid version.
    const Level& level() const { return level_; }

    /// These return the error and the warning of the last save. Each is empty if there was none.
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
