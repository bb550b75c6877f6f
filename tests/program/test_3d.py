"""The 3D view, from the command line and with a real pointer."""

import json
import unittest

from support.program import ROOT, FolderTestCase
from support.screen import ScreenTestCase

LEVEL = ROOT / "levels" / "waterworks" / "first-pour.json"


class ShotIn3D(FolderTestCase):
    def shot(self, *words, status=0):
        return self.slosh("shot", LEVEL, "--size", "200x150", "-o", "a.png", *words, status=status)

    def test_each_option_changes_the_picture(self):
        pictures = set()
        choices = [[], ["--orbit=-30,40"], ["--orbit", "-30, 40, 2"], ["--quality", "Low"], ["--samples", "1"]]
        for words in choices:
            self.shot("--view", "3D", *words)
            pictures.add((self.folder / "a.png").read_bytes())
        self.assertEqual(len(pictures), len(choices))

    def test_refusals_name_the_cause(self):
        for words, cause in [(["--orbit", "10"], "--orbit"), (["--orbit", "10,20,"], "--orbit"),
                             (["--orbit", "90,20"], "-65 to 65"), (["--orbit", "1,2,3,4"], "--orbit"),
                             (["--quality", "hihg"], "high"), (["--look", "vector"], "--look")]:
            self.assertIn(cause, self.shot("--view", "3d", *words, status=2).stderr)
        self.assertIn("--view 3d", self.shot("--orbit", "10,20", status=2).stderr)
        self.assertFalse((self.folder / "a.png").exists())


class EndToEnd3D(ScreenTestCase):
    def test_the_camera_orbits_and_the_level_is_won(self):
        (self.folder / "settings.json").write_text(json.dumps({"format": 1, "quality_3d": 1}))
        self.start("play", LEVEL)
        self.xdotool("key", "v")
        self.wait_for("the ground go", lambda: not self.find(lambda r, g, b: r > 1.5 * b, (0, 0.92, 0.2, 1)))

        def width():
            across = [x for x, _ in self.find(lambda r, g, b: r > 150 and r > b + 25, (0.1, 0.1, 0.9, 0.8))] or [0]
            return max(across) - min(across)

        before = width()
        self.xdotool("mousemove", 600, 300, "mousedown", 3, "sleep", 0.5, "mousemove", 350, 300, "sleep", 0.5,
                     "mouseup", 3)
        self.wait_for("the board from its side", lambda: 0 < width() < 0.8 * before)
        self.xdotool("keydown", "Right")
        self.wait_for_title("Slosh: First pour (poured)")


if __name__ == "__main__":
    unittest.main()
