"""`slosh import`, on drawings as the usual programs save them."""

import json
import math
import re
import unittest

from support.program import FolderTestCase

INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="200mm" height="150mm" viewBox="0 0 200 150" version="1.1" id="svg5" xmlns="http://www.w3.org/2000/svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:xlink="http://www.w3.org/1999/xlink"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd">
  <sodipodi:namedview id="namedview7" inkscape:document-units="mm"/><defs id="defs2"/>
  <g inkscape:label="Walls" inkscape:groupmode="layer" id="layer1" transform="translate(-10,20)">
    <path style="fill:none;stroke:#000000;stroke-width:3" d="m 10,10 c 20,40 60,40 90,20" id="path1"/>
    <text id="text9"><tspan>Pour here</tspan></text><image id="photo" xlink:href="photo.png"/>
  </g>
  <g inkscape:label="Pools" inkscape:groupmode="layer" id="layer2">
    <rect style="fill:#0000ff;stroke:#000000" inkscape:label="oil" width="25" height="10" x="25" y="25"/></g>
  <g inkscape:label="Goals" inkscape:groupmode="layer"><rect id="rect4" x="125" y="125" width="75" height="25"/></g>
  <g inkscape:label="Drains" inkscape:groupmode="layer"><rect id="rect5" y="145" width="100" height="5"/></g>
  <g inkscape:label="Bodies" inkscape:groupmode="layer"><circle id="cork" cx="50" cy="12.5" r="5"/>
    <g id="g7"><rect x="100" width="10" height="5"/><rect x="100" width="5" height="10"/></g></g>
  <g inkscape:label="Sketch" inkscape:groupmode="layer" style="display:none"><rect width="99" height="99"/></g>
</svg>"""
ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY st9 "fill:none;stroke:#000;stroke-width:10;">]>
<svg version="1.1" id="Ebene_\xe9" xmlns="http://www.w3.org/2000/svg" x="0px" y="0px" viewBox="0 0 800 600">
<style type="text/css"><![CDATA[ .st0,.st1{fill:none;} /* } */ .st1{fill:#29ABE2;}
#hidden .st1{display:none;} ]]></style>
<switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"/><g>
<g id="walls_1_"><line style="&st9;" x1="0" y1="300" x2="400" y2="300"/><rect class="st0" width="90" height="90"/></g>
<g id="water_x20_pool"><rect x="100" y="100" class="st1" width="100" height="50"/></g>
<g id="hidden"><rect class="st1" width="500" height="500"/></g></g></switch></svg>"""
FIGMA = """<svg width="800" height="600" viewBox="0 0 800 600" fill="none" xmlns="http://www.w3.org/2000/svg"
xmlns:xlink="http://www.w3.org/1999/xlink"><g id="Frame 1" clip-path="url(#clip0_1_2)">
<rect width="800" height="600" fill="white"/><rect id="Goal 2" x="600" y="500" width="200" height="100" fill="#0F0"/>
<circle id="Pool" cx="100" cy="100" r="50" fill="#00F"/><rect id="logo" width="9" height="9" fill="url(#pattern0)"/>
</g><defs><pattern id="pattern0"><use xlink:href="#image0"/></pattern><image id="image0" xlink:href="data:,"/>
<clipPath id="clip0_1_2"><rect width="800" height="600" fill="white"/></clipPath></defs></svg>"""


class CommandImport(FolderTestCase):
    def level_from(self, drawing, *words):
        (self.folder / "my-drawing.svg").write_bytes(drawing.encode("latin-1"))
        self.warnings = self.slosh("import", "my-drawing.svg", "-o", "a.json", *words).stderr
        self.slosh("check", "a.json")
        return json.loads((self.folder / "a.json").read_text())

    def wall_of(self, shapes, page='viewBox="0 0 80 80"'):
        """Its area and its middle, in the units of a page of 80, as the game has them."""
        self.level_from(f'<svg {page}><line id="drain" x2="100%" y2="100%" stroke="red"/>{shapes}</svg>')
        self.slosh("shot", "a.json", "-o", "a.svg")
        data = re.search(r'<path class="wall"[^>]* d="([^"]*)"', (self.folder / "a.svg").read_text())[1]
        area = x = y = 0
        for part in data.split("M")[1:]:
            numbers = [float(number) * 10 for number in re.findall(r"-?[\d.]+(?:e-?\d+)?", part)]
            loop = [(px, 80 - py) for px, py in zip(numbers[::2], numbers[1::2])]
            if all(0.01 < value < 79.99 for point in loop for value in point):
                for (ax, ay), (bx, by) in zip(loop, loop[1:] + loop[:1]):
                    triangle = (bx * ay - ax * by) / 2
                    area, x, y = area + triangle, x + triangle * (ax + bx) / 3, y + triangle * (ay + by) / 3
        return abs(area), x / area, y / area

    def test_inkscape(self):
        level = self.level_from(INKSCAPE)
        self.assertEqual((level["name"], level["size"]), ("My drawing", [8, 6]))
        self.assertEqual(level["walls"], [{"path": "M 0 4.8 C 0.8 3.2 2.4 3.2 3.6 4", "width": 0.12}])
        self.assertEqual(level["pools"], [{"liquid": "oil", "rect": [1, 4.6, 1, 0.4]}])
        self.assertEqual(level["goals"], [{"id": "goal", "rect": [5, 0, 3, 1], "liquid": "oil", "need": 0.6}])
        self.assertEqual(level["drains"], [{"rect": [0, 0, 4, 0.2]}])
        self.assertEqual(level["bodies"][0], {"id": "cork", "circle": [2, 5.5, 0.2]})
        self.assertEqual(len(level["bodies"][1]["shapes"]), 2)
        self.assertRegex(self.warnings, r'(?s)"text9".*"Pour here".*"photo".*bitmap')

    def test_illustrator(self):
        level = self.level_from(ILLUSTRATOR, "--width", "4", "--view", "top")
        self.assertEqual((level["view"], level["walls"]), ("top", [{"path": "M 0 1.5 H 2", "width": 0.05}]))
        self.assertEqual(level["pools"], [{"liquid": "water", "rect": [0.5, 2.25, 0.5, 0.25]}])
        self.assertEqual(self.warnings, "")

    def test_figma(self):
        level = self.level_from(FIGMA)
        self.assertNotIn("walls", level)
        self.assertEqual((level["pools"][0]["circle"], level["goals"][0]["id"]), ([1, 5, 0.5], "Goal 2"))
        self.assertRegex(self.warnings, r'(?s)"logo".*bitmap.*background')

    def test_each_shape_has_its_area_and_place(self):
        ring = 'd="M20 20h40v40h-40z M30 30h20v20h-20z"'
        for shapes, area, x, y in [
            ('<rect x="10" y="20" width="20" height="10" rx="5"/>', 100 + 25 * math.pi, 20, 25),
            ('<ellipse cx="50%" cy="30" rx="20" ry="10" transform="rotate(30 40 30)"/>', 200 * math.pi, 40, 30),
            ('<polygon points="10,10 40,10 10,40"/>', 450, 20, 20),
            ('<polyline points="10 10 40 10 10 40"/>', 450, 20, 20),
            ('<line x1="10" y1="40" x2="50" y2="40" stroke="red" stroke-width="0.125in"/>', 480, 30, 40),
            ('<path d="M20 40h20" stroke="red" stroke-width="10" stroke-linecap="round"/>', 200 + 25 * math.pi, 30, 40),
            ('<rect x="20" y="20" width="20" height="20" fill="none" stroke="red" stroke-width="4"/>', 320, 30, 30),
            ('<path d="M10 10h20" stroke="red" stroke-width="4" transform="scale(1 3)"/>', 240, 20, 30),
            (f'<path {ring}/>', 1600, 40, 40),
            ('<path d="M1 2h2" stroke="red" stroke-width="4" transform="scale(10)" vector-effect="non-scaling-stroke"/>'
             '<circle cx="60" cy="60" r="9" fill="rgba(0, 0, 0, 0)"/>', 80, 20, 20),
            ('<path d="M20 20V40H40" fill="#FFF" stroke="red" stroke-width="4"/>', 160, 24.95, 35.05),
            (f'<g style="fill-rule:evenodd"><path {ring}/></g>', 1200, 40, 40),
            ('<path fill-rule="evenodd" d="M10 10h20v20h-20zM20 20h20v20h-20z"/>', 600, 25, 25),
            ('<path d="M30 40a10 10 0 1020 0 10 10 0 10-20 0"/>', 100 * math.pi, 40, 40),
            ('<path d="M10 40q15-30 30 0t30 0z"/>', 600, 40, 40),
            ('<g transform="translate(40 10)"><g transform="scale(-2 1) skewX(45)">'
             '<rect width="5" height="10"/></g></g>', 100, 25, 15),
            ('<symbol id="s" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol>'
             '<use href="#s" x="10" y="10" width="40" height="20"/>', 400, 30, 20),
            ('<clipPath id="c"><rect width="40" height="80"/></clipPath>'
             '<rect x="20" y="20" width="40" height="10" clip-path="url(#c)"/>', 200, 30, 25),
        ]:
            with self.subTest(shapes):
                got = self.wall_of(shapes)
                self.assertAlmostEqual(got[0], area, delta=area / 200)
                self.assertLess(math.dist(got[1:], (x, y)), 0.1)

    def test_a_page_may_start_anywhere_or_have_only_a_size(self):
        shifted = '<rect x="-10" y="-20" width="60" height="10"/>'
        for page, shapes in [('viewBox="-20,-30,80,80" width="1in"', shifted),
                             ('width="8cm" height="8cm"', '<rect x="1cm" y="10mm" width="6cm" height="1cm"/>')]:
            for got, wanted in zip(self.wall_of(shapes, page), (600, 40, 15)):
                self.assertAlmostEqual(got, wanted, delta=0.2)

    def test_the_board_suits_the_drawing(self):
        level = self.level_from('<svg viewBox="0 0 1000 1000"><circle cx="900" cy="50" r="10"/></svg>')
        self.assertGreater(level["walls"][0]["circle"][2], 3)
        level = self.level_from('<svg viewBox="0 0 10 10"><rect id="pool" y="5" width="10" height="5"/></svg>')
        self.assertEqual(self.warnings, "")
        self.assertLess(level["size"][0], 4.1)
        self.assertIn("pools", self.level_from('<svg viewBox="0 0 9 9"><rect id="goal" width="9" height="2"/></svg>'))
        self.assertIn("no pool", self.warnings)

    def test_what_is_no_drawing_is_refused_and_nothing_is_lost(self):
        clones = "".join(f'<g id="g{i + 1}">' + f'<use href="#g{i}"/>' * 10 + "</g>" for i in range(9))
        (self.folder / "a.json").write_text("mine")
        for text, cause in [("", "empty"), ("<svg>\n<g></svg>", "b.svg:2"), ("<html/>", "not SVG"),
                            ("<svg><text>Hi</text></svg>", '"Hi"'), (f'<svg><g id="g0"/>{clones}</svg>', "limit"),
                            ('<svg><path d="M0 0L1e999 3 5 5"/></svg>', "no shape")]:
            (self.folder / "b.svg").write_text(text)
            self.assertIn(cause, self.slosh("import", "b.svg", "-o", "a.json", status=2).stderr)
        self.level_from('<svg><clipPath id="c" clip-path="url(#c)"><circle r="5"/></clipPath>'
                        '<circle r="3" clip-path="url(#c)"/></svg>')
        self.assertEqual((self.folder / "a.json.old-1").read_text(), "mine")


if __name__ == "__main__":
    unittest.main()
