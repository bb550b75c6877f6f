"""What the shipped levels promise as a whole."""

import json
import unittest
from collections import Counter

from support.program import ROOT, FolderTestCase, shipped_levels

PUZZLES = [level for level in shipped_levels() if level.parent.name != "deep-water"]


def read(file):
    return json.loads(file.read_text())


class ShippedCampaign(FolderTestCase):
    def test_has_six_chapters_each_with_its_theme_and_its_bonus_last(self):
        self.assertEqual(list(Counter(level.parent.name for level in PUZZLES).values()), [11] * 6)
        self.assertEqual([level for level in PUZZLES if "bonus" in read(level)], PUZZLES[10::11])
        self.assertEqual(shipped_levels()[:66], PUZZLES)
        for level in PUZZLES:
            self.assertEqual(read(level).get("theme", "waterworks"), level.parent.name, level)
        self.assertGreaterEqual(sum(read(level).get("view") == "top" for level in PUZZLES), 12)

    def test_has_no_warning_and_is_of_ordinary_size(self):
        reports = json.loads(self.slosh("check", *PUZZLES, "--json").stdout)
        self.assertEqual([report for report in reports if report["problems"]], [])
        self.assertGreaterEqual(sum(report["particles"] <= 6000 for report in reports), 62)
        self.assertGreater(sum(report["particles"] > 1500 for report in reports), 30)

    def test_most_solutions_take_10_to_45_seconds(self):
        ends = [read(level.with_suffix(".replay.json"))["checkpoints"]["hashes"][-1][0] for level in PUZZLES]
        self.assertGreater(sum(10 <= end <= 45 for end in ends), 30)

    def test_each_level_has_a_nudge_and_three_stars_that_a_replay_earns(self):
        for level in PUZZLES:
            self.assertEqual((len(read(level)["stars"]), "nudge" in read(level)), (3, True), level)
            checks = read(level.with_suffix(".stars.replay.json"))["expect"]["checks"]
            self.assertIn("stars", [check.get("medal") for check in checks], level)

    def test_each_chapter_has_two_upright_levels(self):
        upright = Counter(level.parent.name for level in PUZZLES if read(level)["size"][1] > read(level)["size"][0])
        self.assertEqual([count >= 2 for count in upright.values()], [True] * 6)

    def test_the_first_five_levels_have_no_words_and_nothing_that_takes_liquid(self):
        for level in PUZZLES[:5]:
            self.assertTrue(read(level)["wordless"], level)
            self.assertEqual(set(read(level)) & {"hint", "drains", "heaters"}, set(), level)


class SlowAudits(FolderTestCase):
    def test_every_level_is_clean_and_the_campaign_keeps_its_rules(self):
        self.slosh("audit", ROOT / "levels", timeout=3500)


if __name__ == "__main__":
    unittest.main()
