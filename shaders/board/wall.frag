// Draws the walls and the frame as one piece of glazed porcelain.

in vec2 point;
out vec4 colour;

void main() {
    Wall wall = wall_at(point);
    float opacity = coverage(wall.edge_distance, length(dFdx(point)));
    if (opacity <= 0.0) discard;

    float lit = 0.5 + dot(point - board_size / 2.0, light) / length(board_size);
    vec3 paint = mix(vec3(0.875, 0.825, 0.730), vec3(0.965, 0.935, 0.875), lit);
    float bevel = smoothstep(-0.36 * style_scale, -0.08 * style_scale, wall.distance);
    float facing = dot(wall.slope, light);
    paint = mix(paint, vec3(1.0, 0.995, 0.975), bevel * smoothstep(0.0, 0.9, facing));
    paint = mix(paint, vec3(0.690, 0.615, 0.500), bevel * smoothstep(-0.35, 1.1, -facing));
    float wetness = wet_at(point + wall.slope * (0.12 * style_scale - wall.distance)) *
        smoothstep(-0.34 * style_scale, -0.2 * style_scale, wall.distance);
    paint *= mix(vec3(1.0), vec3(0.80, 0.86, 0.94), smoothstep(0.0, 0.7, wetness) * on_board(point));
    colour = vec4(min(paint * (1.0 + wall_tint), 1.0), 1.0) * opacity;
}
