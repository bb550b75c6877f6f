#pragma once

#include "slosh/surface/contour/metaballs.h"
#include "slosh/surface/contour/tracer.h"

#include <memory>
#include <string>

namespace slosh {

/// A test scene of classic metaballs, or of particles if `exponent` is 0. A ball's radius is about 1.
struct BallScene {
    static constexpr float particle_radius = 1.75f;

    std::vector<surface::Metaball> balls;
    float exponent = 2;  ///< A multiple of a quarter.
    surface::Isoline isoline{1, 0.3};

    std::unique_ptr<surface::ScalarField> field() const;
    geometry::Outline traced() const { return surface::trace(*field(), isoline).outline; }
};

/// Returns 1 to 500 balls: scattered, in rings, in pairs that nearly touch, in a lattice, and overlapping.
BallScene ball_scene(std::uint64_t seed);

/// The result of comparing an outline with marching squares on a fine grid. That reference shares no code
/// with the tracer.
struct Comparison {
    std::string mismatch;  ///< It is empty if they agree.
    double area_error = 0;
    int loops = 0;  ///< The number of loops that marching squares finds.
};

Comparison compare(const BallScene& scene, const geometry::Outline& outline);

}  // namespace slosh
