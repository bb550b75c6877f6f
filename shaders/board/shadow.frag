// Draws the drop shadow and the contact shadow of a body or, with WALLS, of the walls.

in vec2 local;
in vec2 point;
out vec4 colour;

#ifdef WALLS
float distance_from(vec2 offset) {
    return wall_at(point + offset).distance;
}
#else
float distance_from(vec2 offset) {
    return sdf_distance(local + to_local_dir(offset));
}
#endif

void main() {
    float cast_shade = 1.0 - smoothstep(-0.5 * style_scale, 0.95 * style_scale,
        distance_from(0.5 * style_scale * light));
    float near_shade = 1.0 - smoothstep(0.0, 0.3 * style_scale, distance_from(vec2(0.0)));
    colour = vec4(0.0, 0.005, 0.015, 1.0) * (0.42 * cast_shade + 0.12 * near_shade) * on_board(point);
}
