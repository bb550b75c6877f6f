#pragma once

#include "gl.h"
#include "slosh/geometry/outline.h"

namespace slosh {

/// A texture of the signed distance to a shape's edge, in metres. Shaders use it to draw smooth edges, bevels
/// and soft shadows at any size.
struct Stamp {
    Box box;
    float texel_size;
    float inradius;  ///< The depth of the deepest point inside, limited to the range.
    gl::Texture texture;
};

/// Returns the signed distance at each texel, in rows that start at `corner`. Distances are in metres,
/// negative inside, and clamped to `range`.
std::vector<float> distances_to(const Outline& outline, Vec2 corner, Pixels size, float texel_size,
                                float range);

/// Builds the texture for an outline. Distances are exact up to `range`, which is also the margin around the
/// shape.
Stamp stamp_of(const Outline& outline, float texel_size, float range, int most_texels);

// These functions need a program that uses quad.vert, and it must be current.
void draw_quad(const gl::Program& program, const Box& box, const Pose& pose = {});
void draw_stamp(const gl::Program& program, const Stamp& stamp, const Pose& pose = {});

}  // namespace slosh
