#pragma once

#include "app/ui/menu_builder.h"

namespace slosh::app {

/// Lays out a toy's viewport and a list of controls. The list is beside the viewport, or below it on a
/// portrait screen.
class ToyPanel {
public:
    /// `rows` is the number of rows in the list. If `aspect` is given, the list also gets the space that a
    /// viewport of that aspect ratio cannot use.
    ToyPanel(const render::Layout& layout, int rows, float aspect = 0);

    const Aabb& viewport() const { return viewport_; }

    /// Draws the back button, which is the first widget, and the title, and then begins the list. Returns
    /// whether the player asked to leave.
    bool begin(const MenuBuilder& menu, std::string_view title);
    Aabb next_row();
    void end(const MenuBuilder& menu) const;

private:
    Aabb viewport_;
    Aabb list_;
    float height_;
    float top_ = 0;
    float next_y_ = 0;
};

}  // namespace slosh::app
