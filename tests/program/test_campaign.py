"""What the shipped levels promise as a whole."""

import json
import unittest
from collections import Counter

from support.program import ROOT, FolderTestCase, shipped_levels

BONUS = "deep-water"
PUZZLES = [level for level in shipped_levels() if level.parent.name != BONUS]


def read(file):
    return json.loads(file.read_text())


class ShippedCampaign(FolderTestCase):
    def test_has_six_chapters_each_with_its_theme_and_then_the_bonus(self):
        self.assertEqual(list(Counter(level.parent.name for level in PUZZLES).values()), [10] * 6)
        self.assertEqual(shipped_levels()[:60], PUZZLES)
        for level in PUZZLES:
            self.assertEqual(read(level).get("theme", "waterworks"), level.parent.name, level)
        self.assertGreaterEqual(sum(read(level).get("view") == "top" for level in PUZZLES), 12)

    def test_has_no_warning_and_is_of_ordinary_size(self):
        reports = json.loads(self.slosh("check", *PUZZLES, "--json").stdout)
        self.assertEqual([report for report in reports if report["problems"]], [])
        self.assertGreaterEqual(sum(report["particles"] <= 6000 for report in reports), 56)
        self.assertGreater(sum(report["particles"] > 1500 for report in reports), 30)

    def test_most_solutions_take_10_to_45_seconds(self):
        ends = [read(level.with_suffix(".replay.json"))["checkpoints"]["hashes"][-1][0] for level in PUZZLES]
        self.assertGreater(sum(10 <= end <= 45 for end in ends), 30)

    def test_the_first_level_has_nothing_that_takes_liquid(self):
        self.assertLessEqual(set(read(PUZZLES[0])), {"$schema", "format", "name", "idea", "hint", "size", "max_tilt",
                                                     "medals", "walls", "pools", "bodies", "goals", "stars", "decor"})


class SlowAudits(FolderTestCase):
    def test_every_level_is_clean_and_the_campaign_keeps_its_rules(self):
        self.slosh("audit", ROOT / "levels", timeout=3500)


if __name__ == "__main__":
    unittest.main()
