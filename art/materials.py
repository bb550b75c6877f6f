"""Paints the overlays of light and shade that give a wall its material."""

from motifs import blob, boards, course, specks, tint
from svg import (BLACK, WHITE, Canvas, Dice, Painter, Point, at, box, disc, dot, fill, oval, sample, smooth, straight,
                 stroke, trace)

SIDE = 512
UMBER = "#2a1200"
NAVY = "#0c2c50"


def strata(canvas: Canvas, dice: Dice, count: int, strength: float) -> None:
    step = SIDE / count
    flow = dice.wave(SIDE, 0, 13, (1, 2))
    for row in range(count):
        upper, lower = ([(x, y + flow(x)) for x, y in sample(dice.wave(SIDE, level, step * 0.16), SIDE, 12)]
                        for level in (-step * 0.2, step * dice.between(0.12, 0.3)))
        band = fill(smooth(upper) + "L" + smooth(lower[::-1])[1:] + "z", UMBER, dice.between(0.6, 1.1) * strength)
        band += stroke(smooth([(x, y + 3) for x, y in lower]), WHITE, 5, strength * 0.4 + 0.01)
        canvas.add(at(0, row * step, band))
        if row == 0:
            canvas.add(at(0, SIDE, band))


def earth(canvas: Canvas, dice: Dice) -> None:
    strata(canvas, dice, 4, 0.16)
    specks(canvas, dice.scatter(SIDE, 9), 4, BLACK, 0.17)
    specks(canvas, dice.scatter(SIDE, 7), 3.6, WHITE, 0.16)
    for x, y in dice.scatter(SIDE, 5):
        size = dice.pick((7, 8, 10, 13, 17, 23))
        body = blob(dice, size, size * 0.72, 6)
        canvas.put(x, y, 28, at(1.5, 3, fill(body, BLACK, 0.26)) + fill(body, "#fff4e4", dice.between(0.18, 0.38))
                   + oval(-size * 0.2, -size * 0.22, size * 0.36, size * 0.17, WHITE, 0.22), turn=dice.between(-30, 20))


def masonry(canvas: Canvas, rows: list[list[Point]], gap: float, corner: float, colour: str, opacity: float) -> None:
    """Paints the joints as one sheet with a hole for each block."""
    height = SIDE / len(rows)
    path = trace("M-200 -9H{}V{}H-200z", SIDE + 200, SIDE + 9)
    for row, blocks in enumerate(rows):
        for middle, length in blocks:
            across, down, c = length - gap - 2 * corner, height - gap - 2 * corner, corner
            for x in (middle - SIDE, middle, middle + SIDE):
                if -length / 2 < x < SIDE + length / 2:
                    path += trace("M{} {}q{} 0 {} {}v{}q0 {} {} {}h{}q{} 0 {} {}v{}q0 {} {} {}z",
                                  x - across / 2, row * height + gap / 2,
                                  -c, -c, c, down, c, c, c, across, c, c, -c, -down, -c, -c, -c)
    canvas.add(fill(path, colour, opacity))


def stone(canvas: Canvas, dice: Dice) -> None:
    rows = [course(dice, SIDE, (5, 4, 5, 5)[row % 4], 0.35) for row in range(8)]
    masonry(canvas, rows, 7, 14, "#0a0e1c", 0.46)
    for row, blocks in enumerate(rows):
        for middle, length in blocks:
            half = length / 2 - 3.5
            tone = dice.pick(((BLACK, 0.13), (BLACK, 0.05), (WHITE, 0.06), (WHITE, 0.14), ("#fff4d8", 0.3)))
            block = box(-half, -28.5, 2 * half, 57, *tone, corner=12)
            block += box(8 - half, -23, 2 * half - 22, 8, WHITE, 0.26, 4)
            block += fill(trace("M{} 14q0 14.5 14 14.5H{}q14 0 14 -14.5V-14q-2 34 -18 34H{}q-10 0 -14 -6z",
                                -half, half - 14, 14 - half), BLACK, 0.13)
            pits = disc(dice.between(14 - half, half - 24), dice.between(-5, 10), dice.between(1.5, 4))
            canvas.put(middle, row * 64 + 32, half, block + fill(pits, BLACK, 0.1))


def brick(canvas: Canvas, dice: Dice) -> None:
    length = SIDE / 5
    rows = [[((i + 0.25 + row % 2 / 2) * length, length) for i in range(5)] for row in range(12)]
    masonry(canvas, rows, 6, 6, "#fff6e4", 0.46)
    for row, blocks in enumerate(rows):
        for middle, _ in blocks:
            face = box(-48.2, -18.3, 96.4, 36.6, *tint(dice.between(-0.2, 0.1)), corner=5)
            face += stroke("M-45 16H46V-14", BLACK, 4.5, 0.17) + box(-43, -14, dice.between(40, 82), 4, WHITE, 0.14, 2)
            canvas.put(middle, (row + 0.5) * SIDE / 12, 50, face)
    specks(canvas, dice.scatter(SIDE, 6), 4, BLACK, 0.12)


def wood(canvas: Canvas, dice: Dice) -> None:
    boards(canvas, dice, 6, 1.15, "#301400")


def rivets(points: list[Point], size: float) -> str:
    layers = ((size / 3, size * 7 / 6, BLACK, 0.3), (0, size, WHITE, 0.36), (-size / 3, size / 3, WHITE, 0.65))
    return "".join(fill("".join(disc(x + shift, y + shift, radius) for x, y in points), colour, opacity)
                   for shift, radius, colour, opacity in layers)


def copper(canvas: Canvas, dice: Dice) -> None:
    # A dimple is shaded on the side nearest to the light.
    paint = canvas.fade(-24, 24, WHITE, WHITE, (0, 0.16))
    shade = fill("M-24 0a24 24 0 0 1 48 0a25 19 0 0 0 -48 0z", UMBER, 0.11)
    for row in range(10):
        for column in range(9):
            x, y = (column + row % 2 / 2) * SIDE / 9 + dice.between(-6, 6), row * SIDE / 10 + dice.between(20, 31)
            canvas.put(x, y, 24, dot(0, 0, 24, paint) + shade, dice.between(0.75, 1.15), dice.between(-55, -25))
    for y in (128, 384):
        canvas.add(box(0, y, SIDE, 3, UMBER, 0.3), box(0, y + 3, SIDE, 3, WHITE, 0.22))
        canvas.add(rivets([(x, y + 24) for x in range(48, SIDE, 128)], 9))


def steel(canvas: Canvas, dice: Dice) -> None:
    for colour, opacity in ((WHITE, 0.12), (BLACK, 0.055)):
        for x, y in dice.scatter(SIDE, 5):
            half = dice.between(40, 120)
            canvas.put(x, y, half + 2, stroke(trace("M{} 0H{}", -half, half), colour, dice.between(1, 2.6), opacity))
    sheen = canvas.fade(-64, 64, WHITE, WHITE, (0.18, 0))
    for row in range(4):
        for column in range(2):
            plate = box(-128, -64, 256, 128, BLACK, dice.between(0.02, 0.1)) + box(-128, -64, 256, 128, sheen)
            plate += fill("M-128 -64H128v3H-125V64h-3z", WHITE, 0.35) + fill("M128 64H-128v-4H124V-64h4z", BLACK, 0.38)
            plate += rivets([(x, y) for x in (-110, 108) for y in (-45, 43)], 6)
            canvas.put(column * 256 + row % 2 * 128 + 64, row * 128 + 64, 128, plate)


def glass(canvas: Canvas, dice: Dice) -> None:
    for start, width, opacity in ((170, 64, 0.4), (254, 16, 0.5), (450, 26, 0.26)):
        for x in (start - SIDE, start, start + SIDE):
            canvas.add(fill(trace("M{} -8h{}l-528 528h{}z", x + 8, width, -width), WHITE, opacity))


def cells(dice: Dice, across: int) -> list[tuple[Point, list[Point]]]:
    """Gives each cell of a shaken, repeating grid as a place and four corners around it."""
    step = SIDE / across
    shake = [[(dice.between(-0.33, 0.33), dice.between(-0.33, 0.33)) for _ in range(across)] for _ in range(across)]

    def corner(column: int, row: int, right: int, down: int) -> Point:
        x, y = shake[(row + down) % across][(column + right) % across]
        return (x + right - 0.5) * step, (y + down - 0.5) * step

    return [(((column + 0.5) * step, (row + 0.5) * step),
             [corner(column, row, *side) for side in ((0, 0), (1, 0), (1, 1), (0, 1))])
            for row in range(across) for column in range(across)]


def porcelain(canvas: Canvas, dice: Dice) -> None:
    for (x, y), (a, b, c, d) in cells(dice, 7):
        middle = (dice.between(-10, 10), dice.between(-10, 10))
        canvas.put(x, y, 64, stroke(straight([a, middle, c]) + straight([middle, dice.pick((b, d))]), UMBER, 1.4, 0.07))
    specks(canvas, dice.scatter(SIDE, 11), 2.6, UMBER, 0.1)
    specks(canvas, dice.scatter(SIDE, 7), 5, WHITE, 0.45)


def ice(canvas: Canvas, dice: Dice) -> None:
    for (x, y), (a, b, c, d) in cells(dice, 4):
        facets = fill(straight([a, b, d]), WHITE, dice.between(0.05, 0.36))
        facets += fill(straight([b, c, d]), NAVY, dice.between(0, 0.1)) + stroke(straight([d, a, b]), WHITE, 2, 0.3)
        canvas.put(x, y, 110, facets)
    crack = "M-70 -8l34 12 22 -14 30 16 26 -4 30 14M-14 -10l8 -26 18 -12M16 6l-4 24 12 16"
    for x, y in dice.scatter(SIDE, 2):
        canvas.put(x, y, 80, at(1, 2, stroke(crack, NAVY, 2.4, 0.13)) + stroke(crack, WHITE, 2.2, 0.75),
                   dice.between(0.7, 1.2), dice.between(0, 360))
    for x, y in dice.scatter(SIDE, 5):
        canvas.put(x, y, 16, stroke(disc(0, 0, 4.5), WHITE, 1.6, 0.6) + dot(8, -9, 2, WHITE, 0.6),
                   dice.between(0.5, 1.2), dice.between(-90, 30))


def sand(canvas: Canvas, dice: Dice) -> None:
    strata(canvas, dice, 5, 0.08)
    for across, size, colour, opacity in ((15, 3.6, UMBER, 0.2), (15, 3.8, WHITE, 0.4), (6, 5.4, UMBER, 0.17),
                                          (5, 5.6, WHITE, 0.4)):
        specks(canvas, dice.scatter(SIDE, across), size, colour, opacity)


PAINTERS: tuple[Painter, ...] = (earth, stone, brick, wood, copper, steel, glass, porcelain, ice, sand)


def paint() -> dict[str, Canvas]:
    pictures = {}
    for seed, painter in enumerate(PAINTERS):
        pictures[painter.__name__] = canvas = Canvas(SIDE, SIDE)
        painter(canvas, Dice(seed))
    return pictures
