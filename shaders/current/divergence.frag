out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec2 own = at(flow, cell).xy;
    float outflow = at(flow, cell + east).x - own.x + at(flow, cell + north).y - own.y;
    result = vec4(at(problem, cell).x, at(weights, cell) == vec4(0.0) ? 0.0 : outflow, 0.0, 0.0);
}
