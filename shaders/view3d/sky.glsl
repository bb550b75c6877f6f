// The environment of the board: an evening sky, the sun, fog, the ground and the board's stand. All colours
// are in linear light.

uniform mat4 to_ground;
uniform vec3 sun;       // The direction towards the sun, in the board's frame.
uniform vec3 back_tint;  // A theme multiplies the sky by 1 + tint.
uniform vec3 daylight;  // The strengths of the sun, the sky and the fog.

const vec3 sun_colour = vec3(1.0, 0.87, 0.68);

// The tint is squared, because linear colours are about the squares of the 2D view's colours.
vec3 apply_tint(vec3 paint, vec3 tint) {
    return paint * (1.0 + tint) * (1.0 + tint);
}

vec3 fog_colour() {
    return apply_tint(vec3(0.030, 0.062, 0.125), back_tint);
}

float square(float value) {
    return value * value;
}

// Approximates a gamma of 2.2.
vec3 to_linear(vec3 colour) {
    return colour * colour * (0.76 + 0.24 * colour);
}

float upness(vec3 dir) {
    return (mat3(to_ground) * dir).y;
}

float board_radius() {
    return length(board_size / 2.0 + style_scale);
}

// The sky is bright towards the sun, which is behind the player. So the board is well lit, and stands out
// against the dark side of the sky.
vec3 clear_sky(vec3 dir) {
    float up = upness(dir);
    float sunward = 0.5 + 0.5 * dot(dir, sun);
    vec3 low = mix(apply_tint(vec3(0.05, 0.08, 0.19), back_tint), vec3(1.9, 1.45, 1.05),
        smoothstep(0.45, 0.95, sunward));
    vec3 high = mix(vec3(0.14, 0.32, 0.75), vec3(0.6, 0.9, 1.4), smoothstep(0.2, 0.95, sunward));
    return daylight.y * mix(fog_colour(), mix(low, high, smoothstep(0.0, 0.55, up)),
        smoothstep(-0.01, 0.12, up));
}

vec3 sky(vec3 dir) {
    vec3 ground_dir = mat3(to_ground) * dir;
    float cloud = smoothstep(0.5, 0.85, value_noise(2.2 * ground_dir.xz / (max(ground_dir.y, 0.0) + 0.3))) *
        smoothstep(0.15, 0.5, ground_dir.y);
    return clear_sky(dir) + daylight.y * cloud * vec3(1.8, 1.67, 1.58);
}

vec3 sun_highlight(vec3 dir, float sharpness) {
    return daylight.x * sun_colour * (0.03 * sharpness) *
        square(square(max(1.0 + 0.2 * sharpness * (dot(dir, sun) - 1.0), 0.0)));
}

// Returns the ambient light on an unoccluded surface with this normal.
vec3 skylight(vec3 normal) {
    return daylight.y * mix(vec3(0.15, 0.15, 0.20), vec3(0.27, 0.34, 0.50), 0.5 + 0.5 * upness(normal));
}

// Returns the fraction of light that passes through this length of air.
float air_transmittance(float length) {
    return exp(-daylight.z * 0.012 * length / board_radius());
}

// Returns the light for a ray that has left the board or missed it.
vec3 environment(vec3 from, vec3 dir) {
    float radius = board_radius();
    vec3 middle = vec3(board_size / 2.0, wall_depth / 2.0);
    vec3 origin = mat3(to_ground) * (from - middle);
    vec3 along = mat3(to_ground) * dir;
    float ground = -mix(1.04, 0.42, top_down) * radius;
    if (along.y > -1e-3 || origin.y < ground) return sky(dir) + sun_highlight(dir, 900.0);

    float length_to = (ground - origin.y) / along.y;
    vec3 at = origin + length_to * along;
    vec3 foot = vec3(0.0, ground, (top_down - 1.0) * (wall_depth / 2.0 + 1.1 * style_scale));
    float from_foot = length(at - foot);

    // The board's shadow is softer the further it falls.
    vec3 on_board = at * mat3(to_ground);
    float to_board_plane = -on_board.z / (abs(sun.z) < 0.05 ? 0.05 : sun.z);
    float blur = style_scale + 0.09 * abs(to_board_plane);
    float lit = to_board_plane < 0.0 ? 1.0 : smoothstep(-blur, blur,
        box_distance(on_board.xy + to_board_plane * sun.xy, board_size / 2.0 + style_scale, style_scale));
    float pitch = 12.5 * style_scale;
    float joint = 1.0 - 0.3 * (1.0 - smoothstep(0.0, 0.1 * style_scale + 0.0012 * length_to,
        min(distance_to_multiple(at.x + pitch / 2.0, pitch),
        distance_to_multiple(at.z + pitch / 2.0, pitch))));
    vec3 paint = apply_tint(vec3(0.011, 0.024, 0.048), back_tint) * joint *
        mix(0.35, 2.0, exp(-0.4 * square(from_foot / radius)));
    float plinth = 1.0 - smoothstep(5.0 * style_scale, 5.1 * style_scale, from_foot);
    vec3 brass = vec3(0.50, 0.30, 0.09);
    paint = mix(paint * (1.0 - 0.5 * exp(5.0 - from_foot / style_scale)),
        0.35 * brass * (0.7 + 0.3 * smoothstep(4.3 * style_scale, 4.4 * style_scale, from_foot)), plinth);
    vec3 light = paint * (daylight.x * sun_colour * lit * 0.9 + daylight.y * vec3(0.4, 0.5, 0.7));

    // The stand's post is a vertical cylinder that ends behind the board's centre.
    vec2 offset = origin.xz - foot.xz;
    float horizontal_speed_sq = max(dot(along.xz, along.xz), 1e-6);
    float closest = -dot(offset, along.xz) / horizontal_speed_sq;
    float chord = square(1.1 * style_scale) - dot(offset + closest * along.xz, offset + closest * along.xz);
    float to_post = closest - sqrt(max(chord, 0.0) / horizontal_speed_sq);
    float height = origin.y + to_post * along.y;
    if (chord > 0.0 && to_post > 0.0 && height > ground && height < -wall_depth / 2.0) {
        vec2 facing = (offset + to_post * along.xz) / (1.1 * style_scale);
        light = brass * daylight.y * (0.06 + 0.7 * square(square(max(dot(facing, vec2(-0.35, 0.94)), 0.0))));
    }
    return mix(daylight.y * fog_colour(), light, exp(-daylight.z * square(0.085 * length_to / radius)));
}
