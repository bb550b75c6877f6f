// Draws arrows in the direction of the push.

#include "zone.glsl"

uniform vec2 key_push;

vec4 zone_colour(float distance) {
    return chevrons(key_push);
}
