"""Paints the place of the contraptions chapter: an inventor's shed, in the blue of a blueprint."""

from motifs import gear, rays, tint
from svg import BLACK, WHITE, Canvas, Dice, at, box, disc, dot, fill, stroke, trace
from tables import SIDE, lay, writing

CHALK = "#d9eeff"
DARK = "#294a66"
STEEL = "#4b7390"

# Line drawings, each within 130 of its origin.
GEARS = gear(62, 12, 4) + disc(92, -34, 36) + disc(92, -34, 6) + "M-74 -30A80 80 0 0 1 -26 -76l-14 -2m14 2l-8 12"
PULLEYS = (disc(-40, -50, 24) + disc(-40, -50, 4) + disc(2, 20, 18) + "M-80 -90H60M-40 -90v40M-64 -50V50l-7 -12m7 12"
           "l7 -12M-16 -50V20M20 20V-90M2 20V56M-16 56h36l8 36h-52z")
LEVER = ("M-110 6L110 -30M0 -12L-20 26H20zM-120 26H120M70 -24l-5 -30 30 -5 5 30" + disc(-94, -13, 16)
         + "M-90 -42q6 -18 18 -30m10 -9q14 -10 28 -12m14 -1q14 1 26 8l-4 -12m4 12l-13 1")
ROCKET = ("M0 -100Q46 -44 24 46H-24Q-46 -44 0 -100zM-21 -66H21M-29 10L-54 62 -24 46M29 10L54 62 24 46"
          "M-12 56Q-14 80 0 98Q14 80 12 56M78 -100V62m-6 0h12M72 -100h12" + disc(0, -28, 14))
AIRSHIP = ("M-100 -20C-70 -80 110 -80 110 -20S-70 40 -100 -20H110M-100 -20C-60 -50 90 -54 110 -20C90 14 -60 10 -100 -20"
           "M-86 -37L-118 -62V22L-86 -3M-16 22L-8 46M52 21L44 46M-16 46H54L42 64H-6zM-14 54H-30m0 -14v28")
BULB = "M-14 34C-14 10 -34 6 -34 -20a34 34 0 0 1 68 0C34 6 14 10 14 34zM-12 43h24M-8 52H8M-5 34L-12 -14l12 8 12 -8L5 34"
DRAWINGS = (GEARS, ROCKET, PULLEYS, AIRSHIP, LEVER, BULB)

SPANNER = "M-6 0V14L0 18 6 14V0C20 6 18 24 5 30V92a9 9 0 1 1 -10 0V30C-18 24 -20 6 -6 0z"
TOOLS = ("M-24 4H14Q28 6 32 22Q20 16 6 20V112H-6V20H-24z", SPANNER,
         "M-12 0H14V34H18L2 140H-12zM-5 9V25H7V9z", "M-8 0H8V44H2V96l3 12H-5l3 -12V44H-8z",
         "M-3 0L-12 28 -6 40Q-24 70 -16 104h7Q-12 70 0 52Q12 70 9 104h7Q24 70 6 40L12 28 3 0 0 24z")


def pegboard(columns: int, rows: int, tools: tuple[str, ...]) -> str:
    width = columns * 20 + 20
    holes = "".join(trace("M20 {}h1", 20 + row * 20) + "m19 0h1" * (columns - 1) for row in range(rows))
    shapes = box(0, 0, width, rows * 20 + 20, "#4a7695", 0.36, 12) + stroke(holes, DARK, 3.6, 0.55)
    for i, tool in enumerate(tools):
        x = width * (i + 0.7) / (len(tools) + 0.4)
        shapes += at(x + 3, 34, fill(tool, DARK, 0.6)) + at(x, 30, fill(tool, "#537c99"))
    return shapes


def plumbing(canvas: Canvas) -> None:
    pipes = ("M40 650V150q0 -36 36 -36h60q36 0 36 36V290M800 440V210q0 -36 36 -36h50q36 0 36 36V650"
             "M922 330h40q30 0 30 30V650M1560 650V300q0 -30 -30 -30h-30")
    canvas.add(stroke(pipes, "#396280", 16), at(-3, -3, stroke(pipes, "#446e8c", 4)))
    for x, y in ((40, 200), (40, 440), (172, 280), (800, 250), (922, 250), (922, 480), (992, 420), (1560, 380)):
        canvas.add(box(x - 13, y, 26, 10, "#416a88", corner=3))
    wheel = stroke(disc(0, 0, 20) + rays(0, 20, 5), "#6a6880", 4.5)
    gauge = dot(0, 0, 27, STEEL) + dot(0, 0, 21, "#5c84a0") + stroke(rays(15, 18, 8) + "M0 0L9 -11", DARK, 2.4)
    canvas.add(at(40, 320, wheel), at(922, 400, wheel), at(861, 174, gauge), at(1492, 270, gauge))
    boiler = box(-66, -220, 132, 240, "#39617e", corner=50) + stroke("M-46 -166V-20", "#446e8c", 8)
    boiler += stroke("".join(trace("M-56 {}h1", y) + "m15 0h1" * 7 for y in (-164, -96)), DARK, 4, 0.6)
    boiler += box(-28, -72, 56, 40, DARK, corner=10) + stroke("M-14 -60v16m14 0v-16m14 0v16", "#96836c", 6)
    canvas.add(at(800, 640, boiler + at(0, -130, gauge, 0.8)))


def workbench(length: float) -> str:
    legs = trace("M24 6V120M{} 6V120M24 74H{}", length - 24, length - 24)
    return stroke(legs, "#2d506c", 12) + box(0, 0, length, 12, "#3f6682", corner=5)


def land(canvas: Canvas, dice: Dice) -> None:
    canvas.add(box(0, 400, canvas.width, 240, canvas.fade(400, 600, "#35607f", "#35607f", (0, 0.9))))
    plumbing(canvas)
    canvas.add(at(110, 290, pegboard(16, 8, TOOLS)), at(1330, 340, pegboard(8, 7, (SPANNER, TOOLS[3], TOOLS[0]))))
    notes = stroke(AIRSHIP, CHALK, 2.2, 0.22) + stroke(writing(dice, -104, 88, 6, 1), CHALK, 1.4, 0.2)
    canvas.add(at(1165, 340, box(-140, -100, 280, 216, "#264661", 0.9, 10) + notes, turn=-2))
    sheet = box(-80, -100, 164, 200, "#3f6c8e", corner=4) + at(-6, 2, stroke(ROCKET, CHALK, 2.4, 0.24), 0.8)
    canvas.add(at(610, 370, sheet + fill(disc(-68, -88, 4) + disc(72, -88, 4), "#7a7486"), turn=4))
    for x, length in ((90, 600), (1040, 480)):
        canvas.add(at(x, 535, workbench(length)))
        canvas.add(box(x + 70, 566, 84, 38, "#3a5f7b", corner=5), stroke(trace("M{} 580h24", x + 100), DARK, 4))
        canvas.put(x + length - 90, 600, 44, fill(gear(42, 10), "#2f5471"), turn=x)
    vice = fill("M-30 0l8 -14V-44H-4v16H8v-16H24V-14L30 0z", STEEL) + stroke("M20 -22H48m0 -14v28", STEEL, 4)
    robot = box(-26, -50, 52, 50, STEEL, corner=8) + box(-20, -86, 40, 32, STEEL, corner=8)
    robot += stroke("M0 -86v-12M-26 -40q-18 8 -16 34M26 -40q20 0 22 -24", STEEL, 5) + dot(0, -101, 5, "#7a7486")
    robot += fill(disc(-9, -72, 5) + disc(9, -72, 5), "#7397ae") + at(0, -25, fill(gear(15, 8, 3), DARK))
    drawers = box(0, -62, 104, 62, "#3e6582", corner=4)
    drawers += stroke("".join(trace("M12 {}h18", y) + "m13 0h18" * 2 for y in (-47, -31, -15)), STEEL, 11)
    coil = stroke("M0 0V-70", STEEL, 10) + stroke("M-14 -14h28" + "m-28 -9h28" * 4, "#6a6880", 4)
    canvas.add(at(150, 535, vice), at(480, 535, robot), at(1090, 535, drawers),
               at(1270, 535, coil + dot(0, -76, 15, "#537c99")), at(1450, 535, vice))
    for x, radius in ((300, 26), (342, 17), (620, 22), (1350, 20)):
        canvas.put(x, 536 - radius, radius, fill(gear(radius, 9, 4), STEEL), turn=x)
    for x, y in ((390, 220), (1400, 200)):
        canvas.glow(x, y + 50, 170, "#f0dca8", 0.15)
        canvas.add(box(x - 1.5, 30, 3, y - 40, canvas.fade(30, 130, STEEL, STEEL, (0, 1))),
                   at(x, y, dot(0, 20, 11, "#b4b8a8") + fill("M-40 20Q-34 -6 -8 -10v-8H8v8Q34 -6 40 20z", "#436b88")))


def sky(canvas: Canvas, dice: Dice) -> None:
    for y in range(0, SIDE, 128):
        canvas.add(box(0, y, SIDE, 128, *tint(dice.between(-0.04, 0.012))), box(0, y + 125, SIDE, 3, BLACK, 0.08))
        nails = fill("".join(disc(x, down, 2.4) for x in (-14, 14) for down in (-36, 36)), BLACK, 0.13)
        canvas.put(dice.between(0, SIDE), y + 63, 64, box(-1, -62, 2.5, 124, BLACK, 0.08) + nails)
    for drawing, (x, y) in zip((GEARS, LEVER, PULLEYS, BULB), ((190, 200), (740, 270), (450, 70), (930, 60))):
        canvas.put(x, y, 140, stroke(drawing, CHALK, 2.4, 0.1), turn=dice.between(-8, 8))
    for x, y in ((480, 290), (120, 50)):
        canvas.put(x, y, 90, stroke(writing(dice, -60, -10, 4, 2), CHALK, 1.5, 0.09), turn=dice.between(-8, 8))


def table(canvas: Canvas, dice: Dice) -> None:
    canvas.add(box(0, 0, SIDE, SIDE, "#2b5580"))
    for x, y in dice.scatter(SIDE, 2):
        canvas.glow(x, y, 330, "#3f6f9c", 0.4)
    for step, opacity in ((32, 0.06), (128, 0.09)):
        grid = "".join(trace("M{} 0V1024M0 {}H1024", i, i) for i in range(16, SIDE, step))
        canvas.add(stroke(grid, CHALK, 1.4, opacity))
    for drawing, (x, y) in zip(DRAWINGS, ((160, 160), (900, 480), (130, 560), (620, 140), (430, 880), (520, 500))):
        measure = "M-90 118H90m0 -7v14M-90 111v14" + writing(dice, -60, 142, 4, 1)
        canvas.put(x, y, 160, stroke(drawing, CHALK, 2.2, 0.45) + stroke(measure, CHALK, 1.3, 0.35))
    marks = stroke("M-70 66v-8" + "m12 8v-8" * 11, "#6f8fa8", 1.5)
    lay(canvas, 860, 850, -14, "M-84 68V-110L94 68zM-58 42H30L-58 -46z", "#a3bccd", marks, reach=145)
    pencil = box(-96, -8, 170, 5, WHITE, 0.2) + fill("M74 -8L104 0 74 8z", "#dcc8a4")
    pencil += fill("M94 -3L104 0 94 3z", "#3a3f4d") + box(-112, -8, 18, 16, "#c08078", corner=4)
    lay(canvas, 130, 880, 56, "M-108 -8H74L104 0 74 8H-108z", "#cfa650", pencil + box(-98, -8, 10, 16, "#b4b8b8"),
        reach=120)
    compasses = "M-4 -92H4V-74L12 -62 46 80 36 60 0 -48 -36 60 -46 80 -12 -62 -4 -74z"
    lay(canvas, 900, 160, 32, compasses, "#aab4bc", dot(0, -62, 11, "#bb9850") + dot(0, -62, 4, "#7d6838"), reach=105)
    nut = "M16 0L8 14H-8L-16 0 -8 -14H8z" + disc(0, 0, 7, hole=True)
    for x, y in ((390, 90), (420, 120), (690, 930), (80, 380), (740, 640)):
        lay(canvas, x, y, x, nut, dice.pick(("#aab4bc", "#bb9850")), reach=25)
    canvas.add(stroke(disc(300, 690, 46), "#16304e", 6, 0.2))
