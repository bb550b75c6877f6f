#pragma once

#include "gl.h"
#include "slosh/geometry/outline.h"

namespace slosh {

/// A shape as a picture of the signed distance to its edge, in metres. From it a shader gets smooth edges,
/// bevels and soft shadows at any size.
struct Stamp {
    Box box;
    float texel_size;
    float inradius;  ///< How deep the deepest point lies, up to the range.
    gl::Texture texture;
};

/// Signed, in metres and up to `range`, for rows of texels from `corner`.
std::vector<float> distances_to(const Outline& outline, Vec2 corner, Pixels size, float texel_size,
                                float range);

/// Distances are true up to `range`, which is also the margin around the shape.
Stamp stamp_of(const Outline& outline, float texel_size, float range, int most_texels);

// For programs on quad.vert, which must be in use.
void draw_quad(const gl::Program& program, const Box& box, const Pose& pose = {});
void draw_stamp(const gl::Program& program, const Stamp& stamp, const Pose& pose = {});

}  // namespace slosh
