// Takes in new walls, and stops the flow through them.

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec2 open = at(weights, cell).xz;
    result = vec4(at(flow, cell).xy * open, open);
}
