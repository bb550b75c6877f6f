"""From a first start to a win, out, and back to find it kept: on each device alone, in the real window."""

import json
import random
import time
import unittest

from support.mix import RATE, clicks_in, read_mix
from support.program import SLOSH, shipped_levels
from support.screen import ScreenTestCase

FIRST, SECOND = (f"Slosh: {json.loads(level.read_text())['name']}" for level in shipped_levels()[:2])


class EndToEndWithKeys(ScreenTestCase):
    def test_a_win_is_kept(self):
        self.start()
        self.assertEqual(self.title(), "Slosh")
        self.xdotool("key", "Return")
        self.wait_for_title(FIRST)
        self.xdotool("keydown", "Right")
        self.wait_for_title(FIRST + " (poured)")
        self.xdotool("keyup", "Right", "key", "Escape")
        self.wait_for_title("Slosh: Levels")
        self.xdotool("key", "Escape")
        self.wait_for_title("Slosh")
        self.xdotool("key", "Escape", "Escape")
        self.wait_for_exit()

        self.start()
        self.xdotool("key", "Return")
        self.wait_for_title(SECOND)
        self.assertIn("1 passed", self.slosh("test", "best").stdout)


class EndToEndWithMouse(ScreenTestCase):
    def test_a_win_is_kept(self):
        self.start()
        self.click(0.8, 0.38)
        self.wait_for_title(FIRST)
        self.xdotool("mousemove", 400, 300, "mousedown", 1, "mousemove", 700, 300)
        self.wait_for_title(FIRST + " (poured)")
        self.xdotool("mouseup", 1, "sleep", 0.5)
        self.click(0.18, 0.6)
        self.wait_for_title(SECOND)
        self.click(0.03, 0.045)
        self.wait_for_title(SECOND + " (paused)")
        self.click(0.61, 0.7)
        self.wait_for_exit()

        self.start()
        self.click(0.8, 0.38)
        self.wait_for_title(SECOND)


class EndToEndWithPad(ScreenTestCase):
    def pad(self, *lines):
        print(*lines, sep="\n", file=self.game.stdin)

    def press(self, *buttons):
        for button in buttons:
            self.pad(f"{button} 1", f"{button} 0")

    def test_a_win_is_kept(self):
        program = SLOSH.parent / "tests" / "slosh_with_pad"
        self.start(program=program)
        self.pad("plug", "")
        self.press("a")
        self.wait_for_title(FIRST)
        self.pad("leftx 1")
        self.wait_for_title(FIRST + " (poured)")
        self.pad("leftx 0")
        self.press("a")
        self.wait_for_title(SECOND)
        self.pad("unplug")
        self.wait_for_title(SECOND + " (paused)")
        self.pad("plug", "", "lefty 1", "lefty 0")
        self.press("dpdown", "dpdown", "dpright", "dpright", "a")
        self.wait_for_exit()

        self.start(program=program)
        self.pad("plug", "")
        self.press("a")
        self.wait_for_title(SECOND)


class EndToEndSound(ScreenTestCase):
    def test_the_mix_on_disk_neither_clips_nor_clicks(self):
        self.write("settings.json", sound=100, music=100)
        self.start(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=self.folder / "mix.raw")
        self.xdotool("key", "Down", "Up", "Return")
        self.wait_for_title(FIRST)
        self.xdotool("keydown", "Right", "sleep", 2.5, "key", "Escape", "sleep", 0.3, "key", "Escape", "sleep", 0.5,
                     "keydown", "z", "sleep", 0.7, "keyup", "z", "sleep", 0.7, "key", "r")
        self.wait_for_title(FIRST + " (poured)")
        self.xdotool("keyup", "Right", "sleep", 0.7, "key", "ctrl+q")
        self.wait_for_exit()

        for channel in read_mix(self.folder / "mix.raw"):
            self.assertGreater(max(channel), 0.15)
            self.assertLess(max(map(abs, channel)), 0.8)
            self.assertEqual(clicks_in([0] * RATE + channel + [0] * RATE), [])
        loudest = channel.index(max(channel))
        skipped = channel[loudest - 500:loudest] + [sample - 0.02 for sample in channel[loudest:loudest + 500]]
        self.assertTrue(clicks_in(skipped), "even a small step must be heard")


class EndToEndSaves(ScreenTestCase):
    def test_a_kill_while_saving_damages_nothing(self):
        chance = random.Random(1)
        for _ in range(4):
            self.start()
            self.xdotool("key", "Down", "Down", "Return")
            self.wait_for_title("Slosh: Settings")
            keys = self.spawn(["xdotool", "key", "--delay", "15", *["Left", "Right"] * 200], env=self.environment)
            self.wait_for("a save", (self.folder / "settings.backup.json").exists)
            time.sleep(chance.uniform(0.2, 0.5))
            self.game.kill()
            keys.kill()
            self.xdotool("keyup", "Left", "keyup", "Right")
            self.assertEqual(self.game.wait(), -9)
            for name in ("settings.json", "settings.backup.json"):
                self.assertEqual(json.loads((self.folder / name).read_text())["music"], 50)
        self.assertEqual(list(self.folder.glob("*damaged*")), [])


if __name__ == "__main__":
    unittest.main()
