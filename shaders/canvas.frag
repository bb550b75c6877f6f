uniform sampler2D glyphs;

in vec2 at;
flat in vec3 shape;
flat in vec4 tint;
out vec4 colour;

void main() {
    if (shape.z < 0.0) {
        // Light letters on a dark ground look thin unless their edges are lifted.
        colour = tint * pow(texelFetch(glyphs, ivec2(at), 0).r, 0.8);
    } else {
        colour = tint * inside(box_distance(at, shape.xy, shape.z), 1.0);
    }
}
