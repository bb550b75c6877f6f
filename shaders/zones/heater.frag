// Draws flickering flames.

#include "zone.glsl"

vec4 zone_colour(float distance) {
    vec2 at = tile_offset(1.9 * style_scale) / style_scale;
    float flicker = is_on * sin(9.0 * seconds + 3.0 * floor(point.x / style_scale) + 4.0 * at.y);
    at.x += 0.1 * (at.y + 0.4) * flicker;
    float flame = length(vec2(at.x, 0.75 * min(at.y + 0.25, 0.0))) -
        0.42 * (1.0 - smoothstep(-0.3, 0.85, at.y)) + 0.03;
    vec4 fire = vec4(1.0, mix(0.45, 0.9, smoothstep(0.05, 0.3, -flame)), 0.15, 1.0);
    return blend_over(fire * coverage(flame * style_scale, pixel), vec4(1.0, 0.3, 0.08, 1.0) * 0.3);
}
