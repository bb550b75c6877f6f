// Draws the drop shadow and the contact shadow of a solid.

in vec2 local;
in vec2 point;
out vec4 colour;

void main() {
    float cast_shade = 1.0 - smoothstep(-0.5 * style_scale, 0.95 * style_scale,
        sdf_distance(local + 0.5 * style_scale * to_local_dir(light)));
    float near_shade = 1.0 - smoothstep(0.0, 0.3 * style_scale, sdf_distance(local));
    colour = vec4(0.0, 0.005, 0.015, 1.0) * (0.42 * cast_shade + 0.12 * near_shade) * on_board(point);
}
