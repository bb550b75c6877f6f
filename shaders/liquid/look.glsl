// The look of each material, and the parts of it that the 2D and 3D views share. The numbers come from the
// table in src/level/liquid_def.cpp, and LiquidLook in liquid_def.h explains them.

uniform mat4 looks[16];  // Indexed by material id.
uniform float gas_mask;  // One bit for each material id.
uniform float dyed;

const vec3 clear_water = vec3(0.11, 0.58, 0.97);

// These are the values of LiquidPattern's enums.
const int no_symbol = 0, dye_symbol = 1, first_symbol = 2;
const int no_backing = 0, tile_backing = 1;

struct Look {
    float film, metal, crust, grain;
    float clarity, foam, gloss, flame;
    float absorption, murk, scattering, glow;
    float refractive_index;
    int symbol, backing;
};

Look look_of(int material_id) {
    mat4 m = looks[material_id];
#ifdef CLEAR_WATER
    m[0] = vec4(0.0);  // Constants let the compiler remove the branches for these surfaces.
#elif defined(SURFACES)
    m[0] = mix(vec4(0.0), m[0], SURFACES);
#endif
    return Look(m[0].x, m[0].y, m[0].z, m[0].w, m[1].x, m[1].y, m[1].z, m[1].w,
                m[2].x, m[2].y, m[2].z, m[2].w, m[3].x, int(m[3].y), int(m[3].z));
}

bool is_gas(int material_id) {
#if defined(CLEAR_WATER) || defined(NO_GAS)
    return false;
#else
    return (int(gas_mask) >> material_id & 1) == 1;
#endif
}

// Returns 1 on a plate of crust, and 0 in a crack or where the liquid is fast. Plates are about 1 wide, and
// their drift varies over 1 / drift_frequency.
float crust_at(vec2 at, float drift_frequency, float speed) {
    vec2 drift = vec2(value_noise(drift_frequency * at + 0.25 * seconds), 0.1 * seconds);
    return smoothstep(0.02, 0.24, voronoi(at + drift).x) * (1.0 - smoothstep(0.05, 0.4, speed));
}

// Returns the pixel coverage of a liquid's pattern.
float liquid_pattern(int symbol, int backing, vec3 paint, vec2 point, float pixel) {
    if (patterns < 0.5 || symbol == no_symbol) return 0.0;
    if (symbol == dye_symbol)
        return distance(paint, clear_water) > 0.2 ? dyed * dye_pattern(paint, point, pixel) : 0.0;
    float pitch = 1.35 * style_scale;
    vec2 at = point / pitch;
    at = fract(at + vec2(0.5 * floor(at.y), 0.0)) - 0.5;
    vec2 far = abs(at);
    float symbols[7] = float[](
        max(abs(far.x + at.y - 0.14) * 0.707, far.x - 0.28),         // a chevron
        abs(length(at) - 0.22),                                      // a ring
        abs(at.y - 0.12 * sin(6.2831853 * point.x / pitch)) * 0.85,  // waves
        max(min(far.x, far.y), max(far.x, far.y) - 0.22),            // a plus
        abs(max(0.866 * far.x + 0.5 * at.y, -at.y) - 0.15),          // a triangle
        max(far.x, far.y - 0.24),                                    // a dash
        abs(max(far.x, far.y) - 0.2));                               // a square
    float away = symbols[symbol - first_symbol] - 0.06;
    if (backing != no_backing)
        away = max(-away, backing == tile_backing ? max(far.x, far.y) - 0.42 : length(at) - 0.45);
    return coverage(away * pitch, pixel);
}

// Returns the brightness of a pattern: black on a pale liquid, and white on a dark one.
float pattern_shade(vec3 paint) {
    return step(dot(paint, vec3(0.3, 0.59, 0.11)), 0.55);
}

vec4 apply_pattern(vec4 colour, int symbol, int backing, vec3 paint, vec2 point, float pixel) {
    return vec4(mix(colour.rgb, vec3(colour.a * pattern_shade(paint)),
        0.6 * liquid_pattern(symbol, backing, paint, point, pixel)), colour.a);
}
