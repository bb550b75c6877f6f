// Draws rings that move inwards, or outwards if the magnet repels.

#include "zone.glsl"

uniform float key_pull;

vec4 zone_colour(float distance) {
    float radius = length(point - extent.xy - extent.zw / 2.0);
    float ripple = stroke(distance_to_multiple(radius +
        sign(key_pull) * 2.5 * style_scale * seconds * is_on, 1.8 * style_scale), 0.05);
    return vec4(1.0, 0.45, 0.45, 1.0) * (0.08 + 0.4 * ripple) * (1.15 - 2.0 * radius / extent.z);
}
