// Draws the drop shadow of a body or, with SAND, of the sand.

uniform float shadow;

in vec2 local;
in vec2 point;
out vec4 colour;

void main() {
#ifdef SAND
    float distance = wall_at(point + 0.45 * style_scale * light).distance;
#else
    float distance = sdf_distance(local + to_local_dir(0.45 * style_scale * light));
#endif
    float shade = 1.0 - smoothstep(-0.5 * style_scale, 0.9 * style_scale, distance);
    colour = vec4(0.0, 0.005, 0.02, 1.0) * shadow * shade * on_board(point);
}
