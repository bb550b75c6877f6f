// Sunlight, and what happens to a ray between two surfaces.

uniform sampler2D glow;  // of lava and fire
uniform vec2 glow_reach;

#ifdef FLOOD
uniform sampler2D ink;
uniform vec4 extent;  // of that, on the board
uniform mat4 paints;  // a column for each ink
#endif

vec3 to_sun;  // to this ray's own spot on it, which softens shadows

// The net of light that waves gather. It is the same all along a ray of the sun, and so makes shafts too.
float caustic(vec3 at) {
    vec3 side = normalize(cross(sun, vec3(0.1, 0.0, -1.0)));
    vec2 p = vec2(dot(at, side), dot(at, cross(side, sun))) / (0.75 * trim);
    p += 0.9 * wavy(0.63 * p.yxx + vec3(1.1, 1.7, 0.0) * seconds).xy + 0.4 * wavy(1.37 * p.yxx - 1.3 * seconds).xy;
    float line = 1.0 - abs(dot(wavy(p.x * vec3(1.0, 0.5, -0.5) + p.y * vec3(0.0, 0.87, 0.87)), vec3(1.0))) / 2.6;
    return 0.55 + 1.9 * square(line * line * line) * max(line, 0.0);
}

// The light of the sun that reaches a place.
vec3 sunlight(vec3 at) {
    Hit hit = march(Ray(at, to_sun, to_the_sun));
    if (hit.thing != nothing) return vec3(0.0);
    Optics optics = optics_of(stuff_at(hit.wet_at));
    float crossed = hit.wet / full_depth();
    vec3 through = exp(-0.5 * crossed * (optics.absorbs + 0.4 * optics.clouds)) * mix(1.0, caustic(at), smoothstep(0.0, 0.4, crossed));
    return daylight.x * sun_colour * through * mix(vec3(1.0), vec3(0.5, 0.65, 0.8), hit.icy);
}

vec3 firelight(vec2 at) {
    return vec3(2.4, 0.55, 0.06) * textureLod(glow, at / glow_reach, 0.0).r;
}

// What a ray has gathered, and the share that the rest of it still counts for.
struct Beam {
    vec3 light;
    vec3 share;
};

void scatter_in(inout Beam beam, vec3 absorbed, float clouded, vec3 light) {
    vec3 lost = absorbed + clouded + 1e-6;
    vec3 kept = exp(-lost);
    beam.light += beam.share * light * (1.0 - kept) * clouded / lost;
    beam.share *= kept;
}

// The light that is about in a medium. At the highest quality each sample casts a ray for it.
vec3 light_within(vec3 at) {
#ifdef SHAFTS
    return 0.55 * daylight.y + 0.95 * sunlight(at);
#else
    return vec3(0.55 * daylight.y + 0.5 * daylight.x);
#endif
}

#ifdef FLOOD
// Ink is thickest half way between the back and the glass.
void cross_ink(inout Beam beam, vec3 at, float crossed, vec3 light) {
    vec4 amounts = max(textureLod(ink, (at.xy - extent.xy) / extent.zw, 0.0), 0.0);
    float amount = dot(amounts, vec4(1.0));
    vec3 paint = (paints * amounts).rgb / max(amount, 1e-4);
    float most = max(max(amounts.x, amounts.y), max(amounts.z, amounts.w));
    int lane = most == amounts.x ? 0 : most == amounts.y ? 1 : most == amounts.z ? 2 : 3;
    paint = patterned(vec4(paint, 1.0), lane + 1, paint, at.xy, 0.3 * texel).rgb;
    float aside = 2.0 * at.z / pool.z - 1.0;
    scatter_in(beam, vec3(0.0), 8.0 * amount * crossed * max(1.0 - aside * aside, 0.0), linear(paint) * (0.35 + 0.6 * light));
}
#endif

void cross_liquid(inout Beam beam, Ray ray, float length) {
    int samples = 2 + int(min(3.0 * length / full_depth(), 4.0));
    float crossed = length / (float(samples) * full_depth());
    for (int i = 0; i < samples; ++i) {
        vec3 at = ray.from + ray.way * length * (float(i) + luck.z) / float(samples);
        Optics optics = optics_of(stuff_at(at.xy));
        vec3 light = light_within(at) + 2.0 * optics.glows;
#ifdef FLOOD
        cross_ink(beam, at, crossed, light);
        float thin = 0.0;
        float foam = 0.0;
#else
        // A stream is full of bubbles, or it would hardly show against the dark.
        vec4 water = waters_at(at.xy);
        float thin = pool.y / half_thickness(water) - 1.0;
        float foam = optics.opaque ? 0.0 : 0.22 * smoothstep(0.15, 0.9, water.b) + 0.12 * min(thin, 1.5);
#endif
        scatter_in(beam, optics.absorbs * crossed, optics.clouds * (1.0 + 1.6 * thin) * crossed, mix(optics.hue, sqrt(sqrt(optics.hue)), foam) * light);
    }
}

// Steam and fire have no surface. They billow about the liquid's middle.
void cross_gas(inout Beam beam, Ray ray, float start, float end) {
#ifdef TINTED
    int samples = gases > 0.0 && end > start ? 2 + int(min(4.0 * (end - start) / depth, 6.0)) : 0;
    for (int i = 0; i < samples; ++i) {
        vec3 at = ray.from + ray.way * mix(start, end, (float(i) + luck.z) / float(samples));
        vec4 water = waters_at(at.xy);
        float reach = mix(0.55, 1.0, water.g) * pool.y;
        float wisps = mottle((at.xy + vec2(0.7, 0.4) * at.z) / (1.1 * trim) - vec2(0.0, 3.0 * seconds));
        float thickness = water.a * max(1.0 - square((at.z - pool.x) / reach), 0.0) * (0.5 + wisps) * 1.7 / reach;
        Stuff stuff = stuff_at(at.xy);
        vec3 light = stuff.kind == fire ? mix(vec3(2.2, 0.35, 0.03), vec3(3.5, 2.2, 0.4), water.a * wisps) : linear(stuff.paint) * (0.6 + 0.4 * wisps);
        scatter_in(beam, vec3(0.0), is_gas(stuff.kind) ? thickness * (end - start) / float(samples) : 0.0, light);
    }
#endif
}

void cross_air(inout Beam beam, float length) {
    float kept = clarity_of_air(length);
    beam.light += beam.share * daylight.y * fog_colour() * (1.0 - kept);
    beam.share *= kept;
}
