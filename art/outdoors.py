"""Paints the lands that lie under the open sky or the sea."""

from motifs import arch, blob, ridge, specks
from svg import Canvas, Curve, Dice, at, box, disc, dot, fill, mix, oval, smooth, straight, stroke, trace

WIDTH = 1600


def hill(canvas: Canvas, curve: Curve, top: float, colour: str, haze: str) -> Curve:
    """Paints a hill whose foot sinks into the haze."""
    ridge(canvas, curve, canvas.fade(top, top + 190, colour, haze))
    return curve


def tree(colour: str) -> str:
    crown = disc(0, -92, 38) + disc(-32, -62, 29) + disc(33, -62, 30) + disc(0, -58, 28)
    light = disc(-9, -101, 24) + disc(-36, -69, 18) + disc(-14, -78, 17)
    return (fill("M-6 8L-3 -50H3L6 8z", mix(colour, "#8c8468", 0.5)) + fill(crown, colour)
            + fill(light, mix(colour, "#f3f4c8", 0.2)))


def hedge(dice: Dice, ground: Curve, left: int, right: int, size: float) -> str:
    return "".join(disc(x, ground(x), size * dice.between(0.7, 1.2)) for x in range(left, right, int(size * 1.2)))


def waterworks(canvas: Canvas, dice: Dice) -> None:
    hill(canvas, dice.wave(WIDTH, 190, 85, (2, 3, 5)), 130, "#b5d4d3", "#d6e6d6")
    hill(canvas, dice.wave(WIDTH, 272, 40, (3, 4, 6)), 250, "#aed0bf", "#c8dfc4")
    openings = "".join(arch(x, 330, 20, 480) for x in range(240, 780, 56))
    openings += "".join(arch(x, 297, 8, 318) for x in range(226, 780, 28))
    canvas.add(fill("M200 286H790V480H200z" + openings, canvas.fade(286, 440, "#e3e4cc", "#d4dfc4")))
    for x, y, half in ((130, 262, 260), (850, 268, 270)):
        knoll = trace("M{} 240C{} 170 {} 0 0 0S{} 170 {} 240z", -half, -half / 2, -half * 0.45, half / 2, half)
        canvas.put(x, y, half, fill(knoll, canvas.fade(0, 190, "#a6cbb7", "#c8dfc1")))
        for offset, drop in ((-38, 14), (-8, 4), (46, 18)):
            canvas.put(x + offset, y + drop, 70, tree("#9dc5b0"), dice.between(0.3, 0.42))
    fields = hill(canvas, dice.wave(WIDTH, 435, 32, (2, 3)), 400, "#b2d3ab", "#d6e4b6")
    sail = stroke("M0 0V-92", "#b0b29a", 3) + box(2, -92, 20, 72, "#f1eed8", 0.9, 2)
    sail += stroke("M2 -74h20M2 -56h20M2 -38h20", "#cfd0b8", 1.5)
    mill = fill("M-33 14L-20 -104H20L33 14z", "#e6e3c8") + fill("M10 14L7 -104H20L33 14z", "#cfd3b8")
    mill += fill("M-25 -102Q0 -152 25 -102z", "#c6b19c") + fill(arch(-4, -22, 7, 2) + arch(-3, -62, 4, -50), "#b3bba2")
    mill += "".join(at(-2, -108, sail, turn=turn) for turn in range(32, 392, 90)) + dot(-2, -108, 5, "#b0a690")
    canvas.add(at(1240, fields(1240) - 2, mill))
    for left, right in ((20, 200), (520, 680), (1150, 1330), (1420, 1540)):
        canvas.add(fill(hedge(dice, lambda x: fields(x) + 9, left, right, 12), "#a1c8a4"))
    for x in (330, 372, 700, 980, 1016, 1390):
        canvas.put(x, fields(x) + 10, 70, tree("#9cc5a3"), dice.between(0.45, 0.65))
    for x in (240, 800, 1380):
        furrows = "".join(trace("M{} 0q-30 22 -90 52", i * 34) for i in range(6))
        canvas.add(at(x, fields(x + 80) + 34, stroke(furrows, "#e4e9bb", 7, 0.4)))
    meadow = hill(canvas, dice.wave(WIDTH, 525, 28, (1, 2, 4)), 490, "#a3cc98", "#c3dca4")
    for left, right in ((130, 290), (640, 800), (1330, 1450)):
        canvas.add(fill(hedge(dice, lambda x: meadow(x) + 8, left, right, 19), "#94c193"))
    for x, size in ((70, 1.4), (165, 0.95), (590, 0.9), (1080, 1.05), (1490, 1.2)):
        canvas.put(x, meadow(x) + 16, 70, tree("#8ebd92"), size)
    hill(canvas, dice.wave(WIDTH, 592, 18, (2, 3)), 570, "#9ac78e", "#b0d296")
    for colour in ("#f6f3da", "#ede5a6"):
        specks(canvas, [(dice.between(0, WIDTH), dice.between(565, 634)) for _ in range(55)], 4.4, colour, 0.65)


def peaks(canvas: Canvas, dice: Dice, count: int, top: float, lit: str, shade: str, haze: str, snow: bool) -> None:
    """Paints a range of mountains, each with a lit face and a shaded one."""
    for i in [*range(0, count, 2), *range(1, count, 2)]:
        body = "M-400 420L-210 190 -160 160 -84 68 -14 6Q0 -6 14 7L90 90 128 104 220 220 410 420z"
        face = "M4 1L14 7 90 90 128 104 220 220 410 420H110L30 250 56 190 2 124 22 70z"
        peak = fill(body, canvas.fade(20, 290, lit, haze)) + fill(face, canvas.fade(20, 290, shade, haze))
        if snow:
            peak += fill("M-112 102L-84 68 -14 6Q-4 -2 4 1L22 70 2 124 -20 94 -48 132 -60 92z", "#f3eef4", 0.8)
            peak += fill("M4 1L14 7 90 90 128 104 102 126 70 104 58 140 30 106 2 124 22 70z", "#d3d5ea", 0.8)
        x = (i + dice.between(0.2, 0.8)) * WIDTH / count
        canvas.put(x, top + dice.between(0, 90), 410, peak, dice.between(0.85, 1.15))


def tower(half: float, height: float, wall: str, roof: str, pointed: bool) -> str:
    shade = mix(wall, "#8d7496", 0.22)
    shapes = box(-half, -height, 2 * half, height, wall) + box(half * 0.35, -height, half * 0.65, height, shade)
    shapes += fill(arch(-half * 0.2, 26 - height, 4, 46 - height) + arch(-half * 0.2, 76 - height, 3, 92 - height),
                   mix(wall, "#8d7496", 0.45))
    if not pointed:
        merlons = "".join(trace("M{} 0v-20h{}V0z", (i * 0.66 - 1.2) * half, half * 0.42) for i in range(4))
        return shapes + at(0, -height, fill(merlons, wall) + box(-half * 1.2, -9, half * 2.4, 17, wall, corner=3))
    tip = -half * 2.9
    cone = fill(trace("M{} 3Q{} {} 0 {}Q{} {} {} 3z", -half - 7, -half * 0.4, tip * 0.4, tip, half * 0.4, tip * 0.4,
                      half + 7), roof)
    flag = stroke("M0 4V-24", roof, 2) + fill("M0 -24q10 -3 18 2t18 2q-9 7 -19 5t-17 3z", mix(roof, "#dd8f84", 0.5))
    return shapes + at(0, -height, cone + at(0, tip, flag))


def house(dice: Dice, wall: str, roof: str) -> str:
    half, height = dice.between(20, 30), dice.between(34, 62)
    shapes = box(-half, -height, half * 3, height + 50, mix(wall, roof, 0.45)) + box(half, -height - 42, 8, 20, roof)
    shapes += fill(trace("M0 {}h{}l{} 34H0z", -height - 32, half * 1.3, half), roof)
    shapes += fill(trace("M{} 50V{}L0 {} {} {}V50z", -half, -height, -height - 32, half, -height), wall)
    return shapes + fill(trace("M-11 {}h7v11h-7zm15 0h7v11h-7z", 2 - height), "#f7dfb0", 0.8)


def gatehouse(canvas: Canvas, dice: Dice) -> None:
    peaks(canvas, dice, 4, 90, "#cfb5c2", "#bfa8c1", "#e8c9b4", False)
    hill(canvas, dice.wave(WIDTH, 365, 42, (2, 3, 5)), 310, "#cbafb9", "#e9c8ae")
    canvas.add(fill("M170 560C330 470 330 385 520 385S740 470 900 560z", canvas.fade(380, 540, "#c8a9b0", "#e2bfaa")))
    wall, roof = "#dcbbb0", "#bb9bad"
    canvas.add(box(400, 322, 250, 76, "#d2b1af"), box(470, 262, 110, 100, "#d6b5af"),
               fill("M464 264l20 -34h82l20 34z", roof))
    canvas.add(fill("".join(trace("M{} 323v-10h11v10z", x) for x in range(404, 646, 19)), "#d2b1af"))
    for x, half, height in ((556, 20, 225), (470, 22, 165), (395, 24, 105), (610, 17, 135), (655, 24, 100)):
        canvas.add(at(x, 412, tower(half, height, wall, roof, half < 24)))
    canvas.add(fill(arch(522, 352, 16, 398), roof), at(1290, 440, tower(17, 150, wall, roof, True)))
    ground = hill(canvas, dice.wave(WIDTH, 432, 22, (1, 3)), 400, "#cfafae", "#e6c3a8")
    for x in (*range(20, 330, 78), *range(760, 1560, 82)):
        canvas.put(x + dice.between(-14, 14), ground(x) + dice.between(16, 36), 75, house(dice, "#e6c6b0", "#c3a0a8"),
                   0.75)
    canvas.add(box(0, 450, WIDTH, 190, canvas.fade(450, 530, "#e6c3a8", "#e6c3a8", (0, 1))))
    battlements = "M-20 640V540" + "h10v-13h20v13h10" * 41 + "V640z"
    canvas.add(fill(battlements + arch(1040, 552, 30, 640), canvas.fade(520, 640, "#cba8a4", "#dab6a2")))
    for x, height, pointed in ((190, 215, True), (700, 165, False), (975, 205, False), (1105, 205, False),
                               (1480, 190, True)):
        canvas.add(at(x, 640, tower(31, height, "#d3ada2", "#b5909c", pointed)))
    for x in (30, 105, 290, 370, 455, 560, 790, 870, 1210, 1290, 1375, 1550):
        canvas.put(x, dice.between(630, 655), 75, house(dice, "#e2bda6", dice.pick(("#b88f96", "#bf9391"))), 1.1)
    canvas.add(fill(hedge(dice, lambda x: 642, 40, 1570, 19), "#b39c99"))


def pines(dice: Dice, ground: Curve, places: list[float], size: float) -> str:
    """Traces a far wood as one shape."""
    path = ""
    for x in places:
        u = size * dice.between(0.7, 1.2)
        path += trace("M{} {}l{} {}h{}l{} {} {} {}h{}l{} {}z", x - 3 * u, ground(x) + 8, 2 * u, -4 * u, -u, 2 * u,
                      -5 * u, 2 * u, 5 * u, -u, 2 * u, 4 * u)
    return path


def pine(colour: str) -> str:
    boughs = ("M0 -150Q-12 -120 -26 -104L-15 -104Q-26 -78 -40 -64L-26 -63Q-38 -34 -54 -18Q-26 -8 -5 -12V6H5V-12"
              "Q26 -8 54 -18Q38 -34 26 -63L40 -64Q26 -78 15 -104L26 -104Q12 -120 0 -150z")
    snow = ("M0 -150Q-12 -120 -26 -104Q-4 -104 6 -130zM-15 -98Q-26 -78 -40 -64Q-8 -62 8 -92z"
            "M-27 -56Q-38 -34 -54 -18Q-12 -16 8 -50z")
    return fill(boughs, colour) + fill(snow, "#eeeaf3", 0.6)


def frost(canvas: Canvas, dice: Dice) -> None:
    peaks(canvas, dice, 5, 60, "#c3c6e0", "#aab4d6", "#d9d6e7", True)
    for level, size, step, colour in ((400, 5, 26, "#b9c1da"), (480, 8, 36, "#a9b6d1")):
        ground = dice.wave(WIDTH, level, 30, (2, 3))
        places = [x + dice.between(-8, 8) for x in range(38, WIDTH - 36, step) if (x + level * 3) % 540 < 410]
        canvas.add(fill(pines(dice, ground, places, size), colour))
        hill(canvas, ground, level - 30, "#e6e2ee", "#c5c9e2")
    ground = hill(canvas, dice.wave(WIDTH, 550, 20, (1, 3)), 520, "#eee9f1", "#cdd0e6")
    cabin = box(-58, -52, 132, 62, "#aaa0b4") + fill("M-58 10V-52L-20 -88 18 -52V10z", "#bdaeb8")
    cabin += stroke("M-56 -40H72M-56 -26H72M-56 -12H72", "#9c95ae", 2, 0.5) + box(30, -112, 15, 34, "#a6a2ba")
    cabin += fill("M-20 -92H50L86 -48H20z", "#f1edf4") + stroke("M-66 -48L-20 -90 22 -50", "#f5f1f6", 9)
    cabin += box(-31, -34, 21, 42, "#9c92aa", corner=3) + box(34, -36, 22, 19, "#f3dcb8", corner=3)
    cabin += fill("M40 -116C20 -150 70 -160 62 -192S96 -250 150 -248C104 -226 104 -210 92 -180S40 -146 40 -116z",
                  canvas.fade(-250, -116, "#f8f4f8", "#f8f4f8", (0.1, 0.85))) + oval(8, 12, 92, 10, "#ebe6f0")
    canvas.add(at(1040, ground(1040) + 8, cabin))
    for x, scale in ((60, 1.3), (140, 0.9), (215, 1.1), (560, 0.8), (620, 1), (915, 0.85), (1190, 1), (1460, 0.9),
                     (1545, 1.5)):
        canvas.put(x, ground(x) + 12 + scale * 16, 60, pine("#9eaec9"), scale)
    hill(canvas, dice.wave(WIDTH, 608, 16, (3, 4)), 590, "#f0ebf2", "#d5d6e9")


def kelp(dice: Dice, height: float, colour: str) -> str:
    sway = dice.wave(height, 0, 17, (1, 2))
    stem = [(sway(height * i / 9), -height * i / 9) for i in range(10)]
    leaves = "".join(trace("M{} {}q{} -4 {} -48q{} 16 {} 48z", x, y + 6, 28 * side, 26 * side, -24 * side, -26 * side)
                     for (x, y), side in zip(stem[1:], (1, -1) * 5))
    return stroke(smooth(stem), colour, 5) + fill(leaves, colour)


def coral(colour: str) -> str:
    return stroke("M0 8V-30Q-4 -56 4 -84M0 -16Q-34 -22 -36 -62M-28 -32Q-52 -34 -56 -50M0 -26Q32 -30 34 -70"
                  "M26 -42Q50 -42 54 -58M0 -52Q-16 -58 -18 -76M1 -60Q14 -62 18 -74", colour, 9)


def inkwell(canvas: Canvas, dice: Dice) -> None:
    for x, lean in ((260, 90), (420, 50), (930, 120), (1300, 70)):
        beam = straight([(x - 170, 10), (x - 170 + lean / 3, 10), (x + lean, 480), (x, 480)])
        canvas.add(fill(beam, canvas.fade(10, 420, "#5aa6b8", "#5aa6b8", (0, 0.08))))
    crag = ("M-210 440L-150 250 -112 226 -96 110Q-92 88 -70 84L-52 20Q-46 0 -22 0L14 6Q30 10 34 34L48 150 84 166"
            "Q100 172 104 196L120 280 170 310 220 440z")
    face = "M-22 0L-12 110 -44 150 -36 260 -90 440H-210L-150 250 -112 226 -96 110Q-92 88 -70 84L-52 20Q-46 0 -22 0z"
    rock = fill(crag, canvas.fade(0, 300, "#0e304b", "#12405a"))
    rock += fill(face, canvas.fade(0, 300, "#133c57", "#12405a"))
    for x, top, size in ((90, 130, 1.1), (300, 270, 0.8), (690, 170, 1), (540, 320, 0.7), (1430, 240, 0.9)):
        canvas.put(x, top, 220, rock, size)
    canvas.glow(1060, 390, 330, "#1f6076", 0.5)
    wreck = fill("M-190 -84H-120V-58H-10l14 22 12 -14 10 10 8 -18H130L200 -84Q180 10 110 30H-150Q-184 -10 -190 -84z",
                 "#0b2b45")
    wreck += stroke("M-70 -58V-250M-122 -205L-20 -212M-135 -140L-4 -146M70 -58V-170M36 -140L108 -132M190 -80L262 -118",
                    "#0b2b45", 7)
    wreck += fill("M-118 -203L-24 -210Q-14 -180 -28 -156L-44 -176 -58 -154 -80 -180 -104 -158z", "#123c56")
    wreck += stroke("M-70 -246Q-110 -140 -182 -84M70 -166Q150 -104 250 -112", "#0b2b45", 2)
    wreck += fill("".join(disc(x, -28, 6) for x in (-140, -100, -60, 70, 110)), "#1a5068")
    canvas.add(at(1060, 425, wreck, turn=9))
    far = hill(canvas, dice.wave(WIDTH, 450, 36, (2, 3, 6)), 410, "#0f3751", "#14465e")
    for x in (130, 190, 480, 540, 600, 1400, 1460):
        canvas.put(x, far(x) + 20, 60, kelp(dice, dice.between(190, 300), "#124758"), 0.75)
    near = dice.wave(WIDTH, 545, 26, (1, 3, 5))
    for x in (90, 330, 400, 760, 1240, 1310, 1560):
        size = dice.between(55, 105)
        canvas.put(x, near(x) - 8, 110, fill(blob(dice, size, size * 0.85), canvas.fade(-80, 10, "#1a4e64", "#0c2c45")))
    hill(canvas, near, 510, "#0d324b", "#123f57")
    for x in (30, 85, 270, 690, 850, 1350, 1520):
        canvas.put(x, 630, 60, kelp(dice, dice.between(210, 380), dice.pick(("#124c56", "#0f4350"))))
    for x in (190, 450, 540, 790, 990, 1140, 1440):
        canvas.put(x, dice.between(590, 615), 65, coral(dice.pick(("#33405f", "#3b4360", "#1c5265"))),
                   dice.between(0.6, 1.1), dice.between(-12, 12))
    hill(canvas, dice.wave(WIDTH, 606, 14, (3, 5, 8)), 580, "#0b2a42", "#0d3049")
    specks(canvas, [(dice.between(0, WIDTH), dice.between(420, 630)) for _ in range(50)], 4, "#4f9aa4", 0.22)
