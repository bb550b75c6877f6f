// Draws a shape of one colour. Its edge is soft, because only what is solid has a firm one.

uniform vec4 tint;

in vec2 local;
in vec2 point;
out vec4 colour;

void main() {
#ifdef WHOLE_QUAD
    colour = vec4(tint.rgb, 1.0) * tint.a;
#else
    colour = vec4(tint.rgb, 1.0) * tint.a * coverage(sdf_distance(local), max(2.0 * length(dFdx(point)), sdf_texel));
#endif
}
