#pragma once

#include "gl.h"

#include <functional>

namespace slosh {

/// Gathers the rays of the 3D view into a picture. While things move it is a sketch with as many pixels as a
/// frame can afford. Once they are still, frames add bands of rays at full size, and then further samples.
class Exposure {
public:
    /// Fills the surface that is bound, which has a stencil, with this sample of each pixel.
    using Cast = std::function<void(Pixels size, int sample)>;

    void start_again() { sketched_ = false; }
    void advance(Pixels size, const Outlook& outlook, const Cast& cast);

    /// That every pixel has.
    int samples() const { return samples_; }

    /// Calls `fill` for the part of the bound surface that is refined, and for the rest, each time with what
    /// develop.frag asks for.
    void develop(const gl::Program& program, const std::function<void()>& fill) const;

private:
    void refine(std::int64_t rays, int most_samples, const Cast& cast);

    std::optional<gl::Target> sketch_;
    std::optional<gl::Target> picture_;
    bool sketched_ = false;
    int samples_ = 0;
    int rows_ = 0;  ///< That have one more, from the top.
};

}  // namespace slosh
