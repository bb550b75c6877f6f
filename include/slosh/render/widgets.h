#pragma once

#include "slosh/render/canvas.h"

namespace slosh {

enum class Icon : std::uint8_t {
    none,
    rewind,
    restart,
    hint,
    pause,
    cube,
    camera,
    play,
    back,
    next,
    tick,
    drop,
    clock,
    star,
    lock,
    pencil,
    ball,
    crate,
    eraser,
    mouse,
    finger,
    stick,
    phone  ///< The ways to tilt.
};

/// It is about 20 points across, times `scale`.
void draw_icon(Canvas& canvas, Icon icon, Vec2 centre, Colour colour, float scale = 1);

/// What to press: the name on a key, or else a picture.
struct Cap {
    std::string name;
    Icon icon = Icon::none;
};

struct Button {
    std::string label;
    Cap cap{};
    bool lit = false;  ///< Under the pointer, or at work.
};

Box centred(Vec2 centre, Vec2 size);

/// Keeps words readable where a corner of the board swings under them.
void draw_plate(Canvas& canvas, const Box& box, float opacity = 1);

/// For what must be read before all else.
void draw_panel(Canvas& canvas, const Box& box, Colour edge, float opacity = 1);

float width_of(const Canvas& canvas, const Cap& cap);
void draw_cap(Canvas& canvas, const Cap& cap, Vec2 centre, float opacity = 1);

/// The cap goes beside the label, or above it where the box is narrow.
void draw_button(Canvas& canvas, const Box& box, const Button& button, float opacity = 1);

void draw_medal(Canvas& canvas, std::size_t medal, Vec2 centre, float radius, bool earned);

/// Lines of text from a baseline down. Returns the next baseline.
float draw_lines(Canvas& canvas, const std::vector<std::string>& lines, Vec2 at, const TextStyle& style);
float line_height_of(const TextStyle& style);
float width_of(const Canvas& canvas, const std::vector<std::string>& lines, const TextStyle& style);

inline constexpr double fade_seconds = 0.3;

/// The opacity of what has been showing for so long.
float fade_in(double seconds);

/// As in 1:05.3, rounded down.
std::string clock_text(double seconds);

}  // namespace slosh
