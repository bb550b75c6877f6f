#!/usr/bin/env python3
"""Checks that includes run one way, that no type is defined twice in one namespace, and that the simulation uses
nothing that differs between machines."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A part may include only the rows above its own.
ROWS = [["base"], ["geometry"], ["physics", "gfx"], ["level", "surface"], ["sim", "document"],
        ["qa", "daily", "render", "audio", "saves", "importer"], ["app"], ["editor"], ["cli", "web", "reference"]]
ROW_OF = {part: index for index, row in enumerate(ROWS) for part in row}

# The parts, or folders of parts, that may include each of these. The web build has no pugixml.
USERS = {"box2d/": {"physics"}, "glad/": {"gfx"}, "hb.h": {"gfx"}, "fribidi": {"gfx"}, "unilbrk": {"gfx"},
         "fontconfig/": {"gfx"}, "SDL.h": {"app", "editor", "web"},
         "SDL_": {"gfx", "app", "editor", "web"}, "emscripten": {"web"},
         "imgui": {"editor"}, "pugixml": {"importer", "render/svg", "cli"}, "render/svg/": {"render/svg"},
         "slosh/render/svg/": {"render/svg", "cli"}, "chrono": {"daily", "app", "editor", "cli"},
         "ctime": {"app", "cli"}}

SIMULATION = {"base", "geometry", "physics", "level", "surface", "sim", "daily"}
NONDETERMINISTIC = re.compile(r"\b(?:std|glm)::(?:a?sinh?|a?cosh?|a?tanh?|atan2|exp2?|log\d*|pow|cbrt|hypot|fma"
                              r"|unordered_\w+|\w+_distribution|random_device)\b|\b(?:MulAdd|Approximate\w+)\b")
INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)')
TYPE = re.compile(r"(?:class|struct|enum class) (\w+)(?: final)?(?: : [^{]*)? \{")


def types_in(lines: list[str]) -> Iterator[str]:
    """Yields the full names of the types that the linker can see."""
    namespaces: list[str] = []
    for line in lines:
        if opened := re.match(r"(?:inline )?namespace ([\w:]*) ?\{$", line):
            namespaces.append(opened[1])
        elif line.startswith("}  // namespace"):
            namespaces.pop()
        elif (defined := TYPE.match(line)) and all(namespaces):
            yield "::".join([*namespaces, defined[1]])


def fault_in(line: str, folder: Path) -> str | None:
    part = folder.parts[0]
    if include := INCLUDE.match(line):
        header = include[1]
        if ".." in header:
            return f"{header} reaches into another folder"
        if header.startswith("slosh/"):
            other = header.split("/")[1]
            if other != part and ROW_OF.get(other, len(ROWS)) >= ROW_OF[part]:
                return f"{part} may not include {other}"
        elif (other := header.split("/")[0]) in ROW_OF and other != part:
            return f"{header} is private to {other}"
        if any(header.startswith(prefix) and users.isdisjoint({part, folder.as_posix()})
               for prefix, users in USERS.items()):
            return f"{part} may not include {header}"
    elif part in SIMULATION and (call := NONDETERMINISTIC.search(line.split("//")[0])):
        return f"{call[0]} differs between machines"
    return None


def faults(root: Path) -> Iterator[str]:
    homes: dict[str, Path] = {}
    for top in (root / "include" / "slosh", root / "src"):
        for file in sorted([*top.glob("*/**/*.h"), *top.glob("*/**/*.cpp")]):
            part = file.relative_to(top).parts[0]
            if part not in ROW_OF:
                yield f"{file}: the part {part} has no row"
                continue
            lines = file.read_text(encoding="utf-8").splitlines()
            for name in types_in(lines):
                if homes.setdefault(name, file) != file:
                    yield f"{file}: {name} is also defined in {homes[name]}"
            for number, line in enumerate(lines, 1):
                if fault := fault_in(line, file.relative_to(top).parent):
                    yield f"{file}:{number}: {fault}"


def main() -> int:
    found = list(faults(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1]))
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
