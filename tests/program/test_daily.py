"""`slosh daily`, and the proof that its levels can be won."""

import datetime
import json
import unittest

from support.program import FolderTestCase


def prove_days(test, count):
    """Each solution must also earn the medal for time."""
    for days in range(count):
        date = datetime.date(2027, 1, 4) + datetime.timedelta(days)
        test.slosh("daily", "--date", str(date), "-o", f"{date}.json")
        result = json.loads(test.slosh("run", f"{date}.json", "--script", f"{date}.replay.json", "--seconds", "300",
                                       "--threads", "1").stdout)
        test.assertEqual(result["outcome"], "won", date)
        test.assertTrue(result["medals"]["time"], date)


class DailyCommand(FolderTestCase):
    def test_a_week_can_be_won(self):
        prove_days(self, 7)
        self.assertIn("7 passed", self.slosh("test", ".").stdout)

    def test_a_day_is_the_same_in_every_time_zone_and_locale(self):
        self.slosh("daily", "--date", "2028-02-29", "-o", "a.json", TZ="Pacific/Kiritimati", LC_ALL="de_DE.UTF-8")
        self.slosh("daily", "--date", "2028-02-29", TZ="America/Adak")
        self.assertEqual((self.folder / "a.json").read_bytes(), (self.folder / "daily-2028-02-29.json").read_bytes())

    def test_the_default_is_today(self):
        before = datetime.date.today()
        self.slosh("daily")
        self.assertTrue(any((self.folder / f"daily-{day}.json").exists() for day in (before, datetime.date.today())))

    def test_a_bad_date_or_name_is_refused_and_nothing_is_written(self):
        for date in ("2027-02-29", "04/01/2027", "tomorrow"):
            self.assertIn("YYYY-MM-DD", self.slosh("daily", "--date", date, status=2).stderr)
        self.assertIn("must end in .json", self.slosh("daily", "-o", "a.replay.json", status=2).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_another_level_is_not_replaced(self):
        self.write("mine.json", name="Mine", size=[2, 2])
        self.assertIn("exists already", self.slosh("daily", "-o", "mine.json", status=2).stderr)
        for _ in range(2):
            self.slosh("daily", "--date", "2027-01-04", "-o", "day.json")


class SlowDailyYear(FolderTestCase):
    def test_every_day_can_be_won(self):
        prove_days(self, 366)


if __name__ == "__main__":
    unittest.main()
