// Bakes the board's empty back. A tank is ruled with lines, and a tray with dots. Alpha holds the noise by
// which wet marks dry.

in vec2 point;
out vec4 colour;

void main() {
    float pixel = 1.2 * length(dFdx(point));
    float pitch = 3.125 * style_scale;
    vec2 to_rule = abs(fract(point / pitch + 0.5) - 0.5) * pitch;
    float lines = 0.035 * coverage(min(to_rule.x, to_rule.y) - 0.025 * style_scale, pixel);
    float dots = 0.08 * coverage(length(to_rule) - 0.1 * style_scale, pixel);
    vec3 paint = floor_colour(point) + mix(lines, dots, top_down) * vec3(0.8, 0.9, 1.0);
    colour = vec4(paint + dither(gl_FragCoord.xy), value_noise(point / (0.55 * style_scale)));
}
