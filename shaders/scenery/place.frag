// Bakes a theme's place: the sky and the land behind a tank or, with TABLE, the table under a tray. Alpha holds the
// noise by which wet marks dry on a tray's floor.

uniform sampler2D land;
uniform sampler2D sky;
uniform vec2 land_size;
uniform float sky_side;
uniform float sky_height;
uniform vec3 low_sky, high_sky;
uniform vec4 glow;
uniform vec3 glow_disc;  // Its centre and its radius.

in vec2 point;
out vec4 colour;

void main() {
#ifdef TABLE
    float from_tray = box_distance(point - board_size / 2.0 + 1.1 * style_scale * light,
        board_size / 2.0 + style_scale, 2.0 * style_scale);
    float shadow = 1.0 - smoothstep(-1.5 * style_scale, 2.6 * style_scale, from_tray);
    colour = vec4(texture(sky, point / sky_side, -0.5).rgb * (1.0 - 0.6 * shadow * shadow),
        value_noise(point / (0.55 * style_scale)));
#else
    vec3 paint = mix(low_sky, high_sky, smoothstep(0.0, 1.0, point.y / sky_height));
    float shine = max(1.0 - distance(point, glow_disc.xy) / glow_disc.z, 0.0);
    paint = mix(paint, glow.rgb, glow.a * shine * shine);
    colour = blend_over(texture(sky, point / sky_side, -0.5), vec4(paint, 1.0));
    vec2 on_land = point / land_size;
    colour = blend_over(texture(land, vec2(on_land.x, max(on_land.y, 0.02)), -0.5) * step(on_land.y, 0.97), colour);
    colour.rgb += dither(gl_FragCoord.xy);
#endif
}
