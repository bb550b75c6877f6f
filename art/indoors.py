"""Paints the lands that are rooms."""

from motifs import arch, gear, rays
from svg import Canvas, Dice, at, box, disc, dot, fill, mix, oval, stroke, trace

BOTTLES = ("M-4 -46h8v14a17 17 0 0 1 6 32h-20a17 17 0 0 1 6 -32z", "M-4 -48h8v18L19 -4q1 4 -4 4h-30q-5 0 -4 -4L-4 -30z",
           "M-3 -58h6v16q7 3 7 10V0h-20v-32q0 -7 7 -10z", "M-10 -34h20v5q5 2 5 8V0h-30v-21q0 -6 5 -8z")


def books(dice: Dice, count: int, colours: tuple[str, ...]) -> str:
    shapes = ""
    for i in range(count):
        height, colour = dice.between(34, 54), dice.pick(colours)
        shapes += box(i * 14, -height, 12.5, height, colour, corner=2)
        shapes += box(i * 14, 8 - height, 12.5, 3, mix(colour, "#c8a878", 0.16))
    return shapes


def shelf(length: float, colour: str) -> str:
    return fill(trace("M0 0h{}v7h-18v22l-18 -22H36l-18 22V7H0z", length), colour)


def bench(length: float, colour: str) -> str:
    legs = trace("M16 0h13v120H16zM{} 0h13v120h-13zM16 10H{}v26H16z", length - 29, length - 16)
    return (fill(legs, mix(colour, "#140c10", 0.14)) + box(0, 0, length, 11, colour, corner=4)
            + fill(disc(length * 0.3, 23, 3) + disc(length * 0.7, 23, 3), mix(colour, "#c8a878", 0.14)))


def dial(radius: float, hour: float) -> str:
    face = dot(0, 0, 50, "#644529") + dot(0, 0, 42, "#7a5a3a") + stroke(rays(32, 37, 12), "#573b26", 2.5)
    return at(0, 0, face + at(0, 0, stroke("M0 -29V0L17 11", "#4b3221", 3.5), turn=hour * 30), radius / 50)


def tall_clock(hour: float) -> str:
    case = "M-54 0v-76l12 -12V-270l-12 -10V-372q24 -2 34 -20q20 -22 40 0q10 18 34 20V-280l-12 10V-88l12 12V0z"
    return (fill(case + disc(0, -410, 7), "#452d1e") + stroke("M-52 -368v86M-40 -266v176M-52 -74V0", "#5d4029", 4)
            + fill(arch(0, -256, 25, -104), "#38251a") + stroke("M0 -252L7 -146", "#63462b", 4)
            + dot(7, -138, 15, "#6b4c2d") + box(-34, -60, 68, 42, "#3e281b", corner=5) + at(0, -328, dial(43, hour)))


def clockwork(canvas: Canvas, dice: Dice) -> None:
    for x, y, radius, teeth in ((380, 350, 240, 26), (692, 490, 122, 13), (1230, 400, 200, 22), (1470, 255, 98, 11)):
        canvas.put(x, y, radius, fill(gear(radius, teeth, 6), "#7d5835", 0.2), turn=dice.between(0, 60))
    pipes = "M110 650V190q0 -40 40 -40h50q40 0 40 40V650M860 650V270q0 -40 40 -40h160q40 0 40 40V650"
    canvas.add(stroke(pipes, "#523725", 17), at(-4, -3, stroke(pipes, "#5e412a", 4)))
    for x, y in ((110, 230), (240, 230), (110, 420), (860, 310), (1100, 310), (860, 470)):
        canvas.add(box(x - 13, y, 26, 11, "#583c27", corner=3))
    canvas.add(at(980, 230, dial(26, 2)), box(0, 430, 1600, 210, canvas.fade(430, 640, "#5a3d28", "#5a3d28", (0, 0.9))))
    spines = ("#5e3c2a", "#5b452c", "#4f402e", "#66472c")
    for x, y, hour in ((545, 300, 1), (890, 400, 7), (1330, 400, 4)):
        mantel = fill("M-42 0q14 -8 14 -32a28 28 0 0 1 56 0q0 24 14 32z", "#382418") + at(0, -32, dial(21, hour))
        canvas.add(at(x, y, shelf(185, "#553a26") + at(8, 0, books(dice, 5, spines)) + at(134, 0, mantel)))
    canvas.add(at(150, 640, tall_clock(10)), at(790, 640, tall_clock(3), 1.15), at(1215, 640, tall_clock(6), 0.85))
    for x, length in ((270, 400), (890, 250), (1310, 260)):
        canvas.add(at(x, 535, bench(length, "#4b3221")))
        canvas.put(x + 90, 602, 50, fill(gear(44, 10), "#47301f"), turn=x)
        canvas.add(box(x + length - 110, 598, 64, 42, "#4a3221", corner=4))
    for x, radius in ((560, 38), (612, 22), (950, 30), (1520, 27)):
        canvas.put(x, 536 - radius, radius, fill(gear(radius, 10, 4), "#735232"), turn=x)
    canvas.add(at(1020, 535, books(dice, 6, spines)), stroke("M462 533h36M462 477h36", "#422b1d", 5),
               fill("M466 479h28q0 18 -11 26q11 8 11 26h-28q0 -18 11 -26q-11 -8 -11 -26z", "#7a5a3a"))
    lamp = stroke("M-16 -2h32M0 -2L-22 -62 22 -112", "#3e291c", 6) + oval(38, -88, 11, 8, "#b98c52")
    lamp += fill("M8 -84Q6 -120 32 -120Q52 -120 68 -98z", "#3e291c")
    for x in (330, 1370):
        canvas.add(at(x, 535, lamp))
        canvas.glow(x + 44, 470, 165, "#f0b060", 0.22)


def bottles(canvas: Canvas, dice: Dice, left: float, y: float, count: int) -> None:
    for i in range(count):
        x, colour = left + i * 44 + dice.between(-4, 4), dice.pick(("#5f9c86", "#a0628f", "#a88660", "#7c6cb4"))
        canvas.glow(x, y - 16, 44, colour, 0.2)
        canvas.add(at(x, y, fill(dice.pick(BOTTLES), canvas.fade(-40, 0, colour, colour, (0.16, 0.46)))
                      + stroke("M-6 -20v10", "#d8c8f0", 2.4, 0.16), dice.between(0.8, 1.05)))


def alchemy(canvas: Canvas, dice: Dice) -> None:
    vaults = "".join(arch(x, 150, 160, 640) for x in range(200, 1600, 400))
    for x in range(200, 1600, 400):
        canvas.add(fill(arch(x, 150, 160, 640), canvas.fade(150, 640, "#171126", "#2c2042", (0.55, 0.7))))
    canvas.add(fill("M-9 20H1609V640H-9z" + vaults, canvas.fade(20, 330, "#3c2e55", "#3c2e55", (0, 0.85))))
    for x in range(200, 1600, 400):
        stones = "".join(at(0, 0, fill("M-20 -160L-24 -194Q0 -198 24 -194L20 -160Q0 -163 -20 -160z", "#4a3a66",
                                       dice.between(0.3, 0.55)), turn=turn) for turn in range(-80, 81, 16))
        canvas.add(at(x, 310, stones))
        pier = box(-47, 0, 94, 15, "#43345e", corner=5) + box(14, 15, 26, 320, "#33264a", 0.6)
        pier += stroke("".join(trace("M-38 {}h76", y) for y in range(70, 330, 56)), "#2f2345", 2, 0.6)
        canvas.put(x + 200, 308, 50, pier)
    spines = ("#46305a", "#383460", "#4e3454", "#363a56")
    for x, y in ((200, 320), (200, 430), (1000, 300), (1000, 410), (1400, 420)):
        canvas.add(at(x - 145, y, shelf(290, "#392a4e")))
        side = 1 if y % 200 < 100 else -1
        canvas.add(at(x - 42 + side * 90, y, books(dice, 6, spines)))
        bottles(canvas, dice, x - 66 - side * 48, y, 4)
    canvas.add(fill(arch(1400, 205, 44, 320), "#3b3763"), stroke("M1400 206V319M1357 268h86", "#241b39", 5),
               fill("M1380 226a15 15 0 1 0 14 22a13 13 0 0 1 -14 -22z", "#8983ab", 0.7))
    for x, drop in ((530, 60), (585, 96), (660, 70)):
        herbs = fill("M0 0q-22 24 -14 46l8 -12 6 20 6 -20 8 12q8 -22 -14 -46z", "#33384c")
        canvas.add(stroke(trace("M{} 166v{}", x, drop), "#3c2e55", 2), at(x, 164 + drop, herbs))
    still = fill("M-14 -140h28v30a56 54 0 1 1 -28 0z" + disc(0, -152, 25), "#503852")
    still += stroke("M10 -166Q100 -190 118 -120q30 8 0 16t0 16t0 16t0 16v14", "#503852", 7)
    still += stroke("M-40 -66q4 -24 24 -32", "#694b62", 6) + stroke("M-36 -14l-12 34M36 -14l12 34", "#2a1f3e", 7)
    canvas.add(at(545, 525, still + fill("M-12 20q-4 -12 12 -24q16 12 12 24z", "#a8745c", 0.7)))
    canvas.glow(545, 530, 90, "#d88c58", 0.17)
    for x, length in ((440, 320), (60, 270), (1270, 270)):
        canvas.add(at(x, 545, bench(length, "#3f2f55")))
    bottles(canvas, dice, 664, 545, 2)
    bottles(canvas, dice, 1420, 545, 3)
    canvas.add(at(90, 545, books(dice, 7, spines)))
    for x, height in ((250, 34), (276, 22), (1320, 38)):
        canvas.glow(x, 535 - height, 70, "#e0a060", 0.16)
        canvas.add(box(x - 5, 545 - height, 10, height, "#6c5872", corner=2), oval(x, 536 - height, 3, 7, "#b99468"))
    canvas.add(oval(1000, 602, 62, 46, "#261c3a"), box(940, 556, 120, 13, "#30244a", corner=6))
    canvas.glow(1000, 546, 90, "#5f9c86", 0.2)
