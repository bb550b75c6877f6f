// Draws a block of ice, with facets that each refract the background, fine cracks and a frosted edge.

uniform vec4 paint;
uniform float inradius;
uniform vec2 pattern_origin;  // Anchors the cracks, so that they do not move as the block melts.
uniform float age;

in vec2 local;
in vec2 point;
out vec4 colour;

void main() {
    float pixel = length(dFdx(point));
    float distance = sdf_distance(local);
    float opacity = coverage(distance, pixel) * on_board(point);
    if (opacity <= 0.0) discard;

    vec2 slope = sdf_gradient(local, 1.5 * sdf_texel);
    float bevel = smoothstep(-clamp(0.7 * inradius, sdf_texel, 0.55 * style_scale), 0.0, distance);
    vec2 grain = (local + pattern_origin) / style_scale;
    vec2 shard = voronoi(vec2(grain.x + 0.5 * grain.y, grain.y) / vec2(2.6, 1.9));
    vec2 facet = hash2(vec2(floor(500.0 * shard.y))) - 0.5;
    vec3 seen = refracted(point, rotate_by(style_scale * (1.2 * facet - 0.7 * slope * bevel), pose.zw));

    vec3 albedo = paint.rgb * mix(vec3(0.80, 0.90, 0.97), vec3(1.04), shard.y);
    albedo = translucent(albedo, seen, 1.0);
    float crack = coverage((shard.x - 0.012) * 2.0 * style_scale, pixel) *
        smoothstep(0.25, 0.6, value_noise(0.45 * grain));
    float facing = dot(slope, to_local_dir(light));
    albedo = mix(albedo, paint.rgb * vec3(0.62, 0.78, 0.92), 0.8 * bevel * smoothstep(0.0, 1.0, -facing));
    float rim = coverage(-distance - 0.09 * style_scale, pixel);
    float white = max(max(0.6 * crack, 0.8 * bevel * smoothstep(-0.1, 1.0, facing)),
        rim * (0.65 + 0.3 * facing));
    albedo = mix(albedo, vec3(1.0), max(white, 0.9 - 2.2 * max(age, 0.0)));
    albedo = mix(albedo, paint.rgb * vec3(0.25, 0.42, 0.62), is_pale * coverage(-distance - 0.08 * style_scale, pixel));
    colour = vec4(albedo, 1.0) * opacity;
}
