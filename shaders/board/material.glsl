// Shades a wall or a body from its signed distance field. `Finish` in solid_style.h explains the uniforms.

uniform sampler2D tile;
uniform float tile_side;
uniform vec3 paint;
uniform vec4 finish;  // The bevel's width, the gloss, the grain and the opacity.
uniform vec4 cap;

vec3 marked_paint(vec2 local, float strength, float pixel) {
    float level = log2(0.5 * pixel * float(textureSize(tile, 0).x) / tile_side);
    vec4 marks = strength * textureLod(tile, local / tile_side, level);
    return paint * (1.0 - marks.a) + marks.rgb;
}

// Returns how far below the top of the solid a point is, beyond a wavy line at this depth.
float beyond_cap(vec2 local, float depth) {
    float scallop = abs(sin(3.4 * local.x / style_scale + 0.8 * sin(1.3 * local.x / style_scale)));
    return -sdf_distance(local + vec2(0.0, (depth + 0.22 * scallop) * style_scale));
}

// `slope` is that of the surface, and `to_light` is in the same frame as `local`.
vec4 shade_solid(vec2 local, float distance, vec2 slope, vec2 to_light, float pixel) {
    // A thin plank has a grain along its length, and a broad one has the boards of its tile.
    float near_edge = smoothstep(-1.1 * style_scale, -0.6 * style_scale, distance);
    vec3 albedo = marked_paint(local, 1.0 - 0.85 * finish.z * near_edge, pixel);
    if (finish.z > 0.0) {
        float ring = distance / (0.21 * style_scale) + 1.3 * value_noise(local / (2.3 * style_scale));
        albedo *= 1.0 - 0.15 * finish.z * near_edge * smoothstep(0.25, 0.45, abs(fract(ring) - 0.5));
    }

    vec3 edge = paint * (0.16 + 0.26 * paint);
    if (cap.a > 0.0) {
        float capped = max(top_down, coverage(beyond_cap(local, 0.62), pixel));
        float lit_top = max(top_down, coverage(beyond_cap(local, 0.3), pixel));
        vec3 shaded_cap = cap.rgb * mix(vec3(0.62, 0.74, 0.8), vec3(1.0), lit_top);
        albedo *= 1.0 - 0.25 * coverage(beyond_cap(local, 0.8), 0.2 * style_scale);
        albedo = mix(albedo, shaded_cap * mix(vec3(1.0), albedo / max(paint, 0.05), 0.3 * top_down), capped);
        edge = mix(edge, cap.rgb * vec3(0.3, 0.4, 0.5), capped);
    }

    float facing = dot(slope, to_light);
    albedo *= 1.0 + mix(0.26, 0.42, finish.y) * min(facing, 0.0);
    albedo += (1.0 - albedo) * 0.3 * max(facing, 0.0);
    float glint = finish.y * smoothstep(0.3, 0.45, facing) * (1.0 - smoothstep(0.6, 0.8, facing));
    vec4 shaded = blend_over(vec4(1.0, 0.98, 0.94, 1.0) * 0.5 * glint, vec4(albedo, 1.0) * finish.w);

    // Whatever is solid has a firm edge. That of glass is pale on a dark ground.
    if (finish.w < 1.0) edge = mix(paint, paint * paint * vec3(0.36, 0.5, 0.58), is_pale);
    float edge_width = max(mix(0.06, 0.13, finish.w * finish.w) * style_scale, 0.8 * pixel);
    return mix(vec4(edge, 1.0), shaded, coverage(distance + edge_width, pixel)) * coverage(distance, pixel);
}

vec2 bevel_slope(vec2 local, float distance, float width) {
    return sdf_gradient(local, 1.5 * sdf_texel) * smoothstep(-width - 0.1 * style_scale, -0.05 * style_scale, distance);
}
