#pragma once

#include "passes.h"
#include "slosh/current/current.h"

namespace slosh {

/// The kernels as fragment shaders on float textures. Only new walls cost the CPU anything, for their ladder.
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

    /// Takes on the velocities, the ink and the pressures of one that has the same walls.
    void copy(Current& other);

private:
    struct GpuRung {
        Twins problem;
        gl::Texture weights;
        gl::Texture parents;
    };

    /// With all that it may read of the state, and of this rung.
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
