// Shades the pixels of the 3D view that cannot show the board, and so need no ray marching.

#include "world.glsl"
#include "march.glsl"
#include "sky.glsl"
#include "camera.glsl"

out vec4 colour;

void main() {
    Ray ray = pixel_ray();
    colour = tone_map(environment(ray.from, ray.dir));
}
