#!/usr/bin/env python3
"""licences.py FILE: gathers the licences of all that is built into the game, from the system's packages."""

from __future__ import annotations

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = {"SDL": "libsdl2-dev", "Box2D": "libbox2d-dev", "glad": "python3-glad", "GLM": "libglm-dev",
            "Highway": "libhwy-dev", "stb": "libstb-dev", "nlohmann/json": "nlohmann-json3-dev",
            "Clipper": "libpolyclipping-dev", "{fmt}": "libfmt-dev", "xxHash": "libxxhash-dev", "CLI11": "libcli11-dev",
            "Dear ImGui": "libimgui-dev", "pugixml": "libpugixml-dev"}


def licences(more: dict[str, str] | None = None) -> str:
    files = {"Slosh": ROOT / "LICENSE", "The fonts": ROOT / "assets" / "fonts" / "LICENSE.txt"}
    files |= {name: Path("/usr/share/doc", package, "copyright") for name, package in (PACKAGES | (more or {})).items()}
    texts = {name: file.read_text(encoding="utf-8") if file.exists() else "See docs/credits.md."
             for name, file in files.items()}
    # Debian's notices refer to its copy of this one.
    apache = Path("/usr/share/common-licenses/Apache-2.0")
    if apache.exists() and re.search("Apache-2", "".join(texts.values())):
        texts["The Apache License"] = apache.read_text(encoding="utf-8")
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in texts.items())


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(licences(), encoding="utf-8")
