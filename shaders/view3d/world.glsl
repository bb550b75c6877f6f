// Reads the window of chunks, and gives the signed distances of the walls, the liquid and the entities. The z
// axis runs from the board's back towards the player.

uniform sampler2DArray walls;          // See Chunk in voxel_world.h.
uniform sampler2DArray liquid_volume;  // Fill, thickness, speed and gas.
// RGB is a colour. Alpha packs a material id and a margin, 4 bits each.
uniform sampler2DArray material_map;
uniform sampler2DArray voxels;  // Flags, the entity count, and the offset into entity_lists.
uniform sampler2DArray entity_lists;
uniform sampler2D entities;  // One row for each Entity struct.
uniform sampler2D atlas;

uniform vec2 world_corner;
uniform float chunk_size;
uniform vec3 fine_region;  // The centre and half size of the square that uses the fine tier.
uniform float texel;
uniform float surface_fill;  // The fill value at the liquid's surface.
uniform float drop_radius;
uniform float wall_depth;
uniform float max_z;         // The front of the voxels.
uniform vec3 liquid_depths;  // The liquid's middle plane, maximum half thickness and front.

const int window_side = 5, chunk_side = 16, layers = 4, entity_list_side = 64;
const int has_wall = 1, has_liquid = 2, skip_unit = 4;
const int plain = 0, ball = 1, steel = 2, brick = 3, gold = 4, ice = 5, lattice = 6;

// These ids say what a ray hit. Ids from 0 up are entities.
const int hit_nothing = -1, hit_wall = -2, hit_liquid = -3, hit_back = -4;

vec4 random;  // This ray's random numbers, from 0 to 1.

// The border between the tiers is dithered.
float tier_at(vec2 at) {
    vec2 away = abs(at - fine_region.xy);
    return step(fine_region.z * (1.0 - 0.1 * random.w), max(away.x, away.y));
}

vec3 window_coord(vec2 at) {
    float tier = tier_at(at);
    return vec3((at - world_corner) / (float(window_side) * chunk_size * (1.0 + tier)), tier);
}

vec4 liquid_at(vec2 at) {
    return textureLod(liquid_volume, window_coord(at), 0.0);
}

float half_thickness(vec4 liquid) {
    return mix(drop_radius, liquid_depths.y, liquid.g);
}

// Every object is a 2D profile extruded along z. A gap holds the distance from the profile, the distance from
// the z range, and the radius of the rounded edge between them. Returns the 3D signed distance.
float extruded_distance(vec3 gap) {
    vec2 excess = gap.xy + gap.z;
    return length(max(excess, 0.0)) + min(max(excess.x, excess.y), 0.0) - gap.z;
}

vec3 wall_gap(vec3 at) {
    return vec3(textureLod(walls, window_coord(at.xy), 0.0).r, at.z - wall_depth, 0.3 * style_scale);
}

vec3 liquid_gap(vec3 at) {
#ifdef FLOOD
    return vec3(box_distance(at.xy - board_size / 2.0, board_size / 2.0 + 0.4 * style_scale, 0.0),
        at.z - liquid_depths.z, 0.0);
#else
    vec4 liquid = liquid_at(at.xy);
    float radius = half_thickness(liquid);
    // The factor of 0.7 is there because a slope in the thickness would make the distance too large.
    float excess = max(0.7 * (abs(at.z - liquid_depths.x) - radius), at.z - liquid_depths.z);
    return vec3((surface_fill - liquid.r) * 3.2 * drop_radius, excess, min(0.7 * radius, 1.2 * drop_radius));
#endif
}

vec4 entity_texel(int entity, int part) {
    return texelFetch(entities, ivec2(part, entity), 0);
}

vec2 to_local(vec4 frame, vec2 at) {
    return rotate_by(at - frame.xy, vec2(frame.z, -frame.w)) / dot(frame.zw, frame.zw);
}

vec3 entity_gap(int entity, vec3 at, out int finish) {
    vec4 frame = entity_texel(entity, 0);
    vec4 profile = entity_texel(entity, 1);
    vec4 depths = entity_texel(entity, 2);
    finish = int(depths.w);
    vec2 local = to_local(frame, at.xy);
    float across;
    if (profile.w < 0.0) {
        float from_line = length(vec2(max(abs(local.x) - profile.x, 0.0), local.y));
        across = max(from_line - profile.y, profile.z - from_line);
    } else {
        vec2 within = clamp(local, -profile.xy, profile.xy);
        across = textureLod(atlas, (profile.zw + within) / vec2(textureSize(atlas, 0)), 0.0).r;
    }
    across *= length(frame.zw);
    float excess = abs(at.z - depths.x) - depths.y;
    if (finish == lattice)
        excess = max(excess, distance_to_multiple(at.z - depths.x - depths.y + 0.15 * style_scale,
            0.9 * style_scale) - 0.13 * style_scale);
    // A body that is driven off the board is clipped under the frame.
    return vec3(max(across, box_distance(at.xy - board_size / 2.0, board_size / 2.0 + 0.5 * style_scale,
        0.0)), excess, depths.z);
}

vec3 normal_of(int object, vec3 at) {
    float span = texel * (object == hit_liquid ? 0.6 : object == hit_wall ? 0.25 : 0.17);
    vec3 gradient = vec3(0.0);
    // The loop's start is hidden from the compiler, so that the driver does not unroll it.
    for (int i = min(int(texel), 0); i < 4; ++i) {
        vec3 dir = vec3((ivec3(9, 12, 10) >> i & 1) * 2 - 1);  // A corner of a tetrahedron.
        vec3 near = at + span * dir;
        int finish;
        gradient += dir * extruded_distance(object == hit_wall ? wall_gap(near) : object == hit_liquid
            ? liquid_gap(near) : entity_gap(max(object, 0), near, finish));
    }
    return object == hit_back ? vec3(0.0, 0.0, 1.0) : normalize(gradient + vec3(0.0, 0.0, 1e-9));
}
