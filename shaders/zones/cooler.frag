// Draws turning snowflakes.

#include "zone.glsl"

vec4 zone_colour(float distance) {
    vec2 at = tile_offset(2.1 * style_scale);
    float angle = distance_to_multiple(angle_of(at) + 0.4 * seconds * is_on, 1.0471976);
    vec2 arm = length(at) * vec2(cos(angle), sin(angle)) / style_scale;
    float flake = max(min(arm.y, max(abs(arm.x - arm.y - 0.36) * 0.7, arm.y - 0.14)), arm.x - 0.66);
    return blend_over(vec4(0.92, 0.98, 1.0, 1.0) * 0.9 * stroke(flake * style_scale, 0.05),
        vec4(0.45, 0.8, 1.0, 1.0) * 0.24);
}
