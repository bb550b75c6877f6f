// Draws a drain: a barred grate in a tank, or a hole in a tray. Both have a red rim, and a shutter while they are closed.

uniform vec3 warning;
uniform float is_open;

in vec2 local;
in vec2 point;
out vec4 colour;

void main() {
    float pixel = length(dFdx(point));
    float distance = sdf_distance(local);

    float bar = abs(fract(point.x / (0.85 * style_scale)) - 0.5) * 0.85 * style_scale - 0.13 * style_scale;
    vec3 grate = mix(vec3(0.030, 0.030, 0.050), vec3(0.50, 0.54, 0.62), coverage(bar, pixel));
    grate = mix(grate, 0.9 * warning, coverage(-distance - 0.17 * style_scale, pixel));

    // The far side of the shaft catches the light.
    float shaft_light = smoothstep(-0.9 * style_scale, 0.3 * style_scale,
        sdf_distance(local - 0.6 * style_scale * light));
    vec3 hole = mix(vec3(0.008, 0.010, 0.020), vec3(0.17, 0.10, 0.12), shaft_light * shaft_light);
    hole = mix(warning, hole, coverage(distance + 0.13 * style_scale, pixel));

    float glow = top_down * clamp(1.0 - distance / (1.4 * style_scale), 0.0, 1.0);
    float slat = coverage(abs(fract(point.x / style_scale) - 0.5) * style_scale - 0.44 * style_scale, pixel);
    vec3 shutter = mix(0.4 * warning, vec3(0.20, 0.25, 0.32), slat * coverage(distance + 0.13 * style_scale, pixel));
    colour = blend_over(vec4(mix(shutter, mix(grate, hole, top_down), is_open), 1.0) * coverage(distance, pixel),
                  vec4(warning, 1.0) * 0.3 * glow * glow * is_open) * on_board(point);
#ifdef BURIED
    colour *= 0.4 * coverage(wall_at(point).edge_distance, pixel);
#endif
}
