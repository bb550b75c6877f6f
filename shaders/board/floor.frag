// Draws the board's back from its baked tiles. MARKED adds the wet marks, and GLOWING the liquid's glow too.

uniform vec3 glow_colour;

in vec2 point;
out vec4 colour;

void main() {
    vec4 baked = back_at(point);
    vec3 paint = baked.rgb;
#ifdef MARKED
    float open = 1.0;
#ifdef GLOWING
    // Wet marks and the glow are hidden under liquid, where they would show through its edge.
    vec4 liquid = field_at(point);
    open *= 1.0 - smoothstep(1.2 * field_threshold, 2.5 * field_threshold, liquid.a);
#endif

    // A wet mark on a tray's floor is dark, and dries in patches from its edge.
    paint = mix(paint, paint * vec3(0.74, 0.8, 0.88),
        top_down * open * smoothstep(0.0, 0.35, wet_at(point) - 0.2 * baked.a));

#ifdef GLOWING
    // The glow fades near solids, so that it does not come through them.
    paint += open * sqrt(liquid.b) * smoothstep(0.0, solids_range(), solid_distance(point)) * glow_colour;
#endif
#endif
    colour = vec4(paint, 1.0);
}
