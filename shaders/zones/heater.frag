// Draws the hot air over the burners.

#include "zone.glsl"

vec4 zone_colour(float distance) {
    float flicker = 1.0 + 0.12 * is_on * sin(7.0 * seconds + point.x / style_scale);
    return vec4(1.0, 0.36, 0.08, 1.0) * 0.26 * flicker;
}
