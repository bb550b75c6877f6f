#pragma once

#include "slosh/render/renderer.h"

#include <memory>
#include <string>

struct SDL_Window;

namespace slosh {

/// SDL, a window, and an OpenGL context that is current for as long as this lives.
class Window {
public:
    enum class Kind { on_screen, unseen };

    /// An unseen one needs no display.
    explicit Window(Kind kind);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    Pixels size() const;

    /// Pixels for one of the mouse's units. It is over 1 on a dense display.
    float density() const;

    void set_title(const std::string& title);
    void set_full_screen(bool full);
    void present();

private:
    struct Video {
        explicit Video(Kind kind);
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    Video video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
};

}  // namespace slosh
