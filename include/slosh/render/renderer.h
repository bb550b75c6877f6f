#pragma once

#include "slosh/render/moment.h"
#include "slosh/render/picture.h"

#include <filesystem>
#include <memory>
#include <span>

namespace slosh {

/// Loads the OpenGL functions for the current context. Call this before any other rendering function.
void load_opengl(void* (*find)(const char* name));

struct Tableau;

/// A level that is prepared for drawing. Use it only with render states from one simulation.
class Scene {
public:
    explicit Scene(const Simulation& simulation, float detail = 1);
    ~Scene();
    Scene(Scene&& other) noexcept;
    Scene& operator=(Scene&& other) noexcept;

    float detail() const { return detail_; }
    Vec2 place_of_signal(std::size_t index) const;

    /// Returns how many samples per pixel the 3D image has accumulated so far.
    int samples() const;

private:
    friend class Renderer;

    float detail_;
    int context_ = 0;  ///< The OpenGL context in which it was last drawn.
    std::unique_ptr<Tableau> tableau_;
};

/// Returns the transform that `Renderer::draw` uses. In 3D it applies to the front plane of the walls.
glm::mat4 board_to_clip(const Level& level, const Moment& moment, const Caption& caption,
                        const Layout& layout);

/// Draws a level as the player sees it, with OpenGL 3.3.
class Renderer {
public:
    /// `data_dir` must contain the folders `assets` and `shaders`.
    explicit Renderer(const std::filesystem::path& data);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Call this when a lost OpenGL context has been restored. All earlier scenes and GPU images must then be
    /// created again.
    void renew();
    int context() const { return context_; }
    bool can_draw(const Scene& scene) const { return scene.context_ == context_; }

    /// Returns whether this 3D view can be drawn without waiting for its shader, which takes many seconds to
    /// compile in browsers on Windows. If not, the shader is being compiled in the background.
    bool prepare_3d(const Level& level, const Outlook& outlook);

    // Both draw functions fill the whole window. The canvas may then draw over the result.
    void draw(Scene& scene, const Moment& moment, const Caption& caption, Pixels size, Stopwatch* stopwatch);
    void draw_backdrop(Pixels size);
    Canvas& canvas();

    /// Call this for a state that is not drawn, so that the ink that the GPU simulates keeps up.
    void follow(Scene& scene, const Moment& moment);

    Picture photograph(Scene& scene, const Moment& moment, const Caption& caption, Pixels size);
    Image thumbnail(const Simulation& simulation, const Manner& manner, Pixels size);

    /// Renders an image that holds only text, to go beside images of the board.
    Picture card(const std::string& title, std::span<const Note> lines, Pixels size);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
    int context_ = 0;
};

/// Reads back the pixels of the framebuffer that was drawn to last.
Picture read_pixels(Pixels size);

}  // namespace slosh
