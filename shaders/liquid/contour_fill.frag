// Fills a liquid's contour with one colour, blended with the refracted background.

uniform vec4 paint;
uniform float material_id;

in vec2 point;
out vec4 colour;

void main() {
    mat2 to_pixels = inverse(mat2(dFdx(point), dFdy(point)));
    vec3 seen = refracted(gl_FragCoord.xy, to_pixels * refraction_offset(point));
    colour = vec4(translucent(paint.rgb, seen, paint.a < 1.0 ? 0.0 : clarity_of(int(material_id)), point),
        1.0) * paint.a;
    colour = apply_pattern(colour, int(material_id), paint.rgb, point, length(dFdx(point))) *
        same_side_mask(point);
}
