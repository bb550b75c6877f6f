"""Paints the place of the air chapter: a tiled kitchen, with no steam that could be taken for a gas in the level."""

from motifs import arch, rays, tint
from svg import WHITE, Canvas, Dice, at, box, disc, dot, fill, mix, oval, stroke, trace
from tables import LEAF, SIDE, lay

IRON = "#b0c7c4"
COPPER = "#dfc4ae"
WOOD = "#d6d0b8"
GLAZES = ("#b4cfd3", "#e0c8be", "#e2dcb8", "#b6d2bd")


def shaded(colour: str) -> str:
    return mix(colour, "#7fa3a4", 0.2)


def jar(dice: Dice) -> str:
    colour, height = dice.pick(GLAZES), dice.between(36, 58)
    return (box(-17, -height, 34, height, colour, corner=8) + box(-14, -height - 7, 28, 9, shaded(colour), corner=3)
            + oval(0, -height / 2, 10, 7, "#eef2e6", 0.8))


def plate(colour: str) -> str:
    return dot(0, -33, 33, colour) + dot(0, -33, 22, "#e9f0e7") + at(0, -33, stroke(rays(5, 10, 6), colour, 4))


def shelf(length: float) -> str:
    brackets = trace("M24 8v28q4 -22 26 -28M{} 8v28q-4 -22 -26 -28", length - 24)
    return stroke(brackets, IRON, 3.5, 0.7) + box(0, 0, length, 8, WOOD, corner=4)


def pan(radius: float, colour: str) -> str:
    """Gives a pan that hangs by its handle from the origin."""
    y = 62 + radius
    return (stroke("M0 0v16", IRON, 2.5) + stroke("M0 18V66", shaded(colour), 10) + dot(0, y, radius, shaded(colour))
            + dot(0, y, radius - 6, colour)
            + stroke(trace("M{} {}q2 {} {} {}", -radius * 0.6, y, -radius * 0.55, radius * 0.55, -radius * 0.6),
                     "#f3f2e4", 4, 0.55))


def window(canvas: Canvas) -> str:
    view = fill(arch(0, 12, 118, 270), canvas.fade(0, 270, "#c9e3e8", "#eef3dc"))
    view += fill("M-118 270V214Q-60 180 0 212T118 200V270z", "#cbe1c8")
    view += fill(disc(58, 186, 24) + disc(38, 202, 17) + disc(78, 202, 18) + "M55 214h6v22h-6z", "#bdd9bf")
    view += stroke("M0 14V270M-116 130H116", "#e8efe4", 8)
    curtain = fill("M-170 -8H-70Q-76 120 -140 180Q-116 230 -122 280H-170Q-158 200 -164 180z", "#e3cfc5")
    curtain += stroke("M-100 2Q-104 100 -146 168M-136 2Q-134 90 -154 164M-150 196v74", "#ecddd3", 6)
    curtain += stroke("M-164 180h24", "#d5bdb5", 7)
    herb = "".join(at(0, -24, at(26, 0, fill(LEAF, "#aecfb2"), 0.55), turn=turn) for turn in (-150, -110, -70, -30))
    herb += fill("M-17 -26h34l-5 26h-24z", COPPER)
    return (fill(arch(0, 0, 130, 280), "#e8efe4") + view + curtain + f'<g transform="scale(-1 1)">{curtain}</g>'
            + stroke("M-184 -8H184", WOOD, 6) + at(-66, 272, herb) + box(-146, 272, 292, 10, "#e8efe4", corner=5))


def stove(canvas: Canvas) -> str:
    hood = fill("M-44 -470H44V-290Q56 -246 124 -222v20H-124v-20Q-56 -246 -44 -290z",
                canvas.fade(-470, -240, "#bdd3d0", "#bdd3d0", (0, 0.9))) + box(-128, -214, 256, 14, "#ccdcd5", corner=6)
    oven = box(-120, -4, 240, 140, "#dde3d2", corner=12) + box(-84, 50, 168, 62, "#c6d5cb", corner=12)
    oven += fill("".join(disc(x, 20, 7) for x in range(-80, 81, 40)), IRON) + stroke("M-60 40H60", IRON, 4)
    pot = box(-94, -62, 80, 56, COPPER, corner=10) + stroke("M-102 -50h6M-12 -50h6M-54 -79v4", shaded(COPPER), 7)
    pot += fill("M-98 -60Q-54 -88 -10 -60z", shaded(COPPER))
    kettle = stroke("M34 -48C30 -96 86 -96 82 -48", IRON, 4) + stroke("M86 -22q16 -4 20 -30", GLAZES[0], 9)
    kettle += fill("M20 -6C14 -76 102 -76 96 -6z" + disc(58, -61, 5), GLAZES[0])
    return hood + oven + pot + kettle


def land(canvas: Canvas, dice: Dice) -> None:
    canvas.add(box(0, 400, canvas.width, 240, canvas.fade(400, 520, "#e0ece4", "#e0ece4", (0, 0.8))))
    canvas.glow(480, 300, 290, "#fffde6", 0.45)
    canvas.add(at(480, 150, window(canvas)))
    for x, y, length in ((30, 250, 220), (30, 380, 220), (1370, 300, 200), (1370, 410, 200)):
        canvas.add(at(x, y, shelf(length)))
    canvas.add(*(at(x, 250, plate(dice.pick(GLAZES))) for x in (70, 140, 210)),
               *(at(x, 380, jar(dice)) for x in (62, 106, 150, 214)),
               *(at(x, 300, jar(dice)) for x in (1400, 1444)), at(1520, 300, plate(GLAZES[1]), 1.15))
    for i, x in enumerate((1402, 1448, 1494, 1540)):
        canvas.add(at(x, 410, fill("M-16 -28h30v18q0 10 -10 10h-10q-10 0 -10 -10z", GLAZES[i])
                      + stroke("M14 -23c13 -2 13 16 0 15", GLAZES[i], 4)))
    canvas.add(stroke("M716 240H1040", IRON, 5, 0.8), at(756, 240, pan(40, COPPER)),
               at(838, 240, pan(31, "#bfd3d1")), at(906, 240, pan(25, COPPER)),
               at(960, 240, stroke("M0 0V112", IRON, 4) + fill("M-17 108h34a17 19 0 0 1 -34 0z", IRON)),
               at(1008, 240, stroke("M0 0V62C-34 132 34 132 0 62C-12 132 12 132 0 62", IRON, 2.2)
                  + stroke("M0 18V58", WOOD, 8)))
    face = dot(0, 0, 40, GLAZES[1]) + dot(0, 0, 33, "#ecf1e6") + stroke(rays(25, 29, 12) + "M0 -20V0L13 9", IRON, 2.6)
    canvas.add(at(880, 130, face))
    canvas.add(box(0, 520, canvas.width, 120, canvas.fade(520, 640, "#c0d9d0", "#d3e4db")))
    for x in range(0, canvas.width, 100):
        canvas.add(box(x + 9, 540, 82, 110, "#dcebe2", 0.45, 8), dot(x + (22 if x % 200 else 78), 566, 4, IRON))
    canvas.add(box(0, 514, canvas.width, 12, "#d9dbc7"), at(1200, 516, stove(canvas)))
    sink = stroke("M0 0V-44c0 -32 42 -32 42 -4M-26 0v-14m-8 0h16M26 0v-14m-8 0h16", IRON, 7)
    canvas.add(at(480, 512, sink + box(-96, -2, 192, 66, "#e8efe6", corner=14)
                  + box(36, -3, 40, 80, GLAZES[1], corner=5) + stroke("M39 58h34M39 67h34", "#efe6da", 3)))
    fruit = dot(-20, -32, 14, "#e3c4b4") + dot(20, -32, 14, "#c9d9ac") + dot(0, -40, 14, "#e8dcae")
    canvas.add(at(800, 514, fruit + fill("M-44 -28H44Q38 -4 16 0H-16Q-38 -4 -44 -28z", GLAZES[0])))
    spoons = stroke("M-6 -40L-16 -76M6 -40L14 -82", WOOD, 4) + oval(-18, -82, 7, 11, WOOD) + oval(15, -88, 7, 11, WOOD)
    canvas.add(at(980, 514, spoons + box(-19, -46, 38, 46, GLAZES[3], corner=7)))
    loaf = fill("M-46 0C-56 -48 56 -48 46 0z", "#e0d2b6")
    loaf += stroke("M-24 -26l8 10M-4 -30l8 12M16 -27l8 10", "#eee7d2", 4)
    canvas.add(at(150, 514, loaf), at(1470, 514, jar(dice), 1.3), at(1520, 514, jar(dice)))


def tiles(canvas: Canvas, dice: Dice, side: int, grout: str, opacity: float) -> None:
    """Rules the joints between square tiles, and varies their glaze a little."""
    corners = [(x, y) for x in range(0, SIDE, side) for y in range(0, SIDE, side)]
    for amount in (0.07, 0.04, -0.016):
        chosen = "".join(trace("M{} {}h{}v{}h{}z", x, y, side, side, -side)
                         for x, y in corners if dice.between(0, 1) < 0.2)
        canvas.add(fill(chosen, *tint(amount)))
    joints = "".join(trace("M{} 0V1024M0 {}H1024", i, i) for i in range(0, SIDE + 1, side))
    canvas.add(stroke(joints, grout, side / 24, opacity))


def flower(colour: str, opacity: float) -> str:
    petals = "M0 -4Q-11 -14 0 -23Q11 -14 0 -4M0 4Q-11 14 0 23Q11 14 0 4M4 0Q14 -11 23 0Q14 11 4 0M-4 0Q-14 -11 -23 0"
    corners = "".join(disc(x, y, 2.6) for x in (-14, 14) for y in (-14, 14))
    return fill(petals + "Q-14 11 -4 0" + corners, colour, opacity)


def sky(canvas: Canvas, dice: Dice) -> None:
    tiles(canvas, dice, 64, "#f4faf4", 0.3)
    for x, y in dice.scatter(SIDE, 3):
        canvas.put(x // 64 * 64 + 32, y // 64 * 64 + 32, 24, flower("#7fa9b4", 0.14))


def table(canvas: Canvas, dice: Dice) -> None:
    canvas.add(box(0, 0, SIDE, SIDE, "#b3d0c8"))
    tiles(canvas, dice, 128, "#e4eee4", 0.7)
    for column in range(8):
        for row in range(column % 2, 8, 2):
            canvas.put(column * 128 + 64, row * 128 + 64, 24, flower("#6f9ca4", 0.2), 1.6)
    saucer = stroke(disc(0, 0, 68), "#8fb0c4", 4) + dot(4, 6, 47, "#41605e", 0.14) + stroke("M44 0h20", "#dcdfd6", 15)
    saucer += dot(0, 0, 46, "#f6f4ea") + dot(0, 0, 38, "#b58a5e") + stroke("M-28 -6a29 29 0 0 1 20 -22", "#d4b088", 4)
    lay(canvas, 160, 170, 25, disc(0, 0, 78), "#ebece2", saucer, reach=90)
    checks = "".join(trace("M{} -108V108M-76 {}H76", i * 0.7, i) for i in (-80, -66, 66, 80))
    lay(canvas, 870, 800, 17, "M-78 -110Q0 -116 78 -110Q84 0 78 110Q0 116 -78 110Q-84 0 -78 -110z", "#ece6d8",
        stroke(checks, "#cb8678", 6, 0.55), reach=145)
    spoon = "M-44 -5C-60 -32 -116 -30 -116 0S-60 32 -44 5L110 8a8 8 0 0 0 0 -16z"
    lay(canvas, 872, 800, -48, spoon, "#c9a474", oval(-83, 0, 25, 15, "#b88f60") + dot(106, 0, 3, "#8a6a48"), reach=125)
    fork = "M-100 -18H-56Q-40 -16 -30 -4L96 -9a9 9 0 0 1 0 18L-30 4Q-40 16 -56 18H-100v-6h40v-4h-40v-6h40v-4h-40v-6h40"
    lay(canvas, 140, 800, 70, fork + "v-4h-40z", "#dde1de", stroke("M-20 0L96 -3", WHITE, 2.5, 0.6), reach=115)
    slice_of_lemon = dot(0, 0, 29, "#f6f0d0") + dot(0, 0, 26, "#ecdc8c") + stroke(rays(0, 26, 8), "#f6f0d0", 2.4)
    for x, y in ((860, 150), (912, 190), (450, 930)):
        lay(canvas, x, y, x, disc(0, 0, 34), "#e2c85e", slice_of_lemon)
    for x, y in ((810, 210), (560, 80), (90, 500), (505, 905), (930, 450)):
        lay(canvas, x, y, dice.between(0, 360), LEAF, "#7fa874", stroke("M-50 1L30 0", "#62895c", 2.4), 0.7)
    pores = fill("".join(disc(x - 36, y * 0.55 - 20, dice.between(1.5, 4)) for x, y in dice.scatter(72, 4)), "#cdb468")
    sponge = "M-44 -36H44q12 0 12 12V24q0 12 -12 12H-44q-12 0 -12 -12V-24q0 -12 12 -12z"
    lay(canvas, 520, 520, -20, sponge, "#e4cf86", pores + box(-56, 23, 112, 14, "#7fa874", corner=6))
