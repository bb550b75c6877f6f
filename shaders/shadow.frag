in vec2 own;
in vec2 point;
out vec4 colour;

void main() {
    float cast_shade = 1.0 - smoothstep(-0.5 * trim, 0.95 * trim, stamp_distance(own + 0.5 * trim * in_own_frame(light)));
    float near_shade = 1.0 - smoothstep(0.0, 0.3 * trim, stamp_distance(own));
    colour = vec4(0.0, 0.005, 0.015, 1.0) * (0.42 * cast_shade + 0.12 * near_shade) * on_board(point);
}
