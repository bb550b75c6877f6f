// The pixels of the 3D view that are not near the board, which need none of diorama.frag's work.

#include "diorama/world.glsl"
#include "diorama/march.glsl"
#include "diorama/sky.glsl"
#include "diorama/lens.glsl"

out vec4 colour;

void main() {
    Ray ray = pixel_ray();
    colour = exposed(surroundings(ray.from, ray.way));
}
