// Fades the ink, and adds ink from the sources, the brush and random specks.

uniform sampler2D sources;
uniform vec4 decay;
uniform vec4 brush_ink;
uniform vec3 noise;  // The probability of a speck, the seed, and a speck's width.

float speck_hash(ivec2 position) {
    uint bits = (uint(position.x) * 1597334677u ^ uint(position.y) * 3812015801u) +
        uint(noise.y) * 2654435761u;
    bits = (bits ^ bits >> 15u) * 2246822519u;
    bits = (bits ^ bits >> 13u) * 3266489917u;
    return float(bits >> 8u) / 16777216.0;
}

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    result = max(fetch(ink, cell) / (1.0 + decay * seconds), fetch(sources, cell));
    if (brush_ink != vec4(0.0)) result = mix(result, brush_ink, brush_weight(vec2(cell)));
    if (speck_hash(cell / int(noise.z)) < noise.x) result = max(result, 0.6);
    if (fetch(weights, cell) == vec4(0.0)) result = vec4(0.0);
}
