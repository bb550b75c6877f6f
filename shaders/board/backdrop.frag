// Draws the picture behind the board, with a vignette.

uniform sampler2D picture;
uniform vec2 window;

in vec2 point;
out vec4 colour;

void main() {
    // The picture covers the window without being stretched.
    vec2 fit = window / vec2(textureSize(picture, 0));
    vec2 place = 0.5 + vec2(0.5, -0.5) * point * fit / max(fit.x, fit.y);
    // The picture is stored at twice its brightness, which halves the banding in its gradients.
    vec3 paint = 0.5 * texture(picture, place).rgb * (1.0 - 0.2 * dot(point, point));
    colour = vec4(paint + dither(gl_FragCoord.xy), 1.0);
}
