"""Shapes and patterns that several pictures share."""

import math
from collections.abc import Iterable

from svg import (BLACK, WHITE, Canvas, Curve, Dice, Point, box, disc, dot, fill, oval, polar, sample, smooth, straight,
                 stroke, trace)


def specks(canvas: Canvas, points: Iterable[Point], size: float, colour: str, opacity: float) -> None:
    """Draws many dots as one shape, keeping them clear of the edges."""
    inside = [(x, y) for x, y in points if size < x < canvas.width - size and size < y < canvas.height - size]
    canvas.add(fill("".join(disc(x, y, size / 2) for x, y in inside), colour, opacity))


def ridge(canvas: Canvas, curve: Curve, paint: str, steps: int = 32, opacity: float = 1) -> None:
    """Fills everything below a curve."""
    foot = trace("V{}H{}z", canvas.height + 9, -canvas.width / steps)
    canvas.add(fill(smooth(sample(curve, canvas.width, steps)) + foot, paint, opacity))


def blob(dice: Dice, across: float, down: float, corners: int = 8, least: float = 0.72) -> str:
    rim = [polar(dice.between(least, 1), 360 * i / corners) for i in range(corners)]
    points = [(x * across, y * down) for x, y in rim]
    middle = ((points[0][0] + points[-1][0]) / 2, (points[0][1] + points[-1][1]) / 2)
    # The straight tail of the curve is dropped, so that the outline closes without a corner.
    return smooth([middle, *points, points[0]]).split("L")[0] + "z"


def gear(radius: float, teeth: int, spokes: int = 5) -> str:
    step = 360 / teeth
    root = radius * (1 - min(0.22, 2.1 / teeth))
    path = straight(polar(reach, (tooth + share) * step) for tooth in range(teeth)
                    for reach, share in ((root, 0), (radius, 0.14), (radius, 0.42), (root, 0.56))) + "z"
    for spoke in range(spokes):
        start, end = 360 * spoke / spokes, 360 * (spoke + 1) / spokes
        path += trace("M{} {}A{} {} 0 0 0 {} {}L{} {} {} {}z", *polar(root * 0.78, end - 6), root * 0.78, root * 0.78,
                      *polar(root * 0.78, start + 6), *polar(root * 0.3, start + 17), *polar(root * 0.3, end - 17))
    return path + disc(0, 0, radius * 0.1, hole=True)


def star(radius: float, points: int = 4, waist: float = 0.3) -> str:
    return straight(polar(radius * (waist if i % 2 else 1), 180 * i / points - 90) for i in range(2 * points)) + "z"


def rays(inner: float, outer: float, count: int) -> str:
    return "".join(straight([polar(inner, 360 * i / count), polar(outer, 360 * i / count)]) for i in range(count))


def arch(x: float, top: float, half: float, bottom: float) -> str:
    """Traces a round-headed opening, which cuts a hole in a clockwise outline."""
    return trace("M{} {}V{}a{} {} 0 0 0 {} 0V{}z", x + half, bottom, top + half, half, half, -2 * half, bottom)


def course(dice: Dice, width: float, count: int, spread: float) -> list[Point]:
    """Splits a row into uneven blocks, and gives the middle and length of each."""
    weights = [dice.between(1 - spread, 1 + spread) for _ in range(count)]
    left = dice.between(0, width / count)
    blocks = []
    for weight in weights:
        length = width * weight / math.fsum(weights)
        blocks.append(((left + length / 2) % width, length))
        left += length
    return blocks


def tint(amount: float) -> tuple[str, float]:
    """Gives the colour and opacity that lighten or darken by an amount."""
    return (WHITE if amount > 0 else BLACK), abs(amount)


def boards(canvas: Canvas, dice: Dice, count: int, strength: float, dark: str = "#1c0c02") -> None:
    """Lays level boards with grain, knots and butt joints over whatever is below."""
    width, height = canvas.width, canvas.height / count
    for row in range(count):
        top = row * height
        canvas.add(box(0, top, width, height, *tint(dice.between(0.02, 0.09) * strength * (-1, 0.7)[row % 2])))
        flow = dice.wave(width, 0, height * 0.07, (1, 2, 3))
        for line in range(5):
            level = top + height * (line + dice.between(0.8, 1.3)) / 6
            grain = dice.wave(width, level, height * 0.035, (2, 3))
            path = smooth([(x, y + flow(x)) for x, y in sample(grain, width, 9)])
            colour, opacity = (WHITE, 0.07) if line == 2 else (dark, dice.between(0.07, 0.17))
            canvas.add(stroke(path, colour, height * dice.between(0.014, 0.05), opacity * strength))
        joint = (row * 0.38 + dice.between(0.1, 0.2)) % 1 * width
        if row % 3 != 1:
            knot = "".join(oval(0, 0, across, down, dark, opacity * strength)
                           for across, down, opacity in ((40, 13, 0.07), (20, 10, 0.12), (9, 5, 0.24)))
            canvas.put((joint + width * 0.45) % width, top + height * dice.between(0.4, 0.6), 40, knot, height / 80)
        nails = "".join(dot(x, height * y, 2.8, dark, 0.4 * strength) for x in (-13, 13) for y in (-0.25, 0.25))
        canvas.put(joint, top + height / 2, 18, box(-1.5, -height / 2, 3, height, dark, 0.36 * strength) + nails)
        canvas.add(box(0, top, width, 4, WHITE, 0.17 * strength),
                   box(0, top + height - 9, width, 9, dark, 0.1 * strength),
                   box(0, top + height - 4, width, 4, dark, 0.45 * strength))
