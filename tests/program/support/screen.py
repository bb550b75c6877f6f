"""A virtual display with the real game on it."""

import json
import os
import struct
import subprocess
import time

from support.program import NO_DISPLAY, ROOT, SLOSH, FolderTestCase, shipped_levels

WIDTH, HEIGHT = 960, 600


def is_water(r, g, b):
    return b > 200 and r < 120


def is_stone(r, g, b):
    return 120 < r < 175 and r < g < b < r + 22


def is_wood(r, g, b):
    return r > 200 and 160 < g < r - 25 and 100 < b < 150


def is_wall(r, g, b):
    return r > 200 and g > 190 and 160 < b < r


def is_mint(r, g, b):
    return abs(r - 110) < 12 and abs(g - 240) < 12 and abs(b - 194) < 12


def is_coral(r, g, b):
    return r > 240 and abs(g - 122) < 12 and abs(b - 102) < 12


class ScreenTestCase(FolderTestCase):
    def start(self, *words, program=SLOSH, **environment):
        """A second start finds the display and the user's folder of the first."""
        if not hasattr(self, "environment"):
            self.open_display()
        self.game = self.spawn([program, *words], env=self.environment | environment, cwd=self.folder,
                               stdin=subprocess.PIPE, text=True, bufsize=1)
        self.addCleanup(self.game.stdin.close)
        self.wait_for("the board", lambda: len(self.find(is_wall)) > 500)
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Slosh")
        self.xdotool("windowfocus", "--sync", self.window)

    def open_display(self):
        read, write = os.pipe()
        # A server that resets when its last client leaves makes the screen's file again, and refuses clients.
        self.spawn(["Xvfb", "-displayfd", str(write), "-noreset", "-nolisten", "tcp", "-fbdir", self.folder,
                    "-screen", "0", f"{WIDTH}x{HEIGHT}x24"], pass_fds=[write], stderr=subprocess.DEVNULL)
        os.close(write)
        with os.fdopen(read) as display:
            self.environment = NO_DISPLAY | {"DISPLAY": ":" + display.readline().strip(), "SLOSH_HOME": self.folder,
                                             "SDL_AUDIODRIVER": "none"}

    def spawn(self, command, **options):
        process = subprocess.Popen(command, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.environment, capture_output=True, text=True,
                              check=True, timeout=30).stdout.strip()

    def title(self):
        return self.xdotool("getwindowname", self.window)

    def find(self, matches, box=(0, 0, 1, 1)):
        """Where every third pixel of a part of the screen matches. Places are shares of the screen."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">25I", dump[:100])
        pixels, stride = dump[header[0] + 12 * header[19]:], header[12]
        return [(x / WIDTH, y / HEIGHT)
                for y in range(int(box[1] * HEIGHT), int(box[3] * HEIGHT), 3)
                for x in range(int(box[0] * WIDTH), int(box[2] * WIDTH), 3)
                if matches(*pixels[y * stride + 4 * x:y * stride + 4 * x + 3][::-1])]

    def water(self):
        """The middle of the water on the board, which is below the gauge."""
        places = self.find(is_water, (0, 0.13, 1, 1)) or [(0.5, 0.5)]
        return [sum(axis) / len(places) for axis in zip(*places)]

    def click(self, x, y):
        self.xdotool("mousemove", int(x * WIDTH), int(y * HEIGHT), "click", 1)

    def wait_for_title(self, title):
        self.wait_for(title, lambda: self.title() == title)

    def wins_from(self, program, data, *words, **environment):
        """Its first level is renamed, to show that it is this copy of the data that is played."""
        level = data / shipped_levels()[0].relative_to(ROOT)
        level.write_text(json.dumps(json.loads(level.read_text()) | {"name": "Installed"}))
        self.start(*words, program=program, **environment)
        self.xdotool("key", "Return")
        self.wait_for_title("Slosh: Installed")
        self.xdotool("keydown", "Right")
        self.wait_for_title("Slosh: Installed (poured)")
        self.xdotool("keyup", "Right", "key", "ctrl+q")
        self.wait_for_exit()
        self.assertIn(level.stem, json.loads((self.folder / "progress.json").read_text())["levels"])

    def wait_for_exit(self):
        self.assertEqual(self.game.wait(30), 0)
        self.wait_for("an empty screen", lambda: not self.find(is_wall), running=False)

    def wait_for(self, what, condition, seconds=90, running=True):
        deadline = time.monotonic() + seconds
        while not condition():
            self.assertFalse(running and self.game.poll() is not None, f"the game ended while waiting for {what}")
            self.assertLess(time.monotonic(), deadline, f"never saw {what}")
            time.sleep(0.1)
