"""Paints the place of the digging chapter. It has no ochre, so that the sand which can be dug stands out."""

from motifs import blob, rays, specks
from outdoors import WIDTH, hill
from svg import BLACK, WHITE, Canvas, Dice, at, box, disc, dot, fill, mix, oval, polar, straight, stroke, trace
from tables import SIDE, lay, weave, writing

HAZE = "#f5dcc8"
SHADE = "#a98fb0"


def mesa(canvas: Canvas, dice: Dice, half: float, cliff: float, colour: str) -> str:
    """Gives a flat-topped rock on a slope of scree, with its origin in the middle of its top."""
    lit = canvas.fade(30, 330, colour, HAZE)
    shaded = canvas.fade(30, 330, mix(colour, SHADE, 0.3), HAZE)
    step = dice.between(-0.5, 0.1) * half
    right = trace("H{}q9 0 10 10l3 {} 9 6L{} {}q26 34 62 46l8 16Q{} {} {} 400", half - 10, cliff * 0.4, half + 18,
                  cliff, half + 130, cliff + 130, half + 250)
    left = trace("M{} 400Q{} {} {} {}l7 -14q40 -14 58 -46l5 {} 8 -7L{} 20q1 -9 10 -9H{}l7 -11", -half - 250,
                 -half - 130, cliff + 130, -half - 82, cliff + 60, -cliff * 0.45, 4 - half, step)
    face = trace("H{}L{} {} {} {} {} {}l-8 {}L{} 0z", half * 0.5, half * 0.8 + 20, cliff + 90, half * 0.45, cliff + 34,
                 half * 0.6, cliff, -cliff * 0.5, half * 0.6)
    gullies = "".join(trace("M{} {}l6 {}h-9z", x + dice.between(-7, 7), cliff * dice.between(0.25, 0.55), cliff * 0.45)
                      for x in range(int(24 - half), int(half * 0.45), 34))
    strata = "".join(trace("M{} {}q{} 6 {} 0", -reach, y, reach, 2 * reach)
                     for y, reach in ((32, half - 10), (cliff * 0.7, half + 2), (cliff + 22, half + 22),
                                      (cliff + 66, half + 70)))
    return (fill(left + right + "z", lit) + fill(trace("M{} 0", half * 0.6) + right + face, shaded)
            + fill(gullies, shaded, 0.7) + stroke(strata, "#fdeedd", 6, 0.24))


def dunes(canvas: Canvas, dice: Dice, count: int, top: float, lit: str, shade: str) -> None:
    slope = "C60 6 130 70 380 130V230"
    dune = fill(f"M-400 130C-190 90 -110 -6 0 0{slope}H-400z", canvas.fade(0, 110, lit, lit, (1, 0)))
    dune += fill(f"M0 0{slope}H-40C120 110 -60 80 6 36Q30 16 0 0z", canvas.fade(0, 110, shade, shade, (1, 0)))
    dune += stroke("M-150 56q50 -6 84 -26M-130 72q50 -4 86 -26", shade, 2, 0.45)
    for i in range(count):
        canvas.put((i + dice.between(0.3, 0.7)) * WIDTH / count, top + dice.between(0, 24), 400, dune,
                   dice.between(0.85, 1.1))


def land(canvas: Canvas, dice: Dice) -> None:
    for x, top, half in ((40, 250, 170), (560, 270, 210), (800, 225, 36), (1210, 262, 200)):
        canvas.put(x, top, half + 250, mesa(canvas, dice, half, 70, "#d3c5cd"), 0.75)
    hill(canvas, dice.wave(WIDTH, 400, 14), 380, "#e9d2c8", HAZE)
    span = ("M-210 220Q-140 150 -128 70L-112 24Q-104 4 -76 2L60 -6Q100 -4 110 24L130 90Q150 170 220 220H84"
            "Q78 40 0 36Q-76 40 -80 220z")
    canvas.add(at(720, 300, fill(span, canvas.fade(0, 190, "#e6bfb3", HAZE))
                  + fill("M84 220Q78 40 0 36Q-76 40 -80 220H-62Q-58 52 4 50Q62 56 66 220z",
                         canvas.fade(0, 190, "#d2afb1", HAZE))
                  + stroke("M-98 22Q0 12 94 16M-118 76h44M74 82h42", "#fdeedd", 6, 0.24), 0.9))
    for x, top, half, cliff in ((430, 215, 22, 110), (250, 150, 125, 135), (1010, 190, 30, 125), (1400, 120, 70, 160),
                                (1300, 205, 60, 100)):
        canvas.put(x, top, half + 250, mesa(canvas, dice, half, cliff, "#e7bbad"))
    hill(canvas, dice.wave(WIDTH, 478, 10), 460, "#f3d9c6", "#f6dfc9")
    dunes(canvas, dice, 4, 432, "#fbe9d3", "#e8c9bd")
    camel = fill("M-20 -24q4 -20 14 -16q8 -10 16 6q8 6 10 -12l10 1 3 6h-7q0 20 -14 19z", "#cfaea9")
    camel += stroke("M-18 -24l-3 24M-14 -24l3 24M6 -22l-2 22M10 -22l5 22", "#cfaea9", 2.6)
    canvas.add(*(at(850 + i * 48, 510 - i * 2, camel, 0.75) for i in range(4)))
    tent = fill("M-52 0L-18 -52H40L76 0z", "#e2c8bd") + fill("M-52 0L-18 -52 14 0z", "#fdf2e1")
    tent += fill("M-28 0L-18 -34 -6 0z", "#d3b3ae") + stroke("M-18 -52V-72M40 -52L96 0", "#d3b3ae", 1.6)
    canvas.add(at(300, 524, tent + fill("M-18 -72l18 5 -18 6z", "#e0a79e")), at(410, 516, tent, 0.6))
    dunes(canvas, dice, 3, 528, "#fcebd5", "#e8c6b8")
    cactus = stroke("M0 0V-104", "#b7c4aa", 19) + stroke("M0 -40H-14q-14 0 -14 -14V-76M0 -56H14q14 0 14 -14V-90",
                                                         "#b7c4aa", 13)
    cactus += stroke("M-4 -4V-104M-30 -56V-76M26 -72V-90", "#ccd4b9", 3.5)
    for x, y, size in ((90, 612, 1.25), (160, 580, 0.6), (620, 608, 0.85), (1150, 612, 1.1), (1215, 560, 0.5),
                       (1490, 600, 0.75)):
        canvas.put(x, y, 40, oval(20, 7, 38, 5, "#e8c6b8", 0.6) + cactus, size)
    for x, y in ((210, 612), (480, 596), (820, 614), (1010, 590), (1380, 610)):
        canvas.put(x, y, 50, fill(blob(dice, 22, 12, 6), "#e2c2b6")
                   + stroke("M30 8l-8 -16M32 8V-12M34 8l10 -15", "#c5c9ae", 2.6))
    specks(canvas, [(dice.between(0, WIDTH), dice.between(560, 620)) for _ in range(36)], 4, "#dbb8ad", 0.5)


def sky(canvas: Canvas, dice: Dice) -> None:
    paint = canvas.fade(-30, 16, "#fffaf0", "#fffaf0", (0.46, 0.08))
    wisp = fill("M-210 14Q-60 4 40 -14T200 -34Q130 -6 30 6T-210 14z", paint)
    for x, y in ((200, 110), (760, 250), (380, 470), (900, 640), (150, 800), (600, 930)):
        canvas.put(x, y, 260, wisp + at(70, 20, wisp, 0.6) + at(-80, -14, wisp, 0.45), dice.between(0.7, 1.15))
    vulture = fill("M0 0Q-12 -10 -28 -7l4 2 -3 2 5 1Q-10 0 -3 5l3 5 3 -5Q10 0 22 -2l5 -1 -3 -2 4 -2Q12 -10 0 0z",
                   "#7c7488", 0.3)
    for x, y in ((560, 330), (630, 372), (250, 650)):
        canvas.put(x, y, 30, vulture, dice.between(0.6, 0.9), dice.between(-22, 22))


def table(canvas: Canvas, dice: Dice) -> None:
    canvas.add(box(0, 0, SIDE, SIDE, "#66735f"))
    for x, y in dice.scatter(SIDE, 3):
        canvas.glow(x, y, 240, dice.pick(("#8b957a", "#4c5a4e")), 0.35)
    weave(canvas, 8, BLACK, 0.06)
    eyelet = dot(1, 2, 13, BLACK, 0.15) + dot(0, 0, 12, "#a39a70") + dot(0, 0, 6.5, "#414a3e")
    for y in (340, 852):
        stitches = "".join(trace("M4 {}h8", y + side) + "m8 0h8" * 63 for side in (-18, 18))
        canvas.add(box(0, y - 25, SIDE, 50, WHITE, 0.04), box(0, y + 25, SIDE, 4, BLACK, 0.1),
                   stroke(stitches, "#cfcdb0", 1.6, 0.35), *(at(x, y, eyelet) for x in range(128, SIDE, 256)))
    plan = stroke("".join(trace("M{} -62v110M-84 {}h110", i - 84, i - 62) for i in range(0, 111, 22)), "#9aa6a0", 1)
    plan += stroke("M-70 30V-44H-8V-10M-40 30H10V8" + disc(-42, -14, 11), "#7d6a58", 2.6)
    plan += stroke("M-2 -32l14 14m0 -14l-14 14", "#a85a48", 3) + stroke(writing(dice, 40, -46, 2, 5), "#7d6a58", 1.2)
    lay(canvas, 190, 160, -11, "M-104 -80H96L110 -66V70H-104z", "#d5cfb8", plan, reach=140)
    bristles = fill("M50 -20L112 -26Q118 0 112 26L50 20z", "#cfc2a2") + box(26, -21, 28, 42, "#a5a39c", corner=3)
    bristles += stroke("M60 -12l48 -4M60 0h50M60 12l48 4", "#a89a7c", 2) + dot(-96, 0, 4, "#4a3a30")
    lay(canvas, 880, 170, 118, "M-100 -11Q-40 -12 -10 -7Q10 -8 26 -20H50L112 -26V26L50 20H26Q10 8 -10 7Q-40 12 -100 11"
        "a11 11 0 0 1 0 -22z", "#94583f", bristles, reach=125)
    grip = box(-122, -13, 84, 26, "#87603f", corner=12) + stroke("M-110 -5h56", WHITE, 3, 0.2)
    lay(canvas, 870, 690, -54, "M-110 -12H-40V-4H-8L14 -40Q80 -24 122 0Q80 24 14 40L-8 4H-40V12H-110z", "#a9aba6",
        fill("M-8 0H122Q80 24 14 40z", "#90948f") + grip, reach=130)
    bone = "M-40 -6H40a11 11 0 1 1 14 6a11 11 0 1 1 -14 6H-40a11 11 0 1 1 -14 -6a11 11 0 1 1 14 -6z"
    for x, y, turn, size in ((120, 640, 62, 1), (176, 690, -15, 0.65), (640, 950, 14, 0.9)):
        lay(canvas, x, y, turn, bone, "#d9d2ba", stroke("M-32 3H32", "#bcb398", 3), size)
    coil = stroke("M30 0A27 27 0 0 0 -22 0A17 17 0 0 0 12 0A10 10 0 0 0 -7 0A5 5 0 0 0 2 0", "#948c78", 2.4)
    for x, y in ((540, 110), (330, 950), (500, 560)):
        lay(canvas, x, y, x, disc(0, 0, 33), "#c4bca4", stroke(rays(22, 30, 18), "#aaa28c", 2.2) + coil)
    for x, y in ((80, 440), (930, 450), (880, 490), (940, 950)):
        sherd = straight(polar(dice.between(30, 40), turn) for turn in (10, 70, 160, 205, 300)) + "z"
        lay(canvas, x, y, x, sherd, "#a8705a", stroke("M-22 4l7 -9 7 9 7 -9 7 9 7 -9 7 9", "#dcc4a4", 2.4))
    specks(canvas, dice.scatter(SIDE, 9), 3.4, "#d5cfb8", 0.3)
