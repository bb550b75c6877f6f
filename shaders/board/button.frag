// Draws a button: a domed cap in a dark socket, which sinks when it is pressed and lights up when it is on.

uniform vec3 paint;
uniform float inradius;
uniform float is_held;
uniform float is_on;
uniform float toggles;  // A toggle has the sign of a power switch, and any other button has a ring.
uniform vec4 extent;    // The corner and size of the bounds.

in vec2 local;
in vec2 point;
out vec4 colour;

void main() {
    float pixel = length(dFdx(point));
    float socket = sdf_distance(local);
    float rim = min(0.3 * style_scale, 0.25 * inradius);
    vec2 lift = light * rim * mix(0.55, -0.1, is_held);
    float cap = sdf_distance(local - lift) + 1.3 * rim;

    float slope = dot(sdf_gradient(local - lift, 1.5 * sdf_texel), light) * smoothstep(-2.2 * rim, 0.0, cap);
    vec3 top = paint * mix(0.72, 1.0, is_on) * (1.0 + mix(0.35, -0.2, is_held) * slope) + 0.14 * is_on;

    vec2 at = point - lift - extent.xy - extent.zw / 2.0;
    float radius = 0.3 * min(extent.z, extent.w) - rim;
    float ring = abs(length(at) - radius);
    float stem = length(vec2(at.x, max(abs(at.y - 0.65 * radius) - 0.55 * radius, 0.0)));
    float power = min(max(ring, min(at.y, 0.62 * radius - abs(at.x))), stem);
    top = mix(top, 0.2 * paint, 0.8 * coverage(mix(ring, power, toggles) - 0.17 * radius, pixel));

    vec3 base = mix(vec3(0.62, 0.68, 0.76), vec3(0.05, 0.07, 0.10), coverage(socket + 0.5 * rim, pixel));
    base = mix(base, 0.36 * paint, coverage(socket + 1.3 * rim, pixel));
    float glow = is_on * 0.45 * (1.0 - smoothstep(-0.3 * style_scale, 1.2 * style_scale, socket));
    colour = blend_over(vec4(mix(base, top, coverage(cap, pixel)), 1.0) * coverage(socket, pixel),
        vec4(paint, 1.0) * glow);
}
