uniform sampler2D guess;
uniform float mends;  // 0 to make the guess, and 1 to mend it
uniform vec2 size;

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec4 faces = at(flow, cell);
    for (int axis = 0; axis < 2; ++axis) {
        if (faces[2 + axis] == 0.0) continue;
        vec2 way = seconds * velocity_at(vec2(cell) - 0.5 * vec2(1 - axis, axis));
        vec3 pulled = read_between(flow, axis, clamp(vec2(cell) - way, vec2(0.0), size + 0.999));
        float lost = 0.0;
        if (mends > 0.5) lost = faces[axis] - read_between(guess, axis, clamp(vec2(cell) + way, vec2(0.0), size + 0.999)).x;
        faces[axis] = clamp(pulled.x + 0.5 * lost, pulled.y, pulled.z);
    }
    result = faces;
}
