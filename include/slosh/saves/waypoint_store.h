#pragma once

#include "slosh/sim/rewind/recording.h"

#include <filesystem>
#include <optional>

namespace slosh::saves {

/// Keeps the last waypoint that was reached on one level. What lasts is a replay of the run so far. A
/// snapshot beside it only saves the time of playing that again.
class WaypointStore {
public:
    WaypointStore(const std::filesystem::path& home, const std::string& name);

    /// Throws an Error if the replay cannot be written.
    void store(const level::RecordedRun& run, const std::filesystem::path& level_file,
               std::span<const std::byte> snapshot) const;

    /// Returns nothing if no waypoint is stored. Throws an Error if the one that is stored is of no use, as
    /// when the level has changed. Its replay is then set aside.
    std::optional<sim::SavedRun> load(const level::Level& level, const physics::LiquidOptions& options) const;

    void remove() const;

private:
    sim::SavedRun read(const level::Level& level, const physics::LiquidOptions& options) const;
    bool restore_snapshot(const level::Checkpoints& checkpoints, sim::Simulation& simulation) const;

    std::filesystem::path replay_file_;
    std::filesystem::path snapshot_file_;
};

}  // namespace slosh::saves
