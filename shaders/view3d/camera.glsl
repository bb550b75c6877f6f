// Generates a pixel's ray, and tone maps the light that it returns.

uniform vec3 camera_position;
uniform mat4 clip_to_ray;
uniform vec2 window;
uniform float sample_index;

// All pixels use the same low-discrepancy sequence, each from a different offset. The subpixel jitter is
// shared by all pixels, with a little dither added.
Ray pixel_ray() {
    vec2 pixel = floor(gl_FragCoord.xy);
    vec4 pixel_offset = vec4(hash2(pixel), fract(dot(pixel, vec2(0.7548777, 0.5698403))),
        hash2(pixel + 9000.0).x);
    random = fract(pixel_offset + sample_index * vec4(0.7548777, 0.5698403, 0.6180340, 0.4142136));
    vec2 jitter = fract(0.5 + sample_index * vec2(0.7548777, 0.5698403)) - 0.5 + 0.2 * (random.xy - 0.5);
    return Ray(camera_position, normalize(mat3(clip_to_ray) *
        vec3(2.0 * (gl_FragCoord.xy + jitter) / window - 1.0, 1.0)), in_air);
}

// Applies a vignette, tone mapping and gamma. Highlights are compressed, and values below 0.6 are not.
vec4 tone_map(vec3 light) {
    vec2 aside = 2.0 * gl_FragCoord.xy / window - 1.0;
    light *= 1.0 - 0.13 * dot(aside, aside) * min(daylight.z, 1.0);
    vec3 excess = max(light - 0.6, 0.0);
    light = min(light, 0.6) + 0.4 * excess / (excess + 0.4) +
        0.04 * max(max(excess.r, max(excess.g, excess.b)) - 1.0, 0.0);
    return vec4(pow(clamp(light, 0.0, 1.0), vec3(1.0 / 2.2)) +
        dither(floor(gl_FragCoord.xy) + 7.0 * sample_index), 1.0);
}
