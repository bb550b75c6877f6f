// Draws ice cubes, with frost around the zone's edge.

#include "zone.glsl"

vec4 zone_colour(float distance) {
    vec2 at = rotate_by(tile_offset(2.3 * style_scale), vec2(0.94, -0.34)) / style_scale;
    float cube = box_distance(at, vec2(0.42), 0.14);
    float glint = max(abs(box_distance(at, vec2(0.24), 0.08)), max(at.x, -at.y) + 0.02);
    float lines = max(stroke(min(abs(cube), glint) * style_scale, 0.05),
        0.25 * coverage(cube * style_scale, pixel));
    float frost = smoothstep(-(0.15 + 0.55 * value_noise(point / (0.22 * style_scale))) * style_scale, 0.0,
        distance);
    return blend_over(vec4(0.9, 0.97, 1.0, 1.0) * max(0.8 * lines, 0.5 * frost),
        vec4(0.55, 0.75, 1.0, 1.0) * 0.2);
}
