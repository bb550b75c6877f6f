#pragma once

#include "passes.h"

#include <optional>

namespace slosh {

/// A flooded level's ink, for the eye. The GPU carries it along the level's flow on a finer grid, where it
/// draws out into threads, and keeps bringing the mean of each coarse cell back to what the level counts
/// there.
class FineInk {
public:
    /// Without `refines`, or float targets, it is just the level's own ink.
    FineInk(const std::filesystem::path& data, const GridState& flow, bool refines);

    void follow(const GridState& flow, int tick);

    /// The texture spans so many of the flow's cells.
    Cells extent() const { return coarse_.size(); }
    const gl::Texture& texture() const { return fine_ ? fine_->ink.texture() : coarse_; }

    /// The means of the coarse cells. It is slow, and for tests.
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
