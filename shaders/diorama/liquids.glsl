// Which liquid is where, and what each does to light.

uniform float gases;  // a bit for each kind

struct Stuff {
    int kind;
    vec3 paint;  // as the flat board has it
};

struct Optics {
    vec3 absorbs;   // in the depth of a full pool, by Beer's law
    float clouds;   // the light that it scatters in that depth,
    vec3 hue;       // in this colour
    float index;    // of refraction
    float glows;    // with light that it has taken in
    bool opaque;
};

// The kind that has the most of the four nearest texels.
Stuff stuff_at(vec2 at) {
#ifdef TINTED
    vec3 place = in_window(at);
    int side = textureSize(tints, 0).x;
    vec2 grid = place.xy * float(side) - 0.5;
    vec2 t = fract(grid);
    vec4 weights = vec4(1.0 - t.x, t.x, 1.0 - t.x, t.x) * vec4(1.0 - t.y, 1.0 - t.y, t.y, t.y);
    ivec2 low = (ivec2(floor(grid)) + side) % side;
    ivec2 high = (low + 1) % side;
    mat4 near = mat4(texelFetch(tints, ivec3(low, place.z), 0), texelFetch(tints, ivec3(high.x, low.y, place.z), 0),
                     texelFetch(tints, ivec3(low.x, high.y, place.z), 0), texelFetch(tints, ivec3(high, place.z), 0));
    ivec4 bits = ivec4(transpose(near)[3] * 255.0 + 0.5);
    ivec4 kinds = bits >> 4;
    weights *= vec4(bits & 15);
    vec4 votes = weights * mat4(vec4(equal(kinds, kinds.xxxx)), vec4(equal(kinds, kinds.yyyy)), vec4(equal(kinds, kinds.zzzz)), vec4(equal(kinds, kinds.wwww)));
    float most = max(max(votes.x, votes.y), max(votes.z, votes.w));
    int kind = most == votes.x ? kinds.x : most == votes.y ? kinds.y : most == votes.z ? kinds.z : kinds.w;
    if (most > 0.0) return Stuff(kind, (near * (weights * vec4(equal(kinds, ivec4(kind))))).rgb / most);
#endif
    return Stuff(0, clear_water);
}

bool is_gas(int kind) {
    return (int(gases) >> kind & 1) == 1;
}

// A liquid that a level brings is as water, in its own colour.
Optics optics_of(Stuff stuff) {
    vec3 hue = linear(stuff.paint);
    vec3 absorbs = -log(max(hue / max(hue.r, max(hue.g, max(hue.b, 0.01))), 0.02));
    Optics optics = Optics(0.62 * absorbs, 0.5, hue, 1.33, 0.0, false);
#ifdef FLOOD
    optics = Optics(0.1 * absorbs, 0.06, hue, 1.33, 0.0, false);
#elif defined(TINTED)
    if (stuff.kind == oil) optics = Optics(0.6 * absorbs + 0.5, 2.0, hue, 1.47, 0.0, false);
    if (stuff.kind == honey) optics = Optics(0.55 * absorbs, 1.1, hue, 1.5, 0.5, false);
    if (stuff.kind == lava) optics = Optics(vec3(0.0), 40.0, hue, 1.3, 1.6, true);
    if (stuff.kind == mercury || stuff.kind == stone) optics = Optics(vec3(0.0), 40.0, 0.7 * hue, 1.3, 0.0, true);
#endif
    return optics;
}

// The length that the figures above are for.
float full_depth() {
    return min(pool.x + pool.y, pool.z) * (1.0 + 0.4 * from_above);
}

// Close to a sine, at a fraction of its cost.
vec3 wavy(vec3 radians) {
    vec3 turn = 2.0 * fract(radians / 6.2831853) - 1.0;
    return 4.0 * turn * (abs(turn) - 1.0);
}

// Small waves, which the flat liquid cannot have across its depth. They rise with its speed.
vec3 rippled(vec3 normal, vec3 at, float speed) {
    vec3 phase = at / (1.1 * trim) + vec3(1.9, -2.3, 1.4) * seconds;
    vec3 wave = wavy(phase.zxy + 1.4 * wavy(0.7 * phase.yzx)) + 0.5 * wavy(2.3 * phase.yzx + wavy(1.3 * phase.zxy));
    // The glass is flat.
    float free = max(from_above, smoothstep(0.0, 0.3 * texel, pool.z - at.z - 0.2 * texel));
    return normalize(normal + free * (0.025 + 0.22 * min(speed, 0.6)) * wave);
}

// Plates of crust drift on lava where it is slow.
vec3 lava_light(vec3 at, vec3 hue, float speed) {
    vec2 skin = (at.xy + vec2(0.6, 0.8) * at.z) / (1.3 * trim);
    float crust = smoothstep(0.02, 0.24, shards(skin + vec2(mottle(0.5 * skin + 0.25 * seconds), 0.1 * seconds)).x) * (1.0 - smoothstep(0.05, 0.4, speed));
    return mix(vec3(3.0, 1.0, 0.08), hue * (1.5 - 1.15 * crust), 0.55 + 0.45 * sqrt(crust));
}
