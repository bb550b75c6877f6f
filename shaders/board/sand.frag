// Draws sand, whose tiles are bound in place of the walls'. It has layers, grains, and a crust at its edge.

in vec2 point;
out vec4 colour;

void main() {
    Wall sand = wall_at(point);
    float pixel = length(dFdx(point));
    float opacity = coverage(sand.edge_distance, pixel) * on_board(point);
    if (opacity <= 0.0) discard;

    vec2 at = point / style_scale;
    float drift = value_noise(at * vec2(0.11, 0.3));
    float layer = abs(fract(0.27 * at.y + 0.9 * drift) - 0.5);
    vec3 paint = mix(vec3(0.745, 0.545, 0.300), vec3(0.835, 0.650, 0.385),
        mix(smoothstep(0.16, 0.22, layer), drift, 0.45 + 0.55 * top_down));

    // Each small cell may hold one grain, which is darker or lighter than the rest.
    vec2 cell = at * 2.2;
    vec2 random = hash2(floor(cell));
    float size = 0.06 + 0.16 * fract(7.0 * random.x);
    float grain = coverage((length(fract(cell) - 0.25 - 0.5 * random) - size) * style_scale / 2.2, pixel);
    paint *= 1.0 + grain * (0.3 * fract(13.0 * random.y) - 0.19);

    float crust = smoothstep(-0.42 * style_scale, -0.1 * style_scale, sand.distance);
    float facing = dot(sand.slope, light);
    paint = mix(paint, vec3(0.965, 0.830, 0.570), crust * smoothstep(0.0, 0.9, facing));
    paint = mix(paint, vec3(0.500, 0.335, 0.180), crust * smoothstep(-0.45, 1.0, -facing));
    paint = mix(paint, vec3(0.36, 0.22, 0.11), coverage(-sand.distance - 0.1 * style_scale, pixel));
    float wetness = wet_at(point + sand.slope * (0.12 * style_scale - sand.distance)) *
        smoothstep(-0.46 * style_scale, -0.15 * style_scale, sand.distance);
    paint *= mix(vec3(1.0), vec3(0.66, 0.64, 0.66), smoothstep(0.0, 0.7, wetness));
    colour = vec4(paint, 1.0) * opacity;
}
