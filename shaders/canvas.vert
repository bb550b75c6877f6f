layout(location = 0) in vec4 place;   // two corners, in pixels from the top left
layout(location = 1) in vec4 detail;  // a letter's two corners in texels; or an axis, a radius and a line's width
layout(location = 2) in vec4 paint;
layout(location = 3) in float sprite;  // 0 a shape, 1 a letter, 2 an image

uniform vec2 window;

out vec2 at;          // from a shape's centre, or in the texture of letters
flat out vec4 shape;  // half its size, its radius and its line's width
flat out vec4 tint;
flat out float kind;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    shape = vec4((place.zw - place.xy) / 2.0, detail.zw);
    vec2 pixel = mix(place.xy, place.zw, corner);
    at = mix(detail.xy, detail.zw, corner);
    if (sprite != 1.0) {
        at = (2.0 * corner - 1.0) * (shape.xy + 1.0);
        pixel = (place.xy + place.zw) / 2.0 + turned(at, detail.xy);
    }
    tint = vec4(paint.rgb * paint.a, paint.a);
    kind = sprite;
    gl_Position = vec4((pixel / window - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
