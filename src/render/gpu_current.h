#pragma once

#include "passes.h"
#include "slosh/current/current.h"

namespace slosh {

/// A grid solver that runs its kernels as fragment shaders on float textures. The CPU only has work to do
/// when the walls change, because it then rebuilds the multigrid hierarchy. docs/currents.md explains the
/// method.
class GpuCurrent final : public CurrentSolver {
public:
    GpuCurrent(const std::filesystem::path& data, Cells size);

    void set_walls(const Faces& open) override;
    void set_fixtures(const Fixtures& fixtures) override;

    void advect(float seconds) override;
    void diffuse(float amount) override;
    void stir(const Stride& stride) override;
    void find_divergence() override;
    void relax(int rung, int colour) override;
    void restrict_from(int rung) override;
    void prolong_to(int rung) override;
    void apply_pressure() override;
    void feed_ink(const Stride& stride) override;
    void pull_ink(float seconds) override;
    int rungs() const override { return static_cast<int>(rungs_.size()); }

    const gl::Target& flow() const { return flow_.now(); }
    const gl::Target& ink() const { return ink_.now(); }
    const gl::Target& problem(int rung) const { return rungs_[rung].problem.now(); }

    /// Copies the velocities, ink and pressures from a CPU solver that has the same walls.
    void copy(Current& other);

private:
    struct GpuRung {
        Twins problem;
        gl::Texture weights;
        gl::Texture parents;
    };

    /// Makes a kernel's program current, and binds the fluid's state and the textures of one multigrid level.
    const gl::Program& kernel(const std::string& name, int rung = 0);

    Passes passes_;
    Cells size_;
    Twins flow_;
    Twins ink_;
    gl::Target guessed_flow_;
    gl::Target guessed_ink_;
    gl::Texture jets_;
    gl::Texture sources_;
    std::vector<GpuRung> rungs_;
};

}  // namespace slosh
