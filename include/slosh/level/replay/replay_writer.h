#pragma once

#include "slosh/level/replay/replay.h"

namespace slosh::level {

/// A finished recording. It can be written as a replay that expects the same result.
struct RecordedRun {
    View view = View::side;
    InputTrack track;
    Outcome outcome = Outcome::playing;
    int within_ticks = 0;
    Checkpoints checkpoints;
};

/// Returns a replay for trying a run's input on a level that may have changed. The replay has no
/// expectations, so it is shown for a little longer than the run.
Replay replay_of(const RecordedRun& run, const std::filesystem::path& level_file, Level level);

/// Throws an Error if a replay saved at `file` could not refer to this level's file.
void expect_level_can_be_named(const std::filesystem::path& level_file, const std::filesystem::path& file);

/// Returns the text of a replay that will be saved at `file`. Throws an Error if the run has a command that
/// the format cannot hold.
std::string replay_text(const RecordedRun& run, const std::filesystem::path& level_file,
                        const std::filesystem::path& file);

/// Returns the text of a replay with the run in place of its own. Its comments and checks stay, and so does a
/// time limit that the run keeps.
std::string with_run(std::string_view bytes, const RecordedRun& run, const std::filesystem::path& level_file,
                     const std::filesystem::path& file);

// These functions change one key in the text of a valid replay, and leave all other bytes unchanged.
std::string with_checkpoints(std::string_view bytes, const Checkpoints& checkpoints);
std::string with_level(std::string_view bytes, const std::filesystem::path& level_file,
                       const std::filesystem::path& file);

}  // namespace slosh::level
