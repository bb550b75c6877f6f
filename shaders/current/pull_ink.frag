uniform sampler2D guess;
uniform float mends;  // 0 to make the guess, and 1 to mend it
uniform float scale;  // the ink's cells in one of the flow's

Pulled pull_from(sampler2D plane, ivec2 cell, vec2 way) {
    way = clamp(way, -12.0, 12.0);
    float strides = ceil(max(max(abs(way.x), abs(way.y)), 1.0));
    vec2 offset = vec2(0.0);
    for (int stride = 0; stride < int(strides); ++stride) {
        offset += way / strides;
        ivec2 over = ivec2(greaterThan(abs(offset), vec2(0.5))) * ivec2(sign(offset));
        if (over.x != 0 && passes(cell, over * east, int(scale))) {
            cell.x += over.x;
            offset.x -= float(over.x);
        }
        if (over.y != 0 && passes(cell, over * north, int(scale))) {
            cell.y += over.y;
            offset.y -= float(over.y);
        }
        offset = clamp(offset, -0.5, 0.5);
    }
    return read_within(plane, cell, offset, int(scale));
}

out vec4 result;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec2 way = velocity_at(gl_FragCoord.xy / scale - 0.5) * scale * seconds;
    Pulled pulled = pull_from(ink, cell, -way);
    result = pulled.ink;
    if (mends > 0.5) result = clamp(result + 0.5 * (at(ink, cell) - pull_from(guess, cell, way).ink), pulled.least, pulled.most);
}
