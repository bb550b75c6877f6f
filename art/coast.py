"""Paints the place of the journeys chapter: a coast at dawn, whose sea is too pale to be taken for a liquid."""

from motifs import arch, blob, rays, specks, star
from outdoors import WIDTH, hedge, hill, tree
from svg import WHITE, Canvas, Dice, at, box, disc, dot, fill, mix, oval, smooth, stroke, trace
from tables import SIDE, lay, writing

MIST = "#f0d8cb"
HORIZON = 372
INK = "#86705a"


def town(dice: Dice, count: int, wall: str, roof: str) -> str:
    """Gives a huddle of houses around a spire, which stands at the origin."""
    walls, roofs, windows = "M-6 16V-46H6V16z", "M-8 -46L0 -76 8 -46z", ""
    for i in range(count):
        x = (i - count / 2) * 19 + dice.between(-2, 2)
        y = abs(x) * 0.16 - dice.between(10, 26)
        walls += trace("M{} {}v32h17v-32z", x, y)
        roofs += trace("M{} {}l6 -10h9l6 10z", x - 2, y)
        windows += trace("M{} {}h4v5h-4z", x + 6, y + 5)
    return fill(walls, wall) + fill(roofs, roof) + fill(windows, "#fff0c8")


def headland(canvas: Canvas, half: float, height: float, colour: str) -> str:
    """Gives a hill that rises from the sea at the origin, and its reflection."""
    outline = trace("M{} 0C{} {} {} {} 0 {}S{} {} {} 0z", -half, -half * 0.55, -height * 0.25, -half * 0.4, -height,
                    -height, half * 0.5, -height * 0.35, half)
    return (fill(trace("M{} 0Q0 44 {} 0z", -half, half), colour, 0.2)
            + fill(outline, canvas.fade(-height, 0, colour, mix(colour, MIST, 0.55))))


def viaduct(canvas: Canvas) -> str:
    openings = "".join(arch(x, 20, 22, 150) for x in range(40, 560, 60))
    shapes = fill("M0 0H560V150H0z" + openings, canvas.fade(0, 150, "#d2bcc0", "#dcc8c6", (1, 0.1)))
    shapes += box(0, -2, 560, 5, "#ead5cd")
    carriages = "".join(trace("M{} -2v-18h40v18z", x) for x in (150, 194, 238))
    shapes += fill(carriages + "M282 -2v-23h14v8h16v-10h6v10h4V-2z", "#b3a5b8")
    shapes += stroke("".join(trace("M{} -14h3", x) + "m7 0h3" * 2 for x in (158, 202, 246)), "#fbe8cc", 4)
    puffs = "".join(disc(312 - i * 17 - i * i, -35 - 9 * i ** 0.6, 5 + i * 1.6) for i in range(6))
    return shapes + fill(puffs, "#fff4e8", 0.55)


def lighthouse(canvas: Canvas) -> str:
    beam = at(0, -100, fill("M0 0L-24 200H24z", canvas.fade(0, 200, "#fff4d4", "#fff4d4", (0.6, 0))), turn=92)
    tower = fill("M-16 8L-10 -90H10L16 8z", "#f7e9dc") + fill("M-11 -74H11l1 18H-12zM-13 -38H13l1 18H-14z", "#dcaaa6")
    lamp = box(-7, -108, 14, 18, "#fff2c8") + fill("M-11 -107L0 -120 11 -107zM-14 -92h28v4h-28z", "#bb9fac")
    return beam + dot(0, -100, 20, "#fff4d4", 0.3) + tower + lamp


def land(canvas: Canvas, dice: Dice) -> None:
    for x, half, height in ((60, 330, 150), (900, 260, 110), (1180, 380, 205), (1450, 250, 120)):
        canvas.put(x, HORIZON + 2, half, headland(canvas, half, height, "#bcbcd9"))
    canvas.glow(520, HORIZON - 14, 250, "#ffe6bc", 0.8)
    canvas.add(dot(520, HORIZON - 8, 44, "#fff3d6", 0.9),
               box(0, HORIZON, WIDTH, 270, canvas.fade(HORIZON, 560, "#ecd9d2", "#bfd0d9")))
    canvas.glow(520, HORIZON + 30, 130, "#ffe9c8", 0.5)
    glitter = "".join(trace("M{} {}h{}", 480 - i * 4 + dice.between(-16, 16), HORIZON + 8 + i * 13,
                            dice.between(50, 80) + i * 7) for i in range(9))
    ripples = "".join(trace("M{} {}h{}", dice.between(10, WIDTH - 70), dice.between(390, 560), dice.between(20, 60))
                      for _ in range(44))
    canvas.add(stroke(glitter, "#fff3d6", 3.5, 0.55), stroke(ripples, "#fbeee2", 2.2, 0.4))
    for x, y, half, height, count in ((230, 394, 190, 52, 7), (1040, 380, 200, 66, 9)):
        canvas.add(at(x, y - height + 1, town(dice, count, "#e6d2cf", "#c3adbf"), 0.85),
                   at(x, y, headland(canvas, half, height, "#b5bbd0")))
    canvas.add(at(880, 408, viaduct(canvas)))
    canvas.add(at(826, 394, lighthouse(canvas)), at(1520, 366, town(dice, 7, "#eed9ce", "#c9a5ab"), 1.1))
    for x, y, half, height in ((840, 590, 250, 196), (1500, 590, 350, 222)):
        canvas.put(x, y, half, headland(canvas, half, height, "#a9bfbe"))
    for x, y in ((885, 428), (905, 446), (1390, 436), (1420, 420), (1580, 420)):
        canvas.put(x, y, 70, tree("#9fb8b6"), dice.between(0.26, 0.36))
    boat = fill("M-2 -6V-46Q-14 -26 -24 -6zM2 -6V-38Q14 -24 18 -6z", "#fcf0e2")
    boat += fill("M-24 -3H22L14 5H-18z", "#b7a6b6")
    for x, y, size in ((380, 450, 0.9), (640, 412, 0.5), (570, 492, 1.1), (1200, 520, 0.6)):
        canvas.add(at(x, y, oval(0, 8, 26, 3, "#b7a6b6", 0.25) + boat, size))
    downs = hill(canvas, dice.wave(WIDTH, 556, 30, (1, 2, 3)), 520, "#a9c4b4", "#cdd3b8")
    for left, right in ((60, 200), (690, 800), (1320, 1460)):
        canvas.add(fill(hedge(dice, lambda x: downs(x) + 7, left, right, 13), "#9dbbad"))
    for x, size in ((110, 1.05), (180, 0.7), (720, 0.75), (960, 0.6), (1400, 0.9)):
        canvas.put(x, downs(x) + 14, 70, tree("#97b7aa"), size)
    canvas.add(at(400, downs(400), fill("M0 0C60 14 -60 30 -20 90H50C-20 34 84 16 10 0z", "#e9dcc2", 0.7)))
    hill(canvas, dice.wave(WIDTH, 604, 14, (2, 3)), 585, "#9fc0a6", "#b4caa8")
    specks(canvas, [(dice.between(0, WIDTH), dice.between(590, 625)) for _ in range(50)], 4.2, "#f8e2d8", 0.6)


def sky(canvas: Canvas, dice: Dice) -> None:
    paint = canvas.fade(-40, 16, "#fff4ec", "#ffd2c0", (0.2, 0.55))
    bank = fill("M-170 14q10 -20 50 -18q10 -26 50 -20q26 -30 70 -10q40 -10 56 18q50 -6 66 16q40 0 52 14Q0 24 -170 14z",
                paint)
    for x, y in ((180, 100), (720, 210), (330, 400), (880, 560), (130, 720), (590, 880)):
        canvas.put(x, y, 230, bank + at(dice.between(-120, 120), 34, bank, 0.5), dice.between(0.65, 1.1))
    gull = stroke("M-14 -1Q-7 -9 0 1Q7 -9 14 -3", "#fffaf2", 2.2, 0.6)
    for x, y in ((480, 250), (520, 228), (548, 266), (760, 730), (800, 752)):
        canvas.put(x, y, 16, gull, dice.between(0.7, 1.1), dice.between(-16, 16))


def island(dice: Dice, across: float, down: float) -> str:
    """Gives an island as a map shows it, with shallows, mountains, a wood and a town."""
    shore = blob(dice, across, down, 18, 0.62)
    shapes = stroke(shore, "#d3dccb", 34, 0.5) + fill(shore, "#e6d8b0") + stroke(shore, INK, 1.8, 0.5)
    mountains = "".join(trace("M{} {}l14 -24 14 24m-14 -24l3 17", i * 24 - across * 0.45, i % 2 * 16 - down * 0.22)
                        for i in range(4))
    wood = "".join(disc(i * 15 - across * 0.3, down * 0.25 + i % 2 * 14, 8) for i in range(5))
    return (shapes + stroke(mountains, INK, 1.8, 0.6) + fill(wood, "#a9b688") + dot(across * 0.35, 0, 6, "#b4705c")
            + stroke(writing(dice, across * 0.15, 26, 2, 1), INK, 1.2, 0.7))


def table(canvas: Canvas, dice: Dice) -> None:
    canvas.add(box(0, 0, SIDE, SIDE, "#b4c8c0"))
    for x, y in dice.scatter(SIDE, 2):
        canvas.glow(x, y, 300, "#dcd8b8", 0.4)
    canvas.add(stroke("".join(trace("M{} 0V1024M0 {}H1024", i, i) for i in range(64, SIDE, 128)), INK, 1.2, 0.16))
    for x, y, across, down in ((210, 200, 230, 170), (760, 420, 250, 170), (330, 790, 260, 180), (700, 110, 170, 100)):
        canvas.put(x, y, across + 20, island(dice, across, down))
    for stops in (((290, 200), (460, 180), (480, 400), (720, 300), (848, 420)),
                  ((848, 420), (900, 640), (600, 600), (560, 800), (421, 790))):
        canvas.add(stroke(smooth(stops), "#b4705c", 2.4, 0.55))
    waves = "".join(trace("M{} {}q6 -8 12 0q6 -8 12 0q6 -8 12 0", x, y) for x, y in (
        (60, 440), (330, 470), (470, 560), (900, 210), (640, 960), (680, 720), (40, 980), (490, 50), (950, 640)))
    canvas.add(stroke(waves, "#6f9494", 1.8, 0.55))
    rose = stroke(disc(0, 0, 52) + disc(0, 0, 44) + rays(44, 52, 24), INK, 1.4, 0.55)
    rose += at(0, 0, fill(star(48, 4, 0.24), "#b4705c", 0.6), turn=45) + fill(star(72, 4, 0.18), INK, 0.7)
    canvas.add(at(170, 520, rose))
    ship = fill("M-26 6H28L18 18H-18zM-2 2V-36Q-22 -20 -22 2zM3 2V-28Q20 -16 20 2z", INK, 0.55)
    canvas.add(at(560, 660, ship), at(940, 110, ship, 0.8))
    for fold in (255, 767):
        canvas.add(stroke(trace("M{} 0V1024M0 {}H1024", fold, fold), WHITE, 3, 0.16))
    dial = dot(0, 0, 46, "#8f7440") + dot(0, 0, 42, "#f0e8d0") + stroke(rays(33, 39, 16), INK, 1.6)
    dial += fill("M-7 0L0 -34 7 0z", "#b85a4c") + fill("M-7 0L0 34 7 0z", "#5b6274") + dot(0, 0, 3.5, "#bb9850")
    lay(canvas, 860, 850, 28, disc(0, 0, 54) + disc(0, -64, 14) + disc(0, -64, 8, hole=True), "#bb9850", dial, reach=90)
    ticket = "M-56 -28H56V-8a8 8 0 0 0 0 16V28H-56V8a8 8 0 0 0 0 -16z"
    for x, y, turn, colour in ((90, 900, -24, "#d8a894"), (124, 940, 8, "#ece0c0")):
        lay(canvas, x, y, turn, ticket, colour, stroke(writing(dice, -38, -6, 2, 2) + "M30 -22V22", INK, 1.3, 0.8))
