#pragma once

#include "slosh/level/replay_writer.h"

#include <filesystem>
#include <vector>

namespace slosh {

/// Where the user's own files go: `SLOSH_HOME`, or else the system's place for them.
std::filesystem::path home_folder();

/// The recordings in the user's folder. They are numbered, so their order needs no clock. Writing throws an
/// Error where the disk refuses.
class Archive {
public:
    static constexpr std::size_t attempts_kept = 10;

    explicit Archive(std::filesystem::path home) : home_(std::move(home)) {}

    /// Writes the present attempt over what there was of it. For a new one, the oldest makes room; but
    /// first any in which the board was never tilted.
    void keep(const Take& take, const std::filesystem::path& level_file);
    void start_attempt() { present_.clear(); }

    /// For good. Returns the file.
    std::filesystem::path save(const Take& take, const std::filesystem::path& level_file) const;

    /// The last in which the board was tilted, if any was.
    std::filesystem::path latest() const;

    /// Oldest first.
    std::vector<std::filesystem::path> attempts() const;

private:
    std::filesystem::path home_;
    std::filesystem::path present_;
};

}  // namespace slosh
