#pragma once

#include "passes.h"

#include <optional>

namespace slosh {

/// A high-resolution copy of a flooded level's ink, used only for display. The GPU advects it along the
/// level's flow on a finer grid, where it stretches into threads. Each update then moves the mean of every
/// coarse cell towards the simulation's value for that cell.
class FineInk {
public:
    /// If `refine` is false, or the GPU cannot render to floats, the simulation's coarse ink is shown as it
    /// is.
    FineInk(const std::filesystem::path& data, const GridState& flow, bool refines);

    void follow(const GridState& flow, int tick);

    /// Returns how many cells of the coarse grid the texture covers.
    Cells extent() const { return coarse_.size(); }
    const gl::Texture& texture() const { return fine_ ? fine_->ink.texture() : coarse_; }

    /// Reads back the mean of the fine ink in each coarse cell. It is slow, and meant for tests.
    InkPlane read_means(Cells size);

private:
    struct Fine {
        Twins ink;
        gl::Target guess;
        gl::Target means;
    };

    void find_means();
    void agree(float share);

    Passes passes_;
    int scale_;
    gl::Texture flow_;
    gl::Texture coarse_;
    std::optional<Fine> fine_;
    std::optional<int> tick_;
};

}  // namespace slosh
