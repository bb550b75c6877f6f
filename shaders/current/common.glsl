// Put before each of the grid fluid's kernels. A texel is a cell, as in a Plane. Each kernel has its twin in
// src/current, which says why it is as it is.

// GLSL 3.30 has no precision for samplers, and some desktop drivers refuse it.
#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
#endif

uniform sampler2D flow;  // the velocities through a cell's west and south faces, and whether each is open
uniform sampler2D ink;
uniform float seconds;

uniform sampler2D problem;  // the pressure, and the divergence
uniform sampler2D weights;  // of the west, east, south and north faces
uniform sampler2D parents;

uniform vec4 dab_line;
uniform float dab_radius;

const ivec2 east = ivec2(1, 0);
const ivec2 north = ivec2(0, 1);

vec4 at(sampler2D plane, ivec2 cell) {
    return texelFetch(plane, clamp(cell, ivec2(0), textureSize(plane, 0) - 1), 0);
}

// The value between four cells, and the least and the most of them.
vec3 read_between(sampler2D plane, int channel, vec2 place) {
    ivec2 cell = ivec2(floor(place));
    vec2 share = place - floor(place);
    vec4 corners = vec4(at(plane, cell)[channel], at(plane, cell + east)[channel], at(plane, cell + north)[channel], at(plane, cell + 1)[channel]);
    vec2 rows = mix(corners.xz, corners.yw, share.x);
    return vec3(mix(rows.x, rows.y, share.y), min(min(corners.x, corners.y), min(corners.z, corners.w)),
                max(max(corners.x, corners.y), max(corners.z, corners.w)));
}

vec2 velocity_at(vec2 place) {
    return vec2(read_between(flow, 0, place + vec2(0.5, 0.0)).x, read_between(flow, 1, place + vec2(0.0, 0.5)).x);
}

vec4 pressures_around(ivec2 cell) {
    return vec4(at(problem, cell - east).x, at(problem, cell + east).x, at(problem, cell - north).x, at(problem, cell + north).x);
}

float dab_share(vec2 place) {
    vec2 way = dab_line.zw - dab_line.xy;
    float along = clamp(dot(place - dab_line.xy, way) / (dot(way, way) + 1e-9), 0.0, 1.0);
    vec2 offset = (place - dab_line.xy - way * along) / dab_radius;
    return max(1.0 - dot(offset, offset), 0.0);
}

// Whether ink may go one step this way, on a grid that is so many times as fine as the flow's.
bool passes(ivec2 cell, ivec2 way, int fineness) {
    ivec2 face = cell + max(way, 0);
    vec4 faces = at(flow, face / fineness);
    return way.x != 0 ? face.x % fineness != 0 || faces.z > 0.0 : face.y % fineness != 0 || faces.w > 0.0;
}

struct Pulled {
    vec4 ink;
    vec4 least;
    vec4 most;
};

// Within half a cell of its centre, and only from those that it could step on to.
Pulled read_within(sampler2D plane, ivec2 cell, vec2 offset, int fineness) {
    ivec2 sideways = offset.x > 0.0 ? east : -east;
    ivec2 upright = offset.y > 0.0 ? north : -north;
    ivec2 beside = passes(cell, sideways, fineness) ? cell + sideways : cell;
    ivec2 over = passes(cell, upright, fineness) ? cell + upright : cell;
    ivec2 corner = beside != cell && passes(beside, upright, fineness) ? beside + upright
                 : over == cell ? beside
                 : passes(over, sideways, fineness) ? over + sideways : over;
    vec4 a = at(plane, cell), b = at(plane, beside), c = at(plane, over), d = at(plane, corner);
    return Pulled(mix(mix(a, b, abs(offset.x)), mix(c, d, abs(offset.x)), abs(offset.y)),
                  min(min(a, b), min(c, d)), max(max(a, b), max(c, d)));
}
