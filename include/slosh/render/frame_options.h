#pragma once

#include "slosh/base/profile_sink.h"
#include "slosh/base/translation.h"
#include "slosh/level/event.h"
#include "slosh/render/camera.h"
#include "slosh/render/hud/widgets.h"
#include "slosh/render/view3d/view3d_params.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace slosh::render {

/// The time spent in each Stage, in milliseconds.
using StageTimes = std::array<double, stage_names.size()>;

/// Timings of recent frames, for the profiler overlay.
struct FrameProfile {
    std::array<float, 120> frame_ms{};  ///< Intervals between frames, oldest first.
    StageTimes stage_ms{};              ///< A running mean.

    void add(double frame_seconds, const StageTimes& times);
};

/// What the replay viewer's timeline shows. Times are in ticks.
struct PlaybackBar {
    int position = 0;
    int seekable_until = 0;  ///< Seeking is fast up to this tick.
    int length = 0;
    double speed = 1;
    bool paused = false;
    std::vector<int> failures;
};

/// A message over the board, with an optional region of the board to highlight.
struct Note {
    std::string text;
    bool is_warning = false;
    geometry::Outline highlight{};
};

/// An instruction that the player should follow now.
struct Prompt {
    std::string text;
    std::vector<KeyIcon> keys{};
    std::optional<Vec2> position = std::nullopt;  ///< In board space.
    float opacity = 1;
    bool completed = false;
    std::optional<double> demo_seconds = std::nullopt;  ///< If it is set, a little board shows how to tilt.
};

/// The place at which the keys, the right stick or the mouse would dig, press or cut.
struct Cursor {
    Vec2 position;  ///< In board space.
    float radius;   ///< The spade's, or 0 if there is nothing to dig.
    bool is_down;
};

/// One of the few buttons that lie over the world.
struct RoundButton {
    Icon icon;
    Button button{};
};

/// The options for one frame: what the HUD shows, and how the board is viewed.
struct FrameOptions {
    static constexpr double hint_seconds = 8;  ///< How long a level's hint stays visible.

    std::string chapter;
    double seconds = 0;
    float hint_opacity = 1;
    level::Outcome outcome = level::Outcome::playing;
    float banner_opacity = 1;
    float banner_room =
        0;  ///< From 0 to 1: how far the board has moved aside, so that all of it stays visible.
    bool shows_name = true;  ///< Otherwise the name comes before the level's hint, and fades with it.
    bool shows_clock = true;
    bool shows_tilt = false;
    std::optional<RoundButton> pause_button = RoundButton{Icon::pause};
    std::optional<RoundButton> rewind_button = RoundButton{Icon::rewind};
    std::vector<Button> buttons{};
    std::vector<Button> banner_buttons{};
    std::optional<RoundButton> zoom_button = std::nullopt;
    Prompt prompt{};
    /// This is set while the player rewinds. It holds how much further the rewind can go.
    std::optional<double> rewind_seconds_left = std::nullopt;
    std::optional<Segment> drag = std::nullopt;  ///< In points.
    float drag_radius = 0;                       ///< The drag distance that gives the full tilt.
    std::optional<Cursor> cursor = std::nullopt;
    std::optional<FrameProfile> profile = std::nullopt;
    HudMode hud_mode = HudMode::game;
    DisplayOptions display{};
    level::Tilt fixed_tilt{0};  ///< The angle at which a board that does not lean is drawn.
    double pitch = 0;  ///< In degrees. It tips the far edge of a tray away, as if it were seen from a chair.
    std::optional<Aabb> view_bounds =
        std::nullopt;            ///< The part of the board to show. The default is all of it.
    PlaybackBar playback_bar{};  ///< Only HudMode::viewer uses it.
    Note note{};
    /// If this is set, the board is drawn flat and level with its origin here, and is not fitted to the
    /// window.
    std::optional<Framing> framing = std::nullopt;
    std::optional<View3dParams> view3d = std::nullopt;  ///< If this is set, the board is shown in 3D.
    const Catalogue* pack_words = nullptr;              ///< The translations that came with the level.
};

/// Draws a note near the top of the window.
void draw_note(gfx::Canvas& canvas, const Note& note);

}  // namespace slosh::render
