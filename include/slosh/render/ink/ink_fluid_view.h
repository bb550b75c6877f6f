#pragma once

#include "slosh/gfx/canvas.h"
#include "slosh/gfx/rgb_image.h"
#include "slosh/physics/grid/grid_solver.h"

namespace slosh::render {

/// Simulates and draws the grid fluid of the ink toy. It runs on the GPU, or on the CPU if the GPU cannot
/// render to float textures.
class InkFluidView {
public:
    enum class Mode : std::uint8_t { ink, arrows, hue, divergence };

    static constexpr int max_rows_on_cpu = 60;

    static bool has_gpu();

    InkFluidView(const std::filesystem::path& data_dir, physics::CellCoord size, bool on_gpu);
    ~InkFluidView();
    InkFluidView(const InkFluidView&) = delete;
    InkFluidView& operator=(const InkFluidView&) = delete;

    physics::GridSolver& solver();

    /// Draws the fluid. The image is valid until the next call. The window's framebuffer is no longer bound
    /// afterwards.
    gfx::GpuImage render_to_image(Mode mode, gfx::Pixels size);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace slosh::render
