// Put before every shader. All of them must compile as GLSL 3.30 and as GLSL ES 3.00.
// Colours leave a shader multiplied by their opacity. Lengths on the board are in metres.

// GLSL 3.30 has no precision for samplers, and some desktop drivers refuse it.
#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;
#endif

uniform vec4 box;   // the quad in the thing's own frame: corner and size
uniform vec4 pose;  // that frame on the board: origin and x axis

uniform vec2 board;        // its size
uniform float trim;        // the frame's width, and the scale of bevels and shadows
uniform vec2 light;        // towards the lamp
uniform float from_above;  // 1 for a tray, 0 for a tank
uniform float seconds;     // on the simulation's clock

uniform sampler2D stamp;  // the signed distance to the thing's edge, over the quad
uniform float stamp_texel;

uniform sampler2D field;  // depth, speed, halo, amount
uniform float field_texel;
uniform float metaball_radius;
uniform float field_threshold;

uniform sampler2D wet;
uniform vec2 wet_reach;
uniform float patterns;  // 1 where liquids must be told apart without colour
uniform sampler2D solids;  // the distance to any wall or body, as solids.frag packs it

vec2 turned(vec2 v, vec2 axis) {
    return axis * v.x + vec2(-axis.y, axis.x) * v.y;
}

vec2 in_own_frame(vec2 direction) {
    return turned(direction, normalize(vec2(pose.z, -pose.w)));
}

float box_distance(vec2 from_centre, vec2 half_size, float radius) {
    vec2 past = abs(from_centre) - half_size + radius;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

// 1 inside and 0 outside, with one pixel between.
float inside(float distance, float pixel) {
    return clamp(0.5 - distance / pixel, 0.0, 1.0);
}

// What lies off the board is cut under the frame.
float on_board(vec2 point) {
    return step(box_distance(point - board / 2.0, board / 2.0, 0.0), trim / 2.0);
}

vec4 over(vec4 front, vec4 back) {
    return front + back * (1.0 - front.a);
}

// Grown by half a texel, so that the thinnest wall still shows.
float stamp_distance(vec2 own) {
    return textureLod(stamp, (own - box.xy) / box.zw, 0.0).r - 0.5 * stamp_texel;
}

// Points outwards. Its length falls below 1 at a ridge, which rounds the bevel there.
vec2 stamp_slope(vec2 own, float span) {
    vec2 by = vec2(span, 0.0);
    return vec2(stamp_distance(own + by) - stamp_distance(own - by),
                stamp_distance(own + by.yx) - stamp_distance(own - by.yx)) / (2.0 * span);
}

vec4 field_at(vec2 point) {
    return textureLod(field, point / (field_texel * vec2(textureSize(field, 0))), 0.0);
}

// 1 for a fresh wet mark, and 0 once it has dried.
float wet_at(vec2 point) {
    return textureLod(wet, point / wet_reach, 0.0).r;
}

float solids_range() {
    return 1.5 * metaball_radius;
}

float solid_distance(vec2 point) {
    return (textureLod(solids, point / board, 0.0).r * 1.25 - 0.25) * solids_range();
}

uniform float overhang;  // how far the picture of a pool reaches past the pool

// Close to a solid, the field is read a little way out from it. So the liquid on this side meets the solid with
// no gap, and the liquid on the far side of a thin one does not show through.
vec2 clear_of_solids(vec2 at) {
    float short_by = overhang - solid_distance(at);
    if (short_by <= 0.0) return at;
    vec2 by = vec2(0.6 * max(board.x, board.y) / 1024.0, 0.0);
    vec2 away = vec2(solid_distance(at + by) - solid_distance(at - by),
                     solid_distance(at + by.yx) - solid_distance(at - by.yx));
    return at + away / max(length(away), 0.5 * by.x) * short_by;
}

// 0 where a traced liquid has come through a thin solid, to a side that has none.
float on_its_own_side(vec2 point) {
    if (solid_distance(point) >= overhang) return 1.0;
    return smoothstep(0.3, 0.6, field_at(clear_of_solids(point)).a / field_threshold);
}

// Hides the steps in dark gradients.
float dither(vec2 pixel) {
    return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

vec2 scatter(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell) + 32768);
    uint mixed = (bits.x * 1597334677u ^ bits.y * 3812015801u) * 1597334677u;
    return vec2(uvec2(mixed, mixed * 48271u) >> 8u) / 16777216.0;
}

// Smooth, from 0 to 1.
float mottle(vec2 at) {
    vec2 cell = floor(at);
    vec2 t = smoothstep(0.0, 1.0, at - cell);
    return mix(mix(scatter(cell).x, scatter(cell + vec2(1.0, 0.0)).x, t.x),
               mix(scatter(cell + vec2(0.0, 1.0)).x, scatter(cell + 1.0).x, t.x), t.y);
}

// Cuts the plane into shards about 1 across. Gives the distance to a crack, and a shade for the shard.
vec2 shards(vec2 at) {
    vec3 found = vec3(9.0, 9.0, 0.0);
    for (int i = 0; i < 9; ++i) {
        vec2 cell = floor(at) + vec2(i % 3 - 1, i / 3 - 1);
        vec2 offset = scatter(cell);
        float away = length(cell + offset - at);
        found = away < found.x ? vec3(away, found.x, offset.x) : vec3(found.x, min(found.y, away), found.z);
    }
    return vec2((found.y - found.x) / 2.0, found.z);
}

// The distance to the nearest multiple.
float from_every(float at, float pitch) {
    return abs(fract(at / pitch + 0.5) - 0.5) * pitch;
}

// The angle of a vector from the x axis. It is 0 for a zero vector, for which atan is undefined.
float angle_of(vec2 v) {
    return atan(v.y, v == vec2(0.0) ? 1.0 : v.x);
}

// How much of a pixel the pattern of a dye covers: rising lines for red, dots for yellow and falling lines for blue. A mixture has those of its parts.
float dye_pattern(vec3 paint, vec2 point, float pixel) {
    float hue = angle_of(vec2(2.0 * paint.r - paint.g - paint.b, 1.732 * (paint.g - paint.b))) * 57.296;
    vec3 parts = step(abs(mod(hue - vec3(-23.0, 88.0, 197.0) + 180.0, 360.0) - 180.0), vec3(66.0, 76.0, 104.0));
    float pitch = 1.2 * trim;
    vec2 across = vec2(from_every(point.x - point.y, pitch), from_every(point.x + point.y, pitch));
    float dots = length(across - 0.5 * pitch) - 0.23 * pitch;
    vec3 distances = 0.707 * vec3(across.x - 0.09 * pitch, dots, across.y - 0.09 * pitch) + 9.0 * (1.0 - parts);
    return inside(min(distances.x, min(distances.y, distances.z)), pixel);
}

uniform float dyed;
const vec3 clear_water = vec3(0.11, 0.58, 0.97);
const int oil = 1, honey = 2, mercury = 3, lava = 4, fire = 6, stone = 15;

// How much of a pixel a liquid's pattern covers. Clear water has none; each other kind has a sign of its own.
float liquid_pattern(int kind, vec3 paint, vec2 point, float pixel) {
    if (patterns < 0.5 || kind == stone) return 0.0;
    if (kind == 0) return distance(paint, clear_water) > 0.2 ? dyed * dye_pattern(paint, point, pixel) : 0.0;
    float pitch = 1.35 * trim;
    vec2 at = point / pitch;
    at = fract(at + vec2(0.5 * floor(at.y), 0.0)) - 0.5;
    vec2 far = abs(at);
    float signs[7] = float[](
        max(abs(far.x + at.y - 0.14) * 0.707, far.x - 0.28),               // a chevron
        abs(length(at) - 0.22),                                            // a ring
        abs(at.y - 0.12 * sin(6.2831853 * point.x / pitch)) * 0.85,        // waves
        max(min(far.x, far.y), max(far.x, far.y) - 0.22),                  // a plus
        abs(max(0.866 * far.x + 0.5 * at.y, -at.y) - 0.15),                // a triangle
        max(far.x, far.y - 0.24),                                          // a dash
        abs(max(far.x, far.y) - 0.2));                                     // a square
    // A level's own liquids have the same signs, cut out of a tile.
    float away = signs[kind % 7] - 0.06;
    if (kind >= 7) away = max(-away, kind == 14 ? length(at) - 0.45 : max(far.x, far.y) - 0.42);
    return inside(away * pitch, pixel);
}

vec4 patterned(vec4 colour, int kind, vec3 paint, vec2 point, float pixel) {
    float ink = dot(paint, vec3(0.3, 0.59, 0.11)) > 0.55 ? 0.0 : colour.a;
    return vec4(mix(colour.rgb, vec3(ink), 0.6 * liquid_pattern(kind, paint, point, pixel)), colour.a);
}

uniform vec3 back_wash, wall_wash;  // a theme multiplies those colours by 1 more than these

// The board's back, with nothing on it.
vec3 bare_floor(vec2 point) {
    float lit = 0.5 + dot(point - board / 2.0, light) / length(board);
    vec3 tank = mix(vec3(0.070, 0.125, 0.200), vec3(0.125, 0.215, 0.325), lit);
    vec3 tray = mix(vec3(0.075, 0.150, 0.190), vec3(0.125, 0.250, 0.295), lit);
    return mix(tank, tray, from_above) * (1.0 + back_wash);
}

uniform sampler2D behind;  // the frame before any liquid was drawn

// What shows at a pixel through a lens that shifts it by so many pixels. Blue bends more than red.
vec3 refracted(vec2 at, vec2 shift) {
    vec2 size = vec2(textureSize(behind, 0));
    return vec3(textureLod(behind, (at + 0.84 * shift) / size, 0.0).r,
                textureLod(behind, (at + shift) / size, 0.0).g,
                textureLod(behind, (at + 1.16 * shift) / size, 0.0).b);
}

// A puddle is a lens, steepest at its rim, and it ripples where it runs.
vec2 liquid_lens(vec2 point) {
    vec2 by = vec2(1.6 * metaball_radius, 0.0);
    vec4 across = field_at(point + by) - field_at(point - by);
    vec4 up = field_at(point + by.yx) - field_at(point - by.yx);
    vec2 phase = point.yx / (2.2 * metaball_radius) + vec2(3.1, -2.3) * seconds;
    vec2 ripple = sin(phase + 1.3 * sin(0.6 * phase.yx)) * min(4.0 * field_at(point).g, 0.7);
    return metaball_radius * (5.0 * vec2(across.r, up.r) + 0.8 * vec2(across.b, up.b) + ripple);
}

float clarity_of(int kind) {
    return kind == mercury || kind == lava || kind == stone ? 0.0 : kind == oil ? 0.5 : 1.0;
}

// The floor is dark, so what is lighter than it is brought out, or no bending would show.
vec3 translucent(vec3 paint, vec3 seen, float clarity, vec2 point) {
    vec3 detail = clamp(seen - bare_floor(point) - 0.004, 0.0, 0.05);
    return mix(paint, seen, 0.07 * clarity) + clarity * detail * (2.0 + 4.5 * (1.0 - paint));
}
