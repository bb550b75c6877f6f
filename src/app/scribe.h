#pragma once

#include "notices.h"
#include "slosh/app/archive.h"
#include "slosh/app/attempt.h"

namespace slosh {

/// Keeps an attempt in the archive as it goes on, so that even a crash leaves its recording. A disk that
/// refuses gets a notice, and play goes on. A level with no file has no recordings.
class Scribe {
public:
    Scribe(const Attempt& attempt, std::filesystem::path level_file, const std::filesystem::path& home,
           Notices& notices)
        : attempt_(attempt), level_file_(std::move(level_file)), archive_(home), notices_(notices) {}

    /// For every frame of play.
    void follow();

    /// For before the attempt is restarted or left, or rewound from its end.
    void close();
    void save();

    /// What there is so far is not the player's, and need not be kept.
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
