#pragma once

#include "slosh/core/bytes.h"
#include "slosh/current/ladder.h"
#include "slosh/current/solver.h"

namespace slosh {

/// The kernels on the CPU, four lanes at a time. They give the same bits on every machine.
class Current final : public CurrentSolver {
public:
    /// Of one rung.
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

    /// In place of `pull_ink`: what leaves a cell enters the next, so none is ever made or lost. It goes only
    /// through these faces, and at most two cells in a step.
    void push_ink(float seconds, const Faces& open);

    /// From now on, walls may move. A chamber that they squeeze shrinks evenly, where no pressure could save
    /// it.
    void allow_squeezing() { squeezes_ = true; }

    /// The root of the mean square of the divergence that the pressure would leave.
    double residual() const;

    GridState& flow() { return flow_; }
    const GridState& flow() const { return flow_; }
    Fixtures& fixtures() { return fixtures_; }
    Problem& problem(int rung = 0) { return problems_[rung]; }

    /// All but the walls and the fixtures.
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

    // For use within a kernel.
    Faces next_;
    Plane<float> least_;
    Plane<float> most_;
    Plane<float> guess_;
    InkPlane spare_ink_;
    InkPlane guessed_ink_;
    std::vector<int> queue_;
};

}  // namespace slosh
