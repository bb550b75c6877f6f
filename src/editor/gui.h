#pragma once

#include "slosh/core/vec.h"
#include "slosh/render/palette.h"

#include <imgui.h>

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

union SDL_Event;

namespace slosh {

/// A key press with its modifiers.
struct Keystroke {
    int key = 0;  ///< An SDL key code.
    bool control = false;
    bool shift = false;

    bool operator==(const Keystroke&) const = default;
};

/// The input of one frame that the editor handles itself, outside Dear ImGui.
struct News {
    Keystroke stroke;
    std::string dropped_file;
    bool closed = false;      ///< The user pressed the window's close button.
    bool terminated = false;  ///< The system is ending the program, and will not wait for a dialog.
};

/// Runs Dear ImGui in the window whose OpenGL context is current.
class Gui {
public:
    Gui(const std::filesystem::path& data, float density);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// Starts a frame and returns its input. When the editor is idle, this first waits briefly for an event.
    News begin();
    static void draw();

    /// Returns whether input events are waiting for the next frame.
    static bool is_behind();

    /// Releases all keys and buttons. Call it after other code has read the event queue, because that code
    /// may have consumed a release event.
    void let_go();

private:
    bool handle(const SDL_Event& event, News& news);

    std::string font_;
    int lively_frames_ = 0;
    ImVec2 pointer_{-1e6f, -1e6f};
    std::array<bool, 3> buttons_{};
    int modifiers_ = 0;
};

inline ImVec2 im(Vec2 v) {
    return {v.x, v.y};
}

inline Vec2 vec(ImVec2 v) {
    return {v.x, v.y};
}

inline ImVec4 tint(Colour colour) {
    return {colour.r, colour.g, colour.b, colour.a};
}

inline ImU32 ink(Colour colour, float opacity = 1) {
    return ImGui::ColorConvertFloat4ToU32(tint(faded(colour, opacity)));
}

/// Returns the font size, which is the unit of length for the layout.
inline float em() {
    return ImGui::GetFontSize();
}

/// Shows text, wrapped to the width of the panel.
void write(std::string_view text, Colour colour = palette::cream);
void write_heading(std::string_view text);

/// Shows a tooltip while the pointer is over the previous widget.
void explain(std::string_view text);

/// Makes the user's text safe as a label. Dear ImGui would otherwise hide everything after "##".
std::string as_label(std::string text);

/// Begins a panel with a fixed position and size. The caller must end it with `ImGui::End`.
void begin_pane(const char* name, const Box& box, ImGuiWindowFlags flags = 0);

}  // namespace slosh
