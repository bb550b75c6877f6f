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

/// Milliseconds for each Stage.
using StageTimes = std::array<double, stage_names.size()>;

/// Where the time of recent frames went.
struct Profile {
    std::array<float, 120> frames{};  ///< Milliseconds from each to the next, oldest first.
    StageTimes stages{};              ///< A running mean.

    void add(double frame_seconds, const StageTimes& times);
};

/// Where the viewer is in a replay, in ticks.
struct Transport {
    int position = 0;
    int known = 0;  ///< Up to here, seeking is quick.
    int length = 0;
    double speed = 1;
    bool paused = false;
    std::vector<int> failures;
};

/// Words over the board, and a place on it that they are about.
struct Note {
    std::string text;
    bool alarming = false;
    Outline place{};
};

/// Something for the player to do now.
struct Prompt {
    std::string text;
    std::vector<Cap> caps{};
    std::optional<Vec2> place = std::nullopt;  ///< On the board.
    float opacity = 1;
    bool followed = false;
};

/// All that is around the board, and how the board is shown.
struct Caption {
    static constexpr double hint_seconds = 8;  ///< How long a level's hint stays.

    std::string chapter;
    double seconds = 0;
    float hint_opacity = 1;
    Outcome outcome = Outcome::playing;
    float banner_opacity = 1;
    std::vector<Button> buttons{
        {"3D", {"V"}}, {"Rewind", {"Z"}}, {"Restart", {"R"}}, {"Hint", {"H"}}, {"Pause", {"Esc"}}};
    std::vector<Button> banner_buttons{};
    Prompt prompt{};
    std::optional<double> past = std::nullopt;   ///< While rewinding, the seconds that are left to go back.
    std::optional<Segment> drag = std::nullopt;  ///< In points.
    float drag_reach = 0;                        ///< That gives the full tilt.
    std::optional<Profile> profile = std::nullopt;
    Dress dress = Dress::game;
    Manner manner{};
    std::optional<Box> view = std::nullopt;  ///< The part of the board to show, if not all.
    Transport transport{};                   ///< For the viewer's dress.
    Note note{};
    std::optional<Framing> framing =
        std::nullopt;  ///< Where a flat, level board's origin is to lie, if it is not to be fitted.
    std::optional<Outlook> outlook = std::nullopt;  ///< With one, the board is shown in 3D.
};

/// A note, below the gauge.
void draw_note(Canvas& canvas, const Layout& layout, const Note& note);

}  // namespace slosh
