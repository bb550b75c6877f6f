// Advects the ink by the MacCormack method, as advect.frag does for the velocity. The trace upstream moves
// one cell at a time and only through open faces, so ink never crosses a wall. With OPEN there is no wall in
// reach, and the GPU's own filtering does the work.

uniform sampler2D predicted;
uniform float scale;  // The number of ink cells along one flow cell.

#ifdef OPEN
vec2 flow_at(vec2 position) {
    return vec2(filtered(flow, position + vec2(0.5, 0.0)).x, filtered(flow, position + vec2(0.0, 0.5)).y);
}

InkSample trace_ink(sampler2D grid, ivec2 cell, vec2 dir) {
    ivec2 first = cell + ivec2(floor(dir));
    vec4 a = fetch(grid, first), d = fetch(grid, first + 1);
    vec4 b = fetch(grid, first + east), c = fetch(grid, first + north);
    return InkSample(filtered(grid, vec2(cell) + dir), min(min(a, b), min(c, d)), max(max(a, b), max(c, d)));
}
#else
vec2 flow_at(vec2 position) {
    return velocity_at(position);
}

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
#endif

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec2 dir = flow_at(gl_FragCoord.xy / scale - 0.5) * scale * seconds;
    InkSample upstream = trace_ink(ink, cell, -dir);
    result = upstream.ink;
#ifdef CORRECTION
    result += 0.5 * (fetch(ink, cell) - trace_ink(predicted, cell, dir).ink);
    result = clamp(result, upstream.low, upstream.high);
#endif
}
