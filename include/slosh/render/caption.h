#pragma once

#include "slosh/core/stopwatch.h"
#include "slosh/level/event.h"
#include "slosh/render/camera.h"
#include "slosh/render/outlook.h"
#include "slosh/render/widgets.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace slosh {

/// The time spent in each Stage, in milliseconds.
using StageTimes = std::array<double, stage_names.size()>;

/// Timings of recent frames, for the profiler overlay.
struct Profile {
    std::array<float, 120> frames{};  ///< Intervals between frames, oldest first.
    StageTimes stages{};              ///< A running mean.

    void add(double frame_seconds, const StageTimes& times);
};

/// What the replay viewer's timeline shows. Times are in ticks.
struct Transport {
    int position = 0;
    int known = 0;  ///< Seeking is fast up to this tick.
    int length = 0;
    double speed = 1;
    bool paused = false;
    std::vector<int> failures;
};

/// A message over the board, with an optional region of the board to highlight.
struct Note {
    std::string text;
    bool alarming = false;
    Outline place{};
};

/// An instruction that the player should follow now.
struct Prompt {
    std::string text;
    std::vector<Cap> caps{};
    std::optional<Vec2> place = std::nullopt;  ///< In board space.
    float opacity = 1;
    bool followed = false;
};

/// The options for one frame: what the HUD shows, and how the board is viewed.
struct Caption {
    static constexpr double hint_seconds = 8;  ///< How long a level's hint stays visible.

    std::string chapter;
    double seconds = 0;
    float hint_opacity = 1;
    Outcome outcome = Outcome::playing;
    float banner_opacity = 1;
    std::vector<Button> buttons{
        {"3D", {"V"}}, {"Rewind", {"Z"}}, {"Restart", {"R"}}, {"Hint", {"H"}}, {"Pause", {"Esc"}}};
    std::vector<Button> banner_buttons{};
    Prompt prompt{};
    /// This is set while the player rewinds. It holds how much further the rewind can go.
    std::optional<double> past = std::nullopt;
    std::optional<Segment> drag = std::nullopt;  ///< In points.
    float drag_reach = 0;                        ///< The drag distance that gives the full tilt.
    std::optional<Profile> profile = std::nullopt;
    Dress dress = Dress::game;
    Manner manner{};
    std::optional<Box> view = std::nullopt;  ///< The part of the board to show. The default is all of it.
    Transport transport{};                   ///< Only HudMode::viewer uses it.
    Note note{};
    /// If this is set, the board is drawn flat and level with its origin here, and is not fitted to the
    /// window.
    std::optional<Framing> framing =
        std::nullopt;
    std::optional<Outlook> outlook = std::nullopt;  ///< If this is set, the board is shown in 3D.
};

/// Draws a note below the goal gauge.
void draw_note(Canvas& canvas, const Layout& layout, const Note& note);

}  // namespace slosh
