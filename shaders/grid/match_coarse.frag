// Moves the fine ink, which is only for display, towards the simulation's coarse ink. It scales the existing
// ink, which keeps thin filaments, and then adds what scaling cannot supply.

uniform sampler2D coarse_ink;
uniform sampler2D fine_means;
uniform float scale;
uniform float blend;  // At 1, the coarse ink replaces the fine ink.

vec4 coarse_at(sampler2D grid) {
    vec2 position = gl_FragCoord.xy / scale - 0.5;
#ifdef OPEN
    return filtered(grid, position);
#else
    ivec2 cell = ivec2(gl_FragCoord.xy) / int(scale);
    return sample_connected(grid, cell, position - vec2(cell), 1).ink;
#endif
}

out vec4 result;

void main() {
    result = coarse_at(coarse_ink);
    if (blend >= 1.0) return;
    vec4 own = fetch(ink, ivec2(gl_FragCoord.xy));
    vec4 mean = coarse_at(fine_means);
    vec4 matched = own * min(result / max(mean, 1e-4), 2.0) + max(result - 2.0 * mean, 0.0);
    result = mix(own, matched, blend);
}
