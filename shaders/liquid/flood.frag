// Draws the water of a flooded level, and the inks in it. ink_cells.h explains the variants.

#include "look.glsl"
#include "ink.glsl"

in vec2 point;
out vec4 colour;

void main() {
    vec2 phase = point.yx / (2.6 * style_scale) + vec2(0.9, -0.7) * seconds;
    vec2 behind = point + 0.09 * style_scale * sin(phase + 1.3 * sin(0.6 * phase.yx));
    vec3 seen = back_at(behind).rgb;
    float lit = 0.5 + dot(point - board_size / 2.0, light) / length(board_size);
    float shafts = value_noise(vec2(dot(point, vec2(light.y, -light.x)) / (3.5 * style_scale) + 0.2 * seconds,
        0.15 * seconds));
    vec3 water = seen * vec3(0.95, 0.95, 1.0) + vec3(0.0, 0.075, 0.13) * (0.45 + lit * (0.8 + 0.6 * shafts));

#ifdef EMPTY
    colour = vec4(water + dither(gl_FragCoord.xy), 1.0);
#else
#ifdef WALLED
    InkMix inks = ink_at(offset_from_solids(point));
#else
    InkMix inks = ink_at(point);
#endif
    // Thin ink glows in its own colour, and thick ink is paler.
    vec3 paint = mix(inks.paint * inks.paint, mix(inks.paint, vec3(1.0), 0.12),
        smoothstep(0.0, 0.9, inks.amount));
    colour = vec4(mix(water, paint, 1.0 - exp(-4.0 * inks.amount)) + dither(gl_FragCoord.xy), 1.0);
#ifdef PATTERNS
    colour = mix(colour, apply_pattern(colour, inks.symbol, no_backing, paint, point, length(dFdx(point))),
        smoothstep(0.08, 0.2, inks.largest));
#endif
#endif
}
