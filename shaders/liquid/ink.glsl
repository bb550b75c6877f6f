// Mixes the inks of a flooded level, for the 2D and 3D views. Include look.glsl first.

uniform sampler2D ink;
uniform vec4 extent;       // The corner and size of the ink texture on the board.
uniform mat4 ink_colours;  // One column for each ink.

struct InkMix {
    float amount;  // The sum of all inks.
    vec3 paint;
    float largest;  // The amount of the strongest ink.
    int symbol;     // The symbol of the strongest ink. Each lane has its own.
};

InkMix ink_at(vec2 at) {
    vec4 amounts = max(textureLod(ink, (at - extent.xy) / extent.zw, 0.0), 0.0);
    float amount = dot(amounts, vec4(1.0));
    float largest = max(max(amounts.x, amounts.y), max(amounts.z, amounts.w));
    int lane = largest == amounts.x ? 0 : largest == amounts.y ? 1 : largest == amounts.z ? 2 : 3;
    return InkMix(amount, (ink_colours * amounts).rgb / max(amount, 1e-4), largest, first_symbol + 1 + lane);
}
