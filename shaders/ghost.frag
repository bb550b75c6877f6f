// The best run: a pale edge around its liquid, or around one of its bodies.

uniform float opacity;
uniform float solid;

in vec2 own;
in vec2 point;
out vec4 colour;

void main() {
    float pixel = length(dFdx(point));
    float distance = stamp_distance(own);
    if (solid < 0.5) {
        // The halo, which is smooth, and leaves out lone drops.
        float halo = field_at(point).b;
        if (halo <= 0.0) discard;
        vec2 by = vec2(field_texel, 0.0);
        vec2 rise = vec2(field_at(point + by).b - field_at(point - by).b, field_at(point + by.yx).b - field_at(point - by.yx).b);
        distance = (0.4 - halo) * 2.0 * field_texel / max(length(rise), 0.05);
    }
    float edge = inside(abs(distance) - max(0.04 * trim, 0.5 * pixel), pixel);
    colour = vec4(0.85, 0.93, 1.0, 1.0) * opacity * max(0.5 * edge, 0.09 * inside(distance, pixel));
}
