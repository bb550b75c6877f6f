"""The editor's ready parts work as they are placed."""

import json
import unittest

from support.program import ROOT, FolderTestCase


class Parts(FolderTestCase):
    def play(self, name, at, seconds, tilt=((0, 0),), **level):
        """Returns the state at each half second."""
        part = json.loads((ROOT / "assets/parts" / f"{name}.json").read_text())
        lists = {key: value for key, value in part.items() if isinstance(value, list)}
        self.write("a.json", name="A", size=[5, 4], air=part.get("air", False), groups=[{"id": "part", **lists}],
                   copies=[{"group": "part", "at": at}], **level)
        self.write("a.replay.json", level="a.json", tilt=tilt)
        self.assertEqual(self.slosh("check", "a.json").stderr, "")
        self.slosh("run", "a.json", "--script", "a.replay.json", "--seconds", str(seconds),
                   "--dump", "d", "--every", "0.5")
        return [json.loads(line) for line in (self.folder / "d").read_text().splitlines()]

    def share(self, state, matches):
        return sum(matches(x, y) for x, y, *_ in state["particles"]) / len(state["particles"])

    def test_a_stream_turns_the_wheel(self):
        states = self.play("water-wheel", [2, 2], 4, taps=[{"at": [2.5, 3.3], "stock": 1}])
        self.assertLess(states[-1]["bodies"][0]["angle"], -360)

    def test_the_see_saw_is_level_tips_and_comes_back(self):
        states = self.play("see-saw", [2.5, 1.5], 10, taps=[{"at": [3.3, 2.3], "stock": 0.3, "when": "go"}],
                           signals=[{"id": "go", "timer": {"wait": 2}}])
        angles = [state["bodies"][0]["angle"] for state in states]
        self.assertLess(abs(angles[4]), 1)
        self.assertLess(min(angles), -15)
        self.assertLess(abs(angles[-1]), 8)

    def test_the_door_holds_until_its_plate_is_pressed(self):
        states = self.play("gate", [3, 0], 8, [[0, 30], [2, 30], [2.1, -30], [4, -30], [4.1, 30]],
                           pools=[{"rect": [2.4, 0, 0.5, 0.6]}])
        self.assertEqual(self.share(states[4], lambda x, y: x > 3), 0)
        self.assertGreater(self.share(states[-1], lambda x, y: x > 3), 0.9)

    def test_the_valve_lets_liquid_through_one_way(self):
        states = self.play("flap-valve", [2, 0], 9, [[0, 30], [4, 30], [5, -30]], pools=[{"rect": [0, 0, 1.2, 0.6]}])
        self.assertGreater(self.share(states[8], lambda x, y: x > 2), 0.9)
        self.assertGreater(self.share(states[-1], lambda x, y: x > 2), 0.85)

    def test_the_siphon_holds_a_little_and_empties_after_much(self):
        for stock, least, most in [(0.6, 0.55, 0.6), (1.7, 0, 0.45)]:
            states = self.play("siphon", [2, 1.8], 16, taps=[{"at": [1.4, 3.7], "stock": stock}],
                               drains=[{"rect": [0, 0, 5, 0.1]}])
            held = len(states[-1]["particles"]) * 0.0375 ** 2
            self.assertTrue(least <= held <= most + 0.01, held)


if __name__ == "__main__":
    unittest.main()
