"""What the shipped levels promise as a whole."""

import json
import unittest
from collections import Counter
from pathlib import Path

from support.program import ROOT, FolderTestCase, shipped_levels

PUZZLES = [level for level in shipped_levels() if level.parent.name != "deep-water"]
HUGE_JOURNEY = ROOT / "levels" / "journeys" / "under-the-lakes.json"


def read(file):
    return json.loads(file.read_text())


def chapter(name):
    return [level for level in PUZZLES if level.parent.name == name]


def seconds_to_win(level):
    return read(level.with_suffix(".replay.json"))["checkpoints"]["hashes"][-1][0]


class ShippedCampaign(FolderTestCase):
    def test_has_ten_chapters_each_with_its_theme_and_its_bonus_last(self):
        self.assertEqual(list(Counter(level.parent.name for level in PUZZLES).values()), [11] * 10)
        self.assertEqual([level for level in PUZZLES if "bonus" in read(level)], PUZZLES[10::11])
        self.assertEqual(shipped_levels()[:110], PUZZLES)
        for level in PUZZLES:
            self.assertEqual(read(level).get("theme", "waterworks"), level.parent.name, level)
        self.assertGreaterEqual(sum(read(level).get("view") == "top" for level in PUZZLES), 12)

    def test_has_no_warning_and_is_of_ordinary_size(self):
        reports = json.loads(self.slosh("check", *PUZZLES, "--json").stdout)
        warnings = [(Path(report["file"]).stem, each["code"]) for report in reports for each in report["problems"]]
        self.assertEqual(warnings, [(HUGE_JOURNEY.stem, "heavy")])
        self.assertGreaterEqual(sum(report["particles"] <= 6000 for report in reports), 105)
        self.assertGreater(sum(report["particles"] > 1500 for report in reports), 30)

    def test_most_solutions_take_10_to_45_seconds(self):
        self.assertGreater(sum(10 <= seconds_to_win(level) <= 45 for level in PUZZLES), 55)

    def test_digging_is_upright_and_has_sand_and_air_has_air(self):
        for level in map(read, chapter("digging")):
            self.assertTrue(level["sand"] and level["size"][1] > level["size"][0], level["name"])
        self.assertTrue(all(read(level)["air"] for level in chapter("air")))

    def test_each_journey_takes_one_to_three_minutes_and_has_waypoints(self):
        for level in chapter("journeys"):
            self.assertTrue(60 <= seconds_to_win(level) <= 180 and read(level)["waypoints"], level)

    def test_the_huge_journey_is_mostly_asleep(self):
        for seconds in ("10", "35"):
            state = json.loads(self.slosh("run", HUGE_JOURNEY, "--script", HUGE_JOURNEY.with_suffix(".replay.json"),
                                          "--seconds", seconds).stdout)
            self.assertGreater(state["particles"], 30_000)
            self.assertGreater(state["frozen"], 0.8 * state["particles"])

    def test_each_level_has_a_nudge_and_three_stars_that_a_replay_earns(self):
        for level in PUZZLES:
            self.assertEqual((len(read(level)["stars"]), "nudge" in read(level)), (3, True), level)
            checks = read(level.with_suffix(".stars.replay.json"))["expect"]["checks"]
            self.assertIn("stars", [check.get("medal") for check in checks], level)

    def test_each_chapter_has_two_upright_levels(self):
        upright = Counter(level.parent.name for level in PUZZLES if read(level)["size"][1] > read(level)["size"][0])
        self.assertEqual([count >= 2 for count in upright.values()], [True] * 10)

    def test_the_first_five_levels_have_no_words_and_nothing_that_takes_liquid(self):
        for level in PUZZLES[:5]:
            self.assertTrue(read(level)["wordless"], level)
            self.assertEqual(set(read(level)) & {"hint", "drains", "heaters"}, set(), level)


class SlowAudits(FolderTestCase):
    def test_every_level_is_clean_and_the_campaign_keeps_its_rules(self):
        self.slosh("audit", ROOT / "levels", timeout=14_000)


if __name__ == "__main__":
    unittest.main()
