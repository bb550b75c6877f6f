// Advects the ink by the MacCormack method, as advect.frag does for the velocity. The trace upstream moves
// one cell at a time and only through open faces, so ink never crosses a wall.

uniform sampler2D predicted;
uniform float is_correction;  // 0 for the prediction pass, and 1 for the correction pass.
uniform float scale;          // The number of ink cells along one flow cell.

InkSample trace_ink(sampler2D grid, ivec2 cell, vec2 dir) {
    dir = clamp(dir, -12.0, 12.0);
    float steps = ceil(max(max(abs(dir.x), abs(dir.y)), 1.0));
    vec2 offset = vec2(0.0);
    for (int i = 0; i < int(steps); ++i) {
        offset += dir / steps;
        ivec2 over = ivec2(greaterThan(abs(offset), vec2(0.5))) * ivec2(sign(offset));
        if (over.x != 0 && is_open(cell, over * east, int(scale))) {
            cell.x += over.x;
            offset.x -= float(over.x);
        }
        if (over.y != 0 && is_open(cell, over * north, int(scale))) {
            cell.y += over.y;
            offset.y -= float(over.y);
        }
        offset = clamp(offset, -0.5, 0.5);
    }
    return sample_connected(grid, cell, offset, int(scale));
}

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec2 dir = velocity_at(gl_FragCoord.xy / scale - 0.5) * scale * seconds;
    InkSample upstream = trace_ink(ink, cell, -dir);
    result = upstream.ink;
    if (is_correction > 0.5)
        result = clamp(result + 0.5 * (fetch(ink, cell) - trace_ink(predicted, cell, dir).ink), upstream.low,
            upstream.high);
}
