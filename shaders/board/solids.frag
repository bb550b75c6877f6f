// Writes the distance to one solid. With MIN blending, the target ends with the distance to the nearest
// solid.

in vec2 local;
out vec4 colour;

void main() {
    colour = vec4((sdf_distance(local) / solids_range() + 0.25) / 1.25);
}
