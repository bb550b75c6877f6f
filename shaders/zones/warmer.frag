// Draws rising warm air.

#include "zone.glsl"

vec4 zone_colour(float distance) {
    vec2 at = tile_offset(2.1 * style_scale) / style_scale;
    float wave = at.x - 0.09 * sin(7.0 * at.y - 4.0 * seconds * is_on);
    float wisps = max(distance_to_multiple(wave, 0.4), max(abs(wave) - 0.5, abs(at.y) - 0.48));
    return blend_over(vec4(1.0, 0.8, 0.42, 1.0) * 0.9 * stroke(wisps * style_scale, 0.06),
        vec4(1.0, 0.62, 0.2, 1.0) * 0.22);
}
