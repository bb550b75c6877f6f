#pragma once

#include "slosh/physics/grid/ink_scene.h"
#include "slosh/render/ink/ink_fluid_view.h"

#include <optional>

namespace slosh::app {

/// The scene and the options that the player has chosen in the ink lab.
struct InkToyState {
    enum class Brush : std::uint8_t { stir, ink, jet, source, wall, erase };

    physics::InkScene scene;
    std::size_t scene_index = 0;  ///< This counts the shipped scenes first, and then the saved ones.
    bool unsaved = false;
    Brush brush = Brush::stir;
    glm::vec3 colour{1};
    float radius = 0.04f;
    render::InkFluidView::Mode view = render::InkFluidView::Mode::ink;
    int rows = 180;
    bool advects = true;
    bool projects = true;
    int sweeps = physics::GridStepParams::multigrid;
};

/// Simulates the ink lab's scene, and paints in it. Points are in the scene's coordinates.
class InkToy {
public:
    InkToy(std::filesystem::path data, InkToyState& state);

    /// Returns the highest grid resolution that is offered on this machine.
    int max_rows() const;
    bool is_on_gpu() const { return on_gpu_; }

    /// Restarts with still, clear water. Call this after the scene or the OpenGL context is replaced.
    void restart() {
        lab_.reset();
        on_gpu_ = render::InkFluidView::has_gpu();
    }

    /// Call this in each frame of a stroke. Throws an Error if the scene is full.
    void paint(Vec2 at, float seconds);
    void end_stroke() { last_point_.reset(); }

    /// Returns sample points inside the jets, each with the jet's direction.
    std::vector<std::pair<Vec2, Vec2>> jets() const;

    gfx::GpuImage step(float seconds, gfx::Pixels size);

private:
    void prepare();
    void add_to_scene(Vec2 from, Vec2 to, bool begins);

    std::filesystem::path data_;
    InkToyState& state_;
    bool on_gpu_ = render::InkFluidView::has_gpu();
    std::optional<render::InkFluidView> lab_;
    std::optional<physics::RasterizedScene> raster_;
    std::optional<Vec2> last_point_;
    physics::BrushStroke brush_stroke_;
    int steps_ = 0;
};

}  // namespace slosh::app
