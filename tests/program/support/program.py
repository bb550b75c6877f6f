"""What the tests of the built program share."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SLOSH = Path(os.environ.get("SLOSH", ROOT / "build" / "slosh")).resolve()
NO_DISPLAY = {key: value for key, value in os.environ.items()
              if key not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR", "LC_ALL")}
NO_DISPLAY["LC_MESSAGES"] = "C"  # The tests read English.


def shipped_levels():
    lines = (ROOT / "levels" / "order.txt").read_text().splitlines()
    return [ROOT / "levels" / line for line in lines if line and not line.startswith("#")]


class FolderTestCase(unittest.TestCase):
    """Runs the program in a new folder."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="slosh é ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, file, **content):
        (self.folder / file).write_text(json.dumps({"format": 1, **content}))

    def slosh(self, *words, status=0, timeout=120, before=None, **environment):
        """`before` runs in the new process, before the program does."""
        done = subprocess.run([SLOSH, *words], cwd=self.folder, env=NO_DISPLAY | environment, capture_output=True,
                              text=True, errors="replace", timeout=timeout, preexec_fn=before, check=False)
        self.assertEqual(done.returncode, status, f"{words}: {done.stdout}{done.stderr}")
        return done
