// Draws the walls again over whatever lies under them. Their colour is baked with the board's back.

in vec2 point;
out vec4 colour;

void main() {
    Wall wall = wall_at(point);
    float pixel = length(dFdx(point));
    float opacity = coverage(wall.edge_distance, pixel);
    if (opacity <= 0.0) discard;

    vec3 paint = back_at(point - wall.slope * max(wall.edge_distance + 1.2 * pixel, 0.0)).rgb;
    float wetness = wet_at(point + wall.slope * (0.12 * style_scale - wall.distance)) *
        smoothstep(-0.4 * style_scale, -0.2 * style_scale, wall.distance);
    paint *= mix(vec3(1.0), vec3(0.72, 0.77, 0.86), smoothstep(0.0, 0.7, wetness) * on_board(point));
    colour = vec4(paint, 1.0) * opacity;
}
