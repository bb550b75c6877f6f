// Writes the distance to one body or, with WALLS, to the walls. With MIN blending, the target ends with the
// distance to the nearest solid.

in vec2 local;
in vec2 point;
out vec4 colour;

void main() {
#ifdef WALLS
    float distance = wall_at(point).distance;
#else
    float distance = sdf_distance(local);
#endif
    colour = vec4((distance / solids_range() + 0.25) / 1.25);
}
