// Places triangles on the board.

layout(location = 0) in vec2 position;

uniform mat4 to_clip;

out vec2 local;
out vec2 point;

void main() {
    local = point = position;
    gl_Position = to_clip * vec4(point, 0.0, 1.0);
}
