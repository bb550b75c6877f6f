#include "scribe.h"

#include "slosh/core/error.h"

#include <algorithm>
#include <cstdio>
#include <utility>

namespace slosh {
namespace fs = std::filesystem;

void Scribe::follow(const Attempt& attempt, const fs::path& level_file, double seconds) {
    note_seconds_ -= seconds;
    // A long recording is slow to write, so it is written less often.
    const int due = ticks_kept_ + std::max(ticks_per_second, ticks_kept_ / 30);
    if (attempt.recording().ticks() >= due || attempt.simulation().outcome() != Outcome::playing)
        keep(attempt, level_file);
}

void Scribe::close(const Attempt& attempt, const fs::path& level_file) {
    keep(attempt, level_file);
    ticks_kept_ = 0;
    if (archive_) archive_->start_attempt();
}

void Scribe::save(const Attempt& attempt, const fs::path& level_file) {
    try {
        const fs::path file = archive().save(attempt.recording().take(attempt.simulation()), level_file);
        tell({"Saved " + file.string()});
    } catch (const Error& error) {
        tell({fmt::format("Not saved. {}", error.what()), true});
    }
}

void Scribe::keep(const Attempt& attempt, const fs::path& level_file) {
    if (std::exchange(ticks_kept_, attempt.recording().ticks()) == attempt.recording().ticks()) return;
    try {
        archive().keep(attempt.recording().take(attempt.simulation()), level_file);
    } catch (const Error& error) {
        if (!std::exchange(has_complained_, true))
            tell({fmt::format("Attempts are not being kept. {}", error.what()), true});
    }
}

Archive& Scribe::archive() {
    if (!archive_) archive_.emplace(home_folder());
    return *archive_;
}

void Scribe::tell(Note note) {
    constexpr double seconds_shown = 5;
    static_cast<void>(std::fputs((note.text + '\n').c_str(), stderr));
    note_ = std::move(note);
    note_seconds_ = seconds_shown;
}

}  // namespace slosh
