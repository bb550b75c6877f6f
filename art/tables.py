"""Paints the surfaces, seen from above, on which a tray lies."""

from motifs import blob, boards, gear, rays, specks, star
from svg import BLACK, WHITE, Canvas, Dice, at, box, disc, dot, fill, mix, oval, polar, smooth, straight, stroke, trace

SIDE = 1024
LEAF = "M-40 0Q-8 -34 42 0Q-8 34 -40 0z"


def lay(canvas: Canvas, x: float, y: float, turn: float, outline: str, colour: str, marks: str = "",
        scale: float = 1, reach: float = 70) -> None:
    """Lays a thing down, with a soft shadow that falls to the lower right however it is turned."""
    shadow = stroke(outline, BLACK, 7, 0.07) + fill(outline, BLACK, 0.17)
    canvas.put(x + 3, y + 5, reach, shadow, scale, turn)
    canvas.put(x, y, reach, fill(outline, colour) + marks, scale, turn)


def planks(canvas: Canvas, dice: Dice, colour: str, count: int, strength: float, dark: str = "#1c0c02") -> None:
    canvas.add(box(0, 0, SIDE, SIDE, colour))
    boards(canvas, dice, count, strength, dark)


def weave(canvas: Canvas, step: int, colour: str, opacity: float) -> None:
    for line in ("M{} 0h2v1024h-2z", "M0 {}h1024v2H0z"):
        canvas.add(fill("".join(trace(line, i) for i in range(2, SIDE, step)), colour, opacity))


def writing(dice: Dice, left: float, top: float, words: int, lines: int) -> str:
    """Traces loops that pass for a line of script."""
    strokes = ("q3 -8 5 0", "q2 5 5 0", "c7 -14 -3 -14 5 0", "q3 -6 5 0")
    return "".join(trace("M{} {}", left, top + line * 19) + "m7 0".join(
        "".join(dice.pick(strokes) for _ in range(dice.pick((3, 4, 5)))) for _ in range(words))
        for line in range(lines))


def waterworks(canvas: Canvas, dice: Dice) -> None:
    canvas.add(box(0, 0, SIDE, SIDE, "#efe9d0"))
    for start in range(32, SIDE, 128):
        canvas.add(box(start, 0, 64, SIDE, "#8fae84", 0.36), box(0, start, SIDE, 64, "#8fae84", 0.36))
    weave(canvas, 8, WHITE, 0.11)
    for x, y in ((130, 420), (185, 455), (560, 90), (900, 640), (420, 930), (690, 560)):
        veins = stroke("M-52 2L30 0M-20 0l14 -11M-20 0l14 11M2 0l12 -8M2 0l12 8", "#64884f", 2)
        lay(canvas, x, y, dice.between(0, 360), LEAF, dice.pick(("#84a862", "#9cb468")), veins, dice.between(0.8, 1.1))
    petals = "".join(trace("M0 0Q{} {} {} {}Q{} {} 0 0z", *polar(35, a - 20), *polar(35, a), *polar(35, a + 20))
                     for a in range(0, 360, 36))
    for x, y in ((110, 130), (172, 96), (930, 260), (640, 900), (90, 780), (420, 480)):
        lay(canvas, x, y, x, petals, "#fffdf6", dot(0, 0, 9, "#e2b94e") + dot(-1, -1, 6, "#f0d070"),
            dice.between(0.75, 1.05))
    spoon = "M-40 -5C-60 -34 -120 -30 -120 0S-60 34 -40 5L100 11a11 11 0 0 0 0 -22z"
    shine = oval(-83, 0, 29, 17, "#a9b1b2") + oval(-86, 4, 21, 10, "#c9cfce") + stroke("M-20 -1L100 -4", WHITE, 3, 0.6)
    lay(canvas, 890, 880, -58, spoon, "#c6cbca", shine, reach=130)


def gatehouse(canvas: Canvas, dice: Dice) -> None:
    planks(canvas, dice, "#553a27", 6, 0.75)
    scrap = "M-120 -84L-40 -90 -28 -78 -14 -90 116 -82 122 -10 104 6 118 28 96 52 100 80 20 88 -60 80 -116 88 -124 10z"
    chart = fill("M-92 -30Q-70 -74 -20 -52T60 -48Q96 -20 62 14T-10 52Q-50 70 -62 26T-92 -30z", "#b0a070")
    chart += stroke("M-50 -14l12 -20 12 20M-30 -20l10 -14 14 22", "#7a6040", 2.4) + box(-2, -84, 3, 168, BLACK, 0.07)
    chart += stroke("M-40 34l8 -4m8 -3l8 -2m8 0l8 1m8 -2l6 -5m4 -7l4 -7M38 -26l14 14m0 -14l-14 14", "#96503c", 3)
    lay(canvas, 170, 190, -14, scrap, "#cbb283", chart + at(-94, 56, fill(star(20), "#7a6040")), reach=165)
    key = disc(-70, 0, 30) + disc(-70, 0, 17, hole=True) + "M-44 -6H96V6H90V38H78V26H68V38H56V6H-44zM-34 -11h9v22h-9z"
    lay(canvas, 850, 720, 62, key, "#6f7076", stroke("M-20 -2H92M-93 -4a23 23 0 0 1 26 -19", "#9c9da2", 3), reach=115)
    face = stroke(disc(0, 0, 17), "#96732f", 2) + fill("M-9 7L-11 -6 -4 -1 0 -9 4 -1 11 -6 9 7z", "#dcbc6c")
    for x, y in ((850, 170), (888, 204), (838, 232), (300, 880), (90, 640), (342, 906), (560, 500)):
        lay(canvas, x, y, dice.between(-60, 60), disc(0, 0, 22), "#bb9646", face)


def clockwork(canvas: Canvas, dice: Dice) -> None:
    planks(canvas, dice, "#74502f", 4, 0.6)
    for x, y in dice.scatter(SIDE, 3):
        canvas.put(x, y, 50, stroke("M-40 0L36 5M-20 11L22 11", "#f0d0a0", 1.4, 0.13), turn=dice.between(0, 180))
    canvas.add(stroke(disc(620, 130, 50), "#2c1808", 6, 0.1))
    for x, y, radius, colour in ((130, 150, 62, "#b8914a"), (214, 196, 36, "#9c9a94"), (900, 420, 46, "#b07848"),
                                 (420, 900, 50, "#b8914a"), (90, 660, 28, "#b8914a")):
        hub = stroke(disc(0, 0, radius * 0.17), mix(colour, "#fff0d0", 0.35), 3)
        lay(canvas, x, y, x, gear(radius, int(radius / 6) + 4, 4), colour, hub)
    for x, y in ((860, 130), (905, 165), (150, 860), (660, 930), (540, 480)):
        lay(canvas, x, y, dice.between(0, 360), "M-16 -10V-4H16L24 0 16 4H-16V10Q-25 8 -25 0T-16 -10z", "#a5a39c",
            stroke("M-8 -4l3 8m3 -8l3 8m3 -8l3 8m3 -8l3 8M-24 0h4", "#66625c", 1.5))
    handle = box(-130, -17, 108, 34, "#8e4632", corner=15) + box(-28, -11, 20, 22, "#bb9850", corner=3)
    handle += stroke("M-116 -8h76M-4 -1H100", WHITE, 3, 0.22) + stroke("M-116 7h76", BLACK, 4, 0.16)
    screwdriver = "M-114 -16H-36L-10 -4H100L110 -8 130 -5V5L110 8 100 4H-10L-36 16H-114a16 16 0 0 1 0 -32z"
    lay(canvas, 870, 790, -62, screwdriver, "#a5a39c", handle, reach=140)


def alchemy(canvas: Canvas, dice: Dice) -> None:
    canvas.add(box(0, 0, SIDE, SIDE, "#3a2542"))
    for x, y in dice.scatter(SIDE, 2):
        canvas.glow(x, y, 330, "#5c3a66", 0.4)
    weave(canvas, 8, BLACK, 0.07)
    gold = "#c8a868"
    for x, y, size in ((220, 230, 1), (790, 760, 0.85)):
        rings = "".join(disc(0, 0, radius) for radius in (170, 150, 96)) + disc(26, 14, 112) + rays(150, 170, 36)
        canvas.put(x, y, 175, stroke(rings + rays(40, 150, 12), gold, 1.8, 0.28) + fill(star(34, 8, 0.4), gold, 0.35),
                   size, 11)
    for x, y in ((640, 130), (150, 640), (900, 400), (440, 880), (520, 500)):
        stars = [(i * 36 - 72.0, dice.between(-40, 40)) for i in range(5)]
        figure = stroke(straight(stars), gold, 1.5, 0.3) + "".join(at(*p, fill(star(9), gold, 0.55)) for p in stars)
        canvas.put(x, y, 95, figure, turn=dice.between(0, 180))
    specks(canvas, dice.scatter(SIDE, 8), 3, gold, 0.3)
    leaves = "M-80 -1.5H60v3H-80z" + "".join(
        trace("M{} 0q2 -26 30 -30q-2 24 -30 30zm12 0q28 6 30 30q-28 -4 -30 -30z", x) for x in range(-56, 50, 26))
    for x, y, turn in ((900, 130, 130), (130, 880, -40), (176, 910, -12)):
        lay(canvas, x, y, turn, leaves, dice.pick(("#667f60", "#758a68")), reach=110)
    for x, y in ((470, 90), (80, 470), (950, 950)):
        wax = blob(dice, 46, 44, 11, 0.6) + disc(52, 22, 6) + disc(-34, 48, 4)
        stub = dot(3, 4, 24, BLACK, 0.16) + dot(0, 0, 23, "#d9c8a6") + dot(0, 0, 15, "#c4ae8a")
        lay(canvas, x, y, 0, wax, "#b9a48c", stub + stroke("M0 0l4 -4", "#34242c", 3))


def frost(canvas: Canvas, dice: Dice) -> None:
    planks(canvas, dice, "#bdbcc6", 6, 0.7, "#34384e")
    # Powder thins out around each drift, and lodges in the gaps between the boards.
    lodged = "".join(trace("M{} {}q70 -16 150 -4t130 4q-120 14 -280 0z", dice.between(0, 740), (row + 1) * SIDE / 6 - 3)
                     for row in range(5))
    canvas.add(fill(lodged, "#eceef6", 0.85))
    for x, y in ((250, 250), (770, 520), (330, 770)):
        canvas.glow(x, y, 260, "#f6f7fc", 0.5)
        drift = "".join(fill(blob(dice, 250 - i * 26, 140 - i * 15, 14), "#f3f5fb", 0.2 + i * 0.13) for i in range(5))
        tracks = "".join(trace("M{} {}h17m-2 -7l-10 7 10 7", i * 36 - 100, i % 2 * 22 - 11) for i in range(6))
        canvas.put(x, y, 250, drift + stroke(tracks, "#aab4d2", 2.4, 0.7), turn=dice.between(-35, 25))
    specks(canvas, dice.scatter(SIDE, 7), 4, WHITE, 0.55)
    needles = "".join(trace("M{} -22L{} 0 {} 22", x + 20, x, x + 20) for x in range(-56, 62, 11)) + "M60 0h24"
    for x, y, turn in ((120, 520, 60), (150, 545, 10), (880, 210, 150), (520, 930, -20)):
        canvas.put(x + 3, y + 5, 95, stroke(needles, "#34384e", 6, 0.13), turn=turn)
        canvas.put(x, y, 95, stroke(needles, "#5c8272", 3) + stroke("M-80 0H58", "#7c6654", 4), turn=turn)
    mitten = "M-36 50C-50 0 -52 -84 0 -84C36 -84 42 -44 40 -14C62 -44 88 -22 66 8Q52 28 36 50V84H-36z"
    knit = box(-40, 48, 80, 38, "#eee6dc", corner=9) + at(-3, -30, stroke(rays(0, 19, 8), "#eee6dc", 4))
    knit += stroke("M-26 56v22m13 0v-22m13 0v22m13 0v-22m13 0v22", "#d0c4bc", 3)
    knit += stroke(straight((x, 18 + x % 20) for x in range(-40, 41, 10)), "#eee6dc", 3.5)
    lay(canvas, 860, 830, 28, mitten, "#b4605e", knit, reach=115)


def inkwell(canvas: Canvas, dice: Dice) -> None:
    planks(canvas, dice, "#1f3350", 4, 0.5, "#030814")
    letter = stroke(writing(dice, -76, -92, 2, 1) + writing(dice, -76, -58, 5, 6), "#3c4c70", 1.4, 0.75)
    letter += box(-96, 2, 192, 2, BLACK, 0.06) + at(52, 88, fill(blob(dice, 25, 25, 12, 0.85), "#8e4448"))
    letter += at(52, 88, stroke(disc(0, 0, 14), "#6e3038", 2) + fill(star(9, 5, 0.45), "#6e3038"))
    lay(canvas, 180, 220, -13, "M-96 -126H96V126H-96z", "#b9b6a8", letter, reach=170)
    quill = "M-160 0L-80 -3Q-60 -30 0 -33L16 -20 14 -34Q110 -38 170 -14Q120 18 56 22L44 10 42 23Q-50 28 -80 3z"
    barbs = "".join(trace("M{} -24L{} -3 {} 15", x + 24, x, x + 22) for x in range(-50, 100, 18))
    vane = stroke(barbs, "#98a2b2", 1.3) + stroke(smooth([(-140, 0), (0, 0), (90, -6), (160, -13)]), "#e0dfd8", 3)
    lay(canvas, 850, 740, -58, quill, "#bcc3cc", vane + fill("M-164 0l28 -3v6z", "#0a1024"), reach=185)
    for x, y, size in ((745, 915, 1), (560, 110, 0.7), (110, 690, 0.9), (330, 900, 0.5), (520, 540, 0.6)):
        drops = "".join(disc(*polar(dice.between(40, 60), dice.between(0, 360)), dice.between(2, 6)) for _ in range(5))
        canvas.put(x, y, 70, fill(blob(dice, 42, 40, 14, 0.45) + drops, "#0b132c", 0.85), size)
    lid = dot(0, 0, 31, "#9c8654") + dot(0, 0, 23, "#080e22") + stroke("M-15 -4a16 16 0 0 1 11 -11", "#7890b8", 3)
    lay(canvas, 890, 230, 12, "M-30 -46H30L46 -30V30L30 46H-30L-46 30V-30z", "#365078",
        stroke("M-41 26V-28L-28 -41H26", WHITE, 3, 0.2) + lid)
