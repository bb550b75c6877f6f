#pragma once

#include "slosh/gfx/rgb_image.h"
#include "slosh/render/render_state.h"

#include <filesystem>
#include <memory>
#include <span>

namespace slosh::render {

struct LevelRenderData;

/// A level that is prepared for drawing. Use it only with render states from one simulation.
class LevelScene {
public:
    explicit LevelScene(const sim::Simulation& simulation, float detail = 1);
    ~LevelScene();
    LevelScene(LevelScene&& other) noexcept;
    LevelScene& operator=(LevelScene&& other) noexcept;

    float detail() const { return detail_; }
    Vec2 signal_position(std::size_t index) const;

    /// Returns how many samples per pixel the 3D image has accumulated so far.
    int samples() const;

private:
    friend class Renderer;

    float detail_;
    int context_generation_ = 0;  ///< The OpenGL context in which it was last drawn.
    std::unique_ptr<LevelRenderData> render_data_;
};

/// Returns the transform that `Renderer::draw` uses. In 3D it applies to the front plane of the walls.
glm::mat4 board_to_clip(const level::Level& level, const RenderState& state, const FrameOptions& options,
                        const Layout& layout);

/// Draws a level as the player sees it, with OpenGL 3.3.
class Renderer {
public:
    /// `data_dir` must contain the folders `assets` and `shaders`.
    explicit Renderer(const std::filesystem::path& data_dir);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Call this when a lost OpenGL context has been restored. All earlier scenes and GPU images must then be
    /// created again.
    void restore_context();
    int context_generation() const { return context_generation_; }
    bool can_draw(const LevelScene& scene) const { return scene.context_generation_ == context_generation_; }

    /// Returns whether this 3D view can be drawn without waiting for its shader, which takes many seconds to
    /// compile in browsers on Windows. If not, the shader is being compiled in the background.
    bool prepare_3d(const level::Level& level, const View3dParams& view3d);

    // Both draw functions fill the whole window. The canvas may then draw over the result.
    void draw(LevelScene& scene, const RenderState& state, const FrameOptions& options, gfx::Pixels size,
              ProfileSink* profiler);
    void draw_backdrop(gfx::Pixels size);
    gfx::Canvas& canvas();

    /// Call this for a state that is not drawn, so that the ink that the GPU simulates keeps up.
    void advance(LevelScene& scene, const RenderState& state);

    gfx::RgbImage render_to_image(LevelScene& scene, const RenderState& state, const FrameOptions& options,
                                  gfx::Pixels size);
    gfx::GpuImage render_thumbnail(const sim::Simulation& simulation, const DisplayOptions& display,
                                   gfx::Pixels size);

    /// Renders a theme's sky and land, for the map.
    gfx::GpuImage render_landscape(level::Theme theme, gfx::Pixels size);

    /// Returns a picture from assets/art, such as "props/tree", to be drawn about `height` pixels high.
    gfx::GpuImage art(const std::string& name, float height);

    /// Renders an image that holds only text, to go beside images of the board.
    gfx::RgbImage render_text_card(const std::string& title, std::span<const Note> lines, gfx::Pixels size);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
    int context_generation_ = 0;
};

/// Reads back the pixels of the framebuffer that was drawn to last.
gfx::RgbImage read_pixels(gfx::Pixels size);

}  // namespace slosh::render
