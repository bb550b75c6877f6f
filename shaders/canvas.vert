layout(location = 0) in vec4 place;    // two corners, in pixels from the top left
layout(location = 1) in vec4 picture;  // two corners, in texels
layout(location = 2) in vec4 paint;
layout(location = 3) in float radius;  // of a box's corners; negative for a letter

uniform vec2 window;

out vec2 at;  // from a box's centre, or in the texture of letters
flat out vec3 shape;
flat out vec4 tint;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    float fringe = radius < 0.0 ? 0.0 : 1.0;
    vec2 pixel = mix(place.xy - fringe, place.zw + fringe, corner);
    at = radius < 0.0 ? mix(picture.xy, picture.zw, corner) : pixel - (place.xy + place.zw) / 2.0;
    shape = vec3((place.zw - place.xy) / 2.0, radius);
    tint = vec4(paint.rgb * paint.a, paint.a);
    gl_Position = vec4((pixel / window - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
