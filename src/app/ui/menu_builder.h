#pragma once

#include "app/ui/ui.h"
#include "slosh/render/hud/layout.h"
#include "slosh/render/hud/widgets.h"

namespace slosh::app {

/// The immediate-mode widgets of the menus. Each call draws a widget and reports what the player did to it.
struct MenuBuilder {
    static constexpr float row_height = 56;  ///< The distance from one button to the next.
    static constexpr float header_height = 72;

    gfx::Canvas& canvas;
    Ui& ui;
    const render::Layout& layout;
    Command command;

    enum class Emphasis : std::uint8_t { normal, primary };

    /// Darkens what is behind a dialog.
    void dim(float opacity = 1) const;

    /// Draws the background of a widget, which shows its focus.
    void draw_background(const Aabb& box, const WidgetState& widget,
                         gfx::Colour colour = render::palette::glass) const;

    bool button(std::string_view label, const Aabb& box, Emphasis emphasis = Emphasis::normal) const;

    bool icon_button(render::Icon icon, const Aabb& box) const;

    /// Draws a title and a back button, which is the first widget. Returns whether the player asked to go
    /// back. The title keeps clear of `reserved_width` at the right.
    bool header(std::string_view title, float width, float reserved_width = 0) const;

    /// Begins a scrolling list of this size under the header. Returns the box of the whole list.
    Aabb begin_list(float width, float height) const;
    void end_list(const Aabb& list, float shown_from = header_height) const;

    void heading(std::string_view text, Vec2 at) const;
    void toggle(std::string_view label, const Aabb& box, bool& value) const;

    /// Shows a value between two arrows. Returns the number of steps by which the player changed it.
    int stepper(std::string_view label, std::string_view value, const Aabb& box, bool can_lower,
                bool can_raise) const;

    /// Shows one of several choices. Returns whether it was clicked.
    bool choice_row(std::string_view label, const Aabb& box, bool is_chosen) const;

    /// Shows a row with a label, and a value at its end. Returns whether it was clicked.
    bool link_row(std::string_view label, std::string_view value, const Aabb& box) const;

private:
    Aabb column(float width) const;
    void draw_label(const Aabb& box, std::string_view label, float reserved_width) const;
};

}  // namespace slosh::app
