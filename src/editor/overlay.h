#pragma once

#include "gui.h"
#include "workbench.h"

namespace slosh {

/// Draws lines and markers over the board, in the current panel. Positions are in metres, radii in ems, and
/// line widths in points.
class Overlay {
public:
    explicit Overlay(const Vantage& vantage) : vantage_(vantage), list_(*ImGui::GetWindowDrawList()) {}

    void line(Vec2 from, Vec2 to, Colour colour, float width = 1) const;
    void outline(const Outline& loops, Colour colour, float width = 1) const;
    void likeness(const Likeness& one, Colour colour, float width = 1) const;
    void dot(Vec2 at, float radius, Colour colour) const;
    void ring(Vec2 at, float radius, Colour colour) const;
    void square(Vec2 at, float radius, Colour colour) const;

    /// Draws text on a rounded background, centred on a position.
    void tag(Vec2 at, const std::string& text, Colour colour) const;

private:
    ImVec2 place(Vec2 point) const { return im(vantage_.to_screen(point)); }

    const Vantage& vantage_;
    ImDrawList& list_;
};

/// Draws the grid, the outlines of elements, the flow trace and the problem markers.
void draw_overlay(const Workbench& bench, bool pointing);

}  // namespace slosh
