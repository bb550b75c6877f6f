#pragma once

#include "slosh/render/moment.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

namespace slosh {

using Pixels = glm::ivec2;

/// Rows of red, green and blue bytes, from the top.
struct Picture {
    Pixels size{0};
    std::vector<std::uint8_t> rgb;

    void write_png(const std::filesystem::path& file) const;
};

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

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace slosh
