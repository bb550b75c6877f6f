"""Helpers that write the small part of SVG which the game's rasteriser reads."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

Point = tuple[float, float]
Curve = Callable[[float], float]
Item = TypeVar("Item")
BLACK = "#000"
WHITE = "#fff"


class Dice:
    """Gives seeded choices that are the same in every version of Python."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random.random()

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.between(0, len(items)))]

    def scatter(self, side: float, across: int) -> list[Point]:
        """Puts one point somewhere in each cell of a square grid."""
        step = side / across
        return [((column + self.between(0, 1)) * step, (row + self.between(0, 1)) * step)
                for row in range(across) for column in range(across)]

    def wave(self, period: float, level: float, height: float, beats: Sequence[int] = (1, 2, 3)) -> Curve:
        """Makes a rolling curve that repeats exactly."""
        parts = [(beat, self.between(0, math.tau), self.between(0.4, 1)) for beat in beats]
        scale = height / math.fsum(weight for _, _, weight in parts)
        return lambda x: level + scale * math.fsum(
            weight * math.sin(math.tau * beat * x / period + phase) for beat, phase, weight in parts)


def number(value: float, places: int = 1) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text.replace("0.", ".") if abs(float(text)) < 1 else text


def mix(first: str, second: str, share: float) -> str:
    """Blends two six-digit colours."""
    pairs = [(int(first[i:i + 2], 16), int(second[i:i + 2], 16)) for i in (1, 3, 5)]
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def polar(radius: float, degrees: float) -> Point:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def trace(template: str, *values: float) -> str:
    """Fills each {} of a path with a rounded number."""
    return template.format(*(number(value) for value in values)).replace(" -", "-")


def straight(points: Iterable[Point]) -> str:
    return "M" + " ".join(trace("{} {}", *point) for point in points)


def smooth(points: Sequence[Point]) -> str:
    """Runs from the first point to the last, bending towards those between."""
    bends = " ".join(trace("{} {} {} {}", x, y, (x + u) / 2, (y + v) / 2)
                     for (x, y), (u, v) in zip(points[1:], points[2:]))
    return trace("M{} {}Q", *points[0]) + bends + trace("L{} {}", *points[-1])


def sample(curve: Curve, width: float, steps: int) -> list[Point]:
    """Follows a curve a little past both edges, so that its ends never show."""
    return [(width * i / steps, curve(width * i / steps)) for i in range(-1, steps + 2)]


def disc(x: float, y: float, radius: float, hole: bool = False) -> str:
    """Traces a circle; a hole winds the other way and so cuts through what holds it."""
    return trace("M{} {}a{} {} 0 1 {} 0.1 0z", x, y + (-radius if hole else radius), radius, radius, int(not hole))


def _opacity(value: float) -> str:
    return "" if value >= 1 else f' opacity="{number(value, 3)}"'


def fill(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}"{_opacity(opacity)}/>'


def stroke(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{number(width)}"{_opacity(opacity)}/>'


def box(x: float, y: float, width: float, height: float, colour: str, opacity: float = 1, corner: float = 0) -> str:
    place = trace('x="{}" y="{}" width="{}" height="{}"', x, y, width, height)
    rounding = trace(' rx="{}"', corner) if corner else ""
    return f'<rect {place}{rounding} fill="{colour}"{_opacity(opacity)}/>'


def oval(x: float, y: float, across: float, down: float, colour: str, opacity: float = 1) -> str:
    place = trace('cx="{}" cy="{}" rx="{}" ry="{}"', x, y, across, down)
    return f'<ellipse {place} fill="{colour}"{_opacity(opacity)}/>'


def dot(x: float, y: float, radius: float, colour: str, opacity: float = 1) -> str:
    place = trace('cx="{}" cy="{}" r="{}"', x, y, radius)
    return f'<circle {place} fill="{colour}"{_opacity(opacity)}/>'


def at(x: float, y: float, shapes: str, scale: float = 1, turn: float = 0) -> str:
    moves = f"translate({number(x)} {number(y)})"
    if turn:
        moves += trace(" rotate({})", turn)
    if scale != 1:
        moves += f" scale({number(scale, 2)})"
    return f'<g transform="{moves}">{shapes}</g>'


class Canvas:
    """Collects the shapes and gradients of one picture."""

    def __init__(self, width: int, height: int, repeats_down: bool = True) -> None:
        self.width = width
        self.height = height
        self._rows = (-height, 0, height) if repeats_down else (0,)
        self._gradients: list[tuple[str, str, str]] = []
        self._shapes: list[str] = []

    def add(self, *shapes: str) -> None:
        self._shapes.extend(shapes)

    def put(self, x: float, y: float, reach: float, shapes: str, scale: float = 1, turn: float = 0) -> None:
        """Places shapes that lie within reach of their origin, and again wherever they cross an edge."""
        reach *= scale
        for down in self._rows:
            for across in (-self.width, 0, self.width):
                if -reach < x + across < self.width + reach and -reach < y + down < self.height + reach:
                    self.add(at(x + across, y + down, shapes, scale, turn))

    def fade(self, top: float, bottom: float, first: str, last: str, opacities: Point = (1, 1)) -> str:
        """Gives a paint that changes from top to bottom."""
        place = trace('x1="0" y1="{}" x2="0" y2="{}"', top, bottom)
        return self._gradient("linearGradient", place, [(0, first, opacities[0]), (1, last, opacities[1])])

    def glow(self, x: float, y: float, radius: float, colour: str, opacity: float) -> None:
        """Adds a round patch of colour that fades to nothing."""
        stops = [(0.0, colour, 1.0), (0.35, colour, 0.55), (0.7, colour, 0.14), (1.0, colour, 0.0)]
        paint = self._gradient("radialGradient", 'cx="0" cy="0" r="100"', stops)
        self.put(x, y, 100, dot(0, 0, 100, paint, opacity), radius / 100)

    def _gradient(self, kind: str, place: str, stops: Sequence[tuple[float, str, float]]) -> str:
        body = "".join(f'<stop offset="{number(offset, 2)}" stop-color="{colour}" stop-opacity="{number(alpha, 2)}"/>'
                       for offset, colour, alpha in stops)
        if (kind, place, body) not in self._gradients:
            self._gradients.append((kind, place, body))
        return f"url(#g{self._gradients.index((kind, place, body))})"

    def text(self) -> str:
        gradients = [f'<{kind} id="g{index}" gradientUnits="userSpaceOnUse" {place}>{body}</{kind}>'
                     for index, (kind, place, body) in enumerate(self._gradients)]
        return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}">',
                          *gradients, '<g fill="none" stroke-linecap="round" stroke-linejoin="round">',
                          *self._shapes, "</g></svg>\n"])


Painter = Callable[[Canvas, Dice], None]
