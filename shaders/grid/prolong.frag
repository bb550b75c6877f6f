// Multigrid prolongation: each cell adds the pressure correction of its coarse parent.

uniform sampler2D coarse;

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    result = fetch(pressure_grid, cell);
    result.x += fetch(coarse, ivec2(fetch(parents, cell).xy)).x;
}
