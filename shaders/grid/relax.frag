// Runs half of a red-black Gauss-Seidel sweep on the pressure equation. Over a cell's four faces,
// p = (sum(weight * neighbour's p) - divergence) / sum(weight).

uniform float colour;  // 0 for the red cells, and 1 for the black cells.

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    result = fetch(pressure_grid, cell);
    vec4 own = fetch(weights, cell);
    float sum = dot(own, vec4(1.0));
    float relaxed = sum > 0.0 ? (dot(own, pressures_around(cell)) - result.y) / sum : 0.0;
    if (((cell.x + cell.y + int(colour)) & 1) == 0) result.x = relaxed;
}
