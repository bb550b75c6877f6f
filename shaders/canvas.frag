uniform sampler2D glyphs;
uniform sampler2D image;

in vec2 at;
flat in vec4 shape;
flat in vec4 tint;
flat in float kind;
out vec4 colour;

void main() {
    if (kind == 1.0) {
        // Light letters on a dark ground look thin unless their edges are lifted.
        colour = tint * pow(texelFetch(glyphs, ivec2(at), 0).r, 0.8);
        return;
    }
    float distance = box_distance(at, shape.xy, shape.z);
    colour = tint * inside(shape.w > 0.0 ? max(distance, -distance - shape.w) : distance, 1.0);
    if (kind == 2.0) colour.rgb *= textureLod(image, 0.5 + vec2(0.5, -0.5) * at / shape.xy, 0.0).rgb;
}
