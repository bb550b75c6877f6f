#pragma once

#include "editor/editor_state.h"
#include "editor/gui.h"

namespace slosh::editor {

/// Draws lines and markers over the board, in the current panel. Positions are in metres, radii in ems, and
/// line widths in points.
class Overlay {
public:
    explicit Overlay(const EditorCamera& camera) : camera_(camera), draw_list_(*ImGui::GetWindowDrawList()) {}

    void line(Vec2 from, Vec2 to, gfx::Colour colour, float width = 1) const;
    void outline(const geometry::Outline& loops, gfx::Colour colour, float width = 1) const;
    void pick_shape(const document::PickShape& shape, gfx::Colour colour, float width = 1) const;
    void dot(Vec2 at, float radius, gfx::Colour colour) const;
    void ring(Vec2 at, float radius, gfx::Colour colour) const;
    void square(Vec2 at, float radius, gfx::Colour colour) const;
    void dim_outside(const Aabb& box) const;

    /// Draws text on a rounded background, centred on a position.
    void label(Vec2 at, const std::string& text, gfx::Colour colour) const;

private:
    ImVec2 to_screen(Vec2 point) const { return to_imgui(camera_.to_screen(point)); }

    const EditorCamera& camera_;
    ImDrawList& draw_list_;
};

/// Draws the grid, the outlines of elements, the flow trace and the problem markers.
void draw_overlay(const EditorState& state, bool show_tooltips);

}  // namespace slosh::editor
