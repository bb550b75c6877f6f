"""The sandbox's playground and ink lab, with a real pointer."""

import json
import unittest

from support.screen import HEIGHT, WIDTH, ScreenTestCase, is_wall, is_water


class EndToEndToys(ScreenTestCase):
    def open_toy(self, place, title):
        self.start()
        self.xdotool("key", "--delay", 300, "Down", "Right", "Return")
        self.wait_for_title("Slosh: Sandbox")
        self.xdotool("sleep", 0.5, "key", "--delay", 300, *["Down"] * place, "Return")
        self.wait_for_title("Slosh: " + title)

    def drag(self, start, end):
        (x, y), (to_x, to_y) = ((int(x * WIDTH), int(y * HEIGHT)) for x, y in (start, end))
        self.xdotool("mousemove", x, y, "sleep", 0.5, "mousedown", 1, "sleep", 0.5, "mousemove", to_x, to_y,
                     "sleep", 0.8, "mouseup", 1)

    def test_a_ball_is_dragged(self):
        self.open_toy(1, "Metaballs")
        corner = (0.88, 0.84, 0.97, 0.94)
        self.wait_for("the balls", lambda: self.find(is_water, (0.72, 0.6, 0.8, 0.7)))
        self.assertFalse(self.find(is_water, corner))
        self.drag((0.77, 0.66), (0.92, 0.88))
        self.wait_for("the ball in the corner", lambda: self.find(is_water, corner))

    def test_a_wall_is_drawn_and_saved(self):
        self.open_toy(2, "Ink Lab")
        self.wait_for("ink", lambda: self.find(is_water, (0.5, 0.5, 0.8, 0.8)))
        self.click(0.15, 0.235)
        self.drag((0.4, 0.3), (0.5, 0.3))
        self.wait_for("the wall", lambda: self.find(is_wall, (0.42, 0.28, 0.48, 0.32)))
        self.click(0.22, 0.49)
        scene = self.folder / "ink" / "scene-1.json"
        self.wait_for("the scene", scene.exists)
        self.assertEqual(json.loads(scene.read_text())["marks"][-1]["tool"], "wall")


if __name__ == "__main__":
    unittest.main()
