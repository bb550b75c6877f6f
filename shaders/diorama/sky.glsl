// All that is about the board: an evening sky, its sun, fog, and the ground with the board's stand on it.
// Light is linear.

uniform mat4 to_ground;
uniform vec3 sun;       // in the board's frame
uniform vec3 daylight;  // how strong the sun, the sky and the fog are

const vec3 sun_colour = vec3(1.0, 0.87, 0.68);

// This view's colours are of light, and so the squares of the flat board's.
vec3 washed(vec3 paint, vec3 wash) {
    return paint * (1.0 + wash) * (1.0 + wash);
}

vec3 fog_colour() {
    return washed(vec3(0.030, 0.062, 0.125), back_wash);
}

float square(float value) {
    return value * value;
}

// Close to a gamma of 2.2.
vec3 linear(vec3 colour) {
    return colour * colour * (0.76 + 0.24 * colour);
}

float upness(vec3 way) {
    return (mat3(to_ground) * way).y;
}

float board_reach() {
    return length(board / 2.0 + trim);
}

// It is bright towards the sun, which is behind the player. So the board shines, and stands against the dusk.
vec3 clear_sky(vec3 way) {
    float up = upness(way);
    float sunward = 0.5 + 0.5 * dot(way, sun);
    vec3 low = mix(washed(vec3(0.05, 0.08, 0.19), back_wash), vec3(1.9, 1.45, 1.05), smoothstep(0.45, 0.95, sunward));
    vec3 high = mix(vec3(0.14, 0.32, 0.75), vec3(0.6, 0.9, 1.4), smoothstep(0.2, 0.95, sunward));
    return daylight.y * mix(fog_colour(), mix(low, high, smoothstep(0.0, 0.55, up)), smoothstep(-0.01, 0.12, up));
}

vec3 sky(vec3 way) {
    vec3 level = mat3(to_ground) * way;
    float cloud = smoothstep(0.5, 0.85, mottle(2.2 * level.xz / (max(level.y, 0.0) + 0.3))) * smoothstep(0.15, 0.5, level.y);
    return clear_sky(way) + daylight.y * cloud * vec3(1.8, 1.67, 1.58);
}

vec3 sun_seen(vec3 way, float sharpness) {
    return daylight.x * sun_colour * (0.03 * sharpness) * square(square(max(1.0 + 0.2 * sharpness * (dot(way, sun) - 1.0), 0.0)));
}

// On a surface that faces this way, with nothing near.
vec3 skylight(vec3 normal) {
    return daylight.y * mix(vec3(0.15, 0.15, 0.20), vec3(0.27, 0.34, 0.50), 0.5 + 0.5 * upness(normal));
}

// The share of light that gets through so much air.
float clarity_of_air(float length) {
    return exp(-daylight.z * 0.012 * length / board_reach());
}

// For a ray that has left the board behind, or missed it.
vec3 surroundings(vec3 from, vec3 way) {
    float reach = board_reach();
    vec3 middle = vec3(board / 2.0, depth / 2.0);
    vec3 origin = mat3(to_ground) * (from - middle);
    vec3 along = mat3(to_ground) * way;
    float ground = -mix(1.04, 0.42, from_above) * reach;
    if (along.y > -1e-3 || origin.y < ground) return sky(way) + sun_seen(way, 900.0);

    float length_to = (ground - origin.y) / along.y;
    vec3 at = origin + length_to * along;
    vec3 foot = vec3(0.0, ground, (from_above - 1.0) * (depth / 2.0 + 1.1 * trim));
    float from_foot = length(at - foot);

    // The board's shadow is softer the further it falls.
    vec3 on_board = at * mat3(to_ground);
    float rise = -on_board.z / (abs(sun.z) < 0.05 ? 0.05 : sun.z);
    float blur = trim + 0.09 * abs(rise);
    float lit = rise < 0.0 ? 1.0 : smoothstep(-blur, blur, box_distance(on_board.xy + rise * sun.xy, board / 2.0 + trim, trim));
    float pitch = 12.5 * trim;
    float joint = 1.0 - 0.3 * (1.0 - smoothstep(0.0, 0.1 * trim + 0.0012 * length_to, min(from_every(at.x + pitch / 2.0, pitch), from_every(at.z + pitch / 2.0, pitch))));
    vec3 paint = washed(vec3(0.011, 0.024, 0.048), back_wash) * joint * mix(0.35, 2.0, exp(-0.4 * square(from_foot / reach)));
    float plinth = 1.0 - smoothstep(5.0 * trim, 5.1 * trim, from_foot);
    vec3 brass = vec3(0.50, 0.30, 0.09);
    paint = mix(paint * (1.0 - 0.5 * exp(5.0 - from_foot / trim)), 0.35 * brass * (0.7 + 0.3 * smoothstep(4.3 * trim, 4.4 * trim, from_foot)), plinth);
    vec3 light = paint * (daylight.x * sun_colour * lit * 0.9 + daylight.y * vec3(0.4, 0.5, 0.7));

    // The post, which ends behind the board's middle.
    vec2 offset = origin.xz - foot.xz;
    float flat_pace = max(dot(along.xz, along.xz), 1e-6);
    float closest = -dot(offset, along.xz) / flat_pace;
    float chord = square(1.1 * trim) - dot(offset + closest * along.xz, offset + closest * along.xz);
    float to_post = closest - sqrt(max(chord, 0.0) / flat_pace);
    float height = origin.y + to_post * along.y;
    if (chord > 0.0 && to_post > 0.0 && height > ground && height < -depth / 2.0) {
        vec2 facing = (offset + to_post * along.xz) / (1.1 * trim);
        light = brass * daylight.y * (0.06 + 0.7 * square(square(max(dot(facing, vec2(-0.35, 0.94)), 0.0))));
    }
    return mix(daylight.y * fog_colour(), light, exp(-daylight.z * square(0.085 * length_to / reach)));
}
