uniform vec4 paint;
uniform float pixel;

in vec3 line;
out vec4 colour;

void main() {
    colour = vec4(paint.rgb, 1.0) * paint.a * line.z * inside(abs(line.x) - line.y, pixel);
}
