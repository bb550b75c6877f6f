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

struct Keystroke {
    int key = 0;  ///< As SDL has them.
    bool control = false;
    bool shift = false;

    bool operator==(const Keystroke&) const = default;
};

/// What came from the system for one frame, beside what Dear ImGui took.
struct News {
    Keystroke stroke;
    std::string dropped_file;
    bool closed = false;      ///< The window's button.
    bool terminated = false;  ///< By the system, which will not wait for an answer.
};

/// Dear ImGui, in the window whose OpenGL context is current.
class Gui {
public:
    Gui(const std::filesystem::path& data, float density);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// With nothing to do, it waits a moment for an event.
    News begin();
    static void draw();

    /// Whether events are waiting for the next frame.
    static bool is_behind();

    /// For after another has read the events, and so may have taken a release.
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

/// The unit of the layout.
inline float em() {
    return ImGui::GetFontSize();
}

/// Wrapped.
void write(std::string_view text, Colour colour = palette::cream);
void write_heading(std::string_view text);

/// For the last item.
void explain(std::string_view text);

/// A user's words as a label, in which Dear ImGui would hide what follows ##.
std::string as_label(std::string text);

/// A panel that stays where it is put. It must be followed by `ImGui::End`.
void begin_pane(const char* name, const Box& box, ImGuiWindowFlags flags = 0);

}  // namespace slosh
