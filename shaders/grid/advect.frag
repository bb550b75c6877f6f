// Advects the velocity by the MacCormack method, in two passes. With A as semi-Lagrangian advection, the
// first pass computes predicted = A(u, dt), and the second computes predicted + (u - A(predicted, -dt)) / 2.
// The result is clamped to the range of the values that were interpolated, which prevents overshoot.

uniform sampler2D predicted;
uniform float is_correction;  // 0 for the prediction pass, and 1 for the correction pass.
uniform vec2 size;

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec4 faces = fetch(flow, cell);
    for (int axis = 0; axis < 2; ++axis) {
        if (faces[2 + axis] == 0.0) continue;
        vec2 dir = seconds * velocity_at(vec2(cell) - 0.5 * vec2(1 - axis, axis));
        vec3 upstream = sample_bilinear(flow, axis, clamp(vec2(cell) - dir, vec2(0.0), size + 0.999));
        float error = 0.0;
        if (is_correction > 0.5)
            error = faces[axis] - sample_bilinear(predicted, axis,
                clamp(vec2(cell) + dir, vec2(0.0), size + 0.999)).x;
        faces[axis] = clamp(upstream.x + 0.5 * error, upstream.y, upstream.z);
    }
    result = faces;
}
