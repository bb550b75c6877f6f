// Applies drag, the ink's weight, the jets and the brush to the velocity.

uniform sampler2D jets;  // The jet's velocity times its strength, and the strength.
uniform vec2 gravity;
uniform vec4 ink_weights;
uniform float drag;
uniform vec3 brush_push;  // The brush's velocity and its strength.

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec4 faces = fetch(flow, cell);
    for (int axis = 0; axis < 2; ++axis) {
        if (faces[2 + axis] == 0.0) continue;
        ivec2 along = ivec2(1 - axis, axis);
        vec4 jet = fetch(jets, cell) + fetch(jets, cell - along);
        float weight = 0.5 * dot(fetch(ink, cell) + fetch(ink, cell - along), ink_weights);
        float moved = faces[axis] / (1.0 + drag * seconds) + gravity[axis] * seconds * weight;
        moved = mix(moved, jet[axis] / max(jet.z, 1e-6), min(jet.z, 1.0));
        faces[axis] = mix(moved, brush_push[axis],
            brush_push.z * brush_weight(vec2(cell) - 0.5 * vec2(along)));
    }
    result = faces;
}
