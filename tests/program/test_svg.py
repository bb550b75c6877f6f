"""`slosh shot` to an SVG file."""

import re
import unittest
from urllib.parse import unquote
from xml.etree import ElementTree

from support.program import ROOT, FolderTestCase, shipped_levels

SVG = "{http://www.w3.org/2000/svg}"


def loops_in(path):
    data = path.get("d")
    assert re.fullmatch(r"(M [-\d. L]+ Z ?)+", data), data[:80]
    return [[(float(x), float(y)) for x, y in re.findall(r"([-\d.]+) ([-\d.]+)", loop)]
            for loop in data.split("Z")[:-1]]


def area_of(loop):
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(loop, loop[1:] + loop[:1])) / 2


class ShotAsSvg(FolderTestCase):
    def draw(self, level, *words):
        self.slosh("shot", level, "-o", "scene.svg", *words)
        root = ElementTree.parse(self.folder / "scene.svg").getroot()
        self.assertEqual(root.tag, SVG + "svg")
        return root

    def test_a_subpath_is_a_loop(self):
        self.write("ring.json", name="Ring", size=[4, 4], walls=[{"line": [[3.5, 0], [3.5, 4]], "width": 0.005}],
                   pools=[{"path": "M 1 1 H 3 V 3 H 1 Z", "width": 0.3}, {"circle": [2, 2, 0.3]},
                          {"liquid": "oil", "rect": [3.5, 1, 0.5, 1]}])
        water, oil = self.draw("ring.json").findall(".//*[@class='liquid']")
        areas = sorted(map(area_of, loops_in(water)))
        for area, expected in zip(areas, (-1.64 ** 2, 3.14 * 0.33 ** 2, 2.36 ** 2), strict=True):
            self.assertAlmostEqual(area / expected, 1, delta=0.06)
        (beside_wall,) = loops_in(oil)
        self.assertGreaterEqual(min(x for x, _ in beside_wall), 3.5)

    def test_names_stay_text(self):
        name = "</title><script>&\"' ]]> é\u0001"
        self.write("a.json", name=name, size=[2, 2], liquids=[{"id": name, "colour": "#123"}],
                   pools=[{"liquid": name, "rect": [0, 0, 1, 1]}])
        root = self.draw("a.json", "--size", "300x200")
        self.assertEqual(root.get("viewBox"), "0 0 300 200")
        self.assertEqual([title.text for title in root.iter(SVG + "title")], [name[:-1] + "\ufffd"] * 2)
        self.assertEqual(list(root.iter(SVG + "script")), [])

    def test_has_the_place_of_the_theme(self):
        fills, pictures = set(), set()
        for theme in ("waterworks", "clockwork"):
            self.write("a.json", name="A", size=[2, 2], theme=theme)
            root = self.draw("a.json")
            fills |= {path.get("fill") for path in root.findall(".//*[@class='material']")}
            pictures |= {image.get("href") for image in root.iter(SVG + "image")}
        self.assertEqual(len(fills), 3, "two grounds, and the glass")
        self.assertEqual(len(pictures), 7, "two skies, two lands and three materials")

    def test_embeds_decor_and_keeps_its_text_as_text(self):
        drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><script>alert(1)</script></svg>'
        (self.folder / "sign.svg").write_text(drawing)
        words = '<script>&"café"'
        self.write("a.json", name="A", size=[2, 2],
                   decor=[{"text": words, "at": [1, 1]}, {"picture": "sign.svg", "at": [1, 1]}])
        root = self.draw("a.json")
        self.assertIn(words, [text.text for text in root.iter(SVG + "text")])
        self.assertEqual(list(root.iter(SVG + "script")), [])
        image = next(image for image in root.iter(SVG + "image") if unquote(image.get("href")).endswith(drawing))
        self.assertEqual(float(image.get("width")), 2 * float(image.get("height")))

    def test_shows_ice_and_every_shipped_level(self):
        ice = self.draw(ROOT / "tests" / "scenes" / "rink.json", "--at", "1.3").findall(".//*[@class='ice']")
        self.assertEqual(sorted(len(loops_in(block)) for block in ice), [1, 2])
        for level in shipped_levels():
            self.assertIsNotNone(self.draw(level, "--at", "0.2").find(".//*[@class='wall']"), level)
            self.assertNotRegex((self.folder / "scene.svg").read_text(), r"\b(nan|inf)\b")

    def test_refuses_what_it_cannot_show(self):
        self.write("a.json", name="A", size=[2, 2])
        for words in (["--frames", "3"], ["--view", "speed"], ["--look", "field"], ["--to", "3"]):
            self.assertIn(words[0], self.slosh("shot", "a.json", "-o", "a.svg", *words, status=2).stderr)
        self.assertIn('"vector"', self.slosh("shot", "a.json", "-o", "a.png", "--look", "vectr", status=2).stderr)
        self.assertEqual(list(self.folder.glob("a.*g")), [])


if __name__ == "__main__":
    unittest.main()
