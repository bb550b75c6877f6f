// Bakes the dark earth behind the sand, which shows where it has been dug.

in vec2 local;
in vec2 point;
out vec4 colour;

void main() {
    float within = coverage(sdf_distance(local) + 0.1 * style_scale, 0.25 * style_scale) * on_board(point);
    float mottle = value_noise(point / style_scale * vec2(0.5, 1.1));
    colour = vec4(mix(vec3(0.24, 0.16, 0.115), vec3(0.30, 0.205, 0.14), mottle), 1.0) * within;
}
