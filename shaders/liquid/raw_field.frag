// Draws the metaball field as it is uploaded, with no filtering. This is a debug view.

in vec2 point;
out vec4 colour;

void main() {
    vec4 texel = texelFetch(field, min(ivec2((point - field_mapping.xy) / field_texel),
        textureSize(field, 0) - 1), 0);
    vec3 paint = vec3(0.12, 0.3, 0.75) * texel.r + 0.35 * texel.a / field_threshold;
    if (texel.a >= field_threshold)
        paint = mix(vec3(0.6 + 0.4 * texel.a), vec3(0.12, 0.3, 0.75), 0.7 * texel.r);
    colour = vec4(mix(paint, vec3(1.0, 0.56, 0.38), texel.g * step(field_threshold, texel.a)), 1.0);
}
