#pragma once

#include "page.h"

namespace slosh {

/// Lays out a toy's viewport and a list of controls. The list is beside the viewport, or below it on a
/// portrait screen.
class Console {
public:
    /// `rows` is the number of rows in the list. If `aspect` is given, the list also gets the space that a
    /// viewport of that aspect ratio cannot use.
    Console(const Layout& layout, int rows, float aspect = 0);

    const Box& stage() const { return stage_; }

    /// Draws the back button, which is the first widget, and the title, and then begins the list. Returns
    /// whether the player asked to leave.
    bool begin(const Page& page, std::string_view title);
    Box row();
    void end(const Page& page) const;

private:
    Box stage_;
    Box list_;
    float height_;
    float top_ = 0;
    float next_ = 0;
};

}  // namespace slosh
