// Steps a ray through the voxels. It leaps over empty ones. In one that is flagged it asks what is there for
// its distance, and goes as far as that and the voxel allow.

// A ray of light passes through liquid and ice, and counts them. Any other ends at the first change.
const int in_air = 0, in_liquid = 1, in_ice = 2, to_the_sun = 3;

struct Ray {
    vec3 from;
    vec3 way;
    int medium;
};

struct Hit {
    int thing;
    float start;  // where the ray came into the voxels,
    float end;    // and where it stopped
    float wet;    // for a ray of light: how much liquid it crossed,
    vec2 wet_at;  // where that began,
    float icy;    // and 1 if it crossed ice
};

struct Voxel {
    int flags;
    int count;
    int first;
    ivec3 roster;  // its chunk's corner there
    float exit;    // how far the ray can go on what this says
};

Voxel voxel_at(vec3 at, vec3 way) {
    float tier = tier_at(at.xy);
    vec3 size = vec3(vec2(chunk_size * (1.0 + tier) / float(chunk_side)), top / float(layers));
    vec3 place = (at - vec3(world_corner, 0.0)) / size;
    ivec3 cell = clamp(ivec3(place), ivec3(0), ivec3(1 << 20, 1 << 20, layers - 1));
    ivec2 slot = cell.xy % (window_side * chunk_side);
    ivec4 bytes = ivec4(texelFetch(voxels, ivec3(slot, cell.z + layers * int(tier)), 0) * 255.0 + 0.5);

    // An empty column has empty ones about it, as far as its chunk knows.
    int rings = bytes.r / leap_unit;
    ivec2 chunk = cell.xy / chunk_side * chunk_side;
    vec3 low = rings > 0 ? vec3(max(cell.xy - rings + 1, chunk), 0) : vec3(cell);
    vec3 high = rings > 0 ? vec3(min(cell.xy + rings, chunk + chunk_side), layers) : vec3(cell + 1);
    vec3 exits = abs(mix(low, high, greaterThan(way, vec3(0.0))) - place) * size / max(abs(way), 1e-6);
    return Voxel(bytes.r, bytes.g, bytes.b + 256 * bytes.a, ivec3(slot / chunk_side * roster_side, tier),
                 min(exits.x, min(exits.y, exits.z)));
}

// The distance, and how far a ray can go. That is much further along a wall's side than straight at it.
vec2 room_of(vec3 gap, vec2 pace) {
    float distance = distance_of(gap);
    return vec2(distance, max(distance, max(gap.x * pace.x, gap.y * pace.y)));
}

struct Nearest {
    int thing;
    float distance;
    float stride;
};

void consider(inout Nearest nearest, int thing, vec2 room) {
    if (room.x < nearest.distance) nearest = Nearest(thing, room.x, nearest.stride);
    nearest.stride = min(nearest.stride, room.y);
}

// How far along a ray the voxels begin and end. If it misses them, the first is the greater.
vec2 span_of(Ray ray) {
    vec3 slowness = 1.0 / mix(ray.way, vec3(1e-6), lessThan(abs(ray.way), vec3(1e-6)));
    vec3 low = (vec3(vec2(-1.1 * trim), 0.0) - ray.from) * slowness;
    vec3 high = (vec3(board + 1.1 * trim, top) - ray.from) * slowness;
    vec3 firsts = min(low, high);
    vec3 lasts = max(low, high);
    return vec2(max(max(firsts.x, firsts.y), max(firsts.z, 0.0)), min(min(lasts.x, lasts.y), lasts.z));
}

Hit march(Ray ray) {
    float start = span_of(ray).x;
    float end = span_of(ray).y;
    Hit hit = Hit(nothing, min(start, end), end, 0.0, vec2(0.0), 0.0);

    vec2 pace = 1.0 / max(vec2(length(ray.way.xy), abs(ray.way.z)), 1e-3);
    bool lights = ray.medium == to_the_sun;
    float touch = 0.03 * texel;
    float least = (lights ? 0.5 : 0.25) * texel;
    float t = start;
#ifdef FIXED_STEPS
    const int most_steps = 4000;
    t += luck.z * least;
#else
    const int most_steps = 240;
#endif
    for (int steps = 0; steps < most_steps && t < end; ++steps) {
        vec3 at = ray.from + t * ray.way;
#ifdef FIXED_STEPS
        Voxel voxel = voxel_at(at, ray.way);
#else
        // Leaps have a loop of their own, which is all that most rays need.
        Voxel voxel;
        for (;;) {
            voxel = voxel_at(at, ray.way);
            if (voxel.flags % leap_unit + voxel.count > 0 || ray.medium == in_liquid) break;
            t += voxel.exit + 0.02 * texel;
            at = ray.from + t * ray.way;
            if (!(t < end)) break;  // also for what is no number
        }
        if (t >= end) break;
#endif
        Nearest nearest = Nearest(nothing, 1e9, voxel.exit + 0.02 * texel);
        if ((voxel.flags & has_wall) != 0) consider(nearest, a_wall, room_of(wall_gap(at), pace));
        for (int i = voxel.first; i < voxel.first + voxel.count; ++i) {
            int entity = int(texelFetch(rosters, voxel.roster + ivec3(i % roster_side, i / roster_side, 0), 0).r);
            int finish;
            vec2 room = room_of(entity_gap(entity, at, finish), pace);
            if (finish != ice || ray.medium < in_ice) consider(nearest, entity, room);
            else if (room.x < 0.0) hit.icy = 1.0;
        }
        vec2 wet = vec2(1e9);
        if ((voxel.flags & has_liquid) != 0) wet = room_of(liquid_gap(at), pace);
        else if (ray.medium == in_liquid) wet = vec2(touch);
        if (ray.medium == in_liquid) consider(nearest, a_liquid, vec2(-wet.x, -1.4 * wet.x));
        else if (!lights) consider(nearest, a_liquid, wet);
        else nearest.stride = min(nearest.stride, max(max(wet.y, -1.4 * wet.x), 1.2 * texel));

        if (nearest.distance < touch) {
            hit.thing = nearest.thing;
            hit.end = t + max(nearest.distance, -texel);
            return hit;
        }
#ifdef FIXED_STEPS
        float stride = least;
#else
        float stride = max(nearest.stride, least);
#endif
        if (wet.x < 0.0 && hit.wet == 0.0) hit.wet_at = at.xy;
        hit.wet += stride * clamp(0.5 - wet.x / stride, 0.0, 1.0) * step(wet.x, 0.0);
        t += stride;
    }
    vec3 exit = ray.from + end * ray.way;
    if (start <= end && exit.z < touch && ray.way.z < 0.0 && box_distance(exit.xy - board / 2.0, board / 2.0 + 0.6 * trim, trim) < 0.0)
        hit.thing = the_back;
    return hit;
}
