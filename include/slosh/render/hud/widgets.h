#pragma once

#include "slosh/gfx/canvas.h"
#include "slosh/render/palette.h"

namespace slosh::render {

enum class Icon : std::uint8_t {
    none,
    rewind,
    forward,
    step_back,
    step_forward,
    undo,
    bin,
    download,
    restart,
    hint,
    pause,
    cube,
    camera,
    play,
    back,
    next,
    check_mark,
    drop,
    clock,
    star,
    lock,
    pencil,
    ball,
    crate,
    eraser,
    spade,
    heap,
    rope,
    tap,
    bubbles,
    zoom_in,
    zoom_out,
    globe,
    mouse,
    finger,
    joystick,
    phone  ///< The last four icons stand for the ways to tilt.
};

/// Draws an icon that is about 20 points wide, multiplied by `scale`.
void draw_icon(gfx::Canvas& canvas, Icon icon, Vec2 centre, gfx::Colour colour, float scale = 1);

/// Shows what to press: a key with a name on it, or an icon if the name is empty.
struct KeyIcon {
    std::string name;
    Icon icon = Icon::none;
};

struct Button {
    std::string label;
    KeyIcon key{};
    bool highlighted = false;  ///< The pointer is over it, or its action is running.
};

Aabb centred(Vec2 centre, Vec2 size);

/// Draws a dark backing, which keeps text readable when a corner of the board swings under it.
void draw_backing(gfx::Canvas& canvas, const Aabb& box, float opacity = 1);

/// Draws a nearly opaque panel with a coloured edge, for the most important messages.
void draw_panel(gfx::Canvas& canvas, const Aabb& box, gfx::Colour edge_colour, float opacity = 1);

/// Draws a slate in a wooden frame.
void draw_dialog(gfx::Canvas& canvas, const Aabb& box, float opacity = 1);

float width_of(const gfx::Canvas& canvas, const KeyIcon& key);
void draw_key_icon(gfx::Canvas& canvas, const KeyIcon& key, Vec2 centre, float opacity = 1);

/// Draws a button. The key icon goes beside the label, or above it if the box is narrow.
void draw_button(gfx::Canvas& canvas, const Aabb& box, const Button& button, float opacity = 1);

void draw_medal(gfx::Canvas& canvas, std::size_t medal, Vec2 centre, float radius, bool earned);

/// Draws text in a given width, as languages differ much in length. Text that is too long is made smaller,
/// and is wrapped if it may be. It is shortened only if that is not enough. `at` is on the baseline of a
/// single line.
void draw_fitted(gfx::Canvas& canvas, std::string_view text, Vec2 at, gfx::TextStyle style, float width,
                 std::size_t max_lines = 1);

/// Draws lines of text, with the first baseline at `at`. Returns the y of the next baseline.
float draw_lines(gfx::Canvas& canvas, const std::vector<std::string>& lines, Vec2 at,
                 const gfx::TextStyle& style);
float line_height_of(const gfx::TextStyle& style);
float width_of(const gfx::Canvas& canvas, const std::vector<std::string>& lines, const gfx::TextStyle& style);

inline constexpr double fade_seconds = 0.3;

/// Returns the opacity of something that appeared `seconds` ago.
float fade_in(double seconds);

/// Formats a time such as 1:05.3, rounded down.
std::string format_clock(double seconds);

}  // namespace slosh::render
