#include "app/session/waypoint_keeper.h"

#include "slosh/base/error.h"

namespace slosh::app {
namespace {

// A level that is in no list is known by its contents, because its file may be anywhere.
std::string waypoint_name_of(const LevelEntry& entry, const sim::Simulation& simulation) {
    return entry.key.empty() ? fmt::format("{:016x}", simulation.level_digest()) : entry.key;
}

// A snapshot ends with its checksum.
std::uint64_t id_of(const sim::SavedRun& run) {
    return ByteReader(std::span(run.snapshot).last(sizeof(std::uint64_t))).get<std::uint64_t>();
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
        std::optional<sim::SavedRun> run =
            store_.load(session_.simulation().level(), context_.liquid_options());
        if (!run) return false;
        session_.resume_from(std::move(*run));
        return true;
    } catch (const Error& error) {
        context_.notices.warn(tr_format("Your waypoint cannot be used: {}.", error.what()));
        return false;
    }
}

void WaypointKeeper::update() {
    const bool was_won = std::exchange(is_won_, session_.score().has_value());
    if (is_won_ && !was_won && !level_file_.empty()) store_.remove();
    if (is_won_) return;
    if (session_.take_new_waypoint()) context_.notices.notify({tr("Waypoint reached")});
    // The one that is kept is the one that Restart would go to, so going back to an earlier one stores that.
    if (session_.waypoints().empty() || level_file_.empty()) return;
    const sim::SavedRun& run = session_.waypoints().back();
    if (std::exchange(stored_id_, id_of(run)) == id_of(run)) return;
    try {
        store_.store(run.recording.to_run(session_.simulation()), level_file_, run.snapshot);
    } catch (const Error& error) {
        context_.notices.warn(tr_format("Your waypoint is not saved. {}", error.what()));
    }
}

}  // namespace slosh::app
