// Draws grates, plates and sensors. They are drawn over the liquid, and are translucent.

uniform float pattern;  // 0 is a grate, 1 is a plate and 2 is a sensor.
uniform float is_on;
uniform vec3 paint;
uniform vec2 reading;  // A signal's progress towards switching on, and a sensor's fill line.
uniform vec4 extent;   // The corner and size of the bounds.

in vec2 local;
in vec2 point;
out vec4 colour;

float pixel;

float stroke(float distance, float width) {
    return coverage(distance - width * style_scale, pixel);
}

vec4 grate(float distance) {
    float bars = min(distance_to_multiple(point.x + point.y, 0.8 * style_scale),
        distance_to_multiple(point.x - point.y, 0.8 * style_scale));
    return vec4(vec3(0.68, 0.75, 0.84) * (1.0 - 0.55 * is_pale), 1.0) * max(stroke(bars, 0.085), stroke(-distance, 0.11));
}

// Draws a button that fills up as its load grows.
vec4 plate(float distance) {
    vec2 at = (point - extent.xy) / extent.zw;
    if (top_down > 0.5) {
        float filled = coverage((length(2.0 * at - 1.0) - 1.42 * reading.x) * extent.z, pixel);
        return vec4(paint, 1.0) * (0.24 + 0.3 * filled +
            0.45 * stroke(abs(distance + 0.55 * style_scale), 0.07));
    }
    float height = min(extent.w, mix(0.8, 0.45, is_on) * style_scale);
    float button = coverage(box_distance(point - extent.xy - vec2(extent.z / 2.0, 0.0),
        vec2(extent.z / 2.0, height), 0.3 * style_scale), pixel);
    return vec4(paint * mix(0.78, 1.0, step(abs(2.0 * at.x - 1.0), reading.x)), 1.0) *
        mix(0.07, 1.0, button);
}

// Draws the scale of a measuring glass.
vec4 sensor(float distance) {
    float marks = stroke(max(distance_to_multiple(point.y - reading.y, 0.7 * style_scale),
        -distance - 0.45 * style_scale), 0.045);
    float line = (1.0 - top_down) * stroke(abs(point.y - reading.y), 0.09);
    return vec4(paint, 1.0) * max(0.08 + 0.16 * reading.x, max(0.8 * marks, line));
}

void main() {
    pixel = length(dFdx(point));
    float distance = sdf_distance(local);
    float within = coverage(distance, pixel) * on_board(point);
    if (within <= 0.0) discard;

    if (pattern < 0.5) {
        colour = grate(distance) * within;
        return;
    }
    bool is_sensor = pattern > 1.5;
    float edge = stroke(-distance, 0.12) * mix(0.7, 1.0, is_on) * (is_sensor || top_down > 0.5 ? 1.0 : 0.35);
    colour = blend_over(vec4(paint, 1.0) * edge, is_sensor ? sensor(distance) : plate(distance)) * within;
    colour.rgb *= 1.0 - 0.2 * is_pale;
}
