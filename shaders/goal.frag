// In a tank, a glow and the line to fill to. In a tray, a ring. Both turn solid once the goal is met.

uniform vec4 extent;  // corner and size
uniform float fill_line;
uniform float met;
uniform float winning;

in vec2 own;
in vec2 point;
out vec4 colour;

float dashes(float along, float pixel) {
    return max(met, inside((abs(fract(along / trim) - 0.5) - 0.3) * trim, pixel));
}

void main() {
    const vec4 mint = vec4(0.43, 0.94, 0.76, 1.0);
    float pixel = length(dFdx(point));
    float distance = stamp_distance(own);
    float within = inside(distance, pixel);
    float dry = 1.0 - smoothstep(0.0, 0.2, field_at(point).a);

    float glow;
    float line;
    if (from_above > 0.5) {
        vec2 from_centre = point - extent.xy - extent.zw / 2.0;
        float around = atan(from_centre.y, from_centre.x) / 6.2831853 * floor(1.57 * (extent.z + extent.w) / trim) * trim;
        line = inside(abs(distance + 0.1 * trim) - 0.09 * trim, pixel) * dashes(around, pixel);
        glow = 0.14 + 0.16 * smoothstep(-1.5 * trim, 0.0, distance);
    } else {
        line = within * inside(abs(point.y - fill_line) - 0.08 * trim, pixel) * dashes(point.x, pixel);
        float height = (point.y - extent.y) / extent.w;
        glow = 0.3 * (1.0 - height * height) + 0.03;
    }
    colour = over(mint * line, mint * within * (glow * mix(0.15, 1.0, dry) + 0.2 * winning));
}
