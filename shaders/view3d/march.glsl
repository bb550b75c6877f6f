// Marches a ray through the voxels by sphere tracing (Hart, "Sphere Tracing", 1996), and skips empty space.
//
// In an occupied voxel, the ray evaluates the signed distance d of each object there. It then advances by
// t += min(d, distance to the voxel's exit), and hits when d is below a small tolerance. In an empty voxel,
// it skips all the empty columns around it in one step.

// A shadow ray passes through liquid and ice, and records them. Any other ray ends at the first surface.
const int in_air = 0, in_liquid = 1, in_ice = 2, shadow_ray = 3;

struct Ray {
    vec3 from;
    vec3 dir;
    int medium;
};

struct Hit {
    int object;
    float start;          // The distance at which the ray entered the voxels.
    float end;            // The distance at which the ray stopped.
    float liquid_length;  // The length of liquid that a shadow ray crossed.
    vec2 liquid_entry;    // The point where a shadow ray first entered liquid.
    float crossed_ice;    // 1 if a shadow ray crossed ice.
};

struct Voxel {
    int flags;
    int count;
    int first;
    ivec3 list_corner;  // The corner of this chunk in entity_lists.
    float exit;         // How far the ray can go before it must read another voxel.
};

Voxel voxel_at(vec3 at, vec3 dir) {
    float tier = tier_at(at.xy);
    vec3 size = vec3(vec2(chunk_size * (1.0 + tier) / float(chunk_side)), max_z / float(layers));
    vec3 place = (at - vec3(world_corner, 0.0)) / size;
    ivec3 cell = clamp(ivec3(place), ivec3(0), ivec3(1 << 20, 1 << 20, layers - 1));
    ivec2 slot = cell.xy % (window_side * chunk_side);
    ivec4 bytes = ivec4(texelFetch(voxels, ivec3(slot, cell.z + layers * int(tier)), 0) * 255.0 + 0.5);

    // An empty column stores how many rings around it are empty. That count is valid only inside its chunk.
    int rings = bytes.r / skip_unit;
    ivec2 chunk = cell.xy / chunk_side * chunk_side;
    vec3 low = rings > 0 ? vec3(max(cell.xy - rings + 1, chunk), 0) : vec3(cell);
    vec3 high = rings > 0 ? vec3(min(cell.xy + rings, chunk + chunk_side), layers) : vec3(cell + 1);
    vec3 exits = abs(mix(low, high, greaterThan(dir, vec3(0.0))) - place) * size / max(abs(dir), 1e-6);
    return Voxel(bytes.r, bytes.g, bytes.b + 256 * bytes.a, ivec3(slot / chunk_side * entity_list_side, tier),
                 min(exits.x, min(exits.y, exits.z)));
}

// Returns the signed distance and a safe step length. The step is much longer for a ray that runs along a
// wall than for one that points at it.
vec2 distance_and_step(vec3 gap, vec2 inverse_speed) {
    float distance = extruded_distance(gap);
    return vec2(distance, max(distance, max(gap.x * inverse_speed.x, gap.y * inverse_speed.y)));
}

struct Nearest {
    int object;
    float distance;
    float step_length;
};

void consider(inout Nearest nearest, int object, vec2 bound) {
    if (bound.x < nearest.distance) nearest = Nearest(object, bound.x, nearest.step_length);
    nearest.step_length = min(nearest.step_length, bound.y);
}

// Returns the distances at which a ray enters and leaves the voxels. If it misses them, the first is greater.
vec2 voxel_span(Ray ray) {
    vec3 inverse_dir = 1.0 / mix(ray.dir, vec3(1e-6), lessThan(abs(ray.dir), vec3(1e-6)));
    vec3 low = (vec3(vec2(-1.1 * style_scale), 0.0) - ray.from) * inverse_dir;
    vec3 high = (vec3(board_size + 1.1 * style_scale, max_z) - ray.from) * inverse_dir;
    vec3 firsts = min(low, high);
    vec3 lasts = max(low, high);
    return vec2(max(max(firsts.x, firsts.y), max(firsts.z, 0.0)), min(min(lasts.x, lasts.y), lasts.z));
}

Hit march(Ray ray) {
    float start = voxel_span(ray).x;
    float end = voxel_span(ray).y;
    Hit hit = Hit(hit_nothing, min(start, end), end, 0.0, vec2(0.0), 0.0);

    vec2 inverse_speed = 1.0 / max(vec2(length(ray.dir.xy), abs(ray.dir.z)), 1e-3);
    bool is_shadow_ray = ray.medium == shadow_ray;
    float tolerance = 0.03 * texel;
    float min_step = (is_shadow_ray ? 0.5 : 0.25) * texel;
    float t = start;
#ifdef FIXED_STEPS
    const int max_steps = 4000;
    t += random.z * min_step;
#else
    const int max_steps = 240;
#endif
    for (int steps = 0; steps < max_steps && t < end; ++steps) {
        vec3 at = ray.from + t * ray.dir;
#ifdef FIXED_STEPS
        Voxel voxel = voxel_at(at, ray.dir);
#else
        // Skipping empty space has its own cheap loop, which is all that most rays need.
        Voxel voxel;
        for (;;) {
            voxel = voxel_at(at, ray.dir);
            if (voxel.flags % skip_unit + voxel.count > 0 || ray.medium == in_liquid) break;
            t += voxel.exit + 0.02 * texel;
            at = ray.from + t * ray.dir;
            if (!(t < end)) break;  // This form of the test also stops on NaN.
        }
        if (t >= end) break;
#endif
        Nearest nearest = Nearest(hit_nothing, 1e9, voxel.exit + 0.02 * texel);
        if ((voxel.flags & has_wall) != 0)
            consider(nearest, hit_wall, distance_and_step(wall_gap(at), inverse_speed));
        for (int i = voxel.first; i < voxel.first + voxel.count; ++i) {
            int entity = int(texelFetch(entity_lists,
                voxel.list_corner + ivec3(i % entity_list_side, i / entity_list_side, 0), 0).r);
            int finish;
            vec2 bound = distance_and_step(entity_gap(entity, at, finish), inverse_speed);
            if (finish != ice || ray.medium < in_ice) consider(nearest, entity, bound);
            else if (bound.x < 0.0) hit.crossed_ice = 1.0;
        }
        vec2 liquid_bound = vec2(1e9);
        if ((voxel.flags & has_liquid) != 0) liquid_bound = distance_and_step(liquid_gap(at), inverse_speed);
        else if (ray.medium == in_liquid) liquid_bound = vec2(tolerance);
        if (ray.medium == in_liquid)
            consider(nearest, hit_liquid, vec2(-liquid_bound.x, -1.4 * liquid_bound.x));
        else if (!is_shadow_ray) consider(nearest, hit_liquid, liquid_bound);
        else nearest.step_length = min(nearest.step_length,
            max(max(liquid_bound.y, -1.4 * liquid_bound.x), 1.2 * texel));

        if (nearest.distance < tolerance) {
            hit.object = nearest.object;
            hit.end = t + max(nearest.distance, -texel);
            return hit;
        }
#ifdef FIXED_STEPS
        float step_length = min_step;
#else
        float step_length = max(nearest.step_length, min_step);
#endif
        if (liquid_bound.x < 0.0 && hit.liquid_length == 0.0) hit.liquid_entry = at.xy;
        hit.liquid_length += step_length * clamp(0.5 - liquid_bound.x / step_length, 0.0, 1.0) *
            step(liquid_bound.x, 0.0);
        t += step_length;
    }
    vec3 exit = ray.from + end * ray.dir;
    if (start <= end && exit.z < tolerance && ray.dir.z < 0.0 &&
        box_distance(exit.xy - board_size / 2.0, board_size / 2.0 + 0.6 * style_scale, style_scale) < 0.0)
        hit.object = hit_back;
    return hit;
}
