// Shades the pixels of the 3D view that cannot show the board, and so need no ray marching.

#include "diorama/world.glsl"
#include "diorama/march.glsl"
#include "diorama/sky.glsl"
#include "diorama/lens.glsl"

out vec4 colour;

void main() {
    Ray ray = pixel_ray();
    colour = tone_map(environment(ray.from, ray.dir));
}
