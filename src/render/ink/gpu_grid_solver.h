#pragma once

#include "render/ink/shader_passes.h"
#include "slosh/physics/grid/cpu_grid_solver.h"

namespace slosh::render {

/// A grid solver that runs its kernels as fragment shaders on float textures. The CPU only has work to do
/// when the walls change, because it then rebuilds the multigrid hierarchy. docs/methods.md explains the
/// method.
class GpuGridSolver final : public physics::GridSolver {
public:
    GpuGridSolver(const std::filesystem::path& data_dir, physics::CellCoord size);

    void set_walls(const physics::MacField& open) override;
    void set_sources(const physics::Sources& sources) override;

    void advect(float seconds) override;
    void diffuse(float amount) override;
    void apply_forces(const physics::GridStepParams& params) override;
    void compute_divergence() override;
    void relax(int level, int colour) override;
    void restrict_from(int level) override;
    void prolong_to(int level) override;
    void apply_pressure() override;
    void apply_ink_sources(const physics::GridStepParams& params) override;
    void advect_ink(float seconds) override;
    int level_count() const override { return static_cast<int>(levels_.size()); }

    const gfx::RenderTarget& flow() const { return flow_.current(); }
    const gfx::RenderTarget& ink() const { return ink_.current(); }
    const gfx::RenderTarget& problem(int level) const { return levels_[level].problem.current(); }

    /// Copies the velocities, ink and pressures from a CPU solver that has the same walls.
    void copy_from(physics::CpuGridSolver& other);

private:
    struct GpuMultigridLevel {
        PingPong problem;
        gfx::Texture weights;
        gfx::Texture parents;
    };

    /// Makes a kernel's program current, and binds the fluid's state and the textures of one multigrid level.
    const gfx::Program& use_kernel(const std::string& name, int level = 0);

    ShaderPasses passes_;
    physics::CellCoord size_;
    PingPong flow_;
    PingPong ink_;
    gfx::RenderTarget predicted_flow_;
    gfx::RenderTarget predicted_ink_;
    gfx::Texture jets_;
    gfx::Texture sources_;
    std::vector<GpuMultigridLevel> levels_;
};

}  // namespace slosh::render
