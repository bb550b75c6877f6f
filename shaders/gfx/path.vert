// Expands one segment of a path into a triangle of its fill, or into a quad of its stroke.

layout(location = 0) in vec4 ends;
layout(location = 1) in vec4 normals;
layout(location = 2) in vec2 hub;

uniform mat4 to_clip;
uniform float pixel;
uniform float part;  // 0 for the fill, and 1 for the stroke.
uniform float width;

out vec2 point;
out vec3 line;  // The offset from the stroke's centre line, its half width, and its opacity.

void main() {
    bool second = (gl_VertexID & 1) == 1;
    vec2 at = second ? ends.zw : ends.xy;
    vec2 normal = second ? normals.zw : normals.xy;
    if (part == 0.0) {
        line = vec3(0.0, pixel, 1.0);
        at = gl_VertexID < 2 ? at : hub;
    } else {
        float shade = 0.5 * length(light) - 0.5 * clamp(dot(normal, light), -1.0, 1.0);
        float half_width = 0.5 * max(width * (1.0 - 0.45 * shade), 1.3 * pixel);
        line = vec3((gl_VertexID < 2 ? -1.0 : 1.0) * (half_width + pixel), half_width, 1.0 - 0.2 * shade);
        at += normal * line.x;
    }
    point = at;
    gl_Position = to_clip * vec4(at, 0.0, 1.0);
}
