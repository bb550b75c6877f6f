#pragma once

#include "notices.h"
#include "slosh/app/archive.h"
#include "slosh/app/attempt.h"

namespace slosh {

/// Saves the replay of an attempt during play, so that it survives even a crash. If a write fails, the player
/// gets a notice and play continues. Nothing is saved for a level that has no file.
class Scribe {
public:
    Scribe(const Attempt& attempt, std::filesystem::path level_file, const std::filesystem::path& home,
           Notices& notices)
        : attempt_(attempt), level_file_(std::move(level_file)), archive_(home), notices_(notices) {}

    /// Call this in every frame of play.
    void follow();

    /// Call this before the attempt is restarted, left, or rewound from its end.
    void close();
    void save();

    /// Treats the recording so far as saved. Use this when that part was not played by the player.
    void pass_over() { edition_kept_ = attempt_.edition(); }

private:
    void keep();

    const Attempt& attempt_;
    std::filesystem::path level_file_;
    Archive archive_;
    Notices& notices_;
    int edition_kept_ = 0;
    bool has_complained_ = false;
};

}  // namespace slosh
