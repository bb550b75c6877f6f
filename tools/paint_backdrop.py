#!/usr/bin/env python3
"""Paints assets/backdrop.png: deep water, with shafts of light and faint caustics."""

from __future__ import annotations

import math
import struct
import zlib
from pathlib import Path

WIDTH, HEIGHT = 640, 400
DEEP = (0.035, 0.075, 0.130)
LIT = (0.105, 0.215, 0.320)
GLINT = (0.30, 0.62, 0.75)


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


def colour_at(x: float, y: float) -> bytes:
    """y runs from 0 at the top to 1, and x is 0 in the middle."""
    light = math.exp(-(0.9 * (x + 0.1) ** 2 + 1.7 * y**2))
    glint = 0.085 * shafts(x, y) + 0.04 * caustic(17 * x / (0.7 + y), 26 * math.log(0.7 + y) + 9 * y) * y**2
    channels = (deep + (lit - deep) * light + tint * glint for deep, lit, tint in zip(DEEP, LIT, GLINT))
    return bytes(min(255, round(2 * 255 * channel)) for channel in channels)  # backdrop.frag halves it


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def main() -> None:
    rows = (b"\0" + b"".join(colour_at((x - WIDTH / 2) / HEIGHT, y / HEIGHT) for x in range(WIDTH))
            for y in range(HEIGHT))
    header = struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 2, 0, 0, 0)
    png = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(b"".join(rows), 9)) + chunk(b"IEND", b"")
    (Path(__file__).parents[1] / "assets" / "backdrop.png").write_bytes(b"\x89PNG\r\n\x1a\n" + png)


if __name__ == "__main__":
    main()
