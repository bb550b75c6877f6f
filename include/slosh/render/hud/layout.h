#pragma once

#include "slosh/base/vec.h"

#include <cstddef>
#include <cstdint>

namespace slosh::render {

/// Selects the HUD that surrounds the board.
enum class HudMode : std::uint8_t {
    game,
    viewer,
    title,
    sandbox,
    minimal,  ///< One status line.
    none      ///< No HUD.
};

/// The player's display preferences, and the pixel density of the display.
struct DisplayOptions {
    /// Pixels per unit of the window system. Touch targets are sized in those units.
    float pixel_density = 1;
    bool large_text = false;
    bool fixed_board = false;     ///< The board does not lean.
    bool reduced_motion = false;  ///< Purely decorative motion is left out.
    bool patterns = false;        ///< Each liquid is drawn with its own pattern.
    bool vector_style = false;    ///< The liquid's contours are traced and drawn as paths.
    bool all_logic = false;       ///< Every signal has its wires and its badge.
};

/// Divides the window between the board and the HUD. All positions are measured from the top left.
struct Layout {
    /// The size of a touch target, in points. A finger needs 44 window units, and a point is at least 0.88
    /// units on any phone.
    static constexpr float touch_size = 50;
    static constexpr std::size_t other_tool_count = 15;  ///< The sandbox also has a tool for each liquid.

    // These fields are in pixels.
    Vec2 window;
    float pixels_per_point;  ///< Text and margins are measured in points.
    Aabb viewport;           ///< The board fits in this box while it is level.
    Aabb max_viewport;       ///< The board's corners stay in this box while it leans.

    // These fields are in points.
    Vec2 size;
    bool is_narrow;  ///< The HUD goes above and below the board, and not beside it.
    bool is_short;   ///< The window has little height, like a phone in landscape.
    float margin;
    HudMode hud_mode;
    bool turns_trays = false;  ///< See `is_turned`.
    bool has_fixed_board;
    Aabb timeline;  ///< Only the replay viewer has a timeline.
    Aabb menu;      ///< It holds the title screen's buttons or the sandbox's tools.

    explicit Layout(Vec2 window_size, HudMode mode = HudMode::game, const DisplayOptions& display = {});

    /// Returns the box of one of the `count` buttons beside the board.
    Aabb button(std::size_t index, std::size_t count) const;

    /// Returns the box of a dialog. On a phone in portrait it is at the bottom, near the thumb and clear of
    /// the board. Otherwise it is on the left if `side` is -1, and on the right if `side` is 1.
    Aabb dialog(Vec2 preferred_size, float side = 0) const;

    /// Returns the box of the banner that shows at the end of a level.
    Aabb banner() const;
    Aabb banner_button(std::size_t index) const;

    /// Moves the viewports out from under the banner. `progress` goes from 0 to 1.
    void make_room_for_banner(float progress);

    static Aabb pause_button();
    Aabb rewind_button() const;

    /// Returns the box of the button that shows the whole board.
    static Aabb zoom_button();

    /// Returns the box of the viewer's button that starts the level.
    Aabb play_level_button() const;

private:
    void set_viewports(const Aabb& at_rest, const Aabb& tilted);
    void lay_out_title();
    std::size_t tools_per_row() const;
};

/// Divides a row into `count` equal cells with gaps between them, and returns the cell at `index`.
Aabb row_cell(const Aabb& row, std::size_t index, std::size_t count, float gap);

}  // namespace slosh::render
