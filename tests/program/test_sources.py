"""Checks on the sources that no compiler makes."""

import re
import subprocess
import unittest

from program import ROOT, FolderTestCase


class ShadersSuitDesktopAndWeb(FolderTestCase):
    def test_each_compiles_as_glsl_330_and_es_300(self):
        shaders = [*(ROOT / "shaders").rglob("*.vert"), *(ROOT / "shaders").rglob("*.frag")]
        self.assertTrue(shaders)
        for shader in shaders:
            common = (shader.parent / "common.glsl").read_text()
            for version in ("330 core", "300 es"):
                file = self.folder / shader.name
                source = re.sub(r'#include "(.*)"', lambda name: (shader.parent / name[1]).read_text(),
                                shader.read_text())
                for defines in ["", *(f"#define {name}" for name in set(re.findall(r"#ifdef (\w+)", source)))]:
                    file.write_text(f"#version {version}\n{defines}\n{common}\n#line 1\n{source}")
                    done = subprocess.run(["glslangValidator", file], capture_output=True, text=True, check=False)
                    self.assertEqual(done.returncode, 0, done.stdout)


class IncludeCheckFires(FolderTestCase):
    def passes(self, line):
        (self.folder / "src" / "liquid").mkdir(parents=True, exist_ok=True)
        (self.folder / "src" / "liquid" / "a.cpp").write_text(line + "\n")
        command = [ROOT / "tools" / "check_includes.py", self.folder]
        return subprocess.run(command, capture_output=True, check=False).returncode == 0

    def test_on_each_kind_of_fault(self):
        self.assertTrue(self.passes('#include "slosh/geometry/shape.h"'))
        for line in ('#include "slosh/game/rules.h"', '#include "slosh/rigid/bodies.h"', '#include "../rigid/parts.h"',
                     "#include <box2d/box2d.h>", "#include <chrono>", "x = std::sin(y);"):
            self.assertFalse(self.passes(line), line)


class ManualStatesTheLimits(unittest.TestCase):
    def test_every_limit_is_in_the_manual(self):
        header = (ROOT / "include" / "slosh" / "level" / "limits.h").read_text()
        manual = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
        limits = re.findall(r"constexpr \S+ (\w+) = ([\d'.]+)", header)
        self.assertGreater(len(limits), 20)
        for name, figure in limits:
            self.assertRegex(manual, rf"(?<![\d,.]){figure.replace(chr(39), ',')}(?![,.]?\d)", name)


if __name__ == "__main__":
    unittest.main()
