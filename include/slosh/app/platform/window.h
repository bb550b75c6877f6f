#pragma once

#include "slosh/render/renderer.h"

#include <memory>
#include <string>

struct SDL_Window;

namespace slosh::app {

/// Owns SDL, a window, and an OpenGL context that stays current for this object's lifetime.
class Window {
public:
    enum class Kind { on_screen, offscreen };

    /// An offscreen window needs no display.
    explicit Window(Kind kind);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    gfx::Pixels size() const;

    /// Returns the number of pixels per unit of mouse coordinates. It is above 1 on a high-DPI display.
    float density() const;

    void set_title(const std::string& title);
    void set_full_screen(bool full);
    void present();

private:
    /// Initialises SDL's video subsystem, and shuts SDL down when it is destroyed.
    struct SdlVideo {
        explicit SdlVideo(Kind kind);
        ~SdlVideo();
        SdlVideo(const SdlVideo&) = delete;
        SdlVideo& operator=(const SdlVideo&) = delete;
    };

    SdlVideo video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> gl_context_;
};

}  // namespace slosh::app
