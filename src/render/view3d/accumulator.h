#pragma once

#include "slosh/gfx/gl.h"
#include "slosh/render/view3d/view3d_params.h"

#include <functional>

namespace slosh::render {

/// Accumulates the rays of the 3D view into an image over several frames. While the scene moves, it renders a
/// preview with as many pixels as one frame can afford. Once the scene is still, each frame adds bands of
/// rows at full resolution, and then further samples.
class Accumulator {
public:
    /// Renders the given sample of each pixel into the bound framebuffer, which has a stencil buffer.
    using CastRays = std::function<void(gfx::Pixels size, int sample)>;

    void restart() { started_ = false; }
    void advance(gfx::Pixels size, const View3dParams& params, const CastRays& cast_rays);

    /// Returns the number of samples that every pixel has.
    int samples() const { return samples_; }

    /// Calls `fill` once for the refined part of the bound framebuffer and once for the rest. Sets the
    /// uniforms of resolve.frag before each call.
    void resolve(const gfx::Program& program, const std::function<void()>& fill) const;

private:
    void refine(std::int64_t rays, int max_samples, const CastRays& cast_rays);

    std::optional<gfx::RenderTarget> preview_;
    std::optional<gfx::RenderTarget> image_;
    bool started_ = false;
    int samples_ = 0;
    int rows_done_ = 0;  ///< The number of rows, from the top, that have one more sample.
};

}  // namespace slosh::render
