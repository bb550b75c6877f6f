#pragma once

#include "app/app_context.h"
#include "slosh/level/replay/replay.h"
#include "slosh/sim/rewind/recording.h"

#include <functional>

// These functions create the screens. One that needs a file throws an Error if the file cannot be read.

namespace slosh::app {

ScreenPointer title_screen(AppContext& context);

/// The focus starts on the level with this key, or else on the next level to play.
ScreenPointer map_screen(AppContext& context, const std::string& key = "");
ScreenPointer calendar_screen(AppContext& context, daily::Date shown);

/// Returns the screen on which this level is chosen: the calendar or the map.
inline ScreenPointer screen_listing(AppContext& context, const LevelEntry& entry) {
    return entry.date ? calendar_screen(context, *entry.date) : map_screen(context, entry.key);
}

ScreenPointer library_screen(AppContext& context);
ScreenPointer settings_screen(AppContext& context);
ScreenPointer language_screen(AppContext& context);
ScreenPointer keys_screen(AppContext& context);
ScreenPointer credits_screen(AppContext& context);

/// Lets the player find a pack, a level or a replay, and opens it.
void choose_file_to_play(AppContext& context);

/// These create the menu of toys, and the three toys.
ScreenPointer toys_screen(AppContext& context);
ScreenPointer sandbox_screen(AppContext& context);
ScreenPointer metaball_toy_screen(AppContext& context);
ScreenPointer ink_toy_screen(AppContext& context);

/// Lists the scenes of the ink lab, which must be open.
ScreenPointer ink_scenes_screen(AppContext& context);

/// If `waits` is set, the clock starts at the first tilt, so that the player has time to read. Play
/// goes on from the last waypoint that was reached.
ScreenPointer play_screen(AppContext& context, const LevelEntry& entry, level::Level level,
                          bool waits = true);
ScreenPointer play_screen(AppContext& context, const LevelEntry& entry);

/// Plays a level for the editor, from its beginning or from `start`.
ScreenPointer playtest_screen(AppContext& context, level::Level level, std::optional<sim::SavedRun> start);

/// Continues play from a point in a replay, once the player is ready.
ScreenPointer taken_over_screen(AppContext& context, const level::Replay& replay,
                                const sim::Simulation& simulation, sim::Recording recording,
                                level::Tilt tilt);

/// If `tick` is given, the viewer opens paused there.
ScreenPointer viewer_screen(AppContext& context, level::Replay replay, std::optional<int> tick);

/// Shows a run to a player who was sent it, and offers to play its level.
ScreenPointer shared_run_screen(AppContext& context, level::Replay replay, LevelEntry entry);

/// Plays the first part of a solution, or all of it.
ScreenPointer hint_screen(AppContext& context, level::Replay solution, bool all);

struct Question {
    struct Answer {
        std::string label;
        std::function<void()> action{};
        Command shortcut = Command::none;
    };

    std::string title;
    std::string text;
    std::vector<Answer> answers;
};

/// Creates a dialog that closes at any answer, or at Back.
ScreenPointer question_screen(AppContext& context, Question question);

/// What a dialog may ask of the play screen under it.
struct PlayCallbacks {
    const LevelEntry& entry;
    const level::Level& level;
    std::function<void()> restart;
    std::function<bool()> hint;  ///< Returns whether the level has a hint.
    /// Shares the level, with the replay if it is won. This works only on the web.
    std::function<void()> share;
    std::function<void()> return_to_waypoint;  ///< It is null if none has been reached.
    double seconds_played;
};

ScreenPointer pause_screen(AppContext& context, PlayCallbacks callbacks);

/// Creates the photo mode, a dialog that shows the board under it in 3D.
ScreenPointer photo_screen(AppContext& context, const level::Level& level);

/// `previous_record` is the level's record before this win.
ScreenPointer results_screen(AppContext& context, PlayCallbacks callbacks, sim::Score score,
                             std::optional<saves::Progress::Record> previous_record);

}  // namespace slosh::app
