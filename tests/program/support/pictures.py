"""Small black-and-white pictures, to compare a level's walls with what another program draws."""

import struct
import subprocess
import zlib


def paeth(left, up, corner):
    return min((left, up, corner), key=lambda value: abs(left + up - corner - value))


def ink_in(png):
    """The places of the pixels that are mostly opaque, in a PNG of 8-bit RGBA."""
    width, height, depth, kind = struct.unpack(">IIBB", png[16:26])
    assert (depth, kind) == (8, 6), "the picture must have an alpha channel"
    packed, at = b"", 8
    while at < len(png):
        size, name = struct.unpack(">I4s", png[at:at + 8])
        packed += png[at + 8:at + 8 + size] if name == b"IDAT" else b""
        at += size + 12
    rows, above, ink = zlib.decompress(packed), [0] * (width + 1), set()
    for y in range(height):
        row, alphas = rows[y * (4 * width + 1):(y + 1) * (4 * width + 1)], [0]
        for x, value in enumerate(row[4::4]):
            near = alphas[x], above[x + 1], above[x]
            guess = paeth(*near) if row[0] == 4 else (0, near[0], near[1], (near[0] + near[1]) // 2)[row[0]]
            alphas.append((value + guess) % 256)
        ink |= {(x, y) for x, alpha in enumerate(alphas[1:]) if alpha > 127}
        above = alphas
    return ink


def draw_svg(svg, width):
    return ink_in(subprocess.run(["rsvg-convert", "-w", str(width)], input=svg.encode(), capture_output=True,
                                 check=True).stdout)


def draw_walls(level, width):
    def element(wall):
        if "rect" in wall:
            return '<rect x="{}" y="{}" width="{}" height="{}"/>'.format(*wall["rect"])
        if "circle" in wall:
            return '<circle cx="{}" cy="{}" r="{}"/>'.format(*wall["circle"])
        pen = f'fill="none" stroke="black" stroke-width="{wall["width"]}"' if "width" in wall else ""
        return f'<path d="{wall["path"]}" {pen}/>'

    across, up = level["size"]
    return draw_svg(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -{up} {across} {up}">'
                    '<g transform="scale(1 -1)" '
                    f'stroke-linecap="round" stroke-linejoin="round">{"".join(map(element, level.get("walls", [])))}'
                    "</g></svg>", width)


def differences(a, b):
    """The pixels that only one picture has, but for those that an edge may have rounded either way."""
    def is_sure(x, y, ink):
        return all(((x + dx, y + dy) in ink) == ((x, y) in ink) for dx in (-1, 0, 1) for dy in (-1, 0, 1))

    return sorted(place for place in a ^ b if is_sure(*place, a) or is_sure(*place, b))
