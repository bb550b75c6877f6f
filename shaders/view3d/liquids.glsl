// Looks up the material of the liquid at a point, and derives its optical properties from its look.

struct Material {
    int material_id;
    vec3 paint;  // The colour in the 2D view.
};

struct Optics {
    vec3 absorption;   // The optical depth of absorption through a full pool (Beer's law).
    float scattering;  // The optical depth of scattering through a full pool.
    vec3 hue;          // The colour of the scattered light.
    float index;       // The refractive index.
    float emission;    // The strength of the liquid's own glow.
    bool opaque;
};

// Returns the material with the greatest weight in the four nearest texels.
Material material_at(vec2 at) {
#ifdef TINTED
    vec3 place = window_coord(at);
    int side = textureSize(material_map, 0).x;
    vec2 grid = place.xy * float(side) - 0.5;
    vec2 t = fract(grid);
    vec4 weights = vec4(1.0 - t.x, t.x, 1.0 - t.x, t.x) * vec4(1.0 - t.y, 1.0 - t.y, t.y, t.y);
    ivec2 low = (ivec2(floor(grid)) + side) % side;
    ivec2 high = (low + 1) % side;
    mat4 near = mat4(texelFetch(material_map, ivec3(low, place.z), 0),
        texelFetch(material_map, ivec3(high.x, low.y, place.z), 0),
                     texelFetch(material_map, ivec3(low.x, high.y, place.z), 0),
                         texelFetch(material_map, ivec3(high, place.z), 0));
    ivec4 bits = ivec4(transpose(near)[3] * 255.0 + 0.5);
    ivec4 material_ids = bits >> 4;
    weights *= vec4(bits & 15);
    vec4 votes = weights * mat4(vec4(equal(material_ids, material_ids.xxxx)),
        vec4(equal(material_ids, material_ids.yyyy)), vec4(equal(material_ids, material_ids.zzzz)),
        vec4(equal(material_ids, material_ids.wwww)));
    float largest = max(max(votes.x, votes.y), max(votes.z, votes.w));
    int material_id = largest == votes.x ? material_ids.x : largest == votes.y ? material_ids.y
        : largest == votes.z ? material_ids.z : material_ids.w;
    if (largest > 0.0)
        return Material(material_id, (near * (weights * vec4(equal(material_ids, ivec4(material_id))))).rgb /
            largest);
#endif
    return Material(0, clear_water);
}

Optics optics_of(Material material) {
    vec3 hue = to_linear(material.paint);
    vec3 absorption = -log(max(hue / max(hue.r, max(hue.g, max(hue.b, 0.01))), 0.02));
#ifdef FLOOD
    // The water of a flooded level is very clear, so that the ink shows.
    return Optics(0.1 * absorption, 0.06, hue, 1.33, 0.0, false);
#else
    Look look = look_of(material.material_id);
    return Optics(look.absorption * absorption + look.murk, look.scattering,
        hue * (1.0 - 0.3 * max(look.metal, look.grain)), look.refractive_index, look.glow,
        look.clarity == 0.0);
#endif
}

// Returns the depth of a full pool, which is the unit of length in Optics.
float full_depth() {
    return min(liquid_depths.x + liquid_depths.y, liquid_depths.z) * (1.0 + 0.4 * top_down);
}

// Approximates a sine with parabolas, at a fraction of its cost.
vec3 fast_sin(vec3 radians) {
    vec3 turn = 2.0 * fract(radians / 6.2831853) - 1.0;
    return 4.0 * turn * (abs(turn) - 1.0);
}

// Perturbs a normal with small waves, because the 2D simulation has none along z. They grow with the speed.
vec3 ripple_normal(vec3 normal, vec3 at, float speed) {
    vec3 phase = at / (1.1 * style_scale) + vec3(1.9, -2.3, 1.4) * seconds;
    vec3 wave = fast_sin(phase.zxy + 1.4 * fast_sin(0.7 * phase.yzx)) +
        0.5 * fast_sin(2.3 * phase.yzx + fast_sin(1.3 * phase.zxy));
    // Liquid that touches the glass stays flat.
    float free = max(top_down, smoothstep(0.0, 0.3 * texel, liquid_depths.z - at.z - 0.2 * texel));
    return normalize(normal + free * (0.025 + 0.22 * min(speed, 0.6)) * wave);
}

// Returns the light that a crusted surface gives off.
vec3 crust_light(vec3 at, vec3 hue, float speed) {
    float plate = crust_at((at.xy + vec2(0.6, 0.8) * at.z) / (1.3 * style_scale), 0.5, speed);
    return mix(vec3(3.0, 1.0, 0.08), hue * (1.5 - 1.15 * plate), 0.55 + 0.45 * sqrt(plate));
}
