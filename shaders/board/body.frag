// Draws a rigid body or a star from its signed distance field.

uniform vec3 paint;
uniform float inradius;
uniform float ball_radius;  // 0 if the body is not a ball.
uniform float hub;          // 1 if the body is driven around an axle.
uniform float finish;       // 0 for plain, 1 for steel and 2 for brittle.
uniform float strain;       // A brittle body breaks at 1, and crumbles above 1.
uniform float opacity;

in vec2 local;
in vec2 point;
out vec4 colour;

void main() {
    float pixel = length(dFdx(point));
    float distance = sdf_distance(local);
    vec2 local_light = to_local_dir(light);

    vec2 slope;
    vec3 albedo = paint;
    if (ball_radius > 0.0) {
        slope = local / ball_radius;
        // A stripe makes the ball's rotation visible.
        albedo *= 1.0 - 0.14 * coverage(abs(local.y) - 0.16 * ball_radius, pixel);
    } else {
        float bevel = clamp(inradius, sdf_texel, 0.4 * style_scale);
        slope = 0.8 * sdf_gradient(local, 1.5 * sdf_texel) * smoothstep(-bevel, 0.0, distance);
        albedo *= 1.0 - 0.1 * coverage(distance + 0.62 * style_scale, pixel);
    }
    vec3 normal = vec3(slope, sqrt(max(0.0, 1.0 - dot(slope, slope))));
    float lit = dot(normal, vec3(0.6 * local_light, 0.8));
    vec3 shaded = albedo * (0.58 + 0.5 * lit) + 0.3 * pow(max(lit, 0.0), 24.0);

    if (finish == 1.0) {
        // Steel reflects a bright sky over a dark floor.
        float sky = dot(slope, local_light);
        shaded = paint * mix(0.3 + 0.5 * sky * sky, 0.8 + 0.35 * sky, smoothstep(-0.3, -0.05, sky)) +
            0.7 * pow(max(lit, 0.0), 50.0);
    } else if (finish == 2.0) {
        vec2 shard = voronoi(local / (1.3 * style_scale));
        float crack = coverage((shard.x - 0.025 - 0.045 * strain) * 1.3 * style_scale, pixel);
        shaded = mix(shaded * (0.85 + 0.25 * shard.y),
            mix(0.35 * paint, vec3(1.0, 0.85, 0.5), smoothstep(0.5, 1.0, strain)), crack);
        if (strain > 1.0 && crack > 0.5) discard;
    }

    float axle = length(local) - min(0.4 * style_scale, 0.7 * inradius);
    shaded = mix(shaded, 0.3 * paint, hub * coverage(axle, pixel));
    colour = vec4(shaded, 1.0) * coverage(distance, pixel) * on_board(point) * opacity;
}
