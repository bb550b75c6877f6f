// Draws a rounded box, a glyph or an image on the 2D canvas.

uniform sampler2D glyphs;
uniform sampler2D image;

in vec2 at;
flat in vec4 shape;
flat in vec4 tint;
flat in float sprite_kind;
out vec4 colour;

void main() {
    if (sprite_kind == 1.0) {
        // Light text on a dark background looks thin unless its edges are brightened.
        colour = tint * pow(texelFetch(glyphs, ivec2(at), 0).r, 0.8);
        return;
    }
    float distance = box_distance(at, shape.xy, shape.z);
    colour = tint * coverage(shape.w > 0.0 ? max(distance, -distance - shape.w) : distance, 1.0);
    if (sprite_kind == 2.0) colour *= textureLod(image, 0.5 + vec2(0.5, -0.5) * at / shape.xy, 0.0);
}
