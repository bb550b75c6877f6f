// Applies one explicit step of viscosity: u += amount * (sum of the four neighbours - 4 u).

uniform float amount;

float side_velocity(float own, int axis, ivec2 neighbour, ivec2 between, ivec2 along) {
    vec4 there = fetch(flow, neighbour);
    bool joined = fetch(flow, between)[3 - axis] + fetch(flow, between - along)[3 - axis] > 0.0;
    return joined ? there[axis] : (there[2 + axis] > 0.0 ? 0.0 : 2.0 * there[axis]) - own;
}

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec4 faces = fetch(flow, cell);
    for (int axis = 0; axis < 2; ++axis) {
        ivec2 along = ivec2(1 - axis, axis);
        ivec2 aside = along.yx;
        float own = faces[axis];
        float sum = fetch(flow, cell - along)[axis] + fetch(flow, cell + along)[axis] +
                    side_velocity(own, axis, cell - aside, cell, along) +
                        side_velocity(own, axis, cell + aside, cell + aside, along);
        faces[axis] += faces[2 + axis] * amount * (sum - 4.0 * own);
    }
    result = faces;
}
