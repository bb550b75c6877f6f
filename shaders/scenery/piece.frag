// Bakes a piece of the walls or the ground, with its shadow. With FLAT, it bakes a tray's floor.

#include "../board/material.glsl"

uniform float shadow;

in vec2 local;
in vec2 point;
out vec4 colour;

void main() {
#ifdef FLAT
    colour = vec4(marked_paint(local, 0.6, length(dFdx(point))), 1.0);
#else
    float distance = sdf_distance(local);
    colour = shade_solid(local, distance, bevel_slope(local, distance, finish.x), light, 1.3 * length(dFdx(point)));
    // The ground darkens with depth, which keeps the eye on the board.
    colour.rgb *= 1.0 - mix(0.55, 0.3, is_pale) * (1.0 - top_down) * smoothstep(0.0, 12.0 * style_scale, -point.y);
    // The pane round a tank is fainter than other glass.
    colour *= finish.w < 1.0 && on_board(point + 0.2 * style_scale * sign(point - board_size / 2.0)) < 0.5 ? 0.65 : 1.0;
    float shade = 1.0 - smoothstep(-0.5 * style_scale, 0.9 * style_scale, sdf_distance(local + 0.45 * style_scale * light));
    colour = blend_over(colour, vec4(0.0, 0.005, 0.02, 1.0) * shadow * shade * finish.w * finish.w);
#endif
}
