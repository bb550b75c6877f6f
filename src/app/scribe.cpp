#include "scribe.h"

#include "slosh/core/error.h"

#include <algorithm>
#include <utility>

namespace slosh {

void Scribe::follow() {
    // A long recording is slow to write, so it is written less often.
    const int due = edition_kept_ + std::max(ticks_per_second, attempt_.recording().ticks() / 30);
    if (attempt_.edition() >= due || attempt_.simulation().outcome() != Outcome::playing) keep();
}

void Scribe::close() {
    keep();
    archive_.start_attempt();
}

void Scribe::save() {
    if (level_file_.empty()) return;
    try {
        notices_.tell(
            {"Saved " +
             archive_.save(attempt_.recording().take(attempt_.simulation()), level_file_).string()});
    } catch (const Error& error) {
        notices_.tell({fmt::format("Not saved. {}", error.what()), true});
    }
}

void Scribe::keep() {
    if (std::exchange(edition_kept_, attempt_.edition()) == attempt_.edition() || level_file_.empty()) return;
    try {
        archive_.keep(attempt_.recording().take(attempt_.simulation()), level_file_);
    } catch (const Error& error) {
        if (!std::exchange(has_complained_, true))
            notices_.warn(fmt::format("Attempts are not being kept. {}", error.what()));
    }
}

}  // namespace slosh
