uniform sampler2D sources;
uniform vec4 decay;
uniform vec4 dab_ink;
uniform vec3 noise;  // the share of places with a speck, the seed, and a speck's width

float speck_chance(ivec2 place) {
    uint bits = (uint(place.x) * 1597334677u ^ uint(place.y) * 3812015801u) + uint(noise.y) * 2654435761u;
    bits = (bits ^ bits >> 15u) * 2246822519u;
    bits = (bits ^ bits >> 13u) * 3266489917u;
    return float(bits >> 8u) / 16777216.0;
}

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    result = max(at(ink, cell) / (1.0 + decay * seconds), at(sources, cell));
    if (dab_ink != vec4(0.0)) result = mix(result, dab_ink, dab_share(vec2(cell)));
    if (speck_chance(cell / int(noise.z)) < noise.x) result = max(result, 0.6);
    if (at(weights, cell) == vec4(0.0)) result = vec4(0.0);
}
