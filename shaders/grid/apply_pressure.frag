// Subtracts the pressure gradient from the velocity at each open face.

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    result = fetch(flow, cell);
    result.xy -= result.zw * (fetch(pressure_grid, cell).x -
        vec2(fetch(pressure_grid, cell - east).x, fetch(pressure_grid, cell - north).x));
}
