#pragma once

#include "slosh/render/moment.h"
#include "slosh/render/picture.h"

#include <filesystem>
#include <memory>
#include <span>

namespace slosh {

/// Finds OpenGL's functions for the current context. Comes before any other use of this part.
void load_opengl(void* (*find)(const char* name));

/// Draws a level as the player sees it, with OpenGL 3.3.
class Renderer {
public:
    /// `data` holds `assets` and `shaders`.
    explicit Renderer(const std::filesystem::path& data);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Prepares to draw this simulation's level.
    void show(const Simulation& simulation);

    /// To the window.
    void draw(const Moment& moment, const Caption& caption, Pixels size, Stopwatch* stopwatch);

    Picture photograph(const Moment& moment, const Caption& caption, Pixels size);

    /// Words alone, to go beside photographs.
    Picture card(const std::string& title, std::span<const Note> lines, Pixels size);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace slosh
