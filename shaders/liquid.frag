// The field of metaballs, magnified and alpha-tested.

// Clear water has a program of its own, as a software renderer pays for every branch.
#ifdef CLEAR_WATER
const float tinted = 0.0;
const float gases = 0.0;
#else
const float tinted = 1.0;
uniform float gases;  // a bit for each kind
#endif

uniform sampler2D tints;  // a colour; and a kind with its margin, four bits each

in vec2 point;
out vec4 colour;

// A cubic B-spline from four linear samples. Linear filtering alone shows the texels as corners in the edge.
vec4 smooth_field(vec2 at) {
    vec2 place = at / field_texel - 0.5;
    vec2 t = fract(place);
    vec2 s = 1.0 - t;
    vec2 w1 = (4.0 - 3.0 * t * t * (1.0 + s)) / 6.0;
    vec2 w3 = t * t * t / 6.0;
    vec2 low_weight = s * s * s / 6.0 + w1;
    vec2 low = (floor(place) - 0.5 + w1 / low_weight) * field_texel;
    vec2 high = (floor(place) + 1.5 + w3 / (1.0 - low_weight)) * field_texel;
    return mix(mix(field_at(high), field_at(vec2(low.x, high.y)), low_weight.x),
               mix(field_at(vec2(high.x, low.y)), field_at(low), low_weight.x), low_weight.y);
}

struct Claim {
    int kind;
    vec3 colour;
    float margin;
};

// The kind that has the most of the nine nearest texels, and its rival.
void find_claims(vec2 at, out Claim first, out Claim second) {
    vec2 place = at / field_texel;
    vec2 t = fract(place);
    vec2 weights[3] = vec2[](0.5 * (1.0 - t) * (1.0 - t), 0.5 + t * (1.0 - t), 0.5 * t * t);
    Claim near[9];
    first = second = Claim(-1, vec3(0.0), 0.0);
    for (int i = 0; i < 9; ++i) {
        vec4 texel = texelFetch(tints, clamp(ivec2(floor(place)) + ivec2(i % 3 - 1, i / 3 - 1), ivec2(0), textureSize(tints, 0) - 1), 0);
        int bits = int(texel.a * 255.0 + 0.5);
        near[i] = Claim(bits >> 4, texel.rgb, float(bits & 15) * weights[i % 3].x * weights[i / 3].y);
        if (near[i].margin > first.margin) first = near[i];
    }
    float strongest = 0.0;
    first = Claim(first.kind, vec3(0.0), 0.0);
    for (int i = 0; i < 9; ++i) {
        if (near[i].kind == first.kind) {
            first.colour += near[i].colour * near[i].margin;
            first.margin += near[i].margin;
        } else {
            second.margin += near[i].margin;
            if (near[i].margin > strongest) second = Claim(near[i].kind, near[i].colour, second.margin);
            strongest = max(strongest, near[i].margin);
        }
    }
    first.colour /= max(first.margin, 1e-6);
}

// What the field says of this pixel.
vec4 here;
float pixel;
float under;   // about the distance below the surface
float facing;  // 1 where the surface faces the lamp, and 0 where it faces away
vec3 seen;     // what is behind it
float lean;    // the same for the whole puddle, from -1 to 1

vec4 gas(int kind, vec3 base) {
    float wisps = mottle((point - 8.0 * metaball_radius * seconds * light) / (2.5 * metaball_radius));
    // The blur does most, or a thin gas would show as dots.
    float thickness = smoothstep(0.0, 0.12, here.a) * mix(0.25, 1.0, smoothstep(0.02, 0.6, here.b));
    if (kind != fire) return vec4(base, 1.0) * thickness * (0.54 + 0.3 * wisps);
    float core = smoothstep(0.1, 0.75, (1.6 * here.a + 1.2 * here.b) * (0.6 + 0.8 * wisps));
    return vec4(mix(base * vec3(1.0, 0.6, 0.4), vec3(1.0, 0.95, 0.55), core), 0.6) * smoothstep(0.0, 0.2, here.a);
}

vec4 liquid(int kind, vec3 middle) {
    if (kind < 0) return vec4(0.0);
    if ((int(gases) >> kind & 1) == 1) return gas(kind, middle);
    vec3 shallow = pow(middle, vec3(0.42));
    vec3 gleam = mix(shallow, vec3(1.0), 0.85);
    vec3 paint = mix(shallow, middle, smoothstep(0.25, 0.95, here.b));
    paint = mix(paint, 0.87 * pow(middle, vec3(1.7)), smoothstep(0.35, 1.05, here.r));
    float gloss = from_above;  // how much it looks like a low dome

    if (kind == oil) {
        // Dark, with a rainbow film near its surface.
        float film = 9.0 * here.b + 5.0 * mottle(point / (5.0 * metaball_radius) + 0.3 * seconds);
        paint = mix(0.9 * middle, 0.58 * middle, smoothstep(0.3, 1.0, here.r));
        paint = mix(paint, 0.55 + 0.4 * cos(film + vec3(0.0, 2.1, 4.2)), 0.45 * (1.0 - smoothstep(0.6, 0.95, here.b)));
        gleam = shallow;
    } else if (kind == honey) {
        gloss = 1.0;
    } else if (kind == mercury) {
        // A mirror: the sky on the lamp's side, and a dark band across from it.
        paint = middle * (0.9 + 0.35 * smoothstep(0.0, 0.12, lean) - 0.34 * smoothstep(0.0, 0.1, -lean));
        paint *= 1.0 + 0.13 * sin(11.0 * here.r + dot(point, light.yx) / (3.0 * metaball_radius));
        gloss = 1.0;
    } else if (kind == lava) {
        // Plates of crust drift on it where it is slow.
        vec2 drift = vec2(mottle(point / (6.0 * metaball_radius) + 0.25 * seconds), 0.1 * seconds);
        float crust = smoothstep(0.02, 0.24, shards(point / (3.2 * metaball_radius) + drift).x) * (1.0 - smoothstep(0.05, 0.4, here.g));
        paint = mix(vec3(1.0, 0.7, 0.15), middle * (1.0 - 0.45 * crust), 0.4 + 0.6 * sqrt(crust));
        gleam = vec3(1.0, 0.85, 0.35);
        gloss = 0.0;
    } else if (kind == stone) {
        vec2 shard = shards(point / (1.7 * metaball_radius));
        paint = middle * (0.75 + 0.45 * shard.y) * mix(0.55, 1.0, smoothstep(0.0, 0.1, shard.x));
        gleam = middle * mix(0.5, 1.6, facing);
        gloss = 0.0;
    } else {
        // Fast water is paler, most of all where it is thin.
        paint = mix(paint, mix(shallow, vec3(1.0), 0.58), smoothstep(0.2, 1.1, here.g) * (0.62 - 0.4 * here.r));
    }

    // A dome has a gleam on the lamp's side, and light gathered on the other.
    paint = mix(paint, mix(shallow, vec3(1.0), 0.68), gloss * 0.6 * smoothstep(0.75, 0.98, here.b) * smoothstep(0.08, 0.19, lean));
    if (kind != mercury && kind != oil) paint = mix(paint, shallow, gloss * 0.45 * smoothstep(0.0, 0.2, -lean));

    paint = translucent(paint, seen, clarity_of(kind), point);

    // The rim is brightest where the surface faces the lamp.
    float rim_width = max(metaball_radius * mix(0.14, 0.3, facing), pixel);
    float rim = 1.0 - smoothstep(0.45 * rim_width, rim_width + pixel, under);
    paint = mix(paint, gleam, rim * mix(0.45, 0.95, facing));
    return vec4(paint, 1.0) * inside(-under, 1.2 * pixel);
}

void main() {
    pixel = length(dFdx(point));
    mat2 to_pixels = inverse(mat2(dFdx(point), dFdy(point)));
    if (field_at(point).b == 0.0 && field_at(point).a == 0.0) discard;

    vec2 at = clear_of_solids(point);
    here = smooth_field(at);
    if (here.a <= 0.0) discard;
    vec2 by = vec2(0.6 * field_texel, 0.0);
    vec2 rise = vec2(field_at(at + by).a - field_at(at - by).a, field_at(at + by.yx).a - field_at(at - by.yx).a) / (2.0 * by.x);
    float steepness = max(length(rise), 0.6 * field_threshold / metaball_radius);
    under = (here.a - field_threshold) / steepness;
    facing = 0.5 - 0.5 * dot(rise / steepness, light);
    seen = refracted(gl_FragCoord.xy, to_pixels * liquid_lens(point));
    lean = 0.0;
    if (from_above + tinted > 0.0) lean = field_at(at - 0.9 * metaball_radius * light).r - field_at(at + 0.9 * metaball_radius * light).r;

    Claim first = Claim(0, clear_water, 1.0);
    Claim second = Claim(-1, vec3(0.0), 0.0);
    if (tinted > 0.5) find_claims(at, first, second);
    colour = liquid(first.kind, first.colour);
    if (tinted > 0.5 && first.kind >= 0) colour = patterned(colour, first.kind, first.colour, point, pixel);
    if (second.margin > 0.0) {
        // Two margins part by about this much in a texel.
        float past_border = (second.margin - first.margin) / 7.0 * field_texel;
        float share = inside(-past_border, 1.2 * pixel);
        if (share > 0.0) colour = mix(colour, liquid(second.kind, second.colour), share);
        colour.rgb += 0.16 * colour.a * inside(abs(past_border) - 0.06 * metaball_radius, pixel) * smoothstep(0.15, 0.3, here.a);
    }
    if (colour.a <= 0.0) discard;
}
