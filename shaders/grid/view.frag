// Draws the ink lab.

uniform float view;  // 0 for ink, 1 for arrows, 2 for hue and 3 for divergence.
uniform vec2 size;   // In cells.
uniform vec2 pixels;

out vec4 result;

const vec3 background_colour = vec3(0.02, 0.035, 0.06);

float segment_distance(vec2 point, vec2 from, vec2 to) {
    return length(point - mix(from, to, clamp(dot(point - from, to - from) /
        (dot(to - from, to - from) + 1e-9), 0.0, 1.0)));
}

// Returns the pixel coverage of the nearest arrow. A coarse grid has one arrow for each cell.
float arrow(vec2 position, float pixel) {
    float pitch = ceil(size.y / 24.0);
    vec2 centre = (floor((position - 0.5) / pitch) + 0.5) * pitch + 0.5;
    vec2 velocity = velocity_at(centre) / size.y;
    vec2 tip = velocity / (length(velocity) + 0.12) * 0.52 * pitch;
    vec2 side = 0.42 * vec2(-tip.y, tip.x);
    vec2 own = position - centre;
    float distance = min(segment_distance(own, -tip, tip),
        min(segment_distance(own, tip, 0.35 * tip + side), segment_distance(own, tip, 0.35 * tip - side)));
    return clamp(0.9 + (0.012 * pitch - distance) / pixel, 0.0, 1.0);
}

vec3 hue_wheel(vec2 velocity) {
    if (velocity == vec2(0.0)) return background_colour;
    float angle = atan(velocity.y, velocity == vec2(0.0) ? 1.0 : velocity.x);  // atan(0, 0) is undefined.
    vec3 hue = clamp(abs(mod(angle * 0.95493 + vec3(0.0, 4.0, 2.0), 6.0) - 3.0) - 1.0, 0.0, 1.0);
    return mix(background_colour, hue, 1.0 - exp(-6.0 * length(velocity)));
}

void main() {
    vec2 position = gl_FragCoord.xy / pixels * size + 0.5;
    ivec2 cell = ivec2(position + 0.5);
    float pixel = size.y / pixels.y;
    vec4 own = fetch(flow, cell);
    vec4 right = fetch(flow, cell + east);
    vec4 above = fetch(flow, cell + north);

    // Cells that are large enough to count are drawn without filtering.
    vec3 paint = size.y <= 16.0 ? fetch(ink, cell).rgb
        : textureLod(ink, (position + 0.5) / vec2(textureSize(ink, 0)), 0.0).rgb;
    paint = background_colour + (1.0 - background_colour) * pow(clamp(paint, 0.0, 1.0), vec3(0.75));
    if (view == 1.0)
        paint = mix(mix(background_colour, paint, 0.45), vec3(0.97, 0.95, 0.9), arrow(position, pixel));
    if (view == 2.0) {
        vec2 key = (position - vec2(size.x - 0.09 * size.y, 0.91 * size.y) - 0.5) / (0.06 * size.y);
        paint = length(key) < 1.0 ? hue_wheel(0.4 * key) : length(key) < 1.12 ? vec3(0.9)
            : hue_wheel(velocity_at(position) / size.y);
    }
    if (view == 3.0) {
        // Positive divergence is amber, and negative divergence is blue.
        float divergence = right.x - own.x + above.y - own.y;
        paint = mix(background_colour, divergence > 0.0 ? vec3(1.0, 0.78, 0.34) : vec3(0.24, 0.61, 0.91),
            1.0 - exp(-2.0 * sqrt(abs(divergence))));
    }
    vec2 to_edge = 0.5 - abs(position - vec2(cell));
    if (size.y <= 30.0) paint += 0.06 * step(min(to_edge.x, to_edge.y), 0.5 * pixel);
    result = vec4(own.z + own.w + right.z + above.w == 0.0 ? vec3(0.93, 0.89, 0.82) : paint, 1.0);
}
