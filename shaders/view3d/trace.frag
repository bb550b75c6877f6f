// The ray tracer of the 3D view. It traces one sample of each pixel; docs/methods.md gives an overview.
//
// A ray is followed through air, liquid and ice until it hits an opaque surface. At a liquid surface it bends
// by Snell's law, n1 sin(a1) = n2 sin(a2), and the Fresnel term divides its light between reflection and
// refraction. Only the first liquid surface starts a reflected ray. That ray is followed in the same way, but
// starts no others.

#include "world.glsl"
#include "march.glsl"
#include "sky.glsl"
#include "camera.glsl"
#include "../liquid/look.glsl"
#include "../liquid/ink.glsl"
#include "liquids.glsl"
#include "light.glsl"
#include "solids.glsl"

uniform float use_reflections;

out vec4 colour;

Path path = Path(vec3(0.0), vec3(1.0));
Ray reflection;
vec3 reflection_throughput = vec3(0.0);
bool may_reflect;

Ray escaped;  // The ray with the most throughput of those that left the board.
vec3 escaped_throughput = vec3(0.0);

// Handles a ray that leaves the board. Only the strongest such ray is traced to the ground, and the fainter
// ones take the colour of the sky.
void escape(Ray ray, vec3 throughput) {
    bool stronger = throughput.b > escaped_throughput.b;
    path.light += (stronger ? escaped_throughput : throughput) * clear_sky(stronger ? escaped.dir : ray.dir);
    if (!stronger) return;
    escaped = ray;
    escaped_throughput = throughput;
}

vec3 offset_along(vec3 at, vec3 normal) {
    return at + 0.3 * texel * normal;
}

void reflect_off(vec3 at, vec3 normal, vec3 dir, vec3 throughput, vec3 sunshine) {
    vec3 mirrored = reflect(dir, normal);
    path.light += path.throughput * throughput * sunshine * sun_highlight(mirrored, 260.0) * 2.0;
    bool off_the_glass = top_down < 0.5 && at.z > liquid_depths.z - 0.1 * texel && mirrored.z > 0.0;
    if (may_reflect && !off_the_glass) {
        reflection = Ray(offset_along(at, normal), mirrored, in_air);
        reflection_throughput = path.throughput * throughput;
    } else {
        escape(Ray(at, mirrored, in_air), path.throughput * throughput);
    }
    may_reflect = false;
}

// leave_liquid, enter_liquid and handle_hit each return whether the ray continues.
bool leave_liquid(inout Ray ray, vec3 at, vec3 normal) {
    vec3 refracted_dir = refract(ray.dir, -normal, optics_of(material_at(at.xy)).index);
    // WebGL has no ?: for structures.
    if (refracted_dir == vec3(0.0)) ray = Ray(offset_along(at, -normal), reflect(ray.dir, normal), in_liquid);
    else ray = Ray(offset_along(at, normal), refracted_dir, in_air);
    return true;
}

bool enter_liquid(inout Ray ray, vec3 at, vec3 normal, vec3 sunshine, out Surface surf) {
    Material material = material_at(at.xy - 0.5 * texel * normal.xy);
    Optics optics = optics_of(material);
    float speed = liquid_at(at.xy).b;
    surf = Surface(vec3(0.0), vec3(0.0), 0.0, vec3(1.0));
#ifdef TINTED
    Look look = look_of(material.material_id);
    float sign = 0.75 * liquid_pattern(look.symbol, look.backing, material.paint, at.xy, 0.3 * texel);
    path.light += path.throughput * sign * pattern_shade(material.paint);
    path.throughput *= 1.0 - sign;
    // These terms give an opaque liquid its surface. With none of them, it is plain and matt.
    vec3 matt = optics.hue * max(1.0 - look.crust - look.grain - look.metal, 0.0);
    surf.paint = matt + optics.hue * (0.1 * look.crust + 0.25 * look.metal);
    if (look.crust > 0.0)
        surf = Surface(surf.paint, look.crust * crust_light(at, optics.hue, speed), 0.03, vec3(1.0));
    if (look.grain > 0.0)
        surf.paint += look.grain * optics.hue * (0.5 + value_noise((at.xy + at.z) / (0.4 * style_scale)));
    if (look.metal > 0.0) {
        // Where a mirror is flat against the glass it would reflect only the ground, so its normal is bent.
        vec2 swell = sin(at.yx / (1.7 * style_scale) +
            1.5 * sin(at.xy / (2.9 * style_scale) + 0.5 * seconds));
        normal = normalize(normal + normal.z * vec3(0.11 * swell +
            (1.0 - top_down) * 0.17 * (vec3(0.0, 1.0, 0.0) * mat3(to_ground)).xy, 0.0));
        reflect_off(at, normal, ray.dir, look.metal * (1.15 * to_linear(material.paint) + 0.2), sunshine);
    }
    if (optics.opaque) return false;
#endif
    normal = ripple_normal(normal, at, speed);
    normal = normalize(normal - ray.dir * max(dot(ray.dir, normal) + 0.05, 0.0));
    float mirrored = fresnel(square((optics.index - 1.0) / (optics.index + 1.0)) + 0.02,
        -dot(ray.dir, normal));
    reflect_off(at, normal, ray.dir, vec3(mirrored), sunshine);
    // The meniscus catches the light.
    float rim = (1.0 - normal.z * normal.z) * smoothstep(0.0, 0.5, normal.z);
    path.light += path.throughput * 0.4 * rim * sqrt(sqrt(optics.hue)) *
        (0.5 * daylight.y + sunshine * max(dot(normal, sun), 0.0));
    path.throughput *= 1.0 - mirrored;
    ray = Ray(offset_along(at, -normal), refract(ray.dir, normal, 1.0 / optics.index), in_liquid);
    return true;
}

bool handle_hit(inout Ray ray, Hit hit) {
    vec3 at = ray.from + hit.end * ray.dir;
    vec3 normal = normal_of(hit.object, at);
    if (hit.object == hit_liquid && ray.medium == in_liquid) return leave_liquid(ray, at, normal);

    vec3 dir = ray.dir;
    vec3 sunshine = dot(normal, sun) > 0.0 ? sunlight(offset_along(at, 1.5 * normal)) : vec3(0.0);
    Surface surf = surface_of(hit.object, at, normal, ray.medium == in_liquid);
    if (hit.object == hit_liquid && enter_liquid(ray, at, normal, sunshine, surf)) return true;

    // Ice is frosted, most of all at its edges. It transmits the rest of the light.
    bool clear = hit.object >= 0 && int(entity_texel(max(hit.object, 0), 2).w) == ice;
    float frost = clear ? 0.5 + 0.4 * (1.0 - normal.z) : 1.0;
    path.light += path.throughput * frost * shade(surf, at, normal, dir, sunshine);
    path.throughput *= (1.0 - frost) * mix(surf.paint, vec3(1.3), 0.6);
    ray = Ray(at, refract(dir, normal, 1.0 / 1.31), in_ice);
    return clear;
}

// Adds the faint reflection of the sky in a tank's glass.
void cross_glass(Ray ray) {
    vec2 at = ray.from.xy + ray.dir.xy * (liquid_depths.z - ray.from.z) / ray.dir.z;
    if (top_down > 0.5 || ray.dir.z >= 0.0 ||
        box_distance(at - board_size / 2.0, board_size / 2.0, 0.0) > 0.0)
        return;
    float streak = (at.x + 0.7 * at.y) / board_radius() + 2.5 * ray.dir.x;
    float sheen = 0.25 + coverage(abs(streak + 0.1) - 0.21, 0.02) +
        0.7 * coverage(abs(streak - 0.25) - 0.045, 0.01);
    path.light += daylight.y * fresnel(0.012, -ray.dir.z) * sheen * vec3(0.6, 0.8, 1.0);
}

void main() {
    Ray ray = pixel_ray();
    // The first sample has the least jitter, because a moving image has no other samples to average.
    to_sun = normalize(sun + (sample_index > 0.0 ? 0.035 : 0.007) * (random.wzx - 0.5));
    escaped = ray;
    cross_glass(ray);
    may_reflect = use_reflections > 0.5;
    int segments_left = 6;
    while (segments_left > 0) {
        Hit hit = march(ray);
        if (ray.medium == in_liquid) {
            cross_liquid(path, ray, hit.end);
        } else {
            cross_air(path, max(hit.start, 0.0) * step(hit.start, hit.end) *
                float(hit.object != hit_nothing));
            cross_gas(path, ray, hit.start, hit.end);
        }
        --segments_left;
        if (hit.object == hit_nothing) escape(ray, path.throughput);
        bool continues = hit.object != hit_nothing && handle_hit(ray, hit) &&
            dot(path.throughput, vec3(1.0)) > 0.02;
        if (continues && segments_left > 0) continue;

        // A ray that has used all its segments inside the liquid takes the liquid's colour.
        if (continues) path.light += path.throughput * 0.4 * to_linear(material_at(ray.from.xy).paint);
        segments_left = dot(reflection_throughput, vec3(1.0)) > 0.0 ? 3 : 0;
        ray = reflection;
        path.throughput = reflection_throughput;
        reflection_throughput = vec3(0.0);
    }
    colour = tone_map(path.light + escaped_throughput * environment(escaped.from, escaped.dir));
}
