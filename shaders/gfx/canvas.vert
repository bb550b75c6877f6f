// Places one quad of the 2D canvas: a shape, a glyph or an image.

layout(location = 0) in vec4 corners;  // Two corners, in pixels from the top left.
layout(location = 1) in vec4 detail;   // A glyph's corners in texels, or an axis, radius and line width.
layout(location = 2) in vec4 paint;
layout(location = 3) in float sprite;  // 0 for a shape, 1 for a glyph and 2 for an image.

uniform vec2 window;

out vec2 at;          // The offset from a shape's centre, or a texel of the glyph atlas.
flat out vec4 shape;  // The half size, the corner radius and the line width.
flat out vec4 tint;
flat out float sprite_kind;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    shape = vec4((corners.zw - corners.xy) / 2.0, detail.zw);
    vec2 pixel = mix(corners.xy, corners.zw, corner);
    at = mix(detail.xy, detail.zw, corner);
    if (sprite != 1.0) {
        at = (2.0 * corner - 1.0) * (shape.xy + 1.0);
        pixel = (corners.xy + corners.zw) / 2.0 + rotate_by(at, detail.xy);
    }
    tint = vec4(paint.rgb * paint.a, paint.a);
    sprite_kind = sprite;
    gl_Position = vec4((pixel / window - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
