uniform vec3 paint;
uniform float inradius;
uniform float ball_radius;  // 0 for any other shape
uniform float hub;          // 1 for a body that is turned on an axle
uniform float finish;       // 0 plain, 1 steel, 2 brittle
uniform float strain;       // a brittle body breaks at 1, and crumbles beyond
uniform float opacity;

in vec2 own;
in vec2 point;
out vec4 colour;

void main() {
    float pixel = length(dFdx(point));
    float distance = stamp_distance(own);
    vec2 lamp = in_own_frame(light);

    vec2 slope;
    vec3 surface = paint;
    if (ball_radius > 0.0) {
        slope = own / ball_radius;
        // A band shows it roll.
        surface *= 1.0 - 0.14 * inside(abs(own.y) - 0.16 * ball_radius, pixel);
    } else {
        float bevel = clamp(inradius, stamp_texel, 0.4 * trim);
        slope = 0.8 * stamp_slope(own, 1.5 * stamp_texel) * smoothstep(-bevel, 0.0, distance);
        surface *= 1.0 - 0.1 * inside(distance + 0.62 * trim, pixel);
    }
    vec3 normal = vec3(slope, sqrt(max(0.0, 1.0 - dot(slope, slope))));
    float lit = dot(normal, vec3(0.6 * lamp, 0.8));
    vec3 shaded = surface * (0.58 + 0.5 * lit) + 0.3 * pow(max(lit, 0.0), 24.0);

    if (finish == 1.0) {
        // It mirrors a bright sky over a dark floor.
        float sky = dot(slope, lamp);
        shaded = paint * mix(0.3 + 0.5 * sky * sky, 0.8 + 0.35 * sky, smoothstep(-0.3, -0.05, sky)) + 0.7 * pow(max(lit, 0.0), 50.0);
    } else if (finish == 2.0) {
        vec2 shard = shards(own / (1.3 * trim));
        float crack = inside((shard.x - 0.025 - 0.045 * strain) * 1.3 * trim, pixel);
        shaded = mix(shaded * (0.85 + 0.25 * shard.y), mix(0.35 * paint, vec3(1.0, 0.85, 0.5), smoothstep(0.5, 1.0, strain)), crack);
        if (strain > 1.0 && crack > 0.5) discard;
    }

    float axle = length(own) - min(0.4 * trim, 0.7 * inradius);
    shaded = mix(shaded, 0.3 * paint, hub * inside(axle, pixel));
    colour = vec4(shaded, 1.0) * inside(distance, pixel) * on_board(point) * opacity;
}
