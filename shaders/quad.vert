uniform mat4 to_clip;

out vec2 own;    // in the thing's own frame
out vec2 point;  // on the board

void main() {
    own = box.xy + box.zw * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    point = pose.xy + turned(own, pose.zw);
    gl_Position = to_clip * vec4(point, 0.0, 1.0);
}
