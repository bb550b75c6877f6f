// Draws the fill or the antialiased stroke of a path.

uniform vec4 paint;
uniform float pixel;
uniform float clips_at_solids;

in vec3 line;
in vec2 point;
out vec4 colour;

void main() {
    colour = vec4(paint.rgb, 1.0) * paint.a * line.z * coverage(abs(line.x) - line.y, pixel);
    if (clips_at_solids > 0.5) colour *= same_side_mask(point);
}
