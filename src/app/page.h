#pragma once

#include "slosh/render/layout.h"
#include "slosh/render/widgets.h"
#include "ui.h"

namespace slosh {

/// The immediate-mode widgets of the menus. Each call draws a widget and reports what the player did to it.
struct Page {
    static constexpr float row = 56;  ///< The distance from one button to the next.
    static constexpr float header_height = 72;

    Canvas& canvas;
    Ui& ui;
    const Layout& layout;
    Command command;

    enum class Rank : std::uint8_t { plain, first };

    /// Darkens what is behind a dialog.
    void dim(float opacity = 1) const;

    /// Draws the background of a widget, which shows its focus.
    void ground(const Box& box, const Spot& spot, Colour colour = palette::glass) const;

    bool button(std::string_view label, const Box& box, Rank rank = Rank::plain) const;

    /// Draws a title and a back button, which is the first widget. Returns whether the player asked to go
    /// back.
    bool header(std::string_view title, float width) const;

    /// Begins a scrolling list of this size under the header. Returns the box of the whole list.
    Box begin_list(float width, float height) const;
    void end_list(const Box& list, float shown_from = header_height) const;

    void heading(std::string_view words, Vec2 at) const;
    void toggle(std::string_view label, const Box& box, bool& value) const;

    /// Shows a value between two arrows. Returns the number of steps by which the player changed it.
    int dial(std::string_view label, std::string_view value, const Box& box, bool can_lower,
             bool can_raise) const;

    /// Shows a row with a label, and a value at its end. Returns whether it was clicked.
    bool entry(std::string_view label, std::string_view value, const Box& box) const;

private:
    Box column(float width) const;
    void label_in(const Box& box, std::string_view label, float taken) const;
};

}  // namespace slosh
