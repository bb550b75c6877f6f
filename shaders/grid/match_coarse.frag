// Moves the fine ink, which is only for display, towards the simulation's coarse ink. It scales the existing
// ink, which keeps thin filaments, and then adds what scaling cannot supply.

uniform sampler2D coarse_ink;
uniform sampler2D fine_means;
uniform float scale;
uniform float blend;  // At 1, the coarse ink replaces the fine ink.

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    ivec2 coarse = cell / int(scale);
    vec2 offset = gl_FragCoord.xy / scale - 0.5 - vec2(coarse);
    result = sample_connected(coarse_ink, coarse, offset, 1).ink;
    if (blend >= 1.0) return;
    vec4 own = fetch(ink, cell);
    vec4 mean = sample_connected(fine_means, coarse, offset, 1).ink;
    vec4 matched = own * min(result / max(mean, 1e-4), 2.0) + max(result - 2.0 * mean, 0.0);
    result = mix(own, matched, blend);
}
