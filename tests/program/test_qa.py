"""What docs/qa.md promises of test, keep, shot, solve and audit."""

import json
import struct
import subprocess
import unittest
from xml.etree import ElementTree

from support import mazes
from support.program import ROOT, FolderTestCase, shipped_levels

TANK = {"name": "Tank", "size": [2, 1], "spacing": 0.05, "max_tilt": 20, "pools": [{"rect": [0, 0, 0.5, 0.3]}],
        "goals": [{"id": "far", "rect": [1.2, 0, 0.8, 1], "need": 0.9}]}
POUR = {"level": "tank.json", "tilt": [[0, 0], [0.5, 20]]}
WINS = {"outcome": "won", "within": 6}


def size_of(png):
    return struct.unpack(">II", png.read_bytes()[16:24])


class CommandTestReports(FolderTestCase):
    def setUp(self):
        super().setUp()
        self.write("tank.json", **TANK)
        self.write("good.replay.json", **POUR, expect=WINS)

    def test_a_failure_has_its_values_its_time_and_a_picture(self):
        self.write("bad.replay.json", **POUR, expect={"checks": [{"at": 0.1, "goal": "far", "is": 1}]})
        text = self.slosh("test", ".", status=1).stdout
        self.assertRegex(text, r'FAIL \S*bad.replay.json:1: expected the fill of "far" to be 1 .* was 0.0000 at 0.10 s')
        self.assertEqual(size_of(self.folder / "slosh-failures" / "bad-0.10s.png"), (1280, 800))

    def test_a_replay_from_older_physics_opens_and_says_so(self):
        old = {"physics": 2, "level_digest": "0" * 16, "tilt_digest": "0" * 16, "hashes": [[0, "0" * 16]]}
        self.write("old.replay.json", **POUR, checkpoints=old)
        self.assertIn("the physics changed from version 2", self.slosh("test", "old.replay.json", status=1).stdout)
        for command in (["run", "tank.json", "--script", "old.replay.json", "--seconds", "0.1"],
                        ["shot", "old.replay.json", "-o", "old.svg"]):
            self.assertIn("the physics has changed from version 2", self.slosh(*command).stderr)

    def test_junit_holds_any_name_and_every_kind_of_result(self):
        name = "a <&\"'>\x01.replay.json"
        self.write(name, **POUR, expect={"outcome": "lost", "within": 1})
        (self.folder / "broken.replay.json").write_text("]]>")
        self.slosh("test", ".", "--junit", "report.xml", status=2)
        suite = ElementTree.parse(self.folder / "report.xml").find("testsuite")
        self.assertEqual([suite.get(key) for key in ("tests", "failures", "errors")], ["3", "1", "1"])
        self.assertIn(name.replace("\x01", "\ufffd"), suite[0].get("name"))
        self.assertIn("expected lost", suite[0].find("failure").get("message"))

    def test_junit_holds_a_name_that_is_not_utf8(self):
        self.write("a\udcff.replay.json", **POUR, expect=WINS)
        self.slosh("test", ".", "--junit", "report.xml")
        case = ElementTree.parse(self.folder / "report.xml").find("testsuite/testcase")
        self.assertIn("a\ufffd.replay.json", case.get("name"))

    def test_jobs_change_nothing_and_a_filter_chooses(self):
        for name in "abc":
            self.write(f"{name}-more.replay.json", **POUR, expect=WINS)
        self.assertEqual(self.slosh("test", ".", "--jobs", "1").stdout, self.slosh("test", ".", "--jobs", "3").stdout)
        self.assertIn("2 passed", self.slosh("test", "--filter", "a-*ore", "--filter", "good", ".").stdout)
        self.assertIn("matches none", self.slosh("test", ".", "--filter", "zzz", status=2).stderr)

    def test_update_mends_a_checkpoint_but_never_an_expectation(self):
        self.slosh("test", ".", "--update")
        self.write("tank.json", **TANK, gravity=11)
        text = self.slosh("test", ".", status=1).stdout
        self.assertRegex(text, "DIFF .* at 1 s .*the level changed")
        self.assertNotIn("FAIL", text)
        self.slosh("test", ".", "--update")
        self.slosh("test", ".")

        self.write("tank.json", **TANK | {"max_tilt": 0})
        self.assertIn("FAIL", self.slosh("test", ".", "--update", status=1).stdout)
        self.assertEqual(json.loads((self.folder / "good.replay.json").read_text())["expect"], WINS)

    def test_keep_copies_a_replay_to_another_folder_and_over_nothing(self):
        self.slosh("keep", "good.replay.json", "-o", "bugs/a.replay.json")
        self.slosh("test", "bugs")
        self.slosh("keep", "good.replay.json", "-o", "bugs/a.replay.json", status=2)
        self.assertIn("no attempt", self.slosh("keep", "-o", "b.replay.json", status=2, SLOSH_HOME="home").stderr)


class CommandShotInMotion(FolderTestCase):
    def setUp(self):
        super().setUp()
        self.write("tank.json", **TANK)
        self.write("a.replay.json", **POUR, expect=WINS)

    def test_a_strip_is_one_picture_of_many_frames(self):
        self.slosh("shot", "a.replay.json", "-o", "a.png", "--frames", "6", "--columns", "3", "--size", "100x80")
        width, height = size_of(self.folder / "a.png")
        self.assertEqual((width // 100, height // 80), (3, 2))

    def test_an_animation_has_its_frames_whatever_its_name(self):
        for name in ("./-a $(b); c.gif", "./http:a.mp4"):
            self.slosh("shot", "a.replay.json", "-o", name, "--to", "1", "--fps", "10", "--size", "101x80")
            frames = subprocess.check_output(["ffprobe", "-v", "error", "-count_frames", "-show_entries",
                                              "stream=nb_read_frames", "-of", "csv=p=0", self.folder / name])
            self.assertEqual(int(frames), 11)

    def test_an_animation_states_its_length_and_plays_in_real_time(self):
        for name, rate in (("a.gif", 50), ("a.mp4", 60), ("a.mov", 60), ("a.mkv", 60), ("a.webm", 60)):
            self.slosh("shot", "a.replay.json", "-o", name, "--to", "1", "--fps", "60", "--size", "64x48")
            probe = json.loads(subprocess.check_output(["ffprobe", "-v", "error", "-of", "json", "-show_entries",
                                                        "format=duration:packet=pts_time", self.folder / name]))
            times = sorted(float(packet["pts_time"]) for packet in probe["packets"])
            self.assertEqual([round(rate * (time - times[0])) for time in times], list(range(rate + 1)), name)
            self.assertAlmostEqual(float(probe["format"]["duration"]), 1 + 1 / rate, delta=0.005, msg=name)

    def test_without_ffmpeg_it_says_so_and_leaves_nothing(self):
        self.assertIn("ffmpeg", self.slosh("shot", "a.replay.json", "-o", "a.gif", status=2, PATH="/none").stderr)
        self.assertEqual(len(list(self.folder.iterdir())), 2)
        (self.folder / "link.gif").symlink_to("old.gif")
        (self.folder / "old.gif").write_text("old")
        self.slosh("shot", "a.replay.json", "-o", "link.gif", status=2, PATH="/none")
        self.assertEqual((self.folder / "old.gif").read_text(), "old")


class CommandSolveAndAudit(FolderTestCase):
    def test_a_solved_level_passes_its_test_and_its_audit(self):
        self.write("tank.json", **TANK)
        self.assertIn("no solution", self.slosh("audit", ".", status=1).stdout)
        self.slosh("solve", "tank.json", "-o", "tank.replay.json", "--robust")
        self.slosh("test", ".")
        level = json.loads(self.slosh("audit", ".", "--json", "--sheet", "sheet.png").stdout)["levels"][0]
        self.assertEqual((level["solution"]["unsteady_wins"], level["held_tried"], level["faults"]), (20, 8, []))
        self.assertIn(20, level["held_wins"])
        self.assertEqual((level["blind"]["tried"], level["blind"]["earns_all_medals"]), (40, True))
        self.assertTrue(level["solver"]["wins"])
        self.assertGreater(level["mean_tick_ms"], 0)
        self.assertGreater(size_of(self.folder / "sheet.png")[0], 2000)

    def test_a_short_campaign_has_no_empty_heading_and_its_toy_is_a_fault(self):
        (self.folder / "one").mkdir()
        for name in ("first", "second"):
            self.write(f"one/{name}.json", **{**TANK, "name": name}, idea=name)
            self.write(f"one/{name}.replay.json", **{**POUR, "level": f"{name}.json"}, expect=WINS)
        (self.folder / "order.txt").write_text("one/first.json\none/second.json\n")
        text = self.slosh("audit", ".", status=1).stdout
        self.assertRegex(text, r'fault: blind play wins "second" in \d+% of tries')
        self.assertNotIn('blind play wins "first"', text)
        self.assertIn('fault: blind play earns all the medals of "first"', text)
        self.assertIn("No player has been measured", text)
        self.assertNotIn("of each chapter", text)

    def test_the_examples_that_need_a_hand_are_solved(self):
        for name in ("sand", "button", "rope", "pipe"):
            self.slosh("solve", ROOT / f"docs/examples/{name}.json", "-o", f"{name}.replay.json", "--budget", "600")
        self.slosh("test", ".")

    def test_a_solution_is_repaired_in_place_and_made_to_earn_the_stars(self):
        self.write("tank.json", **TANK, stars=[{"at": [1.9, 0.1]}])
        self.write("tank.replay.json", level="tank.json", tilt=[[0, 0], [0.5, 1]], expect=WINS)
        text = self.slosh("solve", "tank.json", "-o", "tank.replay.json", "--repair", "tank.replay.json",
                          "--medal", "stars", "--via", "1.5,0.1").stdout
        self.assertRegex(text, "medals: .*stars")
        self.slosh("test", "tank.replay.json")

    def test_a_repair_keeps_comments_and_checks_and_drops_dead_actions(self):
        self.write("tank.json", **TANK)
        replay = self.folder / "tank.replay.json"
        replay.write_text('{"format": 1, "level": "tank.json", // Mine.\n "tilt": [[5, 1]], '
                          '"actions": [{"at": 0, "cut": [[0, 0], [1, 1]]}], '
                          '"expect": {"outcome": "won", "within": 0.5, "checks": [{"by": 99, "event": "filled"}]}}')
        self.slosh("solve", "tank.json", "-o", replay, "--repair", replay)
        self.slosh("test", replay)
        repaired = replay.read_text()
        self.assertRegex(repaired, r'(?s)// Mine\..*"event": "filled"')
        self.assertNotIn("cut", repaired)
        self.assertIn("after 0 moves", self.slosh("solve", "tank.json", "-o", replay, "--repair", replay).stdout)
        self.assertEqual(replay.read_text(), repaired)

    def test_the_name_of_a_medal_run_asks_for_its_medal(self):
        self.write("tank.json", **TANK, stars=[{"at": [1, 0.9]}], walls=[{"rect": [0.7, 0.6, 0.6, 0.4]}])
        text = self.slosh("solve", "tank.json", "-o", "tank.stars.replay.json", "--budget", "0.5", status=1).stdout
        self.assertRegex(text, r"(?s)only for a win with the medal for stars.*0 of 1 stars")

    def test_a_wrong_aim_is_refused_by_its_cause(self):
        self.write("tank.json", **TANK)
        for option, value, cause in (("--medal", "gold", "is not saved"), ("--medal", "stars", "offers no medal"),
                                     ("--via", "9,9", "outside the board"), ("--via", "door", "no signal or goal"),
                                     ("--repair", "none.json", "none.json")):
            self.assertIn(cause, self.slosh("solve", "tank.json", "-o", "a.json", option, value, status=2).stderr)

    def test_a_search_that_fails_says_so_and_spares_the_old_solution(self):
        self.write("tank.json", **TANK, walls=[{"rect": [0.8, 0, 0.1, 1]}])
        self.write("tank.replay.json", **POUR)
        before = (self.folder / "tank.replay.json").read_text()
        text = self.slosh("solve", "tank.json", "-o", "tank.replay.json", "--budget", "0.5", status=1).stdout
        self.assertIn("No solution found", text)
        self.assertEqual((self.folder / "tank.replay.json").read_text(), before)
        self.slosh("check", "tank.best-attempt.replay.json")
        self.assertNotIn("best-attempt", self.slosh("check", ".").stdout)

    def test_a_solution_never_replaces_checks(self):
        self.write("tank.json", **TANK)
        self.write("a.replay.json", **POUR, expect={"checks": [{"by": 5, "event": "won"}]})
        self.assertIn("checks would be lost", self.slosh("solve", "tank.json", "-o", "a.replay.json", status=2).stderr)


class SlowSolves(FolderTestCase):
    """The budget is generous, as no test is timed. mazes.py and tools/bench_solver.py give the times."""

    def expect_solved(self, level):
        self.slosh("solve", level, "-o", "a.replay.json", "--budget", "600", timeout=900)
        self.slosh("test", "a.replay.json")

    def test_every_puzzle_of_the_six_chapters_that_the_search_is_made_for(self):
        for level in shipped_levels():
            is_other = level.parent.name in ("digging", "air", "contraptions", "journeys")
            if "goals" in json.loads(level.read_text()) and not is_other:
                self.expect_solved(level)

    def test_twenty_mazes(self):
        for seed in range(1, 21):
            (self.folder / "maze.json").write_text(json.dumps(mazes.maze(seed)))
            self.expect_solved("maze.json")


if __name__ == "__main__":
    unittest.main()
