// The start of every zone's shader. A zone is drawn over the liquid and is translucent, with a pattern that shows
// its function.
//
// The shader includes this file and defines `zone_colour`. It may declare any of its zone's keys as a uniform called
// `key_NAME`: a vec2 for a position or a vector, a vec3 colour for a dye, and otherwise a float. common.glsl has
// more helpers, the time `seconds`, and `style_scale`, which is the unit of length for patterns.

uniform float is_on;  // 1 or 0.
uniform vec4 extent;  // The corner and size of the zone's bounds.

in vec2 local;
in vec2 point;  // On the board, in metres.
out vec4 colour;

float pixel;  // The size of a pixel, in metres.

// Returns the colour at `point`, multiplied by its opacity. `distance` is to the zone's edge, and is negative.
vec4 zone_colour(float distance);

// Returns how much of the pixel is covered by a line at this distance, whose half width is in `style_scale`.
float stroke(float distance, float width) {
    return coverage(distance - width * style_scale, pixel);
}

// Returns the offset from the centre of the nearest tile, or a large offset if the zone's edge would cut that
// tile. The tile at the zone's centre is always drawn.
vec2 tile_offset(float pitch) {
    vec2 from_middle = point - extent.xy - extent.zw / 2.0;
    vec2 at = from_middle / pitch;
    at.x += 0.5 * mod(floor(at.y + 0.5), 2.0);
    vec2 within = (fract(at + 0.5) - 0.5) * pitch;
    bool whole = sdf_distance(local - within) < -0.5 * style_scale ||
        length(from_middle - within) < 0.1 * pitch;
    return whole ? within : vec2(9.0 * style_scale);
}

// Draws arrows that move in this direction.
vec4 chevrons(vec2 direction) {
    vec2 along = normalize(direction);
    vec2 at = rotate_by(point - extent.xy - extent.zw / 2.0, vec2(along.x, -along.y));
    float aside = distance_to_multiple(at.y, 2.2 * style_scale);
    float chevron = distance_to_multiple(at.x + aside - 9.0 * style_scale * seconds * is_on,
        2.4 * style_scale);
    return vec4(mix(vec3(0.75, 0.95, 1.0), vec3(0.5, 0.7, 0.8), is_pale), 1.0) * (0.06 +
        0.5 * stroke(max(chevron, aside - 0.55 * style_scale), 0.12) *
        smoothstep(0.0, 0.6 * style_scale, -sdf_distance(local)));
}

void main() {
    pixel = length(dFdx(point));
    float distance = sdf_distance(local);
    float within = coverage(distance, pixel) * on_board(point);
    if (within <= 0.0) discard;
    float flooded = smoothstep(0.05, 0.3, field_at(point).a);
    colour = zone_colour(distance) * within * mix(0.3, 1.0, is_on) * mix(1.0, 0.55, flooded);
    // Pale marks would not show on a pale back.
    vec3 deeper = colour.rgb * pow(colour.rgb / max(colour.a, 1e-3), vec3(1.5)) * vec3(0.9, 0.8, 0.9);
    colour.rgb = mix(colour.rgb, deeper, is_pale * (1.0 - flooded));
}
