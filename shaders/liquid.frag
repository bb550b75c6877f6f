// The field of metaballs, magnified and alpha-tested.

uniform float field_threshold;
uniform float overhang;  // how far the picture of a pool reaches past the pool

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

void main() {
    float pixel = length(dFdx(point));
    if (field_at(point).b == 0.0 && field_at(point).a == 0.0) discard;

    vec2 at = clear_of_solids(point);
    vec4 here = smooth_field(at);
    vec2 by = vec2(0.6 * field_texel, 0.0);
    vec2 rise = vec2(field_at(at + by).a - field_at(at - by).a, field_at(at + by.yx).a - field_at(at - by.yx).a) / (2.0 * by.x);
    float steepness = max(length(rise), 0.6 * field_threshold / metaball_radius);
    float under = (here.a - field_threshold) / steepness;  // about the distance below the surface
    float opacity = inside(-under, 1.2 * pixel);
    if (opacity <= 0.0) discard;

    const vec3 shallow = vec3(0.36, 0.83, 0.99);
    const vec3 middle = vec3(0.11, 0.58, 0.97);
    const vec3 deep = vec3(0.04, 0.33, 0.82);
    vec3 paint = mix(shallow, middle, smoothstep(0.25, 0.95, here.b));
    paint = mix(paint, deep, smoothstep(0.35, 1.05, here.r));

    // Fast water is paler, most of all where it is thin.
    paint = mix(paint, vec3(0.74, 0.92, 1.0), smoothstep(0.2, 1.1, here.g) * (0.62 - 0.4 * here.r));

    // From above a puddle is a low dome, with a gleam on the lamp's side and light gathered on the other.
    if (from_above > 0.5) {
        vec2 towards = 0.9 * metaball_radius * light;
        float lean = field_at(at - towards).r - field_at(at + towards).r;
        float shoulder = smoothstep(0.75, 0.98, here.b);
        paint = mix(paint, vec3(0.80, 0.94, 1.0), 0.6 * shoulder * smoothstep(0.08, 0.19, lean));
        paint = mix(paint, shallow, 0.45 * smoothstep(0.0, 0.2, -lean));
    }

    // The rim is brightest where the surface faces the lamp.
    float facing = 0.5 - 0.5 * dot(rise / steepness, light);
    float rim_width = max(metaball_radius * mix(0.14, 0.3, facing), pixel);
    float rim = 1.0 - smoothstep(0.45 * rim_width, rim_width + pixel, under);
    paint = mix(paint, vec3(0.91, 0.99, 1.0), rim * mix(0.45, 0.95, facing));

    colour = vec4(paint, 1.0) * opacity * mix(0.93, 1.0, rim);
}
