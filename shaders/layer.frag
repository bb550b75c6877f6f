// The inside of a traced liquid: one colour, and what shows through it.

uniform vec4 paint;
uniform float kind;

in vec2 point;
out vec4 colour;

void main() {
    mat2 to_pixels = inverse(mat2(dFdx(point), dFdy(point)));
    vec3 seen = refracted(gl_FragCoord.xy, to_pixels * liquid_lens(point));
    colour = vec4(translucent(paint.rgb, seen, paint.a < 1.0 ? 0.0 : clarity_of(int(kind)), point), 1.0) * paint.a;
    colour = patterned(colour, int(kind), paint.rgb, point, length(dFdx(point))) * on_its_own_side(point);
}
