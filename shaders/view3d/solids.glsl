// The materials and shading of opaque surfaces.

uniform sampler2D back_plane;
uniform sampler2D scenery;  // The place and the walls, as the 2D view bakes them.
uniform vec3 frame_colour;

struct Surface {
    vec3 paint;
    vec3 emission;       // The light that it emits.
    float gloss;         // The reflectance at normal incidence.
    vec3 specular_tint;  // The colour of reflections.
};

Surface with_back_plane(vec3 ground, vec2 at, float strength, float gloss) {
    vec4 drawn = textureLod(back_plane, at / board_size, 0.0);
    vec3 paint = to_linear(drawn.rgb / max(drawn.a, 1e-3)) * drawn.a * sqrt(sqrt(drawn.a)) * strength;
    float bare = max(1.0 - drawn.a * strength, 0.0);
    return Surface(ground * bare * sqrt(bare) + 0.35 * paint, 0.62 * paint, gloss, vec3(1.0));
}

vec3 scenery_at(vec2 at) {
    return to_linear(textureLod(scenery, at / board_size, 0.0).rgb);
}

vec3 back_paint(vec2 at, bool submerged) {
    vec3 paint = scenery_at(at) * mix(1.5, 0.95, is_pale);
#ifndef FLOOD
    // The back is lighter under water, because clear water would not look clear over a dark one.
    if (submerged) paint += 0.2 * (1.0 - is_pale);
#endif
    return paint;
}

// The back plane texture covers the back. In a tank, a drain or zone also extends over the floor under it.
Surface board_surface(bool is_back, vec3 at, vec3 normal, bool submerged) {
    vec2 beside = at.xy + 0.42 * style_scale * normal.xy;
    float on_wall = (1.0 - top_down) *
        step(box_distance(beside - board_size / 2.0, board_size / 2.0, 0.0), 0.0) *
        (1.0 - smoothstep(0.1, 0.25, normal.z));
    // The side of a wall takes the colour from just within its edge.
    vec2 within = at.xy - 0.3 * style_scale * normal.xy;
    bool is_frame = box_distance(within - board_size / 2.0, board_size / 2.0, 0.6 * style_scale) > 0.0;
    vec3 paint = is_back ? back_paint(at.xy, submerged) : is_frame ? to_linear(frame_colour) : scenery_at(within);
    if (!is_back && textureLod(walls, window_coord(at.xy), 0.0).g > 0.0)
        paint = vec3(0.60, 0.35, 0.12) * (0.82 + 0.3 * hash2(floor((at.xy + at.z) * 5.0 / style_scale)).x);
    return with_back_plane(paint, beside, is_back ? 1.0 : on_wall, is_back ? 0.0 : 0.04);
}

Surface entity_surface(int entity, vec3 at) {
    vec4 frame = entity_texel(entity, 0);
    vec4 appearance = entity_texel(entity, 3);
    int finish = int(entity_texel(entity, 2).w);
    vec2 local = to_local(frame, at.xy) * length(frame.zw);
    vec3 paint = 0.9 * to_linear(appearance.rgb);
    if (finish == steel || finish == lattice) return Surface(0.3 * paint, vec3(0.0), 0.7, paint);
    if (finish == gold) return Surface(0.6 * paint, 0.45 * paint, 0.4, paint);
    // A stripe makes a ball's rotation visible.
    if (finish == ball && abs(local.y) < 0.16 * entity_texel(entity, 1).y) paint *= 0.6;
#ifdef CRACKS
    if (finish == brick || finish == ice) {
        vec2 shard = voronoi((local + vec2(0.3, 0.5) * at.z) / ((finish == ice ? 2.2 : 1.3) * style_scale));
        float crack = 1.0 - smoothstep(0.0, 0.03, shard.x - 0.015 - 0.045 * appearance.a);
        if (finish == ice)
            return Surface(mix(paint * (0.7 + 0.4 * shard.y), vec3(1.3), 0.6 * crack),
                0.22 * daylight.y * paint, 0.06, vec3(1.0));
        return Surface(paint * (0.75 + 0.4 * shard.y) * (1.0 - 0.85 * crack),
            crack * smoothstep(0.5, 1.0, appearance.a) * vec3(1.5, 0.9, 0.3), 0.0, vec3(1.0));
    }
#endif
    return Surface(paint, vec3(0.0), 0.04, vec3(1.0));
}

Surface surface_of(int object, vec3 at, vec3 normal, bool submerged) {
    if (object < 0) return board_surface(object == hit_back, at, normal, submerged);
    return entity_surface(max(object, 0), at);
}

// Returns the visible fraction of the sky, which is lower in corners and deep between walls.
float ambient_occlusion(vec3 at, vec3 normal) {
    float from_wall = textureLod(walls, window_coord(at.xy + 1.2 * style_scale * normal.xy), 0.0).r;
    float sunk = 1.0 - smoothstep(0.0, 1.0, at.z / wall_depth);
    float by_wall = 1.0 - smoothstep(0.0, mix(1.1, 2.3, abs(normal.z)) * style_scale, from_wall);
    float by_back = (1.0 - abs(normal.z)) * (1.0 - smoothstep(0.0, 2.5 * style_scale, at.z));
    return (1.0 - 0.6 * sunk * by_wall * by_wall) * (1.0 - 0.45 * by_back * on_board(at.xy));
}

// This is Schlick's approximation: F = F0 + (1 - F0) (1 - cos a)^5.
float fresnel(float f0, float facing) {
    float slant = 1.0 - clamp(facing, 0.0, 1.0);
    return f0 + (1.0 - f0) * slant * square(square(slant));
}

vec3 shade(Surface surf, vec3 at, vec3 normal, vec3 dir, vec3 sunshine) {
    float open = ambient_occlusion(at, normal);
    vec3 light = 1.25 * sunshine * max(dot(normal, sun), 0.0) + open * skylight(normal) + firelight(at.xy);
    vec3 mirrored = reflect(dir, normal);
    float gloss = surf.gloss > 0.0 ? min(fresnel(surf.gloss, -dot(dir, normal)), surf.gloss + 0.25) : 0.0;
    vec3 seen = open * clear_sky(mirrored) + sunshine * sun_highlight(mirrored, 120.0);
    return surf.paint * light + surf.emission + gloss * surf.specular_tint * seen;
}
