// Draws the shadow that the board casts on the backdrop.

in vec2 point;
out vec4 colour;

void main() {
    float distance = box_distance(point - board_size / 2.0 + 1.2 * style_scale * light,
        board_size / 2.0 + style_scale, 2.0 * style_scale);
    float shade = 1.0 - smoothstep(-2.0 * style_scale, 3.6 * style_scale, distance);
    colour = vec4(0.0, 0.0, 0.0, 0.55 * shade * shade);
}
