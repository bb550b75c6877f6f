// Draws the liquid in 2D. The metaball field is magnified with a cubic filter, and the surface lies where its
// amount equals field_threshold. The distance to the surface is estimated as
// (amount - threshold) / |gradient|, which gives the antialiased edge and the rim light.
//
// A software renderer pays for every branch, so the shader is compiled for what a level needs. DEEP is for
// the inside of one liquid, and PALE_BACK for daylight.
// CLEAR_WATER, SURFACES and NO_GAS leave out looks, and DOMED and PATTERNS add some.

#include "look.glsl"

#ifdef CLEAR_WATER
const float tinted = 0.0;
#else
const float tinted = 1.0;
#endif

#ifdef PALE_BACK
const float by_day = 1.0;
#else
const float by_day = 0.0;
#endif

uniform sampler2D material_map;  // RGB is a colour. Alpha packs a material id and its margin, four bits each.

in vec2 point;
out vec4 colour;

// Evaluates a cubic B-spline with four bilinear samples. Bilinear filtering alone would show the texels as
// corners in the liquid's edge.
vec4 smooth_field(vec2 at) {
    vec2 place = (at - field_mapping.xy) / field_texel - 0.5;
    vec2 t = fract(place);
    vec2 s = 1.0 - t;
    vec2 w1 = (4.0 - 3.0 * t * t * (1.0 + s)) / 6.0;
    vec2 w3 = t * t * t / 6.0;
    vec2 low_weight = s * s * s / 6.0 + w1;
    vec2 low = field_mapping.xy + (floor(place) - 0.5 + w1 / low_weight) * field_texel;
    vec2 high = field_mapping.xy + (floor(place) + 1.5 + w3 / (1.0 - low_weight)) * field_texel;
    return mix(mix(field_at(high), field_at(vec2(low.x, high.y)), low_weight.x),
               mix(field_at(vec2(high.x, low.y)), field_at(low), low_weight.x), low_weight.y);
}

struct MaterialVote {
    int material_id;
    vec3 colour;
    float margin;
};

// Finds the material with the greatest weight in the nine nearest texels, and the runner-up.
void vote_on_material(vec2 at, out MaterialVote first, out MaterialVote second) {
    vec2 place = (at - field_mapping.xy) / field_texel;
    vec2 t = fract(place);
    vec2 weights[3] = vec2[](0.5 * (1.0 - t) * (1.0 - t), 0.5 + t * (1.0 - t), 0.5 * t * t);
    MaterialVote near[9];
    first = second = MaterialVote(-1, vec3(0.0), 0.0);
    for (int i = 0; i < 9; ++i) {
        vec4 texel = texelFetch(material_map, clamp(ivec2(floor(place)) + ivec2(i % 3 - 1, i / 3 - 1),
            ivec2(0), textureSize(material_map, 0) - 1), 0);
        int bits = int(texel.a * 255.0 + 0.5);
        near[i] = MaterialVote(bits >> 4, texel.rgb, float(bits & 15) * weights[i % 3].x * weights[i / 3].y);
        if (near[i].margin > first.margin) first = near[i];
    }
    float strongest = 0.0;
    first = MaterialVote(first.material_id, vec3(0.0), 0.0);
    for (int i = 0; i < 9; ++i) {
        if (near[i].material_id == first.material_id) {
            first.colour += near[i].colour * near[i].margin;
            first.margin += near[i].margin;
        } else {
            second.margin += near[i].margin;
            if (near[i].margin > strongest)
                second = MaterialVote(near[i].material_id, near[i].colour, second.margin);
            strongest = max(strongest, near[i].margin);
        }
    }
    first.colour /= max(first.margin, 1e-6);
}

// main() sets these values for the current pixel.
vec4 field_value;
float pixel;
float surface_depth;  // The approximate distance below the surface.
float facing;         // 1 where the surface faces the light, and 0 where it faces away.
vec3 seen;            // The refracted background.
float puddle_slope;   // How much the puddle as a whole slopes towards the light, from -1 to 1.

vec4 shade_gas(float flame, vec3 base) {
    float wisps = value_noise((point - 8.0 * metaball_radius * seconds * light) / (2.5 * metaball_radius));
    // The blurred channel has most of the weight, or a thin gas would show as dots.
    float thickness = smoothstep(0.0, 0.12, field_value.a) *
        mix(0.25, 1.0, smoothstep(0.02, 0.6, field_value.b));
    vec4 cloud = vec4(base * mix(1.0, 0.9, by_day), 1.0) * thickness * (0.54 + 0.3 * wisps);
    float core = smoothstep(0.1, 0.75, (1.6 * field_value.a + 1.2 * field_value.b) * (0.6 + 0.8 * wisps));
    vec4 burning = vec4(mix(base * vec3(1.0, 0.6, 0.4), vec3(1.0, 0.95, 0.55), core), 0.6) *
        smoothstep(0.0, 0.2, field_value.a);
    return mix(cloud, burning, flame);
}

vec4 shade_liquid(int material_id, vec3 base) {
    if (material_id < 0) return vec4(0.0);
    Look look = look_of(material_id);
    if (is_gas(material_id)) return shade_gas(look.flame, base);
    // Thin liquid is paler, but less so where it would vanish against the sky, and hardly at all if it is dark.
    float pale = smoothstep(0.3, 0.7, max(base.r, max(base.g, base.b)));
    vec3 shallow = pow(base, vec3(mix(0.85, mix(0.42, 0.68, by_day), pale)));
    vec3 highlight = mix(shallow, vec3(1.0), mix(mix(0.62, 0.15, by_day), 0.85, pale));
    vec3 paint = mix(shallow, base, smoothstep(0.25, 0.95, field_value.b));
    paint = mix(paint, 0.87 * pow(base, vec3(1.7)), smoothstep(0.35, 1.05, field_value.r));
    // Foam makes fast liquid paler, most of all where it is thin.
    paint = mix(paint, mix(shallow, vec3(1.0), mix(0.1, 0.58 - 0.2 * by_day, pale)),
        look.foam * smoothstep(0.2, 1.1, field_value.g) * (0.62 - 0.4 * field_value.r));

    if (look.film > 0.0) {
        // The body is dark, with a rainbow near its surface.
        float phase = 9.0 * field_value.b +
            5.0 * value_noise(point / (5.0 * metaball_radius) + 0.3 * seconds);
        vec3 filmed = mix(0.9 * base, 0.58 * base, smoothstep(0.3, 1.0, field_value.r));
        filmed = mix(filmed, 0.55 + 0.4 * cos(phase + vec3(0.0, 2.1, 4.2)),
            0.45 * (1.0 - smoothstep(0.6, 0.95, field_value.b)));
        paint = mix(paint, filmed, look.film);
        highlight = mix(highlight, shallow, look.film);
    }
    if (look.metal > 0.0) {
        // A mirror shows the sky on the lit side, and a dark band on the other.
        vec3 mirrored = base * (0.9 + 0.35 * smoothstep(0.0, 0.12, puddle_slope) -
            0.34 * smoothstep(0.0, 0.1, -puddle_slope));
        mirrored *= 1.0 + 0.13 * sin(11.0 * field_value.r + dot(point, light.yx) / (3.0 * metaball_radius));
        paint = mix(paint, mirrored, look.metal);
    }
    if (look.crust > 0.0) {
        float plate = crust_at(point / (3.2 * metaball_radius), 3.2 / 6.0, field_value.g);
        vec3 molten = mix(vec3(1.0, 0.7, 0.15), base * (1.0 - 0.45 * plate), 0.4 + 0.6 * sqrt(plate));
        paint = mix(paint, molten, look.crust);
        highlight = mix(highlight, vec3(1.0, 0.85, 0.35), look.crust);
    }
    if (look.grain > 0.0) {
        vec2 shard = voronoi(point / (1.7 * metaball_radius));
        vec3 rough = base * (0.75 + 0.45 * shard.y) * mix(0.55, 1.0, smoothstep(0.0, 0.1, shard.x));
        paint = mix(paint, rough, look.grain);
        highlight = mix(highlight, base * mix(0.5, 1.6, facing), look.grain);
    }

    // A dome has a highlight on the lit side, and focuses light on the other side.
    float gloss = max(top_down, look.gloss) * (1.0 - max(look.crust, look.grain));
    paint = mix(paint, mix(shallow, vec3(1.0), 0.68),
        gloss * 0.6 * smoothstep(0.75, 0.98, field_value.b) * smoothstep(0.08, 0.19, puddle_slope));
    float focus = gloss * (1.0 - max(look.metal, look.film));
    paint = mix(paint, shallow, focus * 0.45 * smoothstep(0.0, 0.2, -puddle_slope));

    paint = translucent(paint, seen, look.clarity);

#ifdef DEEP
    return vec4(paint, 1.0);
#else
    // The rim is brightest where the surface faces the light.
    float rim_width = max(metaball_radius * mix(0.14, 0.3, facing), (2.0 - max(pale, by_day)) * pixel);
    float rim = 1.0 - smoothstep(0.45 * rim_width, rim_width + pixel, surface_depth - by_day * pixel);
    paint = mix(paint, highlight, rim * mix(0.45 - 0.3 * by_day, 0.95 - 0.2 * by_day, facing));
    // By day, a line in its deepest colour sets it off from the sky.
    paint = mix(paint, 0.8 * base * mix(base, vec3(1.0), 0.6), 0.8 * by_day * coverage(surface_depth - 0.9 * pixel, pixel));
    return vec4(paint, 1.0) * coverage(-surface_depth, 1.2 * pixel);
#endif
}

// Sets the values that do not depend on the surface.
void look_into(vec2 at) {
    seen = refracted(point, refraction_offset(point));
    puddle_slope = 0.0;
#ifdef DOMED
    puddle_slope = field_at(at - 0.9 * metaball_radius * light).r -
        field_at(at + 0.9 * metaball_radius * light).r;
#endif
}

vec4 shade_with_pattern(int material_id, vec3 base) {
    vec4 shaded = shade_liquid(material_id, base);
#ifdef PATTERNS
    Look look = look_of(max(material_id, 0));
    if (material_id >= 0) shaded = apply_pattern(shaded, look.symbol, look.backing, base, point, pixel);
#endif
    return shaded;
}

#ifdef DEEP
void main() {
    pixel = length(dFdx(point));
    field_value = field_at(point);
    facing = 0.5;
    look_into(point);
    vec4 material = tinted > 0.5 ? sample_at(material_map, field_mapping, point) : vec4(clear_water, 0.0);
    colour = shade_with_pattern(int(material.a * 255.0 + 0.5) >> 4, material.rgb);
}
#else
void main() {
    pixel = length(dFdx(point));
    vec2 at = offset_from_solids(point);
    field_value = smooth_field(at);
    if (field_value.a <= 0.0) discard;
    vec2 delta = vec2(0.6 * field_texel, 0.0);
    vec2 gradient = vec2(field_at(at + delta).a - field_at(at - delta).a,
        field_at(at + delta.yx).a - field_at(at - delta.yx).a) / (2.0 * delta.x);
    float steepness = max(length(gradient), 0.6 * field_threshold / metaball_radius);
    surface_depth = (field_value.a - field_threshold) / steepness;
    facing = 0.5 - 0.5 * dot(gradient / steepness, light);
    look_into(at);

    MaterialVote first = MaterialVote(0, clear_water, 1.0);
    MaterialVote second = MaterialVote(-1, vec3(0.0), 0.0);
    if (tinted > 0.5) vote_on_material(at, first, second);
    colour = shade_with_pattern(first.material_id, first.colour);
    if (second.margin > 0.0) {
        // The difference between two margins changes by about 7 across one texel.
        float past_border = (second.margin - first.margin) / 7.0 * field_texel;
        float fraction = coverage(-past_border, 1.2 * pixel);
        if (fraction > 0.0) colour = mix(colour, shade_liquid(second.material_id, second.colour), fraction);
        colour.rgb += 0.16 * colour.a * coverage(abs(past_border) - 0.06 * metaball_radius, pixel) *
            smoothstep(0.15, 0.3, field_value.a);
    }
}
#endif
