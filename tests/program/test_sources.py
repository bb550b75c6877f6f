"""Checks on the sources that no compiler makes."""

import re
import subprocess
import sys
import unittest
from pathlib import Path

from program import ROOT, FolderTestCase


class ShadersSuitDesktopAndWeb(FolderTestCase):
    def test_each_compiles_as_glsl_330_and_es_300(self):
        shaders = [*(ROOT / "shaders").rglob("*.vert"), *(ROOT / "shaders").rglob("*.frag")]
        self.assertTrue(shaders)
        for shader in shaders:
            common = (ROOT / "shaders" / ("grid" if shader.parent.name == "grid" else "") / "common.glsl").read_text()
            for version in ("330 core", "300 es"):
                file = self.folder / shader.name
                source = re.sub(r'#include "(.*)"', lambda name: (shader.parent / name[1]).read_text(),
                                shader.read_text())
                for defines in ["", *(f"#define {name}" for name in set(re.findall(r"#ifdef (\w+)", source)))]:
                    file.write_text(f"#version {version}\n{defines}\n{common}\n#line 1\n{source}")
                    done = subprocess.run(["glslangValidator", file], capture_output=True, text=True, check=False)
                    self.assertEqual(done.returncode, 0, done.stdout)

    def test_none_has_what_only_some_drivers_accept(self):
        for shader in filter(Path.is_file, (ROOT / "shaders").rglob("*")):
            code = re.sub(r"//.*|#ifdef GL_ES[^#]*#endif", "", shader.read_text())
            self.assertNotRegex(code, r"\bprecision\b", shader)
            for line in re.findall(r".*\batan\(.*", code):
                self.assertIn("== vec2(0.0) ?", line, f"{shader}: atan(0, 0) is undefined; use angle_of")


class IncludeCheckFires(FolderTestCase):
    def passes(self, line, folder="physics"):
        (self.folder / "src" / folder).mkdir(parents=True, exist_ok=True)
        (self.folder / "src" / folder / "a.cpp").write_text(line + "\n")
        command = [ROOT / "tools" / "check_includes.py", self.folder]
        return subprocess.run(command, capture_output=True, check=False).returncode == 0

    def test_on_each_kind_of_fault(self):
        self.assertTrue(self.passes('#include "slosh/geometry/shape.h"'))
        for line in ('#include "slosh/sim/rules.h"', '#include "slosh/gfx/gl.h"', '#include "../base/files.h"',
                     '#include "geometry/private.h"', "#include <SDL.h>", "#include <chrono>", "x = std::sin(y);"):
            self.assertFalse(self.passes(line), line)

    def test_on_pugixml_in_code_that_the_web_builds(self):
        self.assertTrue(self.passes("#include <pugixml.hpp>", "render/svg"))
        for line in ("#include <pugixml.hpp>", '#include "render/svg/xml_writer.h"'):
            self.assertFalse(self.passes(line, "render/board"), line)

    def test_on_a_type_that_is_defined_twice(self):
        (self.folder / "src" / "sim").mkdir(parents=True)
        (self.folder / "src" / "sim" / "b.h").write_text("namespace slosh {\nstruct Twin {\n")
        self.assertFalse(self.passes("namespace slosh {\nclass Twin final : Base {"))
        self.assertTrue(self.passes("namespace slosh {\nnamespace {\nstruct Twin {"))
        self.assertTrue(self.passes("namespace slosh::other {\nstruct Twin {"))


class SetUpSuitsOtherSystems(FolderTestCase):
    def test_sources_are_sought_in_main_and_universe_on_ubuntu(self):
        script = """. "$1"
            apt-cache() {
                for name in "${@:2}"; do
                    [ "$name" = dpkg ] && part=main || part=universe
                    echo "$name | 1.0 | http://archive.example/ubuntu noble/$part amd64 Packages"
                done
            }
            source_archives"""
        lines = subprocess.check_output(["bash", "-c", script, "bash", ROOT / "tools" / "common.sh"], text=True)
        self.assertEqual(lines.splitlines(),
                         [f"deb-src http://archive.example/ubuntu noble {part}" for part in ("main", "universe")])

    def test_a_missing_licence_is_an_error(self):
        code = "import licences; licences.licences({'Unheard': ['no-such-package']})"
        done = subprocess.run([sys.executable, "-B", "-c", code], cwd=ROOT / "tools", capture_output=True, text=True,
                              check=False)
        self.assertEqual(done.returncode, 1)
        self.assertIn("The licence of Unheard", done.stderr)


class ManualStatesTheLimits(unittest.TestCase):
    # The words of the manual that state each limit. The figure alone would be found somewhere by chance.
    WORDS = {
        "file_bytes": "| File | {} MB", "nesting": "values, nested {} deep", "values": "MB, {} values",
        "text_bytes": "hint or idea | {} bytes", "coordinate": "| A coordinate | {} m",
        "least_width": "side | at least {} m", "least_spacing": "| 0.0375 | {} to", "most_spacing": "0.005 to {} |",
        "gravity": "| m/s² | 10 | 0 to {} |", "least_density": "| Relative to water | 1 | {} to",
        "most_density": "0.01 to {} |", "least_side": "each side {} to", "side": "4 to {} spacings (",
        "board_area": "; {} spacings² in all", "solid_length": "| {} spacings long in all",
        "driven_speed": "surface | {} spacings a second", "gate_speed": "with a `when`, {} (",
        "points": "| {} in a level", "body_points": "; {} in one body's", "bodies": "| Bodies | {};",
        "pools": "| Pools | {} |", "drains": "| Drains | {} |", "goals": "| Goals | {} |",
        "own_liquids": "| {} new ones", "least_liquid_density": "body floats | 1 | {} to",
        "most_liquid_density": "0.5 to {} |", "reactions": "| Reactions | {} |", "signals": "| Signals | {} |",
        "machines": "kind of machine | {} of each", "push": "in m/s², up to {}.",
        "flood_cells": "There can be {} along the board", "particles": "| Particles | {}, with",
        "groups": "| Groups | {}.", "copies": "Their copies: {} with", "copy_depth": "copies, nested {} deep",
        "problems": "lists up to {} faults", "seconds": "| A time | {} s",
        "run_seconds": "up to {} s. An output", "tilt_keys": "| Keys of `tilt` | {},", "checks": "| Checks | {} |",
        "checkpoints": "| Hashes | {} |", "tilt_degrees": "| An angle | {} degrees",
    }

    def setUp(self):
        header = (ROOT / "include" / "slosh" / "level" / "limits.h").read_text()
        self.limits = {}
        for name, value in re.findall(r"constexpr \S+ (\w+) = (.*);", header):
            figure, _, shift = value.replace("'", "").replace("U", "").partition(" << ")
            self.limits[name] = float(figure) * 2 ** (int(shift) - 20 if shift else 0)  # Bytes are stated in MB.
        self.manual = " ".join(" ".join(page.read_text().split()) for page in (ROOT / "docs").glob("*.md"))

    def states(self, name, figure):
        return self.WORDS[name].format(f"{figure:,.12g}") in self.manual

    def test_every_limit_is_in_the_manual(self):
        self.assertEqual(self.limits.keys(), self.WORDS.keys())
        self.assertEqual([name for name, figure in self.limits.items() if not self.states(name, figure)], [])

    def test_no_limit_could_change_unnoticed(self):
        for factor in (0.1, 0.5, 2, 10):
            self.assertEqual([name for name, figure in self.limits.items() if self.states(name, factor * figure)], [])


if __name__ == "__main__":
    unittest.main()
