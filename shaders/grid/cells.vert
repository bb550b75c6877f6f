// Places triangles that are given in board space.

layout(location = 0) in vec2 position;

uniform vec4 area;  // The corner and size of what the target covers.

void main() {
    gl_Position = vec4(2.0 * (position - area.xy) / area.zw - 1.0, 0.0, 1.0);
}
