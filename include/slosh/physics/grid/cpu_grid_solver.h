#pragma once

#include "slosh/base/bytes.h"
#include "slosh/physics/grid/grid_solver.h"
#include "slosh/physics/grid/multigrid.h"

namespace slosh::physics {

/// Runs the grid solver's kernels on the CPU with 4-lane SIMD. The results have the same bits on every
/// machine.
class CpuGridSolver final : public GridSolver {
public:
    /// The unknowns and the right-hand side of the pressure equation on one multigrid level.
    struct PressureSystem {
        Grid<float> pressure;
        Grid<float> divergence;
    };

    explicit CpuGridSolver(CellCoord size);

    void set_walls(const MacField& open) override;
    void set_sources(const Sources& sources) override { sources_ = sources; }

    void advect(float seconds) override;
    void diffuse(float amount) override;
    void apply_forces(const GridStepParams& params) override;
    void compute_divergence() override;
    void relax(int level, int colour) override;
    void restrict_from(int level) override;
    void prolong_to(int level) override;
    void apply_pressure() override;
    void apply_ink_sources(const GridStepParams& params) override;
    void advect_ink(float seconds) override;
    int level_count() const override { return static_cast<int>(levels_.size()); }

    /// This is a conservative alternative to `advect_ink`: the ink that leaves a cell enters its neighbour,
    /// so none is gained or lost. Ink moves only through the faces in `open`, and at most two cells in a
    /// step.
    void advect_ink_conservative(float seconds, const MacField& open);

    /// Allows walls to move. A closed chamber that they squeeze has no pressure solution, so its fluid is
    /// compressed evenly instead.
    void allow_moving_walls() { has_moving_walls_ = true; }

    /// Returns the RMS divergence that would remain if the current pressure were applied.
    double residual() const;

    GridState& state() { return state_; }
    const GridState& state() const { return state_; }
    Sources& sources() { return sources_; }
    PressureSystem& pressure_system(int level = 0) { return systems_[level]; }

    /// Saves everything except the walls and the sources.
    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    Float4 residuals_at(int level, int i) const;
    void remove_chamber_means();

    GridState state_;
    Sources sources_;
    std::vector<MultigridLevel> levels_;
    std::vector<PressureSystem> systems_;
    bool has_moving_walls_ = false;

    // The kernels use these as scratch space.
    MacField next_;
    Grid<float> min_values_;
    Grid<float> max_values_;
    Grid<float> scratch_;
    InkGrid scratch_ink_;
    InkGrid predicted_ink_;
    std::vector<int> queue_;
};

}  // namespace slosh::physics
