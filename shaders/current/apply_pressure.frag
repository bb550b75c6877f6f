out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    result = at(flow, cell);
    result.xy -= result.zw * (at(problem, cell).x - vec2(at(problem, cell - east).x, at(problem, cell - north).x));
}
