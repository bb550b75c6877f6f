// Draws a picture on its quad. Liquid dims it by `submerged`.

uniform sampler2D picture;
uniform vec4 tint;
uniform float submerged;

in vec2 local;
in vec2 point;
out vec4 colour;

void main() {
    colour = texture(picture, (local - box.xy) / box.zw) * vec4(tint.rgb, 1.0) * tint.a;
    colour *= 1.0 - submerged * smoothstep(0.7 * field_threshold, 1.3 * field_threshold, field_at(point).a);
}
