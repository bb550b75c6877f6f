"""An imported drawing's walls, beside the picture that librsvg or Chromium makes of it."""

import json
import math
import os
import subprocess
import unittest

from support.pictures import differences, draw_svg, draw_walls, ink_in
from support.program import FolderTestCase

SIDE = 160
BAR = '<rect x="20" y="30" width="40" height="10" {}/>'
BLOCK = '<rect x="20" y="20" width="40" height="30" {}/>'
PEN = 'fill="none" stroke="black" stroke-width="8"'
TWO = ('<g id="g"><rect x="5" y="5" width="9" height="9" class="4a b"/>'
       '<circle cx="40" cy="40" r="9" data-x="one-two"/></g>')
SCRIBBLE = " ".join(f"{40 + 25 * math.sin(i * 0.9) * math.cos(i * 0.013):.2f},{40 + 20 * math.sin(i * 0.37):.2f}"
                    for i in range(900))

# librsvg draws these as a browser does.
DRAWINGS = [
    '<ellipse cx="40" cy="30" ry="12"/>',
    BAR.format('style="transform:rotate(0.3rad)"'),
    BAR.format('transform="skewY(20)translate(5-10)"'),
    f'<path d="M40 40h0M20 20z" {PEN} stroke-linecap="round"/>',
    f'<path d="M10 70L20 20L30 70M40 70L55 30L70 70" {PEN}/>',
    f'<path d="M10 70L20 40L30 70" {PEN} stroke-miterlimit="1.5"/>'
    f'<path d="M45 20H70V50" {PEN} stroke-linejoin="bevel"/>',
    f'<path d="M10 60C10 0 70 0 70 60" {PEN} stroke-linecap="square"/>',
    f'<polyline fill="none" stroke="black" stroke-width="3" stroke-linejoin="round" points="{SCRIBBLE}"/>',
    '<svg x="10" y="20" width="20" height="20" viewBox="0 0 10 10"><rect y="4" width="25" height="2"/></svg>',
    '<svg x="10" y="20" width="20" height="20" overflow="visible"><rect width="50" height="5"/></svg>',
    '<mask id="m"><rect width="80" height="80" fill="hsl(0,0%,100%)"/><circle cx="40" cy="35" r="9" fill="rgb(0,0,0)"/>'
    '<path d="M0 25H80" stroke="black" stroke-width="3"/></mask>' + BLOCK.format('mask="url(#m)"'),
    '<mask id="m" maskContentUnits="objectBoundingBox" x="0.25"><rect width="1" height=".5" fill="snow"/></mask>'
    + BLOCK.format('mask="url(#m)"'),
    '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".5"/></clipPath>'
    + BLOCK.format('clip-path="url(#c)"'),
    '<style>.a{display:none!important}</style>' + BAR.format('class="a" style="display:inline"') + '<circle r="20"/>',
    r'<style>.\34 a{fill:none;stroke:#000;stroke-width:4}</style>' + TWO,
    '<style>svg > rect, #g > :first-child{fill:none} /* } */ svg > circle{display:none}</style>' + TWO,
    '<style>rect + [data-x|="one"]{fill:none}</style>' + TWO,
    '<style>g :not(.b){visibility:hidden} @media print{rect{display:none}}</style>' + TWO,
    '<style>#g *:nth-child(2n){fill:transparent} circle{fill:red}</style>' + TWO,
    '<g color="transparent">' + BAR.format('fill="currentColor"') + '</g><circle r="20" fill="#0000"/><circle r="9"/>',
    '<g font-size="5"><rect x="2em" y="2em" width="8em" height="4em"/></g>',
]

# librsvg does not know these, or draws them unlike a browser, so each has a plain drawing of what it means.
WITH_MEANINGS = [
    ('<symbol id="s" viewBox="0 0 2 2"><circle r="2"/></symbol><use href="#s" x="20" y="20" width="30" height="30"/>',
     '<path d="M20 20H50A30 30 0 0 1 20 50"/>'),
    ('<clipPath id="c" clipPathUnits="objectBoundingBox"><rect width=".5" height=".5"/></clipPath>'
     '<g clip-path="url(#c)" transform="rotate(10)">' + BLOCK.format("") + '<circle cx="65" cy="55" r="5"/></g>',
     '<rect x="20" y="20" width="25" height="20" transform="rotate(10)"/>'),
    ('<clipPath id="a"><rect width="40" height="80"/></clipPath><clipPath id="b" transform="translate(0 5)">'
     '<circle cx="40" cy="30" r="15" clip-path="url(#a)"/></clipPath>' + BLOCK.format('clip-path="url(#b)"'),
     '<path d="M40 20a15 15 0 0 0 0 30"/>'),
    (BLOCK.format('style="clip-path:circle(10px)"'), '<circle cx="40" cy="35" r="10"/>'),
    (BLOCK.format('style="clip-path:ellipse(50% 10px at left center) fill-box"'),
     '<path d="M20 25a20 10 0 0 1 0 20"/>'),
    (BLOCK.format('style="clip-path:inset(10px 25% round 3px)"'),
     '<rect x="30" y="30" width="20" height="10" rx="3"/>'),
    (BLOCK.format('style="clip-path:polygon(0 0, 100% 0, 50% 100%)"'), '<path d="M20 20H60L40 50"/>'),
    (BLOCK.format('style="clip-path:circle(20px at 20px 20px) view-box"'), '<path d="M20 20H40A20 20 0 0 1 20 40"/>'),
    (BAR.format('transform="rotate(90)" style="transform-box:fill-box;transform-origin:50% 50%"'),
     '<rect x="35" y="15" width="10" height="40"/>'),
    (BAR.format('style="transform:scaleY(2) translateX(10%);transform-origin:center"'),
     '<rect x="28" y="20" width="40" height="20"/>'),
    (BAR.format('style="rotate:.25turn;translate:80px 0"'), '<rect x="40" y="20" width="10" height="40"/>'),
    ('<style>:root{--w:4px;--ink:var(--none,black)} g{--w:5px}</style>'
     '<g><path d="M10 40H70" style="stroke:var(--ink);stroke-width:calc(2 * var(--w) + 2px)"/></g>',
     '<rect x="10" y="34" width="60" height="12"/>'),
    ('<style>path{d:path("M10 10H50V50Z")}</style><path d="M0 0H9V9Z"/>', '<path d="M10 10H50V50Z"/>'),
    (f'<path d="M40 40h0" {PEN} stroke-linecap="square"/><path d="M20 20h0" {PEN}/>',
     '<rect x="36" y="36" width="8" height="8"/>'),
]


def page(shapes):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 80">{shapes}</svg>'


class ImportTestCase(FolderTestCase):
    def level_from(self, shapes):
        """A drain across the page keeps it from being cropped."""
        (self.folder / "a.svg").write_text(page(f'{shapes}<line id="drain" x2="80" y2="80" stroke="red"/>'))
        self.warnings = "\n".join(line for line in self.slosh("import", "a.svg", "--width", "8").stderr.splitlines()
                                  if line.startswith("a.svg"))
        return json.loads((self.folder / "a.json").read_text())

    def expect_picture(self, shapes, ink):
        with self.subTest(shapes[:200]):
            self.assertGreater(len(ink), 50)
            self.assertEqual(differences(draw_walls(self.level_from(shapes), SIDE), ink)[:5], [])
            self.assertEqual(self.warnings, "")


class ImportBesideLibrsvg(ImportTestCase):
    def test_the_walls_are_what_is_drawn(self):
        for shapes, meaning in [*zip(DRAWINGS, DRAWINGS), *WITH_MEANINGS]:
            self.expect_picture(shapes, draw_svg(page(meaning), SIDE))

    def test_what_is_passed_over_is_named(self):
        for shapes, word in [
            (BAR.format('filter="url(#f)"'), "filter"), (BAR.format('style="transform:rotateX(9deg)"'), "rotateX"),
            (BAR.format('style="transform:rotate(9)"'), "rotate"), (BAR.format('style="fill:var(--lost)"'), "--lost"),
            (BAR.format('style="--a:var(--a);fill:var(--a)"'), "--a"), (BAR.format('rx="2vw"'), "2vw"),
            (BAR.format('clip-path="url(other.svg#c)"'), "other.svg"), (BAR.format('fill="lab(1 2 3)"'), "lab"),
            ("<style>g:has(a){display:none}</style>" + TWO, ":has"),
            ('<style>@import "a.css";</style>' + TWO, "@import"),
            ("<style>@media (min-width:9px){g{fill:none}}</style>" + TWO, "min-width"),
            ('<circle r="9"><animate attributeName="r" to="5"/></circle>', "animate"),
            ('<mask id="m"><rect width="80" height="80" fill="#999"/></mask>' + BAR.format('mask="url(#m)"'), "grey"),
            ('<pattern id="p"/>' + BAR.format('fill="url(#p)"'), "pattern"),
        ]:
            with self.subTest(shapes):
                self.level_from(shapes)
                self.assertIn(word, self.warnings)

    def test_fills_become_colours_and_names_may_be_titles(self):
        level = self.level_from(
            '<title>Pool party</title><linearGradient id="l"><stop stop-color="#f00"/><stop stop-color="blue"/>'
            '</linearGradient><rect width="9" height="9" fill="sienna"/><rect x="20" width="9" height="9"/>'
            '<rect x="40" width="9" height="9" fill="url(#l)"/>'
            '<g id="g7"><title>Bodies</title><circle cx="9" cy="40" r="3" fill="rgb(100% 0% 0% / 50%)"/></g>'
            '<g id="oil_x0020_pool"><rect x="30" y="30" width="9" height="9" fill="green"/></g>'
            '<g id="decor"><rect id="brick-wall" width="80" height="80" fill="#123" opacity=".5"/>'
            '<circle cx="9" cy="9" r="4" fill="gold" stroke="black"/></g>')
        self.assertEqual([wall.get("colour") for wall in level["walls"]], ["#a0522d", None, "#800080"])
        self.assertEqual(level["bodies"][0]["colour"], "#ff0000")
        self.assertEqual(level["pools"], [{"liquid": "oil", "rect": [3, 4.1, 0.9, 0.9]}])
        self.assertEqual(level["decor"][0], {"rect": [0, 0, 8, 8], "colour": "#112233", "opacity": 0.5})
        self.assertEqual([item["colour"] for item in level["decor"][1:]], ["#ffd700", "#000000"])

    def test_hatching_that_crosses_too_often_for_a_level_is_merged(self):
        lines = "".join(f'<path d="M{i / 5} 10l20 40M10 {i / 5}l40 20" stroke="black" stroke-linecap="round"/>'
                        for i in range(50, 200))
        self.expect_picture(lines, draw_svg(page(lines), SIDE))


class SlowImportBesideChromium(ImportTestCase):
    def test_the_walls_are_what_is_drawn(self):
        drawings = DRAWINGS + [shapes for shapes, _ in WITH_MEANINGS]
        for index, shapes in enumerate(drawings):
            (self.folder / f"{index}.svg").write_text(page(shapes))
        (self.folder / "all.html").write_text('<body style="margin:0">' + "".join(
            f'<img src="{index}.svg" width="{SIDE}" style="display:block">' for index in range(len(drawings))))
        subprocess.run(["chromium", "--headless", "--disable-gpu", "--disable-background-networking",
                        *["--no-sandbox"] * (os.geteuid() == 0), f"--user-data-dir={self.folder}/profile",
                        "--default-background-color=00000000", f"--window-size=600,{SIDE * (len(drawings) + 2)}",
                        "--screenshot=all.png", "all.html"], cwd=self.folder, capture_output=True, check=True)
        ink = ink_in((self.folder / "all.png").read_bytes())
        for index, shapes in enumerate(drawings):
            self.expect_picture(shapes, {(x, y % SIDE) for x, y in ink if y // SIDE == index})


if __name__ == "__main__":
    unittest.main()
