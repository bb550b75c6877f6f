// Draws the board's back, the liquid's glow on it, and the shadow that the board casts on the backdrop.

uniform vec3 glow_colour;

in vec2 point;
out vec4 colour;

void main() {
    float pixel = length(dFdx(point));
    vec2 from_centre = point - board_size / 2.0;
    if (on_board(point) == 0.0) {
        float distance = box_distance(from_centre + 1.2 * style_scale * light, board_size / 2.0 + style_scale,
            2.0 * style_scale);
        float shade = 1.0 - smoothstep(-2.0 * style_scale, 3.6 * style_scale, distance);
        colour = vec4(0.0, 0.0, 0.0, 0.55 * shade * shade);
        return;
    }

    vec3 paint = floor_colour(point);

    // A tank is ruled with lines, and a tray with dots.
    float pitch = 3.125 * style_scale;
    vec2 to_rule = abs(fract(point / pitch + 0.5) - 0.5) * pitch;
    float lines = 0.035 * coverage(min(to_rule.x, to_rule.y) - 0.025 * style_scale, pixel);
    float dots = 0.08 * coverage(length(to_rule) - 0.1 * style_scale, pixel);
    paint += mix(lines, dots, top_down) * vec3(0.8, 0.9, 1.0);

    // Wet marks and the glow are hidden under liquid, where they would show in its refraction.
    float open = 1.0 - smoothstep(1.2 * field_threshold, 2.5 * field_threshold, field_at(point).a);

    // A wet mark is dark and glossy, and dries in patches from its edge.
    float wetness = wet_at(point) - 0.2 * value_noise(point / (0.55 * style_scale));
    paint = mix(paint, paint * vec3(0.52, 0.74, 0.86), open * smoothstep(0.0, 0.35, wetness));

    // The glow fades near solids, so that it does not come through them.
    float glow = sqrt(field_at(point).b) * smoothstep(0.0, solids_range(), solid_distance(point));
    paint += open * glow * glow_colour;
    colour = vec4(paint + dither(gl_FragCoord.xy), 1.0);
}
