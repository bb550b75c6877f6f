// Draws a rigid body or a star from its signed distance field. With BRITTLE, it has cracks.

#include "material.glsl"

uniform float inradius;
uniform float ball_radius;  // 0 if the body is not a ball.
uniform float hub;          // 1 if the body is driven around an axle.
uniform float strain;       // A brittle body breaks at 1, and crumbles above 1.
uniform float opacity;

in vec2 local;
in vec2 point;
out vec4 colour;

void main() {
    float pixel = length(dFdx(point));
    float distance = sdf_distance(local);
    if (distance > pixel) discard;
    vec2 slope = ball_radius > 0.0 ? local / ball_radius : bevel_slope(local, distance, min(inradius, finish.x));
    colour = shade_solid(local, distance, slope, to_local_dir(light), pixel);

    // A stripe makes a ball's rotation visible.
    colour.rgb *= 1.0 - 0.14 * step(1e-6, ball_radius) * coverage(abs(local.y) - 0.16 * ball_radius, pixel);
#ifdef BRITTLE
    vec2 shard = voronoi(local / (1.3 * style_scale));
    float crack = coverage((shard.x - 0.025 - 0.045 * strain) * 1.3 * style_scale, pixel);
    colour.rgb = mix(colour.rgb, colour.a * mix(0.25 * paint, vec3(1.0, 0.85, 0.5), smoothstep(0.5, 1.0, strain)), crack);
    if (strain > 1.0 && crack > 0.5) discard;
#endif
    float axle = length(local) - min(0.4 * style_scale, 0.7 * inradius);
    colour.rgb = mix(colour.rgb, 0.3 * paint * colour.a, hub * coverage(axle, pixel));
    colour *= on_board(point) * opacity;
}
