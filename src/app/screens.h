#pragma once

#include "slosh/game/recording.h"
#include "slosh/level/replay.h"
#include "studio.h"

#include <functional>

// How to make each screen. One that needs a file throws an Error if it cannot be read.

namespace slosh {

ScreenPointer title_screen(Studio& studio);

/// With the focus on this level, or else on the next to play.
ScreenPointer map_screen(Studio& studio, const std::string& key = "");
ScreenPointer settings_screen(Studio& studio);
ScreenPointer keys_screen(Studio& studio);
ScreenPointer credits_screen(Studio& studio);

/// The menu, and what it leads to.
ScreenPointer toys_screen(Studio& studio);
ScreenPointer sandbox_screen(Studio& studio);
ScreenPointer playground_screen(Studio& studio);
ScreenPointer lab_screen(Studio& studio);

/// If it `waits`, its clock starts with the first tilt, so that there is time to read.
ScreenPointer play_screen(Studio& studio, const Stop& stop, Level level, bool waits = true);
ScreenPointer play_screen(Studio& studio, const Stop& stop);

/// Goes on from a place in a replay, once the player is ready.
ScreenPointer taken_over_screen(Studio& studio, const Replay& replay, const Simulation& game,
                                Recording recording, Tilt tilt);

/// With a tick, it opens paused there.
ScreenPointer viewer_screen(Studio& studio, Replay replay, std::optional<int> tick);

/// For a level, a replay of a shipped level, or a replay with its level.
ScreenPointer screen_for_files(Studio& studio, const std::vector<std::filesystem::path>& files);

/// Plays the first part of a solution, or all.
ScreenPointer hint_screen(Studio& studio, Replay solution, bool all);

/// What a dialog may ask of the game under it.
struct Sitting {
    const Stop& stop;
    const Level& level;
    std::function<void()> restart;
    std::function<bool()> hint;   ///< Returns whether there is one.
    std::function<void()> share;  ///< The level, with the run if it is won. It needs a host.
};

ScreenPointer pause_screen(Studio& studio, Sitting sitting);

/// A dialog over a board, which it shows in 3D.
ScreenPointer photo_screen(Studio& studio, const Level& level);

/// `before` is the level's record up to this win.
ScreenPointer results_screen(Studio& studio, Sitting sitting, Score score,
                             std::optional<Progress::Record> before);

}  // namespace slosh
