#pragma once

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
    FineInk(const std::filesystem::path& data_dir, const physics::GridState& flow, bool refine);

    void update(const physics::GridState& flow, int tick);

    /// Returns how many cells of the coarse grid the texture covers.
    physics::CellCoord extent() const { return coarse_.size(); }
    const gfx::Texture& texture() const { return fine_ ? fine_->ink.texture() : coarse_; }

    /// Reads back the mean of the fine ink in each coarse cell. It is slow, and meant for tests.
    physics::InkGrid read_means(physics::CellCoord size);

private:
    struct FineTargets {
        PingPong ink;
        gfx::RenderTarget predicted;
        gfx::RenderTarget means;
    };

    void compute_means();
    void match_coarse(float blend);

    ShaderPasses passes_;
    int scale_;
    gfx::Texture flow_;
    gfx::Texture coarse_;
    std::optional<FineTargets> fine_;
    std::optional<int> tick_;
};

}  // namespace slosh::render
