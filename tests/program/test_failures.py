"""A full disk, a closed stream or an interrupt loses nothing, leaves nothing behind, and is reported."""

import json
import os
import resource
import signal
import subprocess
import time
import unittest

from support.program import NO_DISPLAY, SLOSH, FolderTestCase
from support.screen import ScreenTestCase
from test_qa import POUR, TANK, WINS

DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><rect width="1" height="1"/></svg>'
SHOT = ("shot", "a.replay.json", "--size", "64x48")

# Each command that writes a file, by the name of that file, which is its last word.
WRITERS = {
    **{f"out.{ending}": (*SHOT, "--to", "0.3", "-o") for ending in ("gif", "mp4", "mkv", "mov", "webm")},
    "out.png": (*SHOT, "-o"),
    "out.svg": (*SHOT, "-o"),
    "out.jsonl": ("run", "tank.json", "--seconds", "0.1", "--dump"),
    "out.xml": ("test", "a.replay.json", "--junit"),
    "sheet.png": ("audit", "tank.json", "--sheet"),
    "solved.replay.json": ("solve", "tank.json", "-o"),
    "imported.json": ("import", "drawing.svg", "-o"),
}
CREATORS = {"kept.replay.json": ("keep", "a.replay.json", "-o"), "new.json": ("new",)}


def limit_file_size():
    resource.setrlimit(resource.RLIMIT_FSIZE, (60, 60))


class Inputs:
    def setUp(self):
        super().setUp()
        self.write("tank.json", **TANK)
        self.write("a.replay.json", **POUR, expect=WINS)
        self.write("tank.replay.json", **POUR, expect=WINS)
        (self.folder / "drawing.svg").write_text(DRAWING)

    def files(self):
        return {file: file.read_bytes() for file in self.folder.rglob("*") if file.is_file()}


class FailedWrites(Inputs, FolderTestCase):
    def test_a_full_disk_leaves_every_file_as_it_was(self):
        for name in WRITERS:
            (self.folder / name).write_text("old")
        before = self.files()
        for name, words in {**WRITERS, **CREATORS, "a.replay.json": ("test", "--update")}.items():
            with self.subTest(name):
                done = self.slosh(*words, name, status=2, before=limit_file_size, MESA_SHADER_CACHE_DISABLE="true")
                self.assertIn(f"{name}: cannot write it", done.stderr)
                self.assertEqual(self.files(), before)

    def test_an_import_that_cannot_keep_the_old_level_leaves_no_part_of_it(self):
        (self.folder / "old.json").write_text("old" * 10_000)
        before = self.files()
        self.slosh("import", "drawing.svg", "-o", "old.json", status=2,
                   before=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)))
        self.assertEqual(self.files(), before)

    def test_a_missing_folder_is_made(self):
        for name, words in (WRITERS | CREATORS).items():
            with self.subTest(name):
                file = self.folder / f"for {name}" / "deeper" / name
                self.slosh(*words, file)
                self.assertGreater(file.stat().st_size, 0)
        self.slosh("test", "for solved.replay.json", "for kept.replay.json")

    def test_an_encoder_that_writes_nothing_is_a_failure_whatever_its_status(self):
        (self.folder / "ffmpeg").write_text("#!/bin/sh\n/bin/cat >/dev/null\n")
        (self.folder / "ffmpeg").chmod(0o755)
        (self.folder / "out.gif").write_text("old")
        before = self.files()
        self.slosh(*WRITERS["out.gif"], "out.gif", status=2, PATH=self.folder)
        self.assertEqual(self.files(), before)

    def test_an_interrupt_leaves_no_part(self):
        self.write("endless.json", **TANK | {"goals": []})
        dump = ("run", "endless.json", "--seconds", "86400", "--dump", "out.jsonl")
        film = ("shot", "endless.json", "--to", "20", "--fps", "60", "-o", "out.gif")
        for words, number in ((dump, signal.SIGINT), (dump, signal.SIGHUP), (film, signal.SIGTERM)):
            (self.folder / words[-1]).write_text("old")
            before = self.files()
            with subprocess.Popen([SLOSH, *words], cwd=self.folder, env=NO_DISPLAY, stderr=subprocess.DEVNULL,
                                  preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as process:
                while not list(self.folder.glob("*.part1")):
                    self.assertIsNone(process.poll())
                    time.sleep(0.01)
                process.send_signal(number)
            self.assertEqual(process.returncode, -number)
            self.assertEqual(self.files(), before)


class FailedStandardOutput(Inputs, FolderTestCase):
    def test_a_failed_write_is_status_2(self):
        def full():
            os.dup2(os.open("/dev/full", os.O_WRONLY), 1)

        def unread():
            read, write = os.pipe()
            os.close(read)
            os.dup2(write, 1)

        commands = [("--version",), ("--help",), ("run", "tank.json"), ("check", "."), ("test", "."),
                    ("check", "--json", *["tank.json"] * 100), ("bench", "a.replay.json", "--seconds", "0.1")]
        for words in commands:
            for spoil in (full, unread, lambda: os.close(1)):
                with self.subTest(words[:2], stream=spoil.__name__):
                    self.assertIn("standard output: cannot write it", self.slosh(*words, status=2, before=spoil).stderr)


class SolveWithOddNames(Inputs, FolderTestCase):
    def test_a_solution_opens_whatever_its_level_is_called(self):
        for name in ("back\\slash.json", ' "quoted"\n\t.json', "Ωж 🌊", "1.50", "x.replay.json"):
            with self.subTest(name):
                self.write(name, **TANK)
                self.slosh("solve", name, "-o", "out/solved.replay.json")
                self.slosh("test", "out")

    def test_a_level_that_no_replay_can_name_is_refused(self):
        name = os.fsdecode(b"caf\xe9.json")
        self.write(name, **TANK)
        self.assertIn("UTF-8", self.slosh("solve", name, "-o", "out.replay.json", status=2).stderr)
        self.slosh("solve", "/dev/stdin", "-o", "out.replay.json", status=2,
                   before=lambda: os.dup2(os.open(self.folder / "tank.json", os.O_RDONLY), 0))
        self.assertEqual(list(self.folder.glob("out*")), [])


class EndToEndUnstoredWin(ScreenTestCase):
    def win_while_the_disk_refuses(self):
        self.open_display()
        (self.folder / "home").write_text("a file, where the folder should be")
        self.start(SLOSH_HOME=self.folder / "home")
        self.xdotool("key", "Return", "keydown", "Right")
        self.wait_for("a win", lambda: self.title().endswith("(poured)"))
        self.xdotool("keyup", "Right")

    def test_is_stored_on_quitting(self):
        self.win_while_the_disk_refuses()
        (self.folder / "home").unlink()
        self.xdotool("key", "ctrl+q")
        self.wait_for_exit()
        self.assertEqual(len(json.loads((self.folder / "home" / "progress.json").read_text())["levels"]), 1)
        self.assertIn("1 passed", self.slosh("test", "home/best").stdout)

    def test_or_else_the_status_is_2(self):
        self.win_while_the_disk_refuses()
        self.xdotool("key", "ctrl+q")
        self.assertEqual(self.game.wait(30), 2)


if __name__ == "__main__":
    unittest.main()
