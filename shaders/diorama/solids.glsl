// The look of all that light does not enter.

uniform sampler2D mural;

struct Skin {
    vec3 paint;
    vec3 shine;   // its own light
    float gloss;  // what it mirrors, face on
    vec3 metal;   // the tint of that
};

Skin painted(vec3 ground, vec2 at, float strength, float gloss) {
    vec4 drawn = textureLod(mural, at / board, 0.0);
    vec3 paint = linear(drawn.rgb / max(drawn.a, 1e-3)) * drawn.a * sqrt(sqrt(drawn.a)) * strength;
    float bare = max(1.0 - drawn.a * strength, 0.0);
    return Skin(ground * bare * sqrt(bare) + 0.35 * paint, 0.62 * paint, gloss, vec3(1.0));
}

// Their joints show how water bends light.
vec3 tile_at(vec2 at, bool wet) {
    float pitch = 3.125 * trim;
    float to_joint = min(from_every(at.x, pitch), from_every(at.y, pitch));
    vec3 tile = mix(vec3(0.026, 0.070, 0.160), vec3(0.030, 0.105, 0.140), from_above) * (0.88 + 0.24 * scatter(floor(at / pitch)).x);
#ifndef FLOOD
    // Over so dark a ground, clear water would not look clear.
    if (wet) tile = 1.6 * tile + 0.2;
#endif
    return tile * (2.1 - 1.1 * smoothstep(0.03 * trim, 0.09 * trim, to_joint));
}

// The mural lies on the back. In a tank, a drain or a zone also runs on over the floor that it lies on.
Skin board_skin(bool is_back, vec3 at, vec3 normal, bool wet) {
    vec2 beside = at.xy + 0.42 * trim * normal.xy;
    float on_wall = (1.0 - from_above) * step(box_distance(beside - board / 2.0, board / 2.0, 0.0), 0.0) * (1.0 - smoothstep(0.1, 0.25, normal.z));
    vec3 paint = is_back ? washed(tile_at(at.xy, wet), back_wash) : washed(vec3(0.84, 0.76, 0.62), wall_wash);
    return painted(paint, beside, is_back ? 1.0 : on_wall, is_back ? 0.0 : 0.04);
}

Skin entity_skin(int entity, vec3 at) {
    vec4 frame = part_of(entity, 0);
    vec4 livery = part_of(entity, 3);
    int finish = int(part_of(entity, 2).w);
    vec2 own = in_frame(frame, at.xy) * length(frame.zw);
    vec3 paint = 0.9 * linear(livery.rgb);
    if (finish == steel || finish == lattice) return Skin(0.3 * paint, vec3(0.0), 0.7, paint);
    if (finish == gold) return Skin(0.6 * paint, 0.45 * paint, 0.4, paint);
    // A band shows a ball roll.
    if (finish == ball && abs(own.y) < 0.16 * part_of(entity, 1).y) paint *= 0.6;
#ifdef CRACKS
    if (finish == brick || finish == ice) {
        vec2 shard = shards((own + vec2(0.3, 0.5) * at.z) / ((finish == ice ? 2.2 : 1.3) * trim));
        float crack = 1.0 - smoothstep(0.0, 0.03, shard.x - 0.015 - 0.045 * livery.a);
        if (finish == ice) return Skin(mix(paint * (0.7 + 0.4 * shard.y), vec3(1.3), 0.6 * crack), 0.22 * daylight.y * paint, 0.06, vec3(1.0));
        return Skin(paint * (0.75 + 0.4 * shard.y) * (1.0 - 0.85 * crack), crack * smoothstep(0.5, 1.0, livery.a) * vec3(1.5, 0.9, 0.3), 0.0, vec3(1.0));
    }
#endif
    return Skin(paint, vec3(0.0), 0.04, vec3(1.0));
}

Skin skin_of(int thing, vec3 at, vec3 normal, bool wet) {
    if (thing < 0) return board_skin(thing == the_back, at, normal, wet);
    return entity_skin(max(thing, 0), at);
}

// Less of the sky is seen from a corner, and from deep between walls.
float openness(vec3 at, vec3 normal) {
    float from_wall = textureLod(walls, in_window(at.xy + 1.2 * trim * normal.xy), 0.0).r;
    float sunk = 1.0 - smoothstep(0.0, 1.0, at.z / depth);
    float by_wall = 1.0 - smoothstep(0.0, mix(1.1, 2.3, abs(normal.z)) * trim, from_wall);
    float by_back = (1.0 - abs(normal.z)) * (1.0 - smoothstep(0.0, 2.5 * trim, at.z));
    return (1.0 - 0.6 * sunk * by_wall * by_wall) * (1.0 - 0.45 * by_back * on_board(at.xy));
}

float fresnel(float face_on, float facing) {
    float slant = 1.0 - clamp(facing, 0.0, 1.0);
    return face_on + (1.0 - face_on) * slant * square(square(slant));
}

vec3 shaded(Skin skin, vec3 at, vec3 normal, vec3 way, vec3 sunshine) {
    float open = openness(at, normal);
    vec3 light = 1.25 * sunshine * max(dot(normal, sun), 0.0) + open * skylight(normal) + firelight(at.xy);
    vec3 mirrored = reflect(way, normal);
    float gloss = skin.gloss > 0.0 ? min(fresnel(skin.gloss, -dot(way, normal)), skin.gloss + 0.25) : 0.0;
    vec3 seen = open * clear_sky(mirrored) + sunshine * sun_seen(mirrored, 120.0);
    return skin.paint * light + skin.shine + gloss * skin.metal * seen;
}
