#pragma once

#include "slosh/render/moment.h"
#include "slosh/render/picture.h"

#include <filesystem>
#include <memory>
#include <span>

namespace slosh {

/// Finds OpenGL's functions for the current context. Comes before any other use of this part.
void load_opengl(void* (*find)(const char* name));

struct Tableau;

/// A level, made ready to be drawn. It serves the moments of one simulation.
class Scene {
public:
    explicit Scene(const Simulation& simulation, float detail = 1);
    ~Scene();
    Scene(Scene&& other) noexcept;
    Scene& operator=(Scene&& other) noexcept;

    float detail() const { return detail_; }
    Vec2 place_of_signal(std::size_t index) const;

    /// That each pixel of its 3D picture has so far.
    int samples() const;

private:
    friend class Renderer;

    float detail_;
    int context_ = 0;  ///< In which it was last drawn.
    std::unique_ptr<Tableau> tableau_;
};

/// As `Renderer::draw` has it. In 3D it is for the walls' front.
glm::mat4 board_to_clip(const Level& level, const Moment& moment, const Caption& caption,
                        const Layout& layout);

/// Draws a level as the player sees it, with OpenGL 3.3.
class Renderer {
public:
    /// `data` holds `assets` and `shaders`.
    explicit Renderer(const std::filesystem::path& data);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// For when OpenGL's context was lost and is back. Scenes and images from before must be made again.
    void renew();
    int context() const { return context_; }
    bool can_draw(const Scene& scene) const { return scene.context_ == context_; }

    /// Returns whether this 3D view can be drawn without waiting for its shader, which takes many seconds to
    /// compile in browsers on Windows. If not, the shader is being compiled in the background.
    bool prepare_3d(const Level& level, const Outlook& outlook);

    // Each of these two fills the window. The canvas may then draw over it.
    void draw(Scene& scene, const Moment& moment, const Caption& caption, Pixels size, Stopwatch* stopwatch);
    void draw_backdrop(Pixels size);
    Canvas& canvas();

    /// For a moment that is not drawn, so that what the GPU carries from one to the next keeps up.
    void follow(Scene& scene, const Moment& moment);

    Picture photograph(Scene& scene, const Moment& moment, const Caption& caption, Pixels size);
    Image thumbnail(const Simulation& simulation, const Manner& manner, Pixels size);

    /// Words alone, to go beside photographs.
    Picture card(const std::string& title, std::span<const Note> lines, Pixels size);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
    int context_ = 0;
};

/// Of what was drawn last.
Picture read_pixels(Pixels size);

}  // namespace slosh
