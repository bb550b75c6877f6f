#pragma once

#include "slosh/core/vec.h"

#include <cstddef>
#include <cstdint>

namespace slosh {

/// Selects the HUD that surrounds the board.
enum class Dress : std::uint8_t {
    game,
    viewer,
    title,
    sandbox,
    bare,  ///< One status line.
    tile   ///< No HUD.
};

/// The player's display preferences, and the pixel density of the display.
struct Manner {
    /// Pixels per unit of the window system. Touch targets are sized in those units.
    float density =
        1;
    bool large_text = false;
    bool still = false;     ///< The board does not lean.
    bool calm = false;      ///< Purely decorative motion is left out.
    bool patterns = false;  ///< Each liquid is drawn with its own pattern.
    bool vectors = false;   ///< The liquid's contours are traced and drawn as paths.
};

/// Divides the window between the board and the HUD. All positions are measured from the top left.
struct Layout {
    /// The size of a touch target, in points. A finger needs 44 window units, and a point is at least 0.88
    /// units on any phone.
    static constexpr float touch_size = 50;
    static constexpr std::size_t tool_count = 15;

    // These fields are in pixels.
    Vec2 window;
    float point;  ///< Text and margins are measured in points.
    Box stage;    ///< The board fits in this box while it is level.
    Box wings;    ///< The board's corners stay in this box while it leans.

    // These fields are in points.
    Vec2 size;
    bool narrow;  ///< The gauge goes below the title, and the buttons in a row.
    bool low;     ///< The window has little height, like a phone in landscape.
    float margin;
    Dress dress;
    Box timeline;  ///< Only the replay viewer has a timeline.
    Box menu;      ///< It holds the title screen's buttons or the sandbox's tools.

    explicit Layout(Vec2 window_size, Dress its_dress = Dress::game, const Manner& manner = {});

    /// Returns the box of one of the `count` buttons beside the board.
    Box button(std::size_t index, std::size_t count) const;

    /// Returns the box of a dialog. On a phone in portrait it is at the bottom, near the thumb and clear of
    /// the board. Otherwise it is on the left if `side` is -1, and on the right if `side` is 1.
    Box dialog(Vec2 wanted, float side = 0) const;

    /// Returns the box of the banner that shows at the end of a level.
    Box banner() const;
    Box banner_button(std::size_t index) const;

private:
    void set_stage(const Box& level, const Box& leaning);
    void dress_title();
    std::size_t tools_in_a_row() const;
};

/// Divides a row into `count` equal cells with gaps between them, and returns the cell at `index`.
Box cell_of(const Box& row, std::size_t index, std::size_t count, float gap);

}  // namespace slosh
