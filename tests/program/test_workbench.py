"""What a level designer uses: `new`, `check`, a game that follows its file, and the editor."""

import json
import os
import unittest

from support.program import FolderTestCase
from support.screen import ScreenTestCase, is_stone, is_wall, is_water

# Where an empty board of 8 by 6 m lies in the editor, in pixels.
ORIGIN, METRE = (256.5, 415.3), 42.94


class CommandsNewAndCheck(FolderTestCase):
    def test_a_new_level_is_sound_and_can_be_won(self):
        self.slosh("new", 'mine/a "b"-pond')
        file = 'mine/a "b"-pond.json'
        level = json.loads((self.folder / file).read_text())
        self.assertEqual(level["name"], 'A "b" pond')
        self.assertTrue((self.folder / "mine" / level["$schema"]).is_file())
        self.assertEqual(self.slosh("check", file).stderr, "")
        self.write("a.replay.json", level=file, tilt=[[0, 0], [1.5, 35]], expect={"outcome": "won", "within": 10})
        self.slosh("test", "a.replay.json")
        for name, cause in [(file, "exists"), ("b.replay.json", "replay"), ("mine/", "no name")]:
            self.assertIn(cause, self.slosh("new", name, status=2).stderr)

    def test_check_lists_all_as_text_and_as_json(self):
        self.write("bad.json", name="A", size=[4, 3], gravity=-1, stars=[{"at": [9, 9]}])
        self.write("odd.json", name="A", size=[4, 3], walls=[{"rect": [1, 0.05, 1, 1]}])
        self.write("a.replay.json", level="odd.json", tilt=[[0], [1, "x"]])
        self.assertEqual(len(self.slosh("check", "bad.json", "a.replay.json", status=2).stderr.splitlines()), 4)
        self.assertIn("odd.json:1: warning: walls[0]: the gap", self.slosh("check", "odd.json").stderr)
        bad, odd = json.loads(self.slosh("check", "--json", "bad.json", "odd.json", status=2).stdout)
        self.assertEqual((bad["valid"], odd["valid"]), (False, True))
        self.assertEqual([each["path"] for each in bad["problems"]], ["gravity", "stars[0].at"])
        self.assertEqual((odd["problems"][0]["code"], odd["problems"][0]["at"][1]), ("narrow_gap", 0.025))

    def test_the_editor_refuses_what_is_no_level_before_it_opens(self):
        (self.folder / "a.json").write_text('{"size": [1,\n')
        self.write("b.json", size=[1, 1], format=2)
        self.assertIn("a.json:1", self.slosh("edit", "a.json", status=2).stderr)
        self.assertIn("newer", self.slosh("edit", "b.json", status=2).stderr)


class EndToEndReload(ScreenTestCase):
    def save(self, text):
        (self.folder / "draft").write_text(text)
        os.replace(self.folder / "draft", self.folder / "a.json")

    def test_each_save_shows_and_the_last_attempt_is_replayed(self):
        level = {"format": 1, "name": "One", "size": [4, 2], "pools": [{"rect": [0, 0, 1, 0.6]}]}
        self.save(json.dumps(level))
        self.start("play", "a.json")
        self.xdotool("keydown", "Right")
        self.wait_for("water at the right", lambda: self.water()[0] > 0.65)
        self.xdotool("keyup", "Right")

        def error():
            return self.find(lambda r, g, b: r > 110 and r > 1.25 * g, (0.25, 0.1, 0.75, 0.18))

        self.assertFalse(error())
        self.save('{"format": 1, "name": ')
        self.wait_for("the error", error)
        self.assertEqual(self.title(), "Slosh: One")
        (self.folder / "a.json").write_text(json.dumps(level | {"name": "Two"}))
        self.wait_for_title("Slosh: Two")
        self.wait_for("no error", lambda: not error())

        self.xdotool("key", "F5")
        self.wait_for_title("Slosh: Two (replay)")
        self.save(json.dumps(level | {"name": "Three"}))
        self.wait_for_title("Slosh: Three (replay)")
        self.wait_for("the old tilt at work", lambda: self.water()[0] > 0.65)
        self.xdotool("key", "F5")
        self.wait_for_title("Slosh: Three")


class EndToEndEditor(ScreenTestCase):
    EMPTY = '// Mine.\n{\n  "size": [8, 6],  // metres\n  "name": "Pond",\n  "format": 1\n}\n'

    def setUp(self):
        super().setUp()
        self.file = self.folder / "pond.json"
        self.file.write_text(self.EMPTY)

    def to(self, x, y):
        return "mousemove", round(ORIGIN[0] + METRE * x), round(ORIGIN[1] - METRE * y)

    def drag(self, start, end):
        self.xdotool(*self.to(*start), "mousedown", 1, *self.to(*end), "mouseup", 1)

    def keys(self, *keys):
        self.xdotool("key", *keys)

    def saved(self):
        self.wait_for_title("Slosh: Pond (edited)")
        before = self.file.read_text()
        self.keys("ctrl+s")
        self.wait_for("the save", lambda: self.file.read_text() != before)
        self.wait_for_title("Slosh: Pond (editing)")
        return json.loads(self.file.read_text().replace("// Mine.", "").replace("// metres", ""))

    def test_a_level_is_drawn_played_undone_saved_and_opened_again(self):
        self.start("edit", "pond.json")
        self.keys("1", "p")
        for point in [(0, 4), (2, 3), (4, 3.5)]:
            self.xdotool(*self.to(*point), "click", 1)
        self.keys("2", "r")
        self.drag((1, 3.5), (3, 4))
        self.keys("5")
        self.drag((5, 0), (8, 2))
        self.keys("1", "c")
        self.drag((6, 4), (6.5, 4))
        self.wait_for("the pool", lambda: self.find(is_water, (0.3, 0.3, 0.45, 0.5)))

        self.keys("ctrl+z", "F5")
        self.wait_for_title("Slosh: Pond")
        self.xdotool("keydown", "Right")
        self.wait_for_title("Slosh: Pond (poured)")
        self.xdotool("keyup", "Right", "key", "F5")
        level = self.saved()
        self.assertEqual(level["pools"], [{"liquid": "water", "rect": [1, 3.5, 2, 0.5]}])
        self.assertEqual(level["goals"], [{"id": "goal", "liquid": "water", "rect": [5, 0, 3, 2], "need": 0.6}])
        self.assertEqual(len(level["walls"]), 1)
        self.assertRegex(level["walls"][0]["path"], r"^M 0 4 C .* 2 3 C .* 4 3.5$")
        self.assertTrue(self.file.read_text().startswith(self.EMPTY[:-3]))
        self.wait_for("the solution", lambda: self.keys("ctrl+k") or (self.folder / "pond.replay.json").exists())
        self.keys("ctrl+q")
        self.wait_for_exit()
        self.slosh("test", "pond.replay.json")

        lines = self.file.read_text().splitlines()
        self.start("edit", "pond.json")
        self.drag((2, 3), (2, 2))
        self.assertRegex(self.saved()["walls"][0]["path"], r"^M 0 3 C ")
        self.assertEqual(sum(a != b for a, b in zip(lines, self.file.read_text().splitlines(), strict=True)), 1)
        self.drag((4, 2.5), (4.5, 3))
        self.assertRegex(self.saved()["walls"][0]["path"], r"^M 0 3 C .* 4.5 3$")

    def test_a_name_in_any_script_is_shown_and_survives_typing(self):
        self.write("pond.json", name="水 💧 نافورة", size=[8, 6])
        self.start("edit", "pond.json")
        self.wait_for("the palette's words", lambda: len(self.find(is_wall, (0, 0.1, 0.2, 1))) > 20)
        self.click(0.92, 0.115)
        self.xdotool("sleep", 0.5, "key", "End", "sleep", 0.3, "key", "x", "sleep", 0.3, "key", "Return")
        self.wait_for_title("Slosh: 水 💧 نافورةx (edited)")

    def test_save_as_asks_before_it_replaces_a_file_and_names_a_new_level_after_it(self):
        levels = self.folder / "levels"
        levels.mkdir()
        taken = self.file.rename(levels / "pond.json")
        self.start("edit")
        self.xdotool("key", "ctrl+s", "sleep", 1, "key", "ctrl+a", "sleep", 0.3,
                     "key", "--delay", 100, *"pond", "Return",
                     "sleep", 0.5)
        self.assertEqual(taken.read_text(), self.EMPTY)
        self.wait_for("the save", lambda: self.click(0.26, 0.525) or (levels / "pond.json.old-1").exists())
        self.wait_for_title("Slosh: Pond (editing)")
        self.assertIn("walls", json.loads(taken.read_text()))
        self.assertEqual((levels / "pond.json.old-1").read_text(), self.EMPTY)

    def test_things_are_filled_aligned_locked_and_edited_inside_their_group(self):
        self.write("pond.json", name="Pond", size=[8, 6], copies=[{"group": "g", "at": [6, 4], "mirror": True}],
                   walls=[{"line": [[1, 3], [2, 1], [3, 3]], "width": 0.2}, {"rect": [4, 0.5, 1, 1]}],
                   groups=[{"id": "g", "walls": [{"rect": [0, 0, 1, 1]}]}])
        self.start("edit", "pond.json")
        self.keys("2", "i")
        self.xdotool(*self.to(2, 2.5), "click", 1)
        self.assertRegex(self.saved()["pools"][0]["path"], r"^M 1.3\d* 2.5 L .* 1.21\d* L 2.6\d* 2.5 Z")
        self.xdotool("key", "v", *self.to(4.5, 1), "click", 1, "key", "ctrl+l",
                     *self.to(5.5, 4.5), "click", 1, "key", "Return")
        self.drag((5.5, 4.5), (6.5, 4.5))
        self.keys("Escape", "Escape", "ctrl+a", "ctrl+Down")
        level = self.saved()
        self.assertEqual(level["groups"][0]["walls"], [{"rect": [-1, 0, 1, 1]}])
        self.assertAlmostEqual(level["copies"][0]["at"][1], 0.9, delta=0.005)
        self.assertEqual(level["walls"][1], {"rect": [4, 0.5, 1, 1], "$editor": "locked"})

    def test_work_outlives_a_crash_and_a_change_outside(self):
        self.start("edit", "pond.json")
        self.keys("1", "r")
        self.drag((1, 1), (7, 3))
        self.wait_for_title("Slosh: Pond (edited)")
        self.game.kill()
        self.wait_for("an empty screen", lambda: not self.find(is_stone), running=False)
        theirs = self.EMPTY.replace("Mine", "Theirs")
        self.file.write_text(theirs)

        self.start("edit", "pond.json")
        wall = (0.33, 0.58, 0.38, 0.61)
        self.wait_for("the wall", lambda: self.find(is_stone, wall))
        self.keys("ctrl+s")
        self.wait_for("the question", lambda: not self.find(is_stone, wall))
        self.assertEqual(self.file.read_text(), theirs)
        self.click(0.3, 0.525)
        self.wait_for_title("Slosh: Pond (editing)")
        self.assertIn('"rect": [1, 1, 6, 2]', self.file.read_text())
        self.assertEqual((self.folder / "pond.json.old-1").read_text(), theirs)

    def test_a_signal_is_wired_by_dragging(self):
        self.file.write_text(json.dumps({"format": 1, "name": "Pond", "size": [8, 6],
                                         "signals": [{"id": "clock", "timer": {}, "at": [1, 5]}],
                                         "bodies": [{"id": "door", "rect": [4, 1, 1, 2]}]}))
        self.start("edit", "pond.json")
        self.keys("w")
        self.drag((1, 5), (4.5, 2))
        self.assertEqual(self.saved()["bodies"][0]["when"], "clock")
        self.slosh("check", "pond.json")


if __name__ == "__main__":
    unittest.main()
