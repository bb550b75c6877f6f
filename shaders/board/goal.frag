// Draws a goal's fill line or, with RINGED, its ring. Both are dashed, and become solid as the goal fills.

uniform vec4 extent;  // The corner and size of the goal's bounds.
uniform float fill_line;
uniform float limit_line;  // It is far below a goal that has no upper limit.
uniform vec3 paint;
uniform float impure;  // 1 while the goal's liquid is not pure enough, or is too much.
uniform float filled;  // The fraction of the required amount that the goal holds.
uniform float met;
// The number of earlier goals that overlap this one. Their rings lie outside its ring.
uniform float overlaps;

in vec2 local;
in vec2 point;
out vec4 colour;

const vec4 warning = vec4(1.0, 0.48, 0.4, 1.0);

// `fraction` is the position along the line, from 0 to 1.
float dashes(float along, float fraction, float pixel) {
    return max(step(fraction + 1e-4, filled + met),
        0.8 * coverage((abs(fract(along / style_scale) - 0.5) - 0.3) * style_scale, pixel));
}

void main() {
    float pixel = length(dFdx(point));
    float distance = sdf_distance(local);
#ifdef RINGED
    vec2 from_centre = point - extent.xy - extent.zw / 2.0;
    float turn = fract(angle_of(from_centre.yx) / 6.2831853);
    float width = mix(0.12, 0.19, step(turn + 1e-4, filled)) * style_scale;
    float away = abs(distance + (0.1 + 0.42 * overlaps) * style_scale) - width;
    float dash = dashes(turn * floor(1.57 * (extent.z + extent.w) / style_scale) * style_scale, turn, pixel);
    float limit = 0.0;
#else
    float within = coverage(distance, pixel);
    float away = abs(point.y - fill_line) - 0.08 * style_scale;
    float dash = within * dashes(point.x, abs(2.0 * (point.x - extent.x) / extent.z - 1.0), pixel);
    float limit = within * coverage(abs(point.y - limit_line) - 0.07 * style_scale, pixel);
#endif
    // A dark border makes the line show on a pale back too.
    vec4 border = vec4(0.3 * paint * paint, 1.0) * is_pale * step(field_at(point).a, 0.1) * coverage(away - pixel, pixel);
    colour = dash * blend_over(mix(vec4(paint, 1.0), warning, impure) * coverage(away, pixel), border);
    colour = blend_over(warning * limit, colour);
}
