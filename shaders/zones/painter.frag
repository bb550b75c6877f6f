// Draws drops of the dye.

#include "zone.glsl"

uniform vec3 key_dye;

vec4 zone_colour(float distance) {
    vec2 at = tile_offset(1.7 * style_scale) / style_scale;
    float drop = length(vec2(at.x, min(at.y + 0.15, 0.0))) - 0.36 * (1.0 - smoothstep(-0.2, 0.65, at.y)) +
        0.02;
    if (patterns > 0.5) return vec4(key_dye, 1.0) * mix(0.26, 0.95, dye_pattern(key_dye, point, pixel));
    return vec4(key_dye, 1.0) * mix(0.26, 0.95, coverage(drop * style_scale, pixel));
}
