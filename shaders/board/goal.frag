// Draws a goal. In a tank, it is a glow with a fill line. In a tray, or for a body or a gas, it is a ring.
// The line and the ring are dashed, and become solid as the goal fills.

uniform vec4 extent;  // The corner and size of the goal's bounds.
uniform float fill_line;
uniform float limit_line;  // It is far below a goal that has no upper limit.
uniform vec3 paint;
uniform float ringed;
uniform float impure;  // 1 while the goal's liquid is not pure enough, or is too much.
uniform float filled;  // The fraction of the required amount that the goal holds.
uniform float met;
uniform float winning;
uniform float flooded;
uniform float glowing;
// The number of earlier goals that overlap this one. Their rings lie outside its ring.
uniform float overlaps;

in vec2 local;
in vec2 point;
out vec4 colour;

// `fraction` is the position along the line, from 0 to 1.
float dashes(float along, float fraction, float pixel) {
    return max(step(fraction + 1e-4, filled + met),
        0.8 * coverage((abs(fract(along / style_scale) - 0.5) - 0.3) * style_scale, pixel));
}

void main() {
    float pixel = length(dFdx(point));
    float distance = sdf_distance(local);
    float within = coverage(distance, pixel);
    float dry = (1.0 - 0.2 * flooded) * (1.0 - smoothstep(0.0, 0.2, field_at(point).a));

    vec4 ink = vec4(paint, 1.0);
    float border;  // It is dark, so that the line shows on a pale back too.
    float glow;
    float line;
    if (ringed > 0.5) {
        vec2 from_centre = point - extent.xy - extent.zw / 2.0;
        float turn = fract(angle_of(from_centre.yx) / 6.2831853);
        float width = mix(0.12, 0.19, step(turn + 1e-4, filled)) * style_scale;
        float away = abs(distance + (0.1 + 0.42 * overlaps) * style_scale) - width;
        float dash = dashes(turn * floor(1.57 * (extent.z + extent.w) / style_scale) * style_scale, turn, pixel);
        line = dash * coverage(away, pixel);
        border = dash * coverage(away - pixel, pixel);
        glow = 0.14 + 0.16 * smoothstep(-1.5 * style_scale, 0.0, distance);
    } else {
        float away = abs(point.y - fill_line) - 0.08 * style_scale;
        float dash = within * dashes(point.x, abs(2.0 * (point.x - extent.x) / extent.z - 1.0), pixel);
        line = dash * coverage(away, pixel);
        border = dash * coverage(away - pixel, pixel);
        float height = (point.y - extent.y) / extent.w;
        glow = 0.2 * (1.0 - height * height);
    }
    colour = blend_over(blend_over(mix(ink, vec4(1.0, 0.48, 0.4, 1.0), impure) * line,
            vec4(0.3 * paint * paint, 1.0) * border * is_pale * dry),
        ink * within * glowing * (glow * (1.0 + 0.5 * filled) * mix(0.15, 1.0, dry) + 0.2 * winning));
    float limit = within * (1.0 - ringed) * coverage(abs(point.y - limit_line) - 0.07 * style_scale, pixel);
    colour = blend_over(vec4(1.0, 0.48, 0.4, 1.0) * limit, colour);
}
