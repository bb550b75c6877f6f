// Shadow rays, and absorption and scattering along a ray between two surfaces.
//
// By Beer's law, a stretch of medium transmits T = exp(-(a + s)), where a and s are its optical depths of
// absorption and scattering. It also scatters light * (1 - T) * s / (a + s) towards the camera.

uniform sampler2D glow;  // The light of hot liquids.
uniform vec2 glow_map_size;

vec3 to_sun;  // Points to a random spot on the sun's disc, which softens shadows.

// Returns a procedural caustic pattern. It is constant along a ray of sunlight, so it also forms light
// shafts.
float caustic(vec3 at) {
    vec3 side = normalize(cross(sun, vec3(0.1, 0.0, -1.0)));
    vec2 p = vec2(dot(at, side), dot(at, cross(side, sun))) / (0.75 * style_scale);
    p += 0.9 * fast_sin(0.63 * p.yxx + vec3(1.1, 1.7, 0.0) * seconds).xy +
        0.4 * fast_sin(1.37 * p.yxx - 1.3 * seconds).xy;
    float line = 1.0 - abs(dot(fast_sin(p.x * vec3(1.0, 0.5, -0.5) + p.y * vec3(0.0, 0.87, 0.87)),
        vec3(1.0))) / 2.6;
    return 0.55 + 1.9 * square(line * line * line) * max(line, 0.0);
}

// Casts a shadow ray, and returns the sunlight that reaches a point.
vec3 sunlight(vec3 at) {
    Hit hit = march(Ray(at, to_sun, shadow_ray));
    if (hit.object != hit_nothing) return vec3(0.0);
    Optics optics = optics_of(material_at(hit.liquid_entry));
    float crossed = hit.liquid_length / full_depth();
    vec3 through = exp(-0.5 * crossed * (optics.absorption + 0.4 * optics.scattering)) *
        mix(1.0, caustic(at), smoothstep(0.0, 0.4, crossed));
    return daylight.x * sun_colour * through * mix(vec3(1.0), vec3(0.5, 0.65, 0.8), hit.crossed_ice);
}

vec3 firelight(vec2 at) {
    return vec3(2.4, 0.55, 0.06) * textureLod(glow, at / glow_map_size, 0.0).r;
}

// The light that a path has gathered, and the fraction of any further light that will reach the camera.
struct Path {
    vec3 light;
    vec3 throughput;
};

void scatter_in(inout Path path, vec3 absorbed, float scattered, vec3 light) {
    vec3 extinction = absorbed + scattered + 1e-6;
    vec3 transmittance = exp(-extinction);
    path.light += path.throughput * light * (1.0 - transmittance) * scattered / extinction;
    path.throughput *= transmittance;
}

// Returns the light at a point inside a medium. At the highest quality, each sample casts a shadow ray.
vec3 light_within(vec3 at) {
#ifdef SHAFTS
    return 0.55 * daylight.y + 0.95 * sunlight(at);
#else
    return vec3(0.55 * daylight.y + 0.5 * daylight.x);
#endif
}

#ifdef FLOOD
// Ink is densest halfway between the back and the glass.
void cross_ink(inout Path path, vec3 at, float crossed, vec3 light) {
    InkMix inks = ink_at(at.xy);
    vec3 paint = apply_pattern(vec4(inks.paint, 1.0), inks.symbol, no_backing, inks.paint, at.xy,
        0.3 * texel).rgb;
    float aside = 2.0 * at.z / liquid_depths.z - 1.0;
    scatter_in(path, vec3(0.0), 8.0 * inks.amount * crossed * max(1.0 - aside * aside, 0.0),
        to_linear(paint) * (0.35 + 0.6 * light));
}
#endif

void cross_liquid(inout Path path, Ray ray, float length) {
    int samples = 2 + int(min(3.0 * length / full_depth(), 4.0));
    float crossed = length / (float(samples) * full_depth());
    for (int i = 0; i < samples; ++i) {
        vec3 at = ray.from + ray.dir * length * (float(i) + random.z) / float(samples);
        Optics optics = optics_of(material_at(at.xy));
        vec3 light = light_within(at) + 2.0 * optics.emission;
#ifdef FLOOD
        cross_ink(path, at, crossed, light);
        float thin = 0.0;
        float foam = 0.0;
#else
        // A thin stream is drawn full of bubbles, or it would hardly show against the dark background.
        vec4 liquid = liquid_at(at.xy);
        float thin = liquid_depths.y / half_thickness(liquid) - 1.0;
        float foam = optics.opaque ? 0.0 : 0.22 * smoothstep(0.15, 0.9, liquid.b) + 0.12 * min(thin, 1.5);
#endif
        scatter_in(path, optics.absorption * crossed, optics.scattering * (1.0 + 1.6 * thin) * crossed,
            mix(optics.hue, sqrt(sqrt(optics.hue)), foam) * light);
    }
}

// A gas has no surface. It is a noisy volume around the liquid's middle plane.
void cross_gas(inout Path path, Ray ray, float start, float end) {
#ifdef TINTED
    int samples = gas_mask > 0.0 && end > start ? 2 + int(min(4.0 * (end - start) / wall_depth, 6.0)) : 0;
    for (int i = 0; i < samples; ++i) {
        vec3 at = ray.from + ray.dir * mix(start, end, (float(i) + random.z) / float(samples));
        vec4 liquid = liquid_at(at.xy);
        float radius = mix(0.55, 1.0, liquid.g) * liquid_depths.y;
        float wisps = value_noise((at.xy + vec2(0.7, 0.4) * at.z) / (1.1 * style_scale) -
            vec2(0.0, 3.0 * seconds));
        float thickness = liquid.a * max(1.0 - square((at.z - liquid_depths.x) / radius), 0.0) *
            (0.5 + wisps) * 1.7 / radius;
        Material material = material_at(at.xy);
        vec3 light = mix(to_linear(material.paint) * (0.6 + 0.4 * wisps),
            mix(vec3(2.2, 0.35, 0.03), vec3(3.5, 2.2, 0.4), liquid.a * wisps),
            look_of(material.material_id).flame);
        scatter_in(path, vec3(0.0), is_gas(material.material_id) ? thickness * (end - start) / float(samples)
            : 0.0, light);
    }
#endif
}

void cross_air(inout Path path, float length) {
    float transmittance = air_transmittance(length);
    path.light += path.throughput * daylight.y * fog_colour() * (1.0 - transmittance);
    path.throughput *= transmittance;
}
