#include "slosh/saves/waypoint_store.h"

#include "saves/save_file.h"
#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/level/json/json_file.h"
#include "slosh/sim/play.h"

#include <algorithm>

namespace slosh::saves {
namespace fs = std::filesystem;

WaypointStore::WaypointStore(const fs::path& home, const std::string& name)
    : replay_file_(home / "waypoints" / fmt::format("{}{}", name, level::replay_suffix)),
      snapshot_file_(home / "waypoints" / (name + ".state")) {}

void WaypointStore::store(const level::RecordedRun& run, const fs::path& level_file,
                          std::span<const std::byte> snapshot) const {
    OutputFile replay(replay_file_);
    replay.write(level::replay_text(run, level_file, replay_file_));
    replay.finish();
    try {
        OutputFile state(snapshot_file_, Sync::no);
        state.write(
            {reinterpret_cast<const char*>(snapshot.data()), snapshot.size()});  // NOLINT(*-reinterpret-cast)
        state.finish();
    } catch (const Error&) {
        return;  // The replay is enough.
    }
}

bool WaypointStore::restore_snapshot(const level::Checkpoints& checkpoints,
                                     sim::Simulation& simulation) const {
    constexpr std::size_t max_snapshot_bytes = 256U << 20U;
    try {
        const std::string bytes = read_file(snapshot_file_, max_snapshot_bytes);
        simulation.restore(std::as_bytes(std::span(bytes)));
    } catch (const Error&) {
        return false;
    }
    return checkpoints.entries.back() == level::Checkpoints::Entry{simulation.ticks(), simulation.hash()};
}

sim::SavedRun WaypointStore::read(const level::Level& level, const physics::LiquidOptions& options) const {
    const level::Replay replay =
        level::parse_replay(level::read_json_bytes(replay_file_), replay_file_.string(), level);
    const int last_tick = level::test_length_of(replay);
    const level::Tilt tilt = level::clamp_tilt(level, replay.track.tilt_at(last_tick - 1));
    if (sim::Simulation simulation(level, options);
        replay.checkpoints && restore_snapshot(*replay.checkpoints, simulation))
        return {simulation.snapshot(), sim::Recording(replay.track, *replay.checkpoints), tilt};

    // With other physics or an edited level, the same input may reach the waypoint a little later, or never.
    constexpr int spare_ticks = 3 * physics::ticks_per_second;
    sim::Simulation simulation(level, options);
    sim::Recording recording(simulation);
    std::optional<sim::SavedRun> latest;
    sim::play_until(simulation, replay.track, last_tick + spare_ticks, [&](const level::TickInput& input) {
        recording.add(input, simulation);
        if (sim::count_of(simulation.events(), level::Event::Kind::reached) == 0 ||
            simulation.outcome() != level::Outcome::playing)
            return true;
        latest = {simulation.snapshot(), recording, level::clamp_tilt(level, input.tilt)};
        return simulation.ticks() < last_tick;
    });
    if (!latest)
        throw Error(ErrorCode::bad_snapshot,
                    "the level or the game has changed, and that run no longer reaches it");
    return std::move(*latest);
}

std::optional<sim::SavedRun> WaypointStore::load(const level::Level& level,
                                                 const physics::LiquidOptions& options) const {
    std::error_code ignored;
    if (level.waypoints.empty() || !fs::exists(replay_file_, ignored)) return std::nullopt;
    try {
        return read(level, options);
    } catch (const Error& error) {
        if (error.code() == ErrorCode::unreadable || error.code() == ErrorCode::newer_format) throw;
        set_aside(replay_file_, "old", ignored);
        fs::remove(snapshot_file_, ignored);
        throw;
    }
}

void WaypointStore::remove() const {
    std::error_code ignored;
    fs::remove(replay_file_, ignored);
    fs::remove(snapshot_file_, ignored);
}

}  // namespace slosh::saves
