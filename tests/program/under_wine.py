"""The zip for Windows, unpacked in a folder with an accent in its name. `tools/cross windows` runs this."""

import json
import shutil
import subprocess
import unittest
import zipfile

from support.program import NO_DISPLAY, ROOT
from support.screen import ScreenTestCase

BUILD = ROOT / "build" / "windows"
WINE = {"WINEPREFIX": BUILD / "wine", "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml=", "LC_ALL": "C.UTF-8"}


class UnderWine(ScreenTestCase):
    def setUp(self):
        super().setUp()
        with zipfile.ZipFile(next((BUILD / "packages").glob("*.zip"))) as archive:
            archive.extractall(self.folder)
        self.game_folder = next(self.folder.glob("slosh-*"))
        self.addCleanup(subprocess.run, ["wineserver", "--kill"], env=NO_DISPLAY | WINE, check=False)
        self.wine("--version")

    def wine(self, *words):
        done = subprocess.run(["wine", self.game_folder / "slosh.exe", *words], cwd=self.folder, env=NO_DISPLAY | WINE,
                              capture_output=True, encoding="utf-8", timeout=600, check=False)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def test_gives_the_same_hashes_for_files_in_any_script(self):
        for scene in (ROOT / "tests" / "scenes").iterdir():
            shutil.copy(scene, self.folder / "Ωж ü🌊.json")
            words = ("run", "Ωж ü🌊.json", "--seconds", "3", "--dump", "Ωж ü🌊.jsonl")
            self.assertEqual(json.loads(self.wine(*words)), json.loads(self.slosh(*words).stdout), scene)
        # Each solution has the hashes of the native program as its checkpoints.
        replays = list((ROOT / "levels").rglob("*.replay.json"))
        self.assertIn(f"{len(replays)} passed", self.wine("test", self.game_folder.name + "/levels"))

    def test_makes_the_same_daily_labyrinths(self):
        for date in (f"2027-03-{day}" for day in range(10, 17)):
            self.wine("daily", "--date", date, "-o", "windows.json")
            self.slosh("daily", "--date", date, "-o", "native.json")
            self.assertEqual((self.folder / "windows.json").read_bytes(), (self.folder / "native.json").read_bytes())

    def test_wins_a_level_and_keeps_it(self):
        self.wins_from("wine", self.game_folder, self.game_folder / "slosh.exe", **WINE)


if __name__ == "__main__":
    unittest.main()
