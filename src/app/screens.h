#pragma once

#include "slosh/game/recording.h"
#include "slosh/level/replay.h"
#include "studio.h"

#include <functional>

// These functions create the screens. One that needs a file throws an Error if the file cannot be read.

namespace slosh {

ScreenPointer title_screen(Studio& studio);

/// The focus starts on the level with this key, or else on the next level to play.
ScreenPointer map_screen(Studio& studio, const std::string& key = "");
ScreenPointer settings_screen(Studio& studio);
ScreenPointer keys_screen(Studio& studio);
ScreenPointer credits_screen(Studio& studio);

/// These create the menu of toys, and the three toys.
ScreenPointer toys_screen(Studio& studio);
ScreenPointer sandbox_screen(Studio& studio);
ScreenPointer playground_screen(Studio& studio);
ScreenPointer lab_screen(Studio& studio);

/// If `waits` is set, the clock starts at the first tilt, so that the player has time to read.
ScreenPointer play_screen(Studio& studio, const Stop& stop, Level level, bool waits = true);
ScreenPointer play_screen(Studio& studio, const Stop& stop);

/// Continues play from a point in a replay, once the player is ready.
ScreenPointer taken_over_screen(Studio& studio, const Replay& replay, const Simulation& game,
                                Recording recording, Tilt tilt);

/// If `tick` is given, the viewer opens paused there.
ScreenPointer viewer_screen(Studio& studio, Replay replay, std::optional<int> tick);

/// Opens a level, a replay of a shipped level, or a replay together with its level.
ScreenPointer screen_for_files(Studio& studio, const std::vector<std::filesystem::path>& files);

/// Plays the first part of a solution, or all of it.
ScreenPointer hint_screen(Studio& studio, Replay solution, bool all);

/// What a dialog may ask of the play screen under it.
struct Sitting {
    const Stop& stop;
    const Level& level;
    std::function<void()> restart;
    std::function<bool()> hint;   ///< Returns whether the level has a hint.
    /// Shares the level, with the replay if it is won. This works only on the web.
    std::function<void()> share;
};

ScreenPointer pause_screen(Studio& studio, Sitting sitting);

/// Creates the photo mode, a dialog that shows the board under it in 3D.
ScreenPointer photo_screen(Studio& studio, const Level& level);

/// `previous_record` is the level's record before this win.
ScreenPointer results_screen(Studio& studio, Sitting sitting, Score score,
                             std::optional<Progress::Record> before);

}  // namespace slosh
