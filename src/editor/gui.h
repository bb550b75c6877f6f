#pragma once

#include "editor/shaped_text.h"
#include "slosh/base/vec.h"
#include "slosh/render/palette.h"

#include <imgui.h>

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

union SDL_Event;

namespace slosh::editor {

/// A key press with its modifiers.
struct Keystroke {
    int key = 0;  ///< An SDL key code.
    bool control = false;
    bool shift = false;

    bool operator==(const Keystroke&) const = default;
};

/// The input of one frame that the editor handles itself, outside Dear ImGui.
struct FrameInput {
    Keystroke keystroke;
    std::string dropped_file;
    bool closed = false;      ///< The user pressed the window's close button.
    bool terminated = false;  ///< The system is ending the program, and will not wait for a dialog.
};

/// Runs Dear ImGui in the window whose OpenGL context is current.
class Gui {
public:
    Gui(const std::filesystem::path& data_directory, float density);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// Starts a frame and returns its input. When the editor is idle, this first waits briefly for an event.
    FrameInput begin_frame(gfx::Canvas& canvas);
    static void draw();

    /// Returns whether input events are waiting for the next frame.
    static bool has_pending_events();

    /// Releases all keys and buttons. Call it after other code has read the event queue, because that code
    /// may have consumed a release event.
    void release_all();

private:
    bool handle_event(const SDL_Event& event, FrameInput& input);

    std::string font_;
    ShapedTextLayer shaped_text_;
    int frames_until_idle_ = 0;
    ImVec2 pointer_{-1e6f, -1e6f};
    std::array<bool, 3> buttons_{};
    int modifiers_ = 0;
};

inline ImVec2 to_imgui(Vec2 v) {
    return {v.x, v.y};
}

inline Vec2 from_imgui(ImVec2 v) {
    return {v.x, v.y};
}

inline ImVec4 imgui_colour(gfx::Colour colour) {
    return {colour.r, colour.g, colour.b, colour.a};
}

inline ImU32 packed_colour(gfx::Colour colour, float opacity = 1) {
    return ImGui::ColorConvertFloat4ToU32(imgui_colour(gfx::faded(colour, opacity)));
}

/// Returns the font size, which is the unit of length for the layout.
inline float em() {
    return ImGui::GetFontSize();
}

/// Shows text, wrapped to the width of the panel.
void show_text(std::string_view text, gfx::Colour colour = render::palette::cream);
void show_heading(std::string_view text);

/// Shows a tooltip while the pointer is over the previous widget.
void show_tooltip(std::string_view text);

/// Makes the user's text safe as a label. Dear ImGui would otherwise hide everything after "##".
std::string escape_label(std::string text);

/// Begins a panel with a fixed position and size. The caller must end it with `ImGui::End`.
void begin_panel(const char* name, const Aabb& box, ImGuiWindowFlags flags = 0);

}  // namespace slosh::editor
