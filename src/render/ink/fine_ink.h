#pragma once

#include "render/ink/ink_cells.h"
#include "render/ink/shader_passes.h"

#include <optional>

namespace slosh::render {

/// A high-resolution copy of a flooded level's ink, used only for display. The GPU advects it along the
/// level's flow on a finer grid, where it stretches into threads. Each update then moves the mean of every
/// coarse cell towards the simulation's value for that cell.
class FineInk {
public:
    /// If `refine` is false, or the GPU cannot render to floats, the simulation's coarse ink is shown as it
    /// is.
    FineInk(const std::filesystem::path& data_dir, const physics::GridState& flow, float cell_size,
            bool refine);

    void update(const physics::GridState& flow, int tick);

    /// Returns what the texture covers on the board.
    const Aabb& area() const { return area_; }
    const InkCells& cells() const { return cells_; }
    const gfx::Texture& texture() const { return fine_ ? fine_->ink.texture() : coarse_; }

    /// Reads back the mean of the fine ink in each coarse cell. It is slow, and meant for tests.
    physics::InkGrid read_means(physics::CellCoord size);

private:
    struct FineTargets {
        PingPong ink;
        gfx::RenderTarget predicted;
        gfx::RenderTarget means;
    };

    /// Clears the target, and runs a shader on the cells that have ink. `set_inputs(program)` is called for
    /// each variant.
    template <class SetInputs>
    void run_on_ink(const std::string& name, const std::string& defines, const gfx::RenderTarget& target,
                    const SetInputs& set_inputs);

    void advect(float seconds);
    void compute_means();
    void match_coarse(float blend);

    ShaderPasses passes_;
    float cell_size_;
    Aabb area_;
    InkCells cells_;
    int scale_;
    gfx::Texture flow_;
    gfx::Texture coarse_;
    std::optional<FineTargets> fine_;
    std::optional<int> tick_;
};

}  // namespace slosh::render
