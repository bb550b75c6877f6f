#pragma once

#include "slosh/level/replay.h"

namespace slosh {

/// A game as it went, ready to be written as a replay that expects it to go so again.
struct Take {
    View view = View::side;
    Script script;
    Outcome outcome = Outcome::playing;
    int within_ticks = 0;
    Checkpoints checkpoints;
};

/// To see how its tilt does on a level that may have changed. It expects nothing, and goes on a little
/// longer.
Replay replay_of(const Take& take, const std::filesystem::path& level_file, Level level);

/// Throws an Error if a replay at `file` could not lead back to this level.
void expect_level_can_be_named(const std::filesystem::path& level_file, const std::filesystem::path& file);

/// The text of a replay that is to lie at `file`.
std::string replay_text(const Take& take, const std::filesystem::path& level_file,
                        const std::filesystem::path& file);

// These change one thing in the bytes of a valid replay, and leave all else as it was typed.
std::string with_checkpoints(std::string_view bytes, const Checkpoints& checkpoints);
std::string with_level(std::string_view bytes, const std::filesystem::path& level_file,
                       const std::filesystem::path& file);

}  // namespace slosh
