// A block of ice: facets that each bend what is behind them, fine cracks, and a frosted edge.

uniform vec4 paint;
uniform float inradius;
uniform vec2 birthplace;  // so that its cracks stay put as it melts
uniform float age;

in vec2 own;
in vec2 point;
out vec4 colour;

void main() {
    float pixel = length(dFdx(point));
    mat2 to_pixels = inverse(mat2(dFdx(own), dFdy(own)));
    float distance = stamp_distance(own);
    float opacity = inside(distance, pixel) * on_board(point);
    if (opacity <= 0.0) discard;

    vec2 slope = stamp_slope(own, 1.5 * stamp_texel);
    float bevel = smoothstep(-clamp(0.7 * inradius, stamp_texel, 0.55 * trim), 0.0, distance);
    vec2 grain = (own + birthplace) / trim;
    vec2 shard = shards(vec2(grain.x + 0.5 * grain.y, grain.y) / vec2(2.6, 1.9));
    vec2 facet = scatter(vec2(floor(500.0 * shard.y))) - 0.5;
    vec3 seen = refracted(gl_FragCoord.xy, to_pixels * trim * (1.2 * facet - 0.7 * slope * bevel));

    vec3 surface = paint.rgb * mix(vec3(0.80, 0.90, 0.97), vec3(1.04), shard.y);
    surface = translucent(surface, seen, 1.0, point);
    float crack = inside((shard.x - 0.012) * 2.0 * trim, pixel) * smoothstep(0.25, 0.6, mottle(0.45 * grain));
    float facing = dot(slope, in_own_frame(light));
    surface = mix(surface, paint.rgb * vec3(0.62, 0.78, 0.92), 0.8 * bevel * smoothstep(0.0, 1.0, -facing));
    float rim = inside(-distance - 0.09 * trim, pixel);
    float white = max(max(0.6 * crack, 0.8 * bevel * smoothstep(-0.1, 1.0, facing)), rim * (0.65 + 0.3 * facing));
    colour = vec4(mix(surface, vec3(1.0), max(white, 0.9 - 2.2 * max(age, 0.0))), 1.0) * opacity;
}
