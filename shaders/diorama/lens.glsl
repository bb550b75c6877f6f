// A pixel's ray, and what becomes of its light.

uniform vec3 eye;
uniform mat4 rays;
uniform vec2 window;
uniform float sample_number;

// Each pixel starts the same even sequence at another place. The whole of it is dithered a little.
Ray pixel_ray() {
    vec2 pixel = floor(gl_FragCoord.xy);
    vec4 own = vec4(scatter(pixel), fract(dot(pixel, vec2(0.7548777, 0.5698403))), scatter(pixel + 9000.0).x);
    luck = fract(own + sample_number * vec4(0.7548777, 0.5698403, 0.6180340, 0.4142136));
    vec2 jitter = fract(0.5 + sample_number * vec2(0.7548777, 0.5698403)) - 0.5 + 0.2 * (luck.xy - 0.5);
    return Ray(eye, normalize(mat3(rays) * vec3(2.0 * (gl_FragCoord.xy + jitter) / window - 1.0, 1.0)), in_air);
}

// Highlights roll off, and all below 0.6 stays as it is.
vec4 exposed(vec3 light) {
    vec2 aside = 2.0 * gl_FragCoord.xy / window - 1.0;
    light *= 1.0 - 0.13 * dot(aside, aside) * min(daylight.z, 1.0);
    vec3 over = max(light - 0.6, 0.0);
    light = min(light, 0.6) + 0.4 * over / (over + 0.4) + 0.04 * max(max(over.r, max(over.g, over.b)) - 1.0, 0.0);
    return vec4(pow(clamp(light, 0.0, 1.0), vec3(1.0 / 2.2)) + dither(floor(gl_FragCoord.xy) + 7.0 * sample_number), 1.0);
}
