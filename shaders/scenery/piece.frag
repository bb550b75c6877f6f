// Bakes a piece of the walls or the ground, with its shadow. With FLAT, it bakes a tray's floor.

#include "../board/material.glsl"

uniform float shadow;

in vec2 local;
in vec2 point;
out vec4 colour;

void main() {
#ifdef FLAT
    colour = vec4(marked_paint(local, 0.6), 1.0);
#else
    float distance = sdf_distance(local);
    colour = shade_solid(local, distance, bevel_slope(local, distance, finish.x), light, 1.3 * length(dFdx(point)));
    // The ground darkens with depth, which keeps the eye on the board.
    colour.rgb *= 1.0 - 0.3 * (1.0 - top_down) * smoothstep(0.0, 14.0 * style_scale, -point.y);
    float shade = 1.0 - smoothstep(-0.5 * style_scale, 0.9 * style_scale, sdf_distance(local + 0.45 * style_scale * light));
    colour = blend_over(colour, vec4(0.0, 0.005, 0.02, 1.0) * shadow * shade * finish.w * finish.w);
#endif
}
