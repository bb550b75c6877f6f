"""Checks on the sources that no compiler makes."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from support.program import ROOT, FolderTestCase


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


class ArtIsComplete(unittest.TestCase):
    ART = ROOT / "assets" / "art"

    def names(self, array):
        header = (ROOT / "include" / "slosh" / "level" / "look.h").read_text()
        return set(re.findall(r'"(.*?)"', re.search(array + r"\{(.*?)\}", header, re.S)[1]))

    def test_every_prop_and_character_has_its_pictures(self):
        self.assertEqual({file.stem for file in (self.ART / "props").iterdir()}, self.names("prop_names"))
        self.assertEqual({file.stem for file in (self.ART / "characters").iterdir()},
                         {f"{name}-{mood}" for name in self.names("character_names") - {"nobody"}
                          for mood in ("waiting", "flinching", "happy")})

    def test_what_is_painted_by_code_is_up_to_date(self):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([sys.executable, "-B", ROOT / "art" / "build.py", folder], check=True)
            painted = {file.relative_to(folder): file.read_text() for file in Path(folder).rglob("*.svg")}
        self.assertEqual(len(painted), 40)
        self.assertEqual([name for name, text in painted.items() if (self.ART / name).read_text() != text], [],
                         "run tools/art")

    def test_uses_only_what_the_rasterizer_draws(self):
        for file in self.ART.rglob("*.svg"):
            self.assertNotRegex(file.read_text(), r"<(text|image|use|clipPath|mask|filter|pattern)\b|rgba\(", file)


class ManualStatesTheLimits(unittest.TestCase):
    # The words of the manual that state each limit. The figure alone would be found somewhere by chance.
    WORDS = {
        "file_bytes": "| Size of a file | {} MB |", "nesting": "| Depth of JSON nesting | {} |",
        "values": "| JSON values in a file | {} |", "text_bytes": "hint or idea | {} bytes |",
        "coordinate": "| A coordinate | {} m", "min_width": "side | at least {} m |",
        "min_spacing": "| `spacing` | from {} to", "max_spacing": "from 0.005 to {} m |",
        "gravity": "| `gravity` | {} m/s² |", "min_density": "| Density of a body | from {} to",
        "max_density": "from 0.01 to {} times", "min_side": "side of the board | from {} to",
        "side": "from 4 to {} spacings (", "board_area": "| Area of the board | {} spacings² |",
        "min_camera_zone": "camera zone | at least {} spacings |",
        "air_area": "| Area of a board with air | {} spacings² |",
        "solid_length": "walls and bodies | {} spacings |", "driven_speed": "driven body | {} spacings per second",
        "gate_speed": "with a `when` | {} spacings per second", "points": "curves are flattened | {} |",
        "body_points": "after merging | {} |", "bodies": "| Bodies | {} |", "pools": "| Pools | {} |",
        "drains": "| Drains | {} |", "goals": "| Goals | {} |", "own_liquids": "| New liquids | {} |",
        "min_liquid_density": "| Density of a liquid | from {} to", "max_liquid_density": "from 0.5 to {} times",
        "reactions": "| Reactions | {} |", "signals": "| Signals | {} |", "machines": "kind of machine | {} of each",
        "push": "pull of a magnet | {} m/s² |", "flood_cells": "side of a flood | {} |",
        "particles": "the taps' stocks | {} |", "groups": "| Groups | {} |", "copies": "inside other copies | {} |",
        "copy_depth": "| Depth of copies inside copies | {} |", "problems": "lists for one file | {} |",
        "seconds": "| A time | {} s |", "run_seconds": "on the command line | {} s |",
        "tilt_keys": "| Keyframes in `tilt` | {},", "checks": "| Checks | {} |", "checkpoints": "| Hashes | {} |",
        "sand_area": "all the sand | {} spacings² |", "waypoints": "| Waypoints | {} |", "actions": "| Actions | {} |",
        "action_steps": "in all actions | {} |", "action_length": "of all actions | {} m |",
        "wall_looks": "among the walls | {} |", "decor": "| Items of decor | {} |", "pictures": "picture files | {} |",
        "texts": "texts in decor | {} |",
        "png_bytes": "| A PNG picture | {} MB", "png_side": "and {} pixels a side |",
        "svg_bytes": "| An SVG picture | {} MB", "svg_tags": "and {} tags |",
        "copy_scale": "of a copy | {} times", "pack_bytes": "| Size of a pack | {} MB |",
        "pack_unpacked_bytes": "unpacked | {} MB |", "pack_files": "| Files in a pack | {} |",
        "pack_levels": "| Levels in a pack | {} |", "pack_name_bytes": "path in a pack | {} bytes",
        "shared_particles": "that a player opens | {} |",
        "tilt_degrees": "| An angle | {} degrees",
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


class ManualLinksWork(FolderTestCase):
    @staticmethod
    def prose(page):
        return re.sub(r"```.*?```", "", page.read_text(), flags=re.S)

    def anchors(self, page):
        """Returns the anchors that GitHub makes from the page's headings."""
        headings = re.findall(r"^#+ (.*)", self.prose(page), re.M)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    def broken_links(self, page):
        broken = []
        for link in re.findall(r"\]\((?!https?:)([^)]*)\)", self.prose(page)):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in self.anchors(target)):
                broken.append(link)
        return broken

    def test_every_link_leads_to_a_file_and_a_heading(self):
        for page in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md"), *(ROOT / "tests").glob("*/*.md")]:
            with self.subTest(page=page.relative_to(ROOT)):
                self.assertEqual(self.broken_links(page), [])

    def test_a_missing_file_or_heading_is_found(self):
        page = self.folder / "a.md"
        page.write_text("## 1. The `top`\n```sh\n# code\n```\n[a](#1-the-top) [b](a.md) [c](a.md#code) ![d](gone.png)")
        self.assertEqual(self.broken_links(page), ["a.md#code", "gone.png"])


if __name__ == "__main__":
    unittest.main()
