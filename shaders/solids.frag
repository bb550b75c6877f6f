// Drawn with a minimum for blending, this gathers the distance to the nearest of all solids.

in vec2 own;
out vec4 colour;

void main() {
    colour = vec4((stamp_distance(own) / solids_range() + 0.25) / 1.25);
}
