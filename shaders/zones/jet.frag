// Draws arrows in the direction of the current.

#include "zone.glsl"

uniform vec2 key_velocity;

vec4 zone_colour(float distance) {
    return chevrons(key_velocity);
}
