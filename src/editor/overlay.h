#pragma once

#include "gui.h"
#include "workbench.h"

namespace slosh {

/// Draws over the board, in the present pane. Places are in metres, sizes in ems, and the widths of lines in
/// points.
class Overlay {
public:
    explicit Overlay(const Vantage& vantage) : vantage_(vantage), list_(*ImGui::GetWindowDrawList()) {}

    void line(Vec2 from, Vec2 to, Colour colour, float width = 1) const;
    void outline(const Outline& loops, Colour colour, float width = 1) const;
    void likeness(const Likeness& one, Colour colour, float width = 1) const;
    void dot(Vec2 at, float radius, Colour colour) const;
    void ring(Vec2 at, float radius, Colour colour) const;
    void square(Vec2 at, float radius, Colour colour) const;

    /// Words on a plate, about a place.
    void tag(Vec2 at, const std::string& text, Colour colour) const;

private:
    ImVec2 place(Vec2 point) const { return im(vantage_.to_screen(point)); }

    const Vantage& vantage_;
    ImDrawList& list_;
};

/// The grid, the outlines of things, the liquid's trail, and the marks of problems.
void draw_overlay(const Workbench& bench, bool pointing);

}  // namespace slosh
