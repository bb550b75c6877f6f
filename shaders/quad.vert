// Places the quad `box` on the board at `pose`.

uniform mat4 to_clip;

out vec2 local;  // In the object's local frame.
out vec2 point;  // On the board.

void main() {
    local = box.xy + box.zw * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    point = pose.xy + rotate_by(local, pose.zw);
    gl_Position = to_clip * vec4(point, 0.0, 1.0);
}
