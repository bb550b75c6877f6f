#include "app/session/replay_autosaver.h"

#include "slosh/base/error.h"
#include "slosh/base/translation.h"

#include <algorithm>
#include <utility>

namespace slosh::app {

void ReplayAutosaver::update() {
    // A long recording is slow to write, so it is written less often.
    const int due = saved_revision_ + std::max(physics::ticks_per_second, session_.recording().ticks() / 30);
    if (session_.revision() >= due || session_.simulation().outcome() != level::Outcome::playing) autosave();
}

void ReplayAutosaver::end_attempt() {
    autosave();
    store_.start_attempt();
}

void ReplayAutosaver::save() {
    if (level_file_.empty()) return;
    try {
        notices_.notify({tr_format(
            "Saved {}",
            store_.save_permanently(session_.recording().to_run(session_.simulation()), level_file_)
                .string())});
    } catch (const Error& error) {
        notices_.notify({tr_format("Not saved. {}", error.what()), true});
    }
}

void ReplayAutosaver::autosave() {
    if (std::exchange(saved_revision_, session_.revision()) == session_.revision() || level_file_.empty())
        return;
    try {
        store_.write_attempt(session_.recording().to_run(session_.simulation()), level_file_);
    } catch (const Error& error) {
        if (!std::exchange(has_warned_, true))
            notices_.warn(tr_format("Attempts are not being kept. {}", error.what()));
    }
}

}  // namespace slosh::app
