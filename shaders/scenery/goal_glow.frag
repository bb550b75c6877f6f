// Bakes the glow that shows how far a goal reaches. It is strongest at the floor or, in a ring, at the edge.

uniform vec4 extent;  // The corner and size of the goal's bounds.
uniform vec3 paint;
uniform float ringed;

in vec2 local;
in vec2 point;
out vec4 colour;

void main() {
    float distance = sdf_distance(local);
    float height = (point.y - extent.y) / extent.w;
    float glow = mix(0.22 * (1.0 - height * height), 0.14 + 0.16 * smoothstep(-1.5 * style_scale, 0.0, distance), ringed);
    colour = vec4(paint, 1.0) * glow * coverage(distance, length(dFdx(point)));
}
