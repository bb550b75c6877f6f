// This file is prepended to each kernel of the grid fluid. One texel is one cell of a staggered (MAC) grid.
// Each kernel of the solver has a CPU counterpart in src/physics/grid, whose comments give the reasons.

// GLSL 3.30 has no precision for samplers, and some desktop drivers refuse it.
#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
#endif

uniform sampler2D flow;  // The velocities at a cell's west and south faces, and whether each is open.
uniform sampler2D ink;
uniform float seconds;

uniform sampler2D pressure_grid;  // The pressure and the divergence.
uniform sampler2D weights;        // The weights of the west, east, south and north faces.
uniform sampler2D parents;

uniform vec4 brush_line;
uniform float brush_radius;

const ivec2 east = ivec2(1, 0);
const ivec2 north = ivec2(0, 1);

vec4 fetch(sampler2D grid, ivec2 cell) {
    return texelFetch(grid, clamp(cell, ivec2(0), textureSize(grid, 0) - 1), 0);
}

// This needs a format that the GPU can filter.
vec4 filtered(sampler2D grid, vec2 position) {
    return textureLod(grid, (position + 0.5) / vec2(textureSize(grid, 0)), 0.0);
}

// Returns the bilinear interpolation of four cells, then their minimum and their maximum.
vec3 sample_bilinear(sampler2D grid, int channel, vec2 position) {
    ivec2 cell = ivec2(floor(position));
    vec2 fraction = position - floor(position);
    vec4 corners = vec4(fetch(grid, cell)[channel], fetch(grid, cell + east)[channel],
        fetch(grid, cell + north)[channel], fetch(grid, cell + 1)[channel]);
    vec2 rows = mix(corners.xz, corners.yw, fraction.x);
    return vec3(mix(rows.x, rows.y, fraction.y), min(min(corners.x, corners.y), min(corners.z, corners.w)),
                max(max(corners.x, corners.y), max(corners.z, corners.w)));
}

vec2 velocity_at(vec2 position) {
    return vec2(sample_bilinear(flow, 0, position + vec2(0.5, 0.0)).x,
        sample_bilinear(flow, 1, position + vec2(0.0, 0.5)).x);
}

vec4 pressures_around(ivec2 cell) {
    return vec4(fetch(pressure_grid, cell - east).x, fetch(pressure_grid, cell + east).x,
        fetch(pressure_grid, cell - north).x, fetch(pressure_grid, cell + north).x);
}

float brush_weight(vec2 position) {
    vec2 dir = brush_line.zw - brush_line.xy;
    float along = clamp(dot(position - brush_line.xy, dir) / (dot(dir, dir) + 1e-9), 0.0, 1.0);
    vec2 offset = (position - brush_line.xy - dir * along) / brush_radius;
    return max(1.0 - dot(offset, offset), 0.0);
}

// Returns whether ink may move one cell in this direction. The ink grid is `fineness` times finer than the
// flow.
bool is_open(ivec2 cell, ivec2 dir, int fineness) {
    ivec2 face = cell + max(dir, 0);
    vec4 faces = fetch(flow, face / fineness);
    return dir.x != 0 ? face.x % fineness != 0 || faces.z > 0.0 : face.y % fineness != 0 || faces.w > 0.0;
}

struct InkSample {
    vec4 ink;
    vec4 low;
    vec4 high;
};

// Interpolates within half a cell of a cell's centre. It reads only neighbours that no wall separates from
// it.
InkSample sample_connected(sampler2D grid, ivec2 cell, vec2 offset, int fineness) {
    ivec2 sideways = offset.x > 0.0 ? east : -east;
    ivec2 upright = offset.y > 0.0 ? north : -north;
    ivec2 beside = is_open(cell, sideways, fineness) ? cell + sideways : cell;
    ivec2 over = is_open(cell, upright, fineness) ? cell + upright : cell;
    ivec2 corner = beside != cell && is_open(beside, upright, fineness) ? beside + upright
                 : over == cell ? beside
                 : is_open(over, sideways, fineness) ? over + sideways : over;
    vec4 a = fetch(grid, cell), b = fetch(grid, beside), c = fetch(grid, over), d = fetch(grid, corner);
    return InkSample(mix(mix(a, b, abs(offset.x)), mix(c, d, abs(offset.x)), abs(offset.y)),
                  min(min(a, b), min(c, d)), max(max(a, b), max(c, d)));
}
