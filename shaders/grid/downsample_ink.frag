// Computes the mean of the fine ink in each coarse cell.

uniform float scale;

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    int side = int(scale);
    result = vec4(0.0);
    for (int i = 0; i < side * side; ++i) result += fetch(ink, cell * side + ivec2(i % side, i / side));
    result /= scale * scale;
}
