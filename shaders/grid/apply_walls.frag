// Copies the open faces from the new walls, and sets the velocity at closed faces to zero.

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec2 open = fetch(weights, cell).xz;
    result = vec4(fetch(flow, cell).xy * open, open);
}
