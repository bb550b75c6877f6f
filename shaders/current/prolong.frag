uniform sampler2D coarse;

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    result = at(problem, cell);
    result.x += at(coarse, ivec2(at(parents, cell).xy)).x;
}
