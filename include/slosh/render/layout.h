#pragma once

#include "slosh/core/vec.h"

#include <cstddef>
#include <cstdint>

namespace slosh {

/// What surrounds the board.
enum class Dress : std::uint8_t {
    game,
    viewer,
    title,
    sandbox,
    bare,  ///< One line of figures.
    tile   ///< Nothing.
};

/// How the player likes things shown, and on what.
struct Manner {
    float density =
        1;  ///< Pixels for one of the window system's units, which is about what a finger judges by.
    bool large_text = false;
    bool still = false;     ///< The board does not lean.
    bool calm = false;      ///< Nothing flies about that is only for show.
    bool patterns = false;  ///< Each liquid has one.
    bool vectors = false;   ///< The liquid is traced, and drawn as paths.
};

/// How the window is shared between the board and what is around it. All counts from the top left.
struct Layout {
    /// A finger needs 44 units, and a point is not less than 0.88 of one on any phone.
    static constexpr float touch_size = 50;
    static constexpr std::size_t tool_count = 15;

    // In pixels.
    Vec2 window;
    float point;  ///< One unit of text and margins.
    Box stage;    ///< For the board while it is level,
    Box wings;    ///< and for its corners when it leans.

    // In points.
    Vec2 size;
    bool narrow;  ///< The gauge goes below the title, and the buttons in a row.
    bool low;     ///< As a phone on its side.
    float margin;
    Dress dress;
    Box timeline;  ///< Where the viewer has one.
    Box menu;      ///< For the title's buttons, or the sandbox's tools.

    explicit Layout(Vec2 window_size, Dress its_dress = Dress::game, const Manner& manner = {});

    /// One of those beside the board.
    Box button(std::size_t index, std::size_t count) const;

    /// On an upright phone it is at the foot, under the thumb and clear of the board.
    /// Elsewhere it is at the left for a `side` of -1, and at the right for 1.
    Box dialog(Vec2 wanted, float side = 0) const;

    /// For the end of a level.
    Box banner() const;
    Box banner_button(std::size_t index) const;

private:
    void set_stage(const Box& level, const Box& leaning);
    void dress_title();
    std::size_t tools_in_a_row() const;
};

/// One of `count` equal parts of a row, with gaps between.
Box cell_of(const Box& row, std::size_t index, std::size_t count, float gap);

}  // namespace slosh
