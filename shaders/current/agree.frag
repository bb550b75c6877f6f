// Brings fine ink towards what the level counts. It scales what is there, so that threads stay, and adds what
// scaling cannot give.

uniform sampler2D counted;
uniform sampler2D means;
uniform float scale;
uniform float share;  // at 1, the fine ink is forgotten

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    ivec2 coarse = cell / int(scale);
    vec2 offset = gl_FragCoord.xy / scale - 0.5 - vec2(coarse);
    result = read_within(counted, coarse, offset, 1).ink;
    if (share >= 1.0) return;
    vec4 own = at(ink, cell);
    vec4 mean = read_within(means, coarse, offset, 1).ink;
    vec4 agreed = own * min(result / max(mean, 1e-4), 2.0) + max(result - 2.0 * mean, 0.0);
    result = mix(own, agreed, share);
}
