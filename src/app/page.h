#pragma once

#include "slosh/render/layout.h"
#include "slosh/render/widgets.h"
#include "ui.h"

namespace slosh {

/// The parts of menus. Each draws itself, and says what the player did to it.
struct Page {
    static constexpr float row = 56;  ///< From one button to the next.
    static constexpr float header_height = 72;

    Canvas& canvas;
    Ui& ui;
    const Layout& layout;
    Command command;

    enum class Rank : std::uint8_t { plain, first };

    /// Darkens what is behind a dialog.
    void dim(float opacity = 1) const;

    /// The ground of any spot, which shows its focus.
    void ground(const Box& box, const Spot& spot, Colour colour = palette::glass) const;

    bool button(std::string_view label, const Box& box, Rank rank = Rank::plain) const;

    /// A title, and a way back, which is the first spot. Returns whether that was taken.
    bool header(std::string_view title, float width) const;

    /// A page of this width under the header, which scrolls. Returns a box from its top to its end.
    Box begin_list(float width, float height) const;
    void end_list(const Box& list, float shown_from = header_height) const;

    void heading(std::string_view words, Vec2 at) const;
    void toggle(std::string_view label, const Box& box, bool& value) const;

    /// Returns the steps that it was turned by.
    int dial(std::string_view label, std::string_view value, const Box& box, bool can_lower,
             bool can_raise) const;

    /// A row with a label, and a value at its end.
    bool entry(std::string_view label, std::string_view value, const Box& box) const;

private:
    Box column(float width) const;
    void label_in(const Box& box, std::string_view label, float taken) const;
};

}  // namespace slosh
