"""The command line, as docs/commands.md describes it."""

import collections
import json
import re
import struct
import unittest

from support.program import ROOT, FolderTestCase

SCENE = str(ROOT / "tests" / "scenes" / "workshop.json")
EASY = {"name": "Easy", "size": [2, 1], "pools": [{"rect": [0, 0, 1, 0.3]}],
        "goals": [{"id": "all", "rect": [0, 0, 2, 1], "need": 1}]}


class CommandLine(FolderTestCase):
    def test_help_names_every_command_and_version_is_one_line(self):
        text = self.slosh("--help").stdout
        for command in ("play", "run", "test", "keep", "solve", "audit", "check", "new", "edit", "import", "shot",
                        "bench"):
            self.assertRegex(text, rf"\n +{command} ")
            self.assertIn("Usage", self.slosh(command, "--help").stdout)
        self.assertRegex(self.slosh("--version").stdout, r"^slosh \d+\.\d+\.\d+\n$")

    def test_bad_arguments_name_their_cause(self):
        for words, cause in [(["rnu"], 'did you mean "run"'), (["run"], "LEVEL"), (["run", "gone.json"], "gone.json"),
                             (["run", SCENE, "--seconds", "nan"], "--seconds"),
                             (["run", SCENE, "--seconds", "1,5"], "--seconds"),
                             (["run", SCENE, "--seconds=-1"], "--seconds"),
                             (["run", SCENE, "--threads", "0"], "--threads"),
                             (["run", SCENE, "--simd", "fast"], "--simd"),
                             (["run", SCENE, "--every", "1"], "--dump"),
                             (["run", SCENE, "--dump", "/dev/null/folder"], "/dev/null"),
                             (["shot", SCENE, "-o", "a.png", "--size", "big"], "--size"),
                             (["shot", SCENE, "-o", "a.png", "--view", "gmae"], 'did you mean "game"'),
                             (["play", SCENE], "no display"), (["test", "."], "no replay")]:
            self.assertIn(cause, self.slosh(*words, status=2).stderr)

    def test_an_output_never_replaces_an_input(self):
        self.write("a.json", **EASY)
        before = (self.folder / "a.json").read_text()
        self.slosh("run", "a.json", "--dump", "./a.json", status=2)
        self.slosh("shot", "a.json", "-o", "a.json", status=2)
        self.assertEqual((self.folder / "a.json").read_text(), before)


class CommandRun(FolderTestCase):
    def dump(self, *words):
        report = json.loads(self.slosh("run", *words, "--dump", "out.jsonl").stdout)
        return report, [json.loads(line) for line in (self.folder / "out.jsonl").read_text().splitlines()]

    def test_dumps_at_each_multiple_and_the_end_and_never_twice(self):
        for words, times in [(["--seconds", "1"], [1]), (["--seconds", "1", "--every", "0.5"], [0, 0.5, 1]),
                             (["--seconds", "1", "--every", "0.4"], [0, 0.4, 0.8, 1]),
                             (["--seconds", "0", "--every", "1"], [0])]:
            self.assertEqual([line["time"] for line in self.dump(SCENE, *words)[1]], times)

    def test_stops_when_the_level_ends(self):
        self.write("a.json", **EASY)
        report, lines = self.dump("a.json", "--every", "0.25")
        self.assertEqual((report["outcome"], report["seconds"]), ("won", 0.5))
        self.assertEqual([line["time"] for line in lines], [0, 0.25, 0.5])
        self.assertEqual(len(lines[-1]["particles"]), report["particles"])
        self.assertEqual(lines[-1]["particles"][0][4], "water")

    def test_an_id_stays_text(self):
        name = 'a "b" \\ {} é\n'.strip()
        self.write("a.json", name="A", size=[2, 1], bodies=[{"id": name, "circle": [1, 0.5, 0.2], "spin": 720}])
        body = self.dump("a.json", "--seconds", "1")[1][0]["bodies"][0]
        self.assertEqual(body["id"], name)
        self.assertAlmostEqual(body["angle"], 720)

    def test_names_each_liquid_and_reports_the_machines(self):
        report, lines = self.dump(ROOT / "tests" / "scenes" / "factory.json", "--seconds", "3")
        particles = lines[0]["particles"]
        self.assertEqual({name: count for name, count in report["liquids"].items() if count},
                         collections.Counter(particle[4] for particle in particles))
        self.assertEqual(report["stones"], len(lines[0]["stones"]))
        self.assertIn([0, 0, 1], [particle[5] for particle in particles if len(particle) > 5])
        self.assertEqual((report["stars"], len(report["signals"])), (1, 9))

    def test_a_script_gives_only_its_tilt(self):
        self.write("tilt.txt", level="gone.json", tilt=[[0, 20]], expect={"outcome": "anything"})
        level, tilted = (self.slosh("run", SCENE, "--seconds", "0.2", *more).stdout
                         for more in ([], ["--script", "tilt.txt"]))
        self.assertNotEqual(json.loads(level)["hash"], json.loads(tilted)["hash"])

    def test_the_locale_changes_nothing(self):
        outputs = {self.slosh("run", SCENE, "--seconds", "0.5", LC_ALL=locale).stdout
                   for locale in ("C", "de_DE.UTF-8", "tr_TR.UTF-8", "nonsense")}
        self.assertEqual(len(outputs), 1)


class CommandTestAndCheck(FolderTestCase):
    def test_one_bad_file_does_not_stop_the_rest(self):
        self.write("easy.json", **EASY)
        self.write("a.replay.json", level="easy.json", tilt=[])
        self.write("b.replay.json", level="easy.json", tilt=[], expect={"outcome": "won"})
        done = self.slosh("test", ".", status=2)
        self.assertIn("nothing to check", done.stderr)
        self.assertIn("1 passed, 1 failed", done.stdout)

        self.write("broken.json", **EASY, wals=[])
        done = self.slosh("check", "broken.json", "easy.json", status=2)
        self.assertIn('broken.json:1: wals: unknown key; did you mean "walls"?', done.stderr)
        self.assertIn("easy.json", done.stdout)

    def test_every_level_in_the_manual_is_valid(self):
        pages = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
        levels = [text for text in re.findall(r"```json\n(.*?)```", pages, re.S) if '"size": [' in text]
        self.assertTrue(levels)
        for text in levels:
            (self.folder / "example.json").write_text(text)
            self.assertEqual(self.slosh("check", "example.json").stderr, "", text)

    def test_the_tutorials_level_is_won_and_the_manuals_drawing_is_imported(self):
        tutorial, page = ((ROOT / "docs" / name).read_text() for name in ("tutorial.md", "importing.md"))
        level, replay = re.findall(r"```json\n(.*?)```", tutorial, re.S)
        (self.folder / "doorbell.json").write_text(level)
        (self.folder / "doorbell.replay.json").write_text(replay)
        self.slosh("test", "doorbell.replay.json")
        drawing = re.search(r"```svg\n(.*?)```", page, re.S)[1]
        (self.folder / "a.svg").write_text(drawing)
        self.assertEqual(self.slosh("import", "a.svg").stderr, "")
        self.assertEqual(json.loads((self.folder / "a.json").read_text())["goals"][0]["liquid"], "oil")


class CommandShot(FolderTestCase):
    def test_needs_no_display_and_obeys_its_options(self):
        pictures = []
        for at in ("0", "0.5"):
            self.slosh("shot", SCENE, "-o", "a.png", "--size", "390x844", "--at", at, "--view", "game")
            pictures.append((self.folder / "a.png").read_bytes())
        self.assertEqual(pictures[0][:8], b"\x89PNG\r\n\x1a\n")
        self.assertEqual(struct.unpack(">II", pictures[0][16:24]), (390, 844))
        self.assertNotEqual(pictures[0], pictures[1])

    def test_each_view_is_a_picture_of_its_own(self):
        pictures = set()
        for view in ("game", "state", "pressure", "speed", "colliders", "field"):
            self.slosh("shot", SCENE, "-o", "a.png", "--size", "320x200", "--at", "0.5", "--view", view)
            pictures.add((self.folder / "a.png").read_bytes())
        self.assertEqual(len(pictures), 6)


class CommandBench(FolderTestCase):
    def test_prints_each_stage_beside_the_hash_that_run_gives(self):
        level = ROOT / "assets" / "bench" / "maze.json"
        run = self.slosh("run", level, "--script", level.with_suffix(".replay.json"), "--seconds", "0.5")
        scene = json.loads(self.slosh("bench", "maze", "--seconds", "0.5", "--json").stdout)["scenes"][0]
        self.assertEqual(scene["hash"], json.loads(run.stdout)["hash"])
        self.assertAlmostEqual(sum(scene["stages_ms"].values()), scene["total_ms"])
        table = self.slosh("bench", "maze", "--seconds", "0.5").stdout
        for word in (*scene["stages_ms"], scene["hash"]):
            self.assertIn(word, table)

    def test_runs_all_standard_scenes_and_names_a_near_miss(self):
        scenes = json.loads(self.slosh("bench", "--seconds", "0.02", "--json").stdout)["scenes"]
        self.assertLessEqual({"dam", "maze", "lake", "first-pour"}, {scene["scene"] for scene in scenes})
        self.assertIn('did you mean "maze"', self.slosh("bench", "mase", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
