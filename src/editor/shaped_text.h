#pragma once

#include "slosh/gfx/canvas.h"

#include <deque>

struct ImDrawCmd;
struct ImDrawList;

namespace slosh::editor {

/// Draws the text in a panel that Dear ImGui cannot, as it has one font and does not shape or reorder
/// letters.
class ShapedTextLayer {
public:
    /// Returns the layer of the present Dear ImGui context.
    static ShapedTextLayer& current();

    static bool is_needed_for(std::string_view text);

    /// Call this at the start of each frame.
    void begin(gfx::Canvas& canvas);

    /// Draws one line in a box of the present window.
    void draw_line(std::string_view text, const Aabb& box, gfx::Colour colour);

    /// Adds the text to the present window as an item.
    void show_wrapped(std::string_view text, float width);

private:
    struct Line {
        std::string text;
        Vec2 start;
        Aabb clip;
        gfx::TextStyle style;
    };

    static void render(const ImDrawList* list, const ImDrawCmd* command);

    gfx::Canvas* canvas_ = nullptr;
    std::deque<Line> lines_;  ///< Dear ImGui keeps pointers to them until it has drawn the frame.
};

/// Works like `ImGui::InputText`, in any script. While the text is being typed, it is shown under the field,
/// with its cursor.
bool text_field(const char* label, std::string& text);

}  // namespace slosh::editor
