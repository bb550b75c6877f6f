// Draws a solid or hollow capsule.

uniform float pixel;

in vec2 at;
flat in vec3 shape;
flat in vec4 tint;
out vec4 colour;

void main() {
    float distance = length(vec2(max(abs(at.x) - shape.x, 0.0), at.y));
    colour = tint * coverage(max(distance - shape.y, shape.z - distance), pixel);
}
