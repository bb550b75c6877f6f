// Draws a solid or hollow capsule. With SUBMERGED, it lies on the board's back, and liquid dims it.

uniform float pixel;

in vec2 at;
in vec2 point;
flat in vec3 shape;
flat in vec4 tint;
out vec4 colour;

void main() {
    float distance = length(vec2(max(abs(at.x) - shape.x, 0.0), at.y));
    colour = tint * coverage(max(distance - shape.y, shape.z - distance), pixel);
#ifdef SUBMERGED
    colour *= 1.0 - 0.75 * smoothstep(0.7 * field_threshold, 1.3 * field_threshold, field_at(point).a);
#endif
}
