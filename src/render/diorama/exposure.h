#pragma once

#include "gl.h"

#include <functional>

namespace slosh {

/// Accumulates the rays of the 3D view into an image over several frames. While the scene moves, it renders a
/// preview with as many pixels as one frame can afford. Once the scene is still, each frame adds bands of
/// rows at full resolution, and then further samples.
class Exposure {
public:
    /// Renders the given sample of each pixel into the bound framebuffer, which has a stencil buffer.
    using Cast = std::function<void(Pixels size, int sample)>;

    void start_again() { sketched_ = false; }
    void advance(Pixels size, const Outlook& outlook, const Cast& cast);

    /// Returns the number of samples that every pixel has.
    int samples() const { return samples_; }

    /// Calls `fill` once for the refined part of the bound framebuffer and once for the rest. Sets the
    /// uniforms of resolve.frag before each call.
    void develop(const gl::Program& program, const std::function<void()>& fill) const;

private:
    void refine(std::int64_t rays, int most_samples, const Cast& cast);

    std::optional<gl::Target> sketch_;
    std::optional<gl::Target> picture_;
    bool sketched_ = false;
    int samples_ = 0;
    int rows_ = 0;  ///< The number of rows, from the top, that have one more sample.
};

}  // namespace slosh
