// Copies the accumulated 3D image to the window, and smooths its edges while it has few samples.

uniform sampler2D picture;
uniform float smoothing;  // 1 while there are too few samples to antialias edges.

in vec2 point;
out vec4 colour;

vec3 picture_at(vec2 at) {
    return textureLod(picture, at, 0.0).rgb;
}

// The blur runs along an edge, and not across it.
void main() {
    vec2 at = 0.5 + 0.5 * point;
    vec2 pixel = 1.0 / vec2(textureSize(picture, 0));
    vec2 up = 0.6 * pixel;
    vec2 down = vec2(up.x, -up.y);
    vec2 gradient = vec2(picture_at(at + up).g - picture_at(at - up).g,
        picture_at(at + down).g - picture_at(at - down).g);
    float contrast = length(gradient);
    vec2 along = vec2(gradient.y - gradient.x, gradient.x + gradient.y) / max(contrast, 1e-3) * 0.75 * pixel;
    vec3 beside = (picture_at(at + along) + picture_at(at - along)) / 2.0;
    colour = vec4(mix(picture_at(at), beside, 0.7 * smoothing * smoothstep(0.03, 0.12, contrast)), 1.0);
}
