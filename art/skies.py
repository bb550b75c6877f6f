"""Paints the faint things that hang behind each land."""

from motifs import course, gear, rays, star, tint
from svg import BLACK, Canvas, Dice, at, box, disc, dot, fill, stroke

SIDE = 1024


def waterworks(canvas: Canvas, dice: Dice) -> None:
    clouds = ("M-120 30a26 26 0 0 1 4 -52a40 40 0 0 1 56 -26a54 54 0 0 1 102 6a34 34 0 0 1 48 26a24 24 0 0 1 22 46z",
              "M-110 30a22 22 0 0 1 8 -42a32 32 0 0 1 50 -18a44 44 0 0 1 82 -4a30 30 0 0 1 44 20a23 23 0 0 1 14 44z")
    paint = canvas.fade(-50, 32, "#fffef6", "#fffef6", (0.75, 0.14))
    for i, (x, y, size) in enumerate(((170, 130, 1.05), (690, 250, 0.6), (900, 470, 1), (390, 560, 0.7),
                                      (90, 790, 0.55), (640, 880, 0.95))):
        canvas.put(x, y, 170, fill(clouds[i % 2], paint) + at(70, 22, fill(clouds[1 - i % 2], paint, 0.5), 0.6), size)


def gatehouse(canvas: Canvas, dice: Dice) -> None:
    paint = canvas.fade(-24, 14, "#ffeed6", "#fbd2b8", (0.5, 0.16))
    wisp = "M-240 8Q-150 -8 -90 -8Q-50 -30 10 -18Q60 -24 100 -8Q180 -6 250 6Q20 20 -240 8z"
    for row in range(6):
        cloud = fill(wisp, paint) + at(dice.between(-110, 110), 26, fill(wisp, paint, 0.7), 0.6)
        canvas.put((row * 410 + 150) % SIDE, row * 170 + dice.between(40, 110), 270, cloud, dice.between(0.6, 1.15))
    bird = fill("M-14 -3Q-6 -9 0 0Q6 -10 14 -5Q6 -5 0 4Q-6 -4 -14 -3z", "#7c6688", 0.4)
    for x, y in ((610, 170), (650, 150), (678, 186), (230, 650), (270, 672)):
        canvas.put(x, y, 16, bird, dice.between(0.7, 1.1), dice.between(-18, 18))


def clockwork(canvas: Canvas, dice: Dice) -> None:
    for x in range(0, SIDE, 128):
        canvas.add(box(x, 0, 128, SIDE, *tint(dice.between(-0.06, 0.012))), box(x + 125, 0, 3, SIDE, BLACK, 0.13))
        joint = box(-63, 0, 124, 2.5, BLACK, 0.12) + fill(disc(-36, 14, 2.5) + disc(36, 14, 2.5), BLACK, 0.16)
        canvas.put(x + 64, dice.between(0, SIDE), 64, joint)
        for _ in range(3):
            canvas.put(x + dice.between(18, 110), dice.between(0, SIDE), 170,
                       fill("M0 -170Q12 -60 2 20T0 170Q-10 80 -2 0T0 -170z", BLACK, 0.07))
    for x, y, radius, teeth in ((250, 260, 200, 22), (514, 395, 110, 12), (800, 790, 170, 18)):
        canvas.put(x, y, radius, fill(gear(radius, teeth), "#b07c46", 0.055), turn=dice.between(0, 60))


def alchemy(canvas: Canvas, dice: Dice) -> None:
    for row in range(16):
        for middle, length in course(dice, SIDE, 8, 0.3):
            if dice.between(0, 1) < 0.7:
                colour = dice.pick(("#a890d8", "#a890d8", BLACK))
                block = box(3 - length / 2, -29, length - 6, 58, colour, dice.between(0.015, 0.05), 10)
                canvas.put(middle, row * 64 + 32, length / 2, block)
    signs = (disc(0, 0, 62) + disc(0, 0, 52) + disc(0, 0, 26) + "M0 -52L45 26H-45z", "M0 -28L28 22H-28zM-26 -4h52",
             disc(0, -8, 15) + "M0 7v28M-11 22h22M-14 -36q14 24 28 0", disc(0, 0, 17) + rays(24, 33, 10),
             "M8 -28a29 29 0 1 0 18 42a25 25 0 0 1 -18 -42z", star(28, 5, 0.42))
    for sign, (x, y) in zip(signs, ((260, 210), (760, 120), (560, 450), (900, 660), (150, 700), (520, 900))):
        canvas.put(x, y, 66, stroke(sign, "#cfc0ee", 2.6, 0.11), turn=dice.between(-14, 14))


def frost(canvas: Canvas, dice: Dice) -> None:
    flake = rays(0, 12, 6)
    twigs = "".join(at(0, 0, stroke("M11 -4L7 0 11 4", "#fff", 1.2, 0.4), turn=turn) for turn in range(0, 360, 60))
    for x, y in dice.scatter(SIDE, 3):
        canvas.put(x, y, 14, stroke(flake, "#fff", 1.4, 0.45) + twigs, dice.between(0.7, 1.2), dice.between(0, 60))
    for x, y in dice.scatter(SIDE, 8):
        canvas.put(x, y, 4, dot(0, 0, dice.between(1.4, 3.4), "#fff", dice.between(0.22, 0.5)))


def inkwell(canvas: Canvas, dice: Dice) -> None:
    fish = fill("M16 0Q4 -10 -10 -1L-18 -7 -16 0 -18 7 -10 1Q4 10 16 0z", "#6cb0c8", 0.12)
    for across, down, turn in ((240, 220, -12), (760, 520, 190), (330, 830, 8)):
        shoal = "".join(at(i * 19 - 125 + dice.between(-6, 6), (i % 3 - 1) * dice.between(18, 42), fish,
                           dice.between(0.6, 1.05), dice.between(-9, 9)) for i in range(13))
        canvas.put(across, down, 170, shoal, turn=turn)
    for x, y in dice.scatter(SIDE, 2):
        bubbles = "".join(disc(dice.between(-12, 12), 60 - i * 28, 2 + i * 0.9) for i in range(5))
        canvas.put(x, y, 70, stroke(bubbles, "#8cc8dc", 1.4, 0.15))
    for x, y in dice.scatter(SIDE, 7):
        canvas.put(x, y, 3, dot(0, 0, dice.between(1, 2.2), "#8cc8dc", 0.15))
