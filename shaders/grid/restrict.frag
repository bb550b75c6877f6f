// Multigrid restriction: each coarse cell sums the residuals of its children. These are its own four fine
// cells, and any adjacent ones that a wall separates from their own coarse cell.

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    float sum = 0.0;
    for (int i = 1; i < 15; ++i) {
        if (i == 3 || i == 12) continue;
        ivec2 child = 2 * cell - 2 + ivec2(i & 3, i >> 2);
        if (ivec2(fetch(parents, child).xy) != cell) continue;
        vec2 own = fetch(pressure_grid, child).xy;
        sum += own.y - dot(fetch(weights, child), pressures_around(child) - own.x);
    }
    result = vec4(0.0, cell == ivec2(0) ? 0.0 : sum, 0.0, 0.0);
}
