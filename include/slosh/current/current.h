#pragma once

#include "slosh/core/bytes.h"
#include "slosh/current/ladder.h"
#include "slosh/current/solver.h"

namespace slosh {

/// Runs the grid solver's kernels on the CPU with 4-lane SIMD. The results have the same bits on every
/// machine.
class Current final : public CurrentSolver {
public:
    /// The unknowns and the right-hand side of the pressure equation on one multigrid level.
    struct Problem {
        Plane<float> pressure;
        Plane<float> divergence;
    };

    explicit Current(Cells size);

    void set_walls(const Faces& open) override;
    void set_fixtures(const Fixtures& fixtures) override { fixtures_ = fixtures; }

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
    int rungs() const override { return static_cast<int>(ladder_.size()); }

    /// This is a conservative alternative to `advect_ink`: the ink that leaves a cell enters its neighbour,
    /// so none is gained or lost. Ink moves only through the faces in `open`, and at most two cells in a
    /// step.
    void push_ink(float seconds, const Faces& open);

    /// Allows walls to move. A closed chamber that they squeeze has no pressure solution, so its fluid is
    /// compressed evenly instead.
    void allow_squeezing() { squeezes_ = true; }

    /// Returns the RMS divergence that would remain if the current pressure were applied.
    double residual() const;

    GridState& flow() { return flow_; }
    const GridState& flow() const { return flow_; }
    Fixtures& fixtures() { return fixtures_; }
    Problem& problem(int rung = 0) { return problems_[rung]; }

    /// Saves everything except the walls and the sources.
    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    Four residuals_at(int rung, int i) const;
    void even_out_chambers();

    GridState flow_;
    Fixtures fixtures_;
    std::vector<Rung> ladder_;
    std::vector<Problem> problems_;
    bool squeezes_ = false;

    // The kernels use these as scratch space.
    Faces next_;
    Plane<float> least_;
    Plane<float> most_;
    Plane<float> guess_;
    InkPlane spare_ink_;
    InkPlane guessed_ink_;
    std::vector<int> queue_;
};

}  // namespace slosh
