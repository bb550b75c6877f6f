// The window of chunks, and the distance to what is in it. z runs from the board's back towards the player.

uniform sampler2DArray walls;    // the signed distance
uniform sampler2DArray waters;   // fill, thickness, speed, gas
uniform sampler2DArray tints;    // a colour; and a kind with its margin, four bits each
uniform sampler2DArray voxels;   // flags, the number of entities, and where they are in the roster
uniform sampler2DArray rosters;
uniform sampler2D entities;      // pose, figure, depths and finish, paint and strain
uniform sampler2D atlas;

uniform vec2 world_corner;
uniform float chunk_size;
uniform vec3 fine_reach;  // a middle, and how far from it the fine tier serves
uniform float texel;
uniform float surface;  // the fill at which liquid ends
uniform float drop_radius;
uniform float depth;  // of the walls
uniform float top;    // of the voxels
uniform vec3 pool;    // the liquid's middle, the most that it reaches from there, and its front

const int window_side = 5, chunk_side = 16, layers = 4, roster_side = 64;
const int has_wall = 1, has_liquid = 2, leap_unit = 4;
const int plain = 0, ball = 1, steel = 2, brick = 3, gold = 4, ice = 5, lattice = 6;

// What a ray can meet, besides the entities, which count from 0.
const int nothing = -1, a_wall = -2, a_liquid = -3, the_back = -4;

vec4 luck;  // this ray's own, from 0 to 1

// The border of the tiers is dithered.
float tier_at(vec2 at) {
    vec2 away = abs(at - fine_reach.xy);
    return step(fine_reach.z * (1.0 - 0.1 * luck.w), max(away.x, away.y));
}

vec3 in_window(vec2 at) {
    float tier = tier_at(at);
    return vec3((at - world_corner) / (float(window_side) * chunk_size * (1.0 + tier)), tier);
}

vec4 waters_at(vec2 at) {
    return textureLod(waters, in_window(at), 0.0);
}

float half_thickness(vec4 water) {
    return mix(drop_radius, pool.y, water.g);
}

// All is a flat figure drawn out in depth. A gap is the distance from the figure, the distance from its depths,
// and the radius to which the edge between is rounded.
float distance_of(vec3 gap) {
    vec2 past = gap.xy + gap.z;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - gap.z;
}

vec3 wall_gap(vec3 at) {
    return vec3(textureLod(walls, in_window(at.xy), 0.0).r, at.z - depth, 0.3 * trim);
}

vec3 liquid_gap(vec3 at) {
#ifdef FLOOD
    return vec3(box_distance(at.xy - board / 2.0, board / 2.0 + 0.4 * trim, 0.0), at.z - pool.z, 0.0);
#else
    vec4 water = waters_at(at.xy);
    float reach = half_thickness(water);
    // A slope in the thickness makes its distance too long.
    float past = max(0.7 * (abs(at.z - pool.x) - reach), at.z - pool.z);
    return vec3((surface - water.r) * 3.2 * drop_radius, past, min(0.7 * reach, 1.2 * drop_radius));
#endif
}

vec4 part_of(int entity, int part) {
    return texelFetch(entities, ivec2(part, entity), 0);
}

vec2 in_frame(vec4 frame, vec2 at) {
    return turned(at - frame.xy, vec2(frame.z, -frame.w)) / dot(frame.zw, frame.zw);
}

vec3 entity_gap(int entity, vec3 at, out int finish) {
    vec4 frame = part_of(entity, 0);
    vec4 figure = part_of(entity, 1);
    vec4 depths = part_of(entity, 2);
    finish = int(depths.w);
    vec2 own = in_frame(frame, at.xy);
    float across;
    if (figure.w < 0.0) {
        float from_line = length(vec2(max(abs(own.x) - figure.x, 0.0), own.y));
        across = max(from_line - figure.y, figure.z - from_line);
    } else {
        vec2 within = clamp(own, -figure.xy, figure.xy);
        across = textureLod(atlas, (figure.zw + within) / vec2(textureSize(atlas, 0)), 0.0).r;
    }
    across *= length(frame.zw);
    float past = abs(at.z - depths.x) - depths.y;
    if (finish == lattice) past = max(past, from_every(at.z - depths.x - depths.y + 0.15 * trim, 0.9 * trim) - 0.13 * trim);
    // What is driven off the board is cut under the frame.
    return vec3(max(across, box_distance(at.xy - board / 2.0, board / 2.0 + 0.5 * trim, 0.0)), past, depths.z);
}

vec3 normal_of(int thing, vec3 at) {
    float span = texel * (thing == a_liquid ? 0.6 : thing == a_wall ? 0.25 : 0.17);
    vec3 rise = vec3(0.0);
    // The driver cannot know where this loop starts, and so does not unroll it.
    for (int i = min(int(texel), 0); i < 4; ++i) {
        vec3 way = vec3((ivec3(9, 12, 10) >> i & 1) * 2 - 1);  // to the corners of a tetrahedron
        vec3 near = at + span * way;
        int finish;
        rise += way * distance_of(thing == a_wall ? wall_gap(near) : thing == a_liquid ? liquid_gap(near) : entity_gap(max(thing, 0), near, finish));
    }
    return thing == the_back ? vec3(0.0, 0.0, 1.0) : normalize(rise + vec3(0.0, 0.0, 1e-9));
}
