"""The real window, with real keys and a real pointer."""

import json
import unittest

from support.screen import ScreenTestCase, is_coral, is_mint, is_water, is_wood

TRAY = {"name": "Tray", "view": "top", "size": [6, 4], "max_tilt": 20, "pools": [{"circle": [1, 1, 0.45]}]}


class EndToEndControls(ScreenTestCase):
    def test_wasd_the_mouse_and_restart(self):
        self.write("tray.json", **TRAY)
        self.start("play", "tray.json")
        self.xdotool("keydown", "w")
        self.wait_for("the puddle go up", lambda: self.water()[1] < 0.3)
        self.xdotool("keyup", "w", "mousemove", 400, 300, "mousedown", 1, "mousemove", 600, 450)
        self.wait_for("the puddle follow the drag", lambda: min(self.water()) > 0.7)
        self.xdotool("mouseup", 1, "key", "r")
        self.wait_for("the restart", lambda: self.water()[0] < 0.3 and self.water()[1] > 0.6)

    def test_a_loss_is_shown_z_rewinds_it_and_space_tries_again(self):
        self.write("tray.json", **TRAY, drains=[{"rect": [5, 0, 1, 2]}],
                   goals=[{"id": "home", "circle": [1, 3.2, 0.6], "need": 0.8}])
        self.start("play", "tray.json")
        self.xdotool("keydown", "d")

        def banner():
            return len(self.find(is_coral, (0.72, 0.36, 0.92, 0.46))) > 60

        self.wait_for("the loss", banner)
        self.xdotool("keyup", "d", "keydown", "z")
        self.wait_for("the rewind", lambda: not banner() and self.water()[0] < 0.3)
        self.xdotool("keyup", "z", "keydown", "d")
        self.wait_for("the same loss", banner)
        self.xdotool("keyup", "d", "sleep", 0.5, "key", "space")
        self.wait_for("the restart", lambda: not banner() and self.water()[0] < 0.3)
        self.slosh("test", "attempts")

    def test_f3_shows_the_profiler_and_f4_steps_through_the_views(self):
        self.write("tray.json", **TRAY)
        self.start("play", "tray.json")

        def graph():
            return self.find(lambda *rgb: is_mint(*rgb) or is_coral(*rgb), (0, 0.2, 0.11, 0.36))

        self.assertFalse(graph())
        self.xdotool("key", "F3")
        self.wait_for("the graph", lambda: len(graph()) > 30)
        self.xdotool("key", "F3", "key", "--delay", 300, *["F4"] * 4)
        self.wait_for("the colliders", lambda: not graph() and len(self.find(is_wood, (0.2, 0.2, 0.8, 0.88))) == 0)
        self.xdotool("key", "--delay", 300, "F4", "F4")
        self.wait_for("the game again", lambda: len(self.find(is_wood)) > 500 and len(self.find(is_water)) > 300)

    def test_the_board_follows_the_windows_size(self):
        self.write("tray.json", **TRAY)
        self.start("play", "tray.json")
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, 400, 600)

        def fills_the_narrow_window():
            across = [x for x, _ in self.find(is_wood, (0, 0.3, 1, 0.7))] or [0.5]
            return min(across) < 0.08 and 0.33 < max(across) < 400 / 960

        self.wait_for("the narrow board", fills_the_narrow_window)


class EndToEndReplays(ScreenTestCase):
    def saved(self):
        self.xdotool("key", "F2")
        self.wait_for("the saved file", lambda: list(self.folder.glob("saved/*.replay.json")))
        return next(self.folder.glob("saved/*.replay.json"))

    def test_play_is_recorded_and_becomes_a_test(self):
        self.write("tray.json", **TRAY)
        self.start("play", "tray.json")
        self.xdotool("keydown", "w")
        self.wait_for("the puddle go up", lambda: self.water()[1] < 0.3)
        self.xdotool("keyup", "w", "mousemove", 400, 300, "mousedown", 1, "mousemove", 600, 450)
        self.wait_for("the puddle follow the drag", lambda: self.water()[0] > 0.6)
        self.assertGreater(len(json.loads(self.saved().read_text())["tilt"]), 10)
        self.xdotool("mouseup", 1, "key", "ctrl+q")
        self.assertEqual(self.game.wait(30), 0)
        self.slosh("keep", "-o", "bugs/a.replay.json", SLOSH_HOME=self.folder)
        self.assertIn("3 passed", self.slosh("test", "attempts", "saved", "bugs").stdout)

    def test_the_viewer_seeks_steps_and_hands_over(self):
        self.write("tray.json", **TRAY)
        self.write("a.replay.json", level="tray.json", tilt=[[0, 20, 0]], expect={"outcome": "playing", "within": 5})
        self.start("play", "a.replay.json", "--at", "0")

        def across():
            places = self.find(is_water, (0, 0.13, 1, 0.85)) or [(0.5, 0)]
            return sum(x for x, _ in places) / len(places)

        self.xdotool("key", "Up", "key", "space")
        self.wait_for("the puddle cross", lambda: across() > 0.7)
        self.xdotool("key", "Home", "key", "comma", "key", "Home")
        self.wait_for("the start again", lambda: across() < 0.35)
        self.xdotool("key", "--delay", 500, "Right", "Right", "period", "period", "period", "comma", "t")
        self.wait_for("the hand-over", lambda: self.title() == "Slosh: Tray")
        self.assertEqual(json.loads(self.saved().read_text())["checkpoints"]["hashes"][-1][0], 2.03)
        self.xdotool("keydown", "a")
        self.wait_for("the puddle come back", lambda: across() < 0.3)
        self.xdotool("keyup", "a", "key", "r")
        self.wait_for("the replay again", lambda: self.title() == "Slosh: Tray (replay)")
        self.slosh("test", "attempts")


if __name__ == "__main__":
    unittest.main()
