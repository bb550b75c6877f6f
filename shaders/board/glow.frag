// Adds the light of hot liquids to everything near them.

uniform sampler2D glow;
uniform vec2 glow_map_size;

in vec2 point;
out vec4 colour;

void main() {
    float heat = textureLod(glow, point / glow_map_size, 0.0).r;
    if (heat <= 0.0) discard;
    heat *= 0.9 + 0.1 * sin(3.0 * seconds + (point.x + point.y) / (4.0 * style_scale));
    // The glow is slightly opaque as well as additive, or it would not show on white.
    heat *= 1.0 - 0.75 * smoothstep(0.1, 0.3, field_at(point).a);
    colour = vec4(0.78, 0.27, 0.05, 0.42) * heat;
}
