// Places a quad around one capsule.

layout(location = 0) in vec4 line;  // The two end points.
layout(location = 1) in vec4 paint;
layout(location = 2) in vec2 radii;  // The outer and inner radius.

uniform mat4 to_clip;
uniform float pixel;

out vec2 at;          // The offset from the line's middle, along it and across it.
out vec2 point;
flat out vec3 shape;  // The half length and the two radii.
flat out vec4 tint;

void main() {
    vec2 dir = line.zw - line.xy;
    vec2 axis = dir == vec2(0.0) ? vec2(1.0, 0.0) : normalize(dir);
    shape = vec3(length(dir) / 2.0, radii);
    at = (2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0) * (vec2(shape.x, 0.0) + radii.x + pixel);
    tint = vec4(paint.rgb * paint.a, paint.a);
    point = (line.xy + line.zw) / 2.0 + rotate_by(at, axis);
    gl_Position = to_clip * vec4(point, 0.0, 1.0);
}
