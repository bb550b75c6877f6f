// This file is prepended to every shader except those in grid/. All shaders must compile as GLSL 3.30 and as
// GLSL ES 3.00. Output colours have premultiplied alpha. Lengths on the board are in metres.

// GLSL 3.30 has no precision for samplers, and some desktop drivers refuse it.
#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;
#endif

uniform vec4 box;   // The quad's corner and size, in the object's local frame.
uniform vec4 pose;  // The origin and x axis of the local frame, on the board.

uniform vec2 board_size;    // In metres.
uniform float style_scale;  // The frame's width, which also scales bevels and shadows.
uniform vec2 light;         // The direction towards the light.
uniform float top_down;     // 1 for a tray, and 0 for a tank.
uniform float seconds;      // The simulation time.

uniform sampler2D sdf;  // The signed distance to the object's edge, over the quad.
uniform float sdf_texel;

uniform sampler2D field;  // The metaball field: depth, speed, halo and amount.
uniform vec4 field_mapping;  // The field's origin, and the factor from metres to texture coordinates.
uniform float field_texel;
uniform float metaball_radius;
uniform float field_threshold;

uniform sampler2D wet_map;
uniform vec2 wet_map_size;
uniform float patterns;    // 1 if liquids must be distinguishable without colour.
uniform sampler2D solids;  // The distance to the nearest wall or body, as solids.frag encodes it.
uniform vec4 solids_mapping;

vec2 rotate_by(vec2 v, vec2 axis) {
    return axis * v.x + vec2(-axis.y, axis.x) * v.y;
}

vec2 to_local_dir(vec2 direction) {
    return rotate_by(direction, normalize(vec2(pose.z, -pose.w)));
}

float box_distance(vec2 from_centre, vec2 half_size, float radius) {
    vec2 excess = abs(from_centre) - half_size + radius;
    return length(max(excess, 0.0)) + min(max(excess.x, excess.y), 0.0) - radius;
}

// Returns 1 inside a shape and 0 outside it, with an antialiased edge one pixel wide.
float coverage(float distance, float pixel) {
    return clamp(0.5 - distance / pixel, 0.0, 1.0);
}

// Returns 1 on the board and 0 off it. The cut is hidden under the frame.
float on_board(vec2 point) {
    return step(box_distance(point - board_size / 2.0, board_size / 2.0, 0.0), 0.1 * style_scale);
}

vec4 blend_over(vec4 front, vec4 back) {
    return front + back * (1.0 - front.a);
}

// The shape is grown by half a texel, so that the thinnest wall still shows.
float sdf_distance(vec2 local) {
    return textureLod(sdf, (local - box.xy) / box.zw, 0.0).r - 0.5 * sdf_texel;
}

// The gradient points outwards. Its length falls below 1 at a ridge, which rounds the bevel there.
vec2 sdf_gradient(vec2 local, float span) {
    vec2 delta = vec2(span, 0.0);
    return vec2(sdf_distance(local + delta) - sdf_distance(local - delta),
                sdf_distance(local + delta.yx) - sdf_distance(local - delta.yx)) / (2.0 * span);
}

vec4 sample_at(sampler2D image, vec4 mapping, vec2 point) {
    return textureLod(image, (point - mapping.xy) * mapping.zw, 0.0);
}

vec4 field_at(vec2 point) {
    return sample_at(field, field_mapping, point);
}

uniform sampler2D wall_tiles;  // See wall_tiles.h.
uniform vec4 walls_mapping;
uniform vec2 wall_ranges;

struct Wall {
    float edge_distance;  // It is exact, but only within a few texels of the edge.
    float distance;
    vec2 slope;
};

Wall wall_at(vec2 point) {
    vec4 texel = sample_at(wall_tiles, walls_mapping, point);
    return Wall((2.0 * texel.r - 1.0) * wall_ranges.x, (1.3 * texel.g - 0.3) * wall_ranges.y,
        2.0 * texel.ba - 1.0);
}

// Returns 1 for a fresh wet mark, and 0 once it has dried.
float wet_at(vec2 point) {
    return textureLod(wet_map, point / wet_map_size, 0.0).r;
}

float solids_range() {
    return 1.5 * metaball_radius;
}

float solid_distance(vec2 point) {
    return (sample_at(solids, solids_mapping, point).r * 1.25 - 0.25) * solids_range();
}

uniform float overhang;  // How far the drawn liquid extends past the simulated liquid.

// Returns where to sample the field. Near a solid, the point moves a little way out. So the liquid on this
// side meets the solid with no gap, and the liquid on the far side of a thin solid does not show through.
vec2 offset_from_solids(vec2 at) {
    float short_by = overhang - solid_distance(at);
    if (short_by <= 0.0) return at;
    vec2 delta = vec2(0.6 / (1024.0 * min(solids_mapping.z, solids_mapping.w)), 0.0);
    vec2 away = vec2(solid_distance(at + delta) - solid_distance(at - delta),
                     solid_distance(at + delta.yx) - solid_distance(at - delta.yx));
    return at + away / max(length(away), 0.5 * delta.x) * short_by;
}

// Returns 0 where a liquid's contour has crossed a thin solid to a side that has no liquid.
float same_side_mask(vec2 point) {
    if (solid_distance(point) >= overhang) return 1.0;
    return smoothstep(0.3, 0.6, field_at(offset_from_solids(point)).a / field_threshold);
}

// Returns noise that hides the banding in dark gradients.
float dither(vec2 pixel) {
    return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

vec2 hash2(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell) + 32768);
    uint mixed = (bits.x * 1597334677u ^ bits.y * 3812015801u) * 1597334677u;
    return vec2(uvec2(mixed, mixed * 48271u) >> 8u) / 16777216.0;
}

// Returns smooth noise from 0 to 1.
float value_noise(vec2 at) {
    vec2 cell = floor(at);
    vec2 t = smoothstep(0.0, 1.0, at - cell);
    return mix(mix(hash2(cell).x, hash2(cell + vec2(1.0, 0.0)).x, t.x),
               mix(hash2(cell + vec2(0.0, 1.0)).x, hash2(cell + 1.0).x, t.x), t.y);
}

// Divides the plane into Voronoi cells about 1 wide. Returns the approximate distance to a cell border, and a
// random value for the cell.
vec2 voronoi(vec2 at) {
    vec3 found = vec3(9.0, 9.0, 0.0);
    for (int i = 0; i < 9; ++i) {
        vec2 cell = floor(at) + vec2(i % 3 - 1, i / 3 - 1);
        vec2 offset = hash2(cell);
        float away = length(cell + offset - at);
        found = away < found.x ? vec3(away, found.x, offset.x) : vec3(found.x, min(found.y, away), found.z);
    }
    return vec2((found.y - found.x) / 2.0, found.z);
}

float distance_to_multiple(float at, float pitch) {
    return abs(fract(at / pitch + 0.5) - 0.5) * pitch;
}

// Returns the angle of a vector from the x axis. Returns 0 for a zero vector, for which atan is undefined.
float angle_of(vec2 v) {
    return atan(v.y, v == vec2(0.0) ? 1.0 : v.x);
}

// Returns the pixel coverage of a dye's pattern: rising lines for red, dots for yellow and falling lines for
// blue. A mixed dye shows the patterns of its components.
float dye_pattern(vec3 paint, vec2 point, float pixel) {
    float hue = angle_of(vec2(2.0 * paint.r - paint.g - paint.b, 1.732 * (paint.g - paint.b))) * 57.296;
    vec3 parts = step(abs(mod(hue - vec3(-23.0, 88.0, 197.0) + 180.0, 360.0) - 180.0),
        vec3(66.0, 76.0, 104.0));
    float pitch = 1.2 * style_scale;
    vec2 across = vec2(distance_to_multiple(point.x - point.y, pitch),
        distance_to_multiple(point.x + point.y, pitch));
    float dots = length(across - 0.5 * pitch) - 0.23 * pitch;
    vec3 distances = 0.707 * vec3(across.x - 0.09 * pitch, dots, across.y - 0.09 * pitch) +
        9.0 * (1.0 - parts);
    return coverage(min(distances.x, min(distances.y, distances.z)), pixel);
}

uniform float back_brightness;
uniform float is_pale;  // 1 if the board's back is pale, and 0 if it is dark.

uniform sampler2D back;  // All that never changes: the place, the drains and the walls.
uniform vec4 back_mapping;

vec4 back_at(vec2 point) {
    return sample_at(back, back_mapping, point);
}

// Returns the board's back, displaced by `shift`.
vec3 refracted(vec2 point, vec2 shift) {
    return back_at(clamp(point + shift, vec2(0.0), board_size)).rgb;
}

// Returns how far the liquid displaces the background. A puddle acts as a lens that is steepest at its rim,
// and it ripples where it flows.
vec2 refraction_offset(vec2 point) {
    vec2 delta = vec2(1.6 * metaball_radius, 0.0);
    vec4 across = field_at(point + delta) - field_at(point - delta);
    vec4 up = field_at(point + delta.yx) - field_at(point - delta.yx);
    vec2 phase = point.yx / (2.2 * metaball_radius) + vec2(3.1, -2.3) * seconds;
    vec2 ripple = sin(phase + 1.3 * sin(0.6 * phase.yx)) * min(4.0 * field_at(point).g, 0.7);
    return metaball_radius * (5.0 * vec2(across.r, up.r) + 0.8 * vec2(across.b, up.b) + ripple);
}

// Blends a liquid's colour with what is seen through it. Only the light and shade show, so the colour stays pure.
vec3 translucent(vec3 paint, vec3 seen, float clarity) {
    float detail = clamp(dot(seen, vec3(0.3, 0.59, 0.11)) - back_brightness, -0.2, 0.2);
    return paint + clarity * detail * (0.12 + 0.4 * paint);
}
