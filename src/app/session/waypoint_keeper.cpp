#include "app/session/waypoint_keeper.h"

#include "slosh/base/error.h"

namespace slosh::app {
namespace {

// A level that is in no list is known by its contents, because its file may be anywhere.
std::string waypoint_name_of(const LevelEntry& entry, const sim::Simulation& simulation) {
    return entry.key.empty() ? fmt::format("{:016x}", simulation.level_digest()) : entry.key;
}

}  // namespace

WaypointKeeper::WaypointKeeper(AppContext& context, const LevelEntry& entry, PlaySession& session)
    : context_(context),
      session_(session),
      level_file_(entry.file),
      store_(context.home, waypoint_name_of(entry, session.simulation())) {}

bool WaypointKeeper::resume() {
    if (level_file_.empty()) return false;
    try {
        std::optional<saves::SavedRun> run =
            store_.load(session_.simulation().level(), context_.liquid_options());
        if (!run) return false;
        session_.resume_from(std::move(*run));
        return true;
    } catch (const Error& error) {
        context_.notices.warn(fmt::format("Your waypoint cannot be used: {}.", error.what()));
        return false;
    }
}

void WaypointKeeper::update() {
    const bool was_won = std::exchange(is_won_, session_.score().has_value());
    if (is_won_ && !was_won && !level_file_.empty()) store_.remove();
    if (!session_.take_new_waypoint() || is_won_) return;
    context_.notices.notify({"Waypoint reached. You can start again from here."});
    if (level_file_.empty()) return;
    try {
        const saves::SavedRun& run = session_.waypoints().back();
        store_.store(run.recording.to_run(session_.simulation()), level_file_, run.snapshot);
    } catch (const Error& error) {
        context_.notices.warn(fmt::format("Your waypoint is not saved. {}", error.what()));
    }
}

}  // namespace slosh::app
