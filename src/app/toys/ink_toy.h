#pragma once

#include "slosh/physics/grid/ink_scene.h"
#include "slosh/render/ink/ink_fluid_view.h"

#include <deque>
#include <filesystem>
#include <optional>
#include <utility>

namespace slosh::app {

/// The scene and the options that the player has chosen in the ink lab.
struct InkToyState {
    enum class Brush : std::uint8_t { stir, ink, jet, source, wall, erase };

    static constexpr std::size_t max_undo_steps = 50;

    struct Work {
        physics::InkScene scene;
        physics::InkScene saved;       ///< What the scene was when it was last opened or saved.
        std::filesystem::path file{};  ///< The player's own file that `saved` is from, if there is one.
        bool file_deleted = false;
    };

    Work work;
    std::deque<Work> undo_steps{};
    Brush brush = Brush::stir;
    glm::vec3 colour{1};
    float radius = 0.04f;
    render::InkFluidView::Mode view = render::InkFluidView::Mode::ink;
    int rows = 180;
    bool advects = true;
    bool projects = true;
    int sweeps = physics::GridStepParams::multigrid;
    int revision = 0;  ///< It grows each time the scene is replaced.

    physics::InkScene& scene() { return work.scene; }
    bool is_unsaved() const { return work.scene != work.saved || work.file_deleted; }

    /// Remembers the scene for `undo`. Call this before each change.
    void begin_undo_step();
    void undo();

    /// Replaces the scene with one that is saved or empty. It can be undone.
    void open(physics::InkScene opened, std::filesystem::path own_file = {});

    /// Call this when a file is deleted or brought back, as undo can return to a scene that came from it.
    void set_deleted(const std::filesystem::path& file, bool deleted);
};

/// Simulates the ink lab's scene, and paints in it. Points are in the scene's coordinates.
class InkToy {
public:
    InkToy(std::filesystem::path data, InkToyState& state);

    /// Returns the highest grid resolution that is offered on this machine.
    int max_rows() const;
    bool is_on_gpu() const { return on_gpu_; }

    /// Restarts the scene with still water. Call this after the OpenGL context is replaced.
    void restart() {
        lab_.reset();
        on_gpu_ = render::InkFluidView::has_gpu();
    }

    /// Call this in each frame of a stroke, with the points passed since the last. Throws an Error if the
    /// scene is full.
    void paint(std::span<const Vec2> path, float seconds);
    void end_stroke() { last_point_.reset(); }

    /// Takes back the stroke that is being drawn, if there is one.
    void cancel_stroke() {
        if (std::exchange(last_point_, std::nullopt)) state_.undo();
    }

    /// Returns sample points inside the jets, each with the jet's direction.
    std::vector<std::pair<Vec2, Vec2>> jets() const;

    gfx::GpuImage step(float seconds, gfx::Pixels size);

private:
    void prepare();
    void add_to_scene(Vec2 at);

    std::filesystem::path data_;
    InkToyState& state_;
    bool on_gpu_ = render::InkFluidView::has_gpu();
    std::optional<render::InkFluidView> lab_;
    std::optional<physics::RasterizedScene> raster_;
    std::optional<Vec2> last_point_;  ///< The end of the mark that is being drawn.
    int shown_revision_ = 0;
    physics::Grid<float> solid_{physics::CellCoord(0)};  ///< The walls that the solver has.
    bool marks_changed_ = false;
    bool drops_start_ink_ = false;
    physics::BrushStroke brush_stroke_;
    int steps_ = 0;
};

}  // namespace slosh::app
