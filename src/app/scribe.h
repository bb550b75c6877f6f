#pragma once

#include "slosh/app/archive.h"
#include "slosh/app/attempt.h"

#include <optional>

namespace slosh {

/// Keeps each attempt in the archive as it goes on, so that even a crash leaves its recording. A disk that
/// refuses gets a note, and play goes on.
class Scribe {
public:
    /// For every frame.
    void follow(const Attempt& attempt, const std::filesystem::path& level_file, double seconds);

    /// For before an attempt is restarted or left.
    void close(const Attempt& attempt, const std::filesystem::path& level_file);

    void save(const Attempt& attempt, const std::filesystem::path& level_file);

    Note note() const { return note_seconds_ > 0 ? note_ : Note(); }

private:
    void keep(const Attempt& attempt, const std::filesystem::path& level_file);
    Archive& archive();
    void tell(Note note);

    std::optional<Archive> archive_;
    int ticks_kept_ = 0;
    bool has_complained_ = false;
    Note note_;
    double note_seconds_ = 0;
};

}  // namespace slosh
