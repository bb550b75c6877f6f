#pragma once

#include "slosh/geometry/terrain.h"
#include "slosh/gfx/gl.h"

namespace slosh::render {

/// Finer texels would not show, even when they are magnified.
inline constexpr float texels_per_style_scale = 32;

/// A texture of the signed distance to a shape's edge, in metres. Shaders use it to draw smooth edges, bevels
/// and soft shadows at any size.
struct SdfTexture {
    Aabb box;
    float texel_size;
    float inradius;  ///< The depth of the deepest point inside, limited to the range.
    gfx::Texture texture;
};

/// Returns the signed distance at each texel, in rows that start at `corner`. Distances are in metres,
/// negative inside, and clamped to `range`.
std::vector<float> signed_distances(const geometry::Outline& outline, Vec2 corner, gfx::Pixels size,
                                    float texel_size, float range);

std::vector<float> signed_distances(const geometry::Terrain& terrain, Vec2 corner, gfx::Pixels size,
                                    float texel_size, float range);

/// Builds the texture for an outline. Distances are exact up to `range`, which is also the margin around the
/// shape. The texels are made larger if there would be more than `max_texels` in all.
SdfTexture make_sdf_texture(const geometry::Outline& outline, float texel_size, float range, int max_texels);

/// Builds the texture for the part of an outline that lies in `bounds`.
SdfTexture make_sdf_texture(const geometry::Outline& outline, const Aabb& bounds, float texel_size,
                            float range);

// These functions need a program that uses quad.vert, and it must be current.
void draw_quad(const gfx::Program& program, const Aabb& box, const Pose& pose = {});
void draw_sdf(const gfx::Program& program, const SdfTexture& sdf, const Pose& pose = {});

}  // namespace slosh::render
