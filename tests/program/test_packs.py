"""`slosh pack`, and the commands that read a pack."""

import json
import unittest
import warnings
import zipfile

from support.program import FolderTestCase

PUDDLE = {"format": 1, "name": "Puddle", "size": [2, 1], "pools": [{"rect": [0, 0, 0.5, 0.3]}],
          "goals": [{"id": "cup", "rect": [1.2, 0, 0.8, 1], "need": 0.5}]}
WIN = {"tilt": [[0, 40]], "expect": {"outcome": "won", "within": 9}}
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>'


class Packs(FolderTestCase):
    def setUp(self):
        super().setUp()
        (self.folder / "my-garden/art").mkdir(parents=True)
        for name in ("10", "2", "é"):
            self.write(f"my-garden/{name}.json", **PUDDLE)
            self.write(f"my-garden/{name}.replay.json", level=f"{name}.json", **WIN)

    def packed(self, folder="my-garden"):
        self.output = self.slosh("pack", folder, "-o", "a.slosh")
        with zipfile.ZipFile(self.folder / "a.slosh") as pack:
            return {name: pack.read(name).decode() for name in pack.namelist()}

    def zip(self, files, name="a.slosh"):
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as pack, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for entry, content in files:
                pack.writestr(entry, json.dumps(content) if isinstance(content, dict) else content)

    def test_a_folder_gives_the_title_and_the_order_unless_it_has_a_list(self):
        manifest = json.loads(self.packed("my-garden/")["pack.json"])
        self.assertEqual((manifest["title"], manifest["order"]), ("My garden", ["2.json", "10.json", "é.json"]))
        (self.folder / "my-garden/order.txt").write_text("\ufeff# Mine\r\né\r\n2.JSON\r\n")
        self.assertEqual(json.loads(self.packed()["pack.json"])["order"], ["é.json", "2.json"])
        self.assertRegex(self.output.stderr, "10.json.*order")
        (self.folder / "my-garden/pack.json").write_text('{"Title": "<Sink>", "author": "Åsa", "order": ["10",],}')
        self.assertEqual(json.loads(self.packed()["pack.json"]),
                         {"format": 1, "id": "my-garden by Åsa", "title": "<Sink>", "author": "Åsa",
                          "order": ["10.json"]})
        self.slosh("check", "my-garden")

    def test_it_holds_what_its_levels_use_and_no_path_of_the_designers(self):
        (self.folder / "my-garden/art/logo.svg").write_text(LOGO)
        (self.folder / "my-garden/diary.txt").write_text("secret")
        self.write("my-garden/2.json", **PUDDLE, **{"$schema": "/home/me/level.schema.json"},
                   decor=[{"picture": "art\\logo.svg", "at": [1, 1]}])
        self.write("my-garden/2.replay.json", level=str(self.folder / "my-garden/2.json"), **WIN)
        files = self.packed()
        self.assertEqual((files["art/logo.svg"], len(files)), (LOGO, 8))
        self.assertNotRegex("".join(files.values()), "secret|/home|/tmp")
        self.assertIn("diary.txt", self.output.stderr)
        first = (self.folder / "a.slosh").read_bytes()
        self.packed()
        self.assertEqual((self.folder / "a.slosh").read_bytes(), first)

        (self.folder / "my-garden").rename(self.folder / "gone")
        self.assertEqual(self.slosh("check", "a.slosh").stderr, "")
        self.assertIn("3 passed", self.slosh("test", "a.slosh").stdout)
        run = self.slosh("run", "a.slosh/2.json", "--script", "a.slosh/2.replay.json")
        self.assertEqual(json.loads(run.stdout)["outcome"], "won")
        self.assertIn("is a pack", self.slosh("test", "a.slosh", "--update", status=2).stderr)

    def test_the_audit_finds_a_packed_solution(self):
        self.zip([("a.json", PUDDLE), ("a.replay.json", {"format": 1, "level": "a.json", **WIN})])
        self.assertRegex(self.slosh("audit", "a.slosh", status=1).stdout, r"(?s)a.slosh/a.json.*blind")

    def test_nothing_is_written_unless_the_solutions_win(self):
        (self.folder / "a.slosh").write_text("the last one")
        for replay in [WIN | {"tilt": [[0, -40]]}, {"tilt": [[0, 0]], "expect": {"outcome": "playing", "within": 1}}]:
            self.write("my-garden/2.replay.json", level="2.json", **replay)
            self.assertIn("2.replay.json", self.slosh("pack", "my-garden", "-o", "a.slosh", status=1).stdout)
        (self.folder / "my-garden/2.replay.json").unlink()
        self.write("my-garden/2.json", **PUDDLE, decor=[{"picture": "lost.png", "at": [1, 1]}])
        self.assertIn("lost.png", self.slosh("pack", "my-garden", "-o", "a.slosh", status=2).stderr)
        self.assertEqual((self.folder / "a.slosh").read_text(), "the last one")
        self.slosh("pack", "my-garden", "-o", "my-garden/10.json", status=2)

    def test_a_folder_that_was_zipped_by_hand_is_a_pack_too(self):
        self.zip([("Sink/", ""), ("Sink\\b.json", PUDDLE), ("Sink/.DS_Store", "x"), ("__MACOSX/Sink/._b.json", "x"),
                  ("Sink/b.replay.json", {"format": 1, "level": "./b.json", **WIN})], "Sink.ZIP")
        self.assertIn("1 passed", self.slosh("test", "Sink.ZIP").stdout)

    def test_a_bad_pack_is_refused_by_cause(self):
        self.write("outside.json", **PUDDLE)
        link = zipfile.ZipInfo("link.json")
        link.external_attr = 0o120777 << 16
        level = ("a.json", PUDDLE)
        for files, cause in [
            ([("../a.json", PUDDLE)], "leads out"), ([("/a.json", PUDDLE)], "leads out"),
            ([("b\\..\\..\\a.json", PUDDLE)], "leads out"), ([("C:/a.json", PUDDLE)], "leads out"),
            ([level, (link, "../outside.json")], "link"), ([level, level], "twice"), ([("a.txt", "")], "no level"),
            *[([level, ("a.replay.json", {"format": 1, "level": path, **WIN})], "inside the pack")
              for path in ("../outside.json", str(self.folder / "outside.json"))],
            ([("a.json", PUDDLE | {"decor": [{"picture": "../a.png", "at": [0, 0]}]})], "own folder"),
            ([level, ("pack.json", {"order": ["../outside.json"]})], "no level"),
            ([level, ("pack.json", {"format": 2})], "newer"), ([("a" * 200 + ".json", PUDDLE)], "200 bytes"),
            ([level, ("zeros", bytes(65 << 20))], "64 MB"), ([(f"{i}.txt", "") for i in range(2001)], "2000"),
            ([(f"{i}.json", PUDDLE) for i in range(201)], "200"),
            ([("a.json", PUDDLE | {"size": [99, 9], "pools": [{"rect": [0, 0, 99, 2]}]})], "120000"),
        ]:
            self.zip(files)
            self.assertIn(cause, self.slosh("check", "a.slosh", status=2).stderr)
        self.zip([level])
        whole = (self.folder / "a.slosh").read_bytes()
        for content, cause in [(b"", "empty"), (whole[:-30], "cut short"), (b"<html>", "not a zip"),
                               (whole[:50] + b"\0\0" + whole[52:], "damaged")]:
            (self.folder / "a.slosh").write_bytes(content)
            for command in ("check", "test", "audit", "play"):
                self.assertIn(cause, self.slosh(command, "a.slosh", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
