// Draws frost around the zone's edge.

#include "zone.glsl"

vec4 zone_colour(float distance) {
    float frost = smoothstep(-(0.15 + 0.55 * value_noise(point / (0.22 * style_scale))) * style_scale, 0.0,
        distance);
    return blend_over(vec4(0.9, 0.97, 1.0, 1.0) * 0.6 * frost, vec4(0.42, 0.66, 1.0, 1.0) * 0.26);
}
