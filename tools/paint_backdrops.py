#!/usr/bin/env python3
"""Paints assets/backdrops, one for each theme. They are dark and soft, so that the board stands out."""

from __future__ import annotations

import math
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

WIDTH, HEIGHT = 640, 400

Colour = tuple[float, float, float]

# In all of these, y runs from 0 at the top to 1, and x is 0 in the middle.
Pattern = Callable[[float, float], float]


def inside(distance: float, blur: float = 0.006) -> float:
    return 0.5 - 0.5 * math.tanh(distance / blur)


def scatter(a: float, b: float = 0) -> float:
    return math.sin(12.9898 * a + 78.233 * b + 1) * 43758.5453 % 1


def caustic(x: float, y: float) -> float:
    """Bright where three bent ripples nearly cancel."""
    for strength in (0.55, 0.3):
        x, y = x + strength * math.sin(1.3 * y + 1.7), y + strength * math.sin(1.1 * x + 0.4)
    ripples = math.sin(1.9 * x) + math.sin(-0.95 * x + 1.65 * y + 2) + math.sin(-0.95 * x - 1.65 * y + 4)
    return math.exp(-(2.2 * (ripples + 0.6)) ** 2)


def shafts(x: float, y: float) -> float:
    angle = math.atan2(x + 0.55, y + 0.9)
    beams = math.sin(19 * angle) + 0.7 * math.sin(31 * angle + 1) + 0.5 * math.sin(53 * angle + 4)
    return max(0.0, beams / 2.2 + 0.25) ** 2 * (1 - y) ** 2


def waterworks(x: float, y: float) -> float:
    """Deep water, with shafts of light."""
    return 0.085 * shafts(x, y) + 0.04 * caustic(17 * x / (0.7 + y), 26 * math.log(0.7 + y) + 9 * y) * y**2


def gatehouse(x: float, y: float) -> float:
    """An arcade of mossy stone, with daylight beyond."""
    across = (x + 0.2) % 0.4 - 0.2
    arch = math.hypot(across, min(y - 0.36, 0)) - 0.125
    course = math.floor(y / 0.055)
    along = x / 0.11 + course / 2
    joint = min(abs((y / 0.055 + 0.5) % 1 - 0.5) * 0.055, abs((along + 0.5) % 1 - 0.5) * 0.11)
    stone = 0.035 * scatter(math.floor(along), course) - 0.03 * inside(joint - 0.002, 0.003)
    rim = 0.03 * inside(abs(arch - 0.012) - 0.01)
    return inside(arch) * 0.15 * (1 - y) ** 2 + (1 - inside(arch - 0.025)) * stone - rim


def clockwork(x: float, y: float) -> float:
    """Wheels in mesh, out of focus."""
    wheels = [(-0.68, 0.25, 0.3, 24), (-0.52, 0.73, 0.19, 15), (0.66, 0.72, 0.34, 27), (0.6, 0.19, 0.175, 14),
              (0.27, 0.06, 0.17, 14), (-0.16, 0.95, 0.22, 18)]
    glint = 0.0
    for centre_x, centre_y, radius, teeth in wheels:
        reach, angle = math.hypot(x - centre_x, y - centre_y), math.atan2(y - centre_y, x - centre_x)
        edge = reach - radius - 0.014 * math.tanh(3 * math.sin(teeth * angle))
        window = max(reach - 0.78 * radius, 0.24 * radius - reach, 0.06 * radius - reach * abs(math.sin(3 * angle)) / 3)
        glint += inside(max(edge, -window, 0.08 * radius - reach)) * (0.07 - 0.03 * math.sin(angle + 0.6))
    return glint


def alchemy(x: float, y: float) -> float:
    """Circles of chalk, and bubbles that rise through fumes."""
    glint = 0.05 * y * (0.5 + 0.5 * math.sin(7 * x + 1.6 * math.sin(6 * y + 3 * x))) ** 2
    reach, angle = math.hypot(x, y - 0.5), math.atan2(y - 0.5, x)
    star = [reach * math.cos((angle + turn) % (2 * math.pi / 3) - math.pi / 3) - 0.33 for turn in (0.52, 1.57)]
    for line in (reach - 0.66, reach - 0.72, *(side if reach < 0.66 else 1 for side in star)):
        glint += 0.05 * inside(abs(line) - 0.001, 0.003)
    for bubble in range(46):
        radius = 0.006 + 0.03 * scatter(bubble, 1) ** 3
        gap = math.hypot(x - 1.6 * scatter(bubble, 2) + 0.8, y - scatter(bubble, 3)) - radius
        glint += 0.03 * inside(gap, 0.003) + 0.08 * inside(abs(gap), 0.003)
    return glint


def frost(x: float, y: float) -> float:
    """Snow that falls on three ranges of hills."""
    glint = 0.07 * math.exp(-(5 * (y - 0.2 - 0.07 * math.sin(4 * x))) ** 2) * (0.7 + 0.3 * math.sin(38 * x) ** 2)
    for rank, (height, light) in enumerate([(0.56, 0.15), (0.7, 0.08), (0.86, 0.02)]):
        peaks = (abs((x * pitch + scatter(rank, pitch)) % 1 - 0.5) * 0.5 / pitch for pitch in (1.7, 4.3, 9.1))
        ridge = height + sum(peaks) - 0.14
        hill = inside(ridge - y, 0.004)
        glint += hill * (light * math.exp(-5 * max(y - ridge, 0)) - glint)
    for flake in range(70):
        gap = math.hypot(x - 1.6 * scatter(flake, 4) + 0.8, y - scatter(flake, 5))
        glint += 0.16 * scatter(flake, 6) * inside(gap - 0.002 - 0.003 * scatter(flake, 7), 0.002)
    return glint


def inkwell(x: float, y: float) -> float:
    """Marbled paper."""
    for centre_x, centre_y, twist in [(-0.62, 0.3, 5.0), (0.64, 0.68, -5.5), (0.45, 0.08, 3.0), (-0.4, 0.92, -3.5)]:
        turn = twist * math.exp(-14 * ((x - centre_x) ** 2 + (y - centre_y) ** 2))
        offset = complex(x - centre_x, y - centre_y) * complex(math.cos(turn), math.sin(turn))
        x, y = centre_x + offset.real, centre_y + offset.imag
    return 0.1 * (0.5 + 0.5 * math.sin(24 * y + 2 * math.sin(4 * x))) ** 4 * (0.6 + 0.4 * math.sin(5 * x + 7 * y))


# The colours of the shade, of the light from above, and of the pattern.
THEMES: list[tuple[Pattern, Colour, Colour, Colour]] = [
    (waterworks, (0.035, 0.075, 0.130), (0.105, 0.215, 0.320), (0.30, 0.62, 0.75)),
    (gatehouse, (0.040, 0.075, 0.070), (0.105, 0.180, 0.150), (0.70, 0.80, 0.50)),
    (clockwork, (0.075, 0.052, 0.045), (0.200, 0.135, 0.095), (1.00, 0.68, 0.30)),
    (alchemy, (0.070, 0.040, 0.100), (0.185, 0.095, 0.240), (0.85, 0.55, 0.90)),
    (frost, (0.060, 0.105, 0.150), (0.100, 0.190, 0.270), (0.62, 0.85, 0.95)),
    (inkwell, (0.028, 0.030, 0.075), (0.070, 0.070, 0.185), (0.70, 0.42, 1.00)),
]


def colour_at(x: float, y: float, pattern: Pattern, *colours: Colour) -> bytes:
    light = math.exp(-(0.9 * (x + 0.1) ** 2 + 1.7 * y**2))
    glint = pattern(x, y)
    channels = (deep + (lit - deep) * light + tint * glint for deep, lit, tint in zip(*colours))
    return bytes(max(0, min(255, round(2 * 255 * channel))) for channel in channels)  # backdrop.frag halves it


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def main() -> None:
    for theme in THEMES:
        rows = (b"\0" + b"".join(colour_at((x - WIDTH / 2) / HEIGHT, y / HEIGHT, *theme) for x in range(WIDTH))
                for y in range(HEIGHT))
        header = struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 2, 0, 0, 0)
        png = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(b"".join(rows), 9)) + chunk(b"IEND", b"")
        file = Path(__file__).parents[1] / "assets" / "backdrops" / f"{theme[0].__name__}.png"
        file.write_bytes(b"\x89PNG\r\n\x1a\n" + png)


if __name__ == "__main__":
    main()
