// The 3D view. A pixel's ray is followed through air, liquid and ice until it meets something solid. The first
// liquid that it meets also reflects it, and that second ray is followed in the same way, but reflects no more.

#include "diorama/world.glsl"
#include "diorama/march.glsl"
#include "diorama/sky.glsl"
#include "diorama/lens.glsl"
#include "diorama/liquids.glsl"
#include "diorama/light.glsl"
#include "diorama/solids.glsl"

uniform float reflects;

out vec4 colour;

Beam beam = Beam(vec3(0.0), vec3(1.0));
Ray reflection;
vec3 reflection_share = vec3(0.0);
bool may_reflect;

Ray escaped;  // the strongest to leave the board
vec3 escaped_share = vec3(0.0);

// Only one ray is followed to the ground. Any fainter one makes do with the sky.
void escape(Ray ray, vec3 share) {
    bool stronger = share.b > escaped_share.b;
    beam.light += (stronger ? escaped_share : share) * clear_sky(stronger ? escaped.way : ray.way);
    if (!stronger) return;
    escaped = ray;
    escaped_share = share;
}

vec3 off(vec3 at, vec3 normal) {
    return at + 0.3 * texel * normal;
}

void reflect_off(vec3 at, vec3 normal, vec3 way, vec3 share, vec3 sunshine) {
    vec3 mirrored = reflect(way, normal);
    beam.light += beam.share * share * sunshine * sun_seen(mirrored, 260.0) * 2.0;
    bool off_the_glass = from_above < 0.5 && at.z > pool.z - 0.1 * texel && mirrored.z > 0.0;
    if (may_reflect && !off_the_glass) {
        reflection = Ray(off(at, normal), mirrored, in_air);
        reflection_share = beam.share * share;
    } else {
        escape(Ray(at, mirrored, in_air), beam.share * share);
    }
    may_reflect = false;
}

// Each of these three returns whether the ray goes on.
bool leave_liquid(inout Ray ray, vec3 at, vec3 normal) {
    vec3 bent = refract(ray.way, -normal, optics_of(stuff_at(at.xy)).index);
    // WebGL has no ?: for structures.
    if (bent == vec3(0.0)) ray = Ray(off(at, -normal), reflect(ray.way, normal), in_liquid);
    else ray = Ray(off(at, normal), bent, in_air);
    return true;
}

bool enter_liquid(inout Ray ray, vec3 at, vec3 normal, vec3 sunshine, out Skin skin) {
    Stuff stuff = stuff_at(at.xy - 0.5 * texel * normal.xy);
    Optics optics = optics_of(stuff);
    float speed = waters_at(at.xy).b;
    skin = Skin(vec3(0.0), vec3(0.0), 0.0, vec3(1.0));
#ifdef TINTED
    float sign = 0.75 * liquid_pattern(stuff.kind, stuff.paint, at.xy, 0.3 * texel);
    beam.light += beam.share * sign * step(dot(stuff.paint, vec3(0.3, 0.59, 0.11)), 0.55);
    beam.share *= 1.0 - sign;
    if (stuff.kind == lava) skin = Skin(0.1 * optics.hue, lava_light(at, optics.hue, speed), 0.03, vec3(1.0));
    if (stuff.kind == stone) skin.paint = optics.hue * (0.5 + mottle((at.xy + at.z) / (0.4 * trim)));
    if (stuff.kind == mercury) {
        // Flat against the glass, it would mirror only the ground.
        vec2 swell = sin(at.yx / (1.7 * trim) + 1.5 * sin(at.xy / (2.9 * trim) + 0.5 * seconds));
        normal = normalize(normal + normal.z * vec3(0.11 * swell + (1.0 - from_above) * 0.17 * (vec3(0.0, 1.0, 0.0) * mat3(to_ground)).xy, 0.0));
        reflect_off(at, normal, ray.way, 1.15 * linear(stuff.paint) + 0.2, sunshine);
        skin.paint = 0.25 * optics.hue;
    }
    if (optics.opaque) return false;
#endif
    normal = rippled(normal, at, speed);
    normal = normalize(normal - ray.way * max(dot(ray.way, normal) + 0.05, 0.0));
    float mirrored = fresnel(square((optics.index - 1.0) / (optics.index + 1.0)) + 0.02, -dot(ray.way, normal));
    reflect_off(at, normal, ray.way, vec3(mirrored), sunshine);
    // The meniscus catches the light.
    float rim = (1.0 - normal.z * normal.z) * smoothstep(0.0, 0.5, normal.z);
    beam.light += beam.share * 0.4 * rim * sqrt(sqrt(optics.hue)) * (0.5 * daylight.y + sunshine * max(dot(normal, sun), 0.0));
    beam.share *= 1.0 - mirrored;
    ray = Ray(off(at, -normal), refract(ray.way, normal, 1.0 / optics.index), in_liquid);
    return true;
}

bool meet(inout Ray ray, Hit hit) {
    vec3 at = ray.from + hit.end * ray.way;
    vec3 normal = normal_of(hit.thing, at);
    if (hit.thing == a_liquid && ray.medium == in_liquid) return leave_liquid(ray, at, normal);

    vec3 way = ray.way;
    vec3 sunshine = dot(normal, sun) > 0.0 ? sunlight(off(at, 1.5 * normal)) : vec3(0.0);
    Skin skin = skin_of(hit.thing, at, normal, ray.medium == in_liquid);
    if (hit.thing == a_liquid && enter_liquid(ray, at, normal, sunshine, skin)) return true;

    // Ice is frosted, most of all at its edges, and lets the rest through.
    bool clear = hit.thing >= 0 && int(part_of(max(hit.thing, 0), 2).w) == ice;
    float frost = clear ? 0.5 + 0.4 * (1.0 - normal.z) : 1.0;
    beam.light += beam.share * frost * shaded(skin, at, normal, way, sunshine);
    beam.share *= (1.0 - frost) * mix(skin.paint, vec3(1.3), 0.6);
    ray = Ray(at, refract(way, normal, 1.0 / 1.31), in_ice);
    return clear;
}

// A tank's glass shows as a sheen of the sky.
void cross_glass(Ray ray) {
    vec2 at = ray.from.xy + ray.way.xy * (pool.z - ray.from.z) / ray.way.z;
    if (from_above > 0.5 || ray.way.z >= 0.0 || box_distance(at - board / 2.0, board / 2.0, 0.0) > 0.0) return;
    float streak = (at.x + 0.7 * at.y) / board_reach() + 2.5 * ray.way.x;
    float sheen = 0.25 + inside(abs(streak + 0.1) - 0.21, 0.02) + 0.7 * inside(abs(streak - 0.25) - 0.045, 0.01);
    beam.light += daylight.y * fresnel(0.012, -ray.way.z) * sheen * vec3(0.6, 0.8, 1.0);
}

void main() {
    Ray ray = pixel_ray();
    // The first sample strays least, as it is all that a moving picture has.
    to_sun = normalize(sun + (sample_number > 0.0 ? 0.035 : 0.007) * (luck.wzx - 0.5));
    escaped = ray;
    cross_glass(ray);
    may_reflect = reflects > 0.5;
    int legs_left = 6;
    while (legs_left > 0) {
        Hit hit = march(ray);
        if (ray.medium == in_liquid) {
            cross_liquid(beam, ray, hit.end);
        } else {
            cross_air(beam, max(hit.start, 0.0) * step(hit.start, hit.end) * float(hit.thing != nothing));
            cross_gas(beam, ray, hit.start, hit.end);
        }
        --legs_left;
        if (hit.thing == nothing) escape(ray, beam.share);
        bool goes_on = hit.thing != nothing && meet(ray, hit) && dot(beam.share, vec3(1.0)) > 0.02;
        if (goes_on && legs_left > 0) continue;

        // What is still caught in the liquid comes out as its colour.
        if (goes_on) beam.light += beam.share * 0.4 * linear(stuff_at(ray.from.xy).paint);
        legs_left = dot(reflection_share, vec3(1.0)) > 0.0 ? 3 : 0;
        ray = reflection;
        beam.share = reflection_share;
        reflection_share = vec3(0.0);
    }
    colour = exposed(beam.light + escaped_share * surroundings(escaped.from, escaped.way));
}
