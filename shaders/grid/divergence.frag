// Computes each cell's net outflow. The previous pressure is kept as the solver's first guess.

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec2 own = fetch(flow, cell).xy;
    float outflow = fetch(flow, cell + east).x - own.x + fetch(flow, cell + north).y - own.y;
    result = vec4(fetch(pressure_grid, cell).x, fetch(weights, cell) == vec4(0.0) ? 0.0 : outflow, 0.0, 0.0);
}
