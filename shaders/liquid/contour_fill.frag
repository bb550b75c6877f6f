// Fills a liquid's contour with one colour, blended with the refracted background.

#include "look.glsl"

uniform vec4 paint;
uniform float material_id;

in vec2 point;
out vec4 colour;

void main() {
    vec3 seen = refracted(point, refraction_offset(point));
    Look look = look_of(int(material_id));
    colour = vec4(translucent(paint.rgb, seen, paint.a < 1.0 ? 0.0 : look.clarity), 1.0) * paint.a;
    colour = apply_pattern(colour, look.symbol, look.backing, paint.rgb, point, length(dFdx(point))) *
        same_side_mask(point);
}
