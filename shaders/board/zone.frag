// Draws zones, grates, plates and sensors, each with a pattern that shows its function. They are drawn over
// the liquid, and are translucent.

uniform float pattern;  // fan, magnet, heater, cooler, painter, freezer, warmer, grate, plate, sensor
uniform float is_on;
uniform vec3 paint;
uniform vec2 zone_params;  // A fan's push, a magnet's pull, or a signal's progress and a sensor's fill line.
uniform vec4 extent;       // The corner and size of the zone's bounds.

in vec2 local;
in vec2 point;
out vec4 colour;

const int grate_pattern = 7, plate_pattern = 8, sensor_pattern = 9;

float pixel;

float stroke(float distance, float width) {
    return coverage(distance - width * style_scale, pixel);
}

// Returns the offset from the centre of the nearest tile, or a large offset if the zone's edge would cut that
// tile. The tile at the zone's centre is always drawn.
vec2 tile_offset(float pitch) {
    vec2 from_middle = point - extent.xy - extent.zw / 2.0;
    vec2 at = from_middle / pitch;
    at.x += 0.5 * mod(floor(at.y + 0.5), 2.0);
    vec2 within = (fract(at + 0.5) - 0.5) * pitch;
    bool whole = sdf_distance(local - within) < -0.5 * style_scale ||
        length(from_middle - within) < 0.1 * pitch;
    return whole ? within : vec2(9.0 * style_scale);
}

vec4 fan() {
    vec2 along = normalize(zone_params);
    vec2 at = rotate_by(point - extent.xy - extent.zw / 2.0, vec2(along.x, -along.y));
    float aside = distance_to_multiple(at.y, 2.2 * style_scale);
    float chevron = distance_to_multiple(at.x + aside - 9.0 * style_scale * seconds * is_on,
        2.4 * style_scale);
    return vec4(0.75, 0.95, 1.0, 1.0) * (0.06 +
        0.5 * stroke(max(chevron, aside - 0.55 * style_scale), 0.12) *
        smoothstep(0.0, 0.6 * style_scale, -sdf_distance(local)));
}

vec4 magnet() {
    float radius = length(point - extent.xy - extent.zw / 2.0);
    float ripple = stroke(distance_to_multiple(radius +
        sign(zone_params.x) * 2.5 * style_scale * seconds * is_on, 1.8 * style_scale), 0.05);
    return vec4(1.0, 0.45, 0.45, 1.0) * (0.08 + 0.4 * ripple) * (1.15 - 2.0 * radius / extent.z);
}

vec4 heater() {
    vec2 at = tile_offset(1.9 * style_scale) / style_scale;
    float flicker = is_on * sin(9.0 * seconds + 3.0 * floor(point.x / style_scale) + 4.0 * at.y);
    at.x += 0.1 * (at.y + 0.4) * flicker;
    float flame = length(vec2(at.x, 0.75 * min(at.y + 0.25, 0.0))) -
        0.42 * (1.0 - smoothstep(-0.3, 0.85, at.y)) + 0.03;
    vec4 fire = vec4(1.0, mix(0.45, 0.9, smoothstep(0.05, 0.3, -flame)), 0.15, 1.0);
    return blend_over(fire * coverage(flame * style_scale, pixel), vec4(1.0, 0.3, 0.08, 1.0) * 0.3);
}

vec4 cooler() {
    vec2 at = tile_offset(2.1 * style_scale);
    float angle = distance_to_multiple(angle_of(at) + 0.4 * seconds * is_on, 1.0471976);
    vec2 arm = length(at) * vec2(cos(angle), sin(angle)) / style_scale;
    float flake = max(min(arm.y, max(abs(arm.x - arm.y - 0.36) * 0.7, arm.y - 0.14)), arm.x - 0.66);
    return blend_over(vec4(0.92, 0.98, 1.0, 1.0) * 0.9 * stroke(flake * style_scale, 0.05),
        vec4(0.45, 0.8, 1.0, 1.0) * 0.24);
}

vec4 painter() {
    vec2 at = tile_offset(1.7 * style_scale) / style_scale;
    float drop = length(vec2(at.x, min(at.y + 0.15, 0.0))) - 0.36 * (1.0 - smoothstep(-0.2, 0.65, at.y)) +
        0.02;
    if (patterns > 0.5) return vec4(paint, 1.0) * mix(0.26, 0.95, dye_pattern(paint, point, pixel));
    return vec4(paint, 1.0) * mix(0.26, 0.95, coverage(drop * style_scale, pixel));
}

// Draws ice cubes, with frost around the zone's edge.
vec4 freezer(float distance) {
    vec2 at = rotate_by(tile_offset(2.3 * style_scale), vec2(0.94, -0.34)) / style_scale;
    float cube = box_distance(at, vec2(0.42), 0.14);
    float glint = max(abs(box_distance(at, vec2(0.24), 0.08)), max(at.x, -at.y) + 0.02);
    float lines = max(stroke(min(abs(cube), glint) * style_scale, 0.05),
        0.25 * coverage(cube * style_scale, pixel));
    float frost = smoothstep(-(0.15 + 0.55 * value_noise(point / (0.22 * style_scale))) * style_scale, 0.0,
        distance);
    return blend_over(vec4(0.9, 0.97, 1.0, 1.0) * max(0.8 * lines, 0.5 * frost),
        vec4(0.55, 0.75, 1.0, 1.0) * 0.2);
}

// Draws rising warm air.
vec4 warmer() {
    vec2 at = tile_offset(2.1 * style_scale) / style_scale;
    float wave = at.x - 0.09 * sin(7.0 * at.y - 4.0 * seconds * is_on);
    float wisps = max(distance_to_multiple(wave, 0.4), max(abs(wave) - 0.5, abs(at.y) - 0.48));
    return blend_over(vec4(1.0, 0.8, 0.42, 1.0) * 0.9 * stroke(wisps * style_scale, 0.06),
        vec4(1.0, 0.62, 0.2, 1.0) * 0.22);
}

vec4 grate(float distance) {
    float bars = min(distance_to_multiple(point.x + point.y, 0.8 * style_scale),
        distance_to_multiple(point.x - point.y, 0.8 * style_scale));
    return vec4(0.68, 0.75, 0.84, 1.0) * max(stroke(bars, 0.085), stroke(-distance, 0.11));
}

// Draws a button that fills up as its load grows.
vec4 plate(float distance) {
    vec2 at = (point - extent.xy) / extent.zw;
    if (top_down > 0.5) {
        float filled = coverage((length(2.0 * at - 1.0) - 1.42 * zone_params.x) * extent.z, pixel);
        return vec4(paint, 1.0) * (0.12 + 0.2 * filled +
            0.45 * stroke(abs(distance + 0.55 * style_scale), 0.07));
    }
    float height = min(extent.w, mix(0.8, 0.45, is_on) * style_scale);
    float button = coverage(box_distance(point - extent.xy - vec2(extent.z / 2.0, 0.0),
        vec2(extent.z / 2.0, height), 0.3 * style_scale), pixel);
    return vec4(paint * mix(0.55, 1.0, step(abs(2.0 * at.x - 1.0), zone_params.x)), 1.0) *
        mix(0.07, 1.0, button);
}

// Draws the scale of a measuring glass.
vec4 sensor(float distance) {
    float marks = stroke(max(distance_to_multiple(point.y - zone_params.y, 0.7 * style_scale),
        -distance - 0.45 * style_scale), 0.045);
    float line = (1.0 - top_down) * stroke(abs(point.y - zone_params.y), 0.09);
    return vec4(paint, 1.0) * max(0.08 + 0.16 * zone_params.x, max(0.8 * marks, line));
}

void main() {
    pixel = length(dFdx(point));
    float distance = sdf_distance(local);
    float within = coverage(distance, pixel) * on_board(point);
    if (within <= 0.0) discard;

    int zone_kind = int(pattern);
    if (zone_kind == grate_pattern) {
        colour = grate(distance) * within;
    } else if (zone_kind > grate_pattern) {
        float edge = stroke(-distance, 0.12) * mix(0.4, 1.0, is_on) *
            (zone_kind == sensor_pattern || top_down > 0.5 ? 1.0 : 0.35);
        colour = blend_over(vec4(paint, 1.0) * edge, zone_kind == plate_pattern ? plate(distance)
            : sensor(distance)) * within;
    } else {
        vec4 look = zone_kind == 0 ? fan() : zone_kind == 1 ? magnet() : zone_kind == 2 ? heater()
            : zone_kind == 3 ? cooler() : zone_kind == 4 ? painter() : zone_kind == 5 ? freezer(distance)
            : warmer();
        float flooded = smoothstep(0.05, 0.3, field_at(point).a);
        colour = look * within * mix(0.3, 1.0, is_on) * mix(1.0, 0.55, flooded);
    }
}
