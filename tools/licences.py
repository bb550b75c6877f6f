#!/usr/bin/env python3
"""licences.py FILE: gathers the licences of all that is built into the game. It fails if one cannot be found."""

from __future__ import annotations

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

# Each library's package on Debian, and then its names on other systems and in build/sources.
LIBRARIES = {
    "SDL": ["libsdl2-dev", "SDL2", "sdl2", "sdl2-compat"], "Box2D": ["libbox2d-dev", "box2d", "Box2D"],
    "glad": ["python3-glad", "glad", "python3-glad2"], "GLM": ["libglm-dev", "glm", "glm-devel"],
    "Highway": ["libhwy-dev", "highway"], "stb": ["libstb-dev", "stb", "stb_image-devel"],
    "nlohmann/json": ["nlohmann-json3-dev", "nlohmann-json", "json-devel"],
    "Clipper": ["libpolyclipping-dev", "libpolyclipping", "polyclipping"], "{fmt}": ["libfmt-dev", "fmt"],
    "xxHash": ["libxxhash-dev", "xxhash", "xxhash-libs"], "CLI11": ["libcli11-dev", "cli11", "cli11-devel"],
    "Dear ImGui": ["libimgui-dev", "imgui"], "pugixml": ["libpugixml-dev", "pugixml"],
    "SDL_image": ["libsdl2-image-dev", "SDL2_image", "sdl2_image"],
    "UTF8-CPP": ["libutfcpp-dev", "utf8cpp", "utf8cpp-devel"],
    "zlib": ["zlib1g-dev", "zlib", "zlib-ng"], "minizip": ["libminizip-dev", "minizip", "minizip-ng"],
    "Zstandard": ["libzstd-dev", "libzstd", "zstd"], "libb64": ["libb64-dev", "libb64"],
    "HarfBuzz": ["libharfbuzz-dev", "harfbuzz"], "GNU FriBidi": ["libfribidi-dev", "fribidi"],
    "GNU libunistring": ["libunistring-dev", "libunistring"],
}

# Our own copies of sources, and then where Debian, Fedora and Arch, and Homebrew keep licences.
FOLDERS = [ROOT / "build" / "sources", *map(Path, ["/usr/share/doc", "/usr/share/licenses", "/opt/homebrew/opt",
                                                   "/usr/local/opt"])]


def licence_of(library: str, names: list[str]) -> str:
    for place in (folder / name for name in names for folder in FOLDERS):
        files = [file for file in sorted(place.glob("*"))
                 if re.match("licen[cs]e|copying|copyright", file.name, re.IGNORECASE) and file.is_file()]
        if files:
            return "\n".join(file.read_text(encoding="utf-8", errors="replace") for file in files)
    sys.exit(f"The licence of {library} cannot be found. Put it in {FOLDERS[0] / names[-1] / 'LICENSE'}.")


def licences(more: dict[str, list[str]] | None = None) -> str:
    texts = {"Slosh": (ROOT / "LICENSE").read_text(encoding="utf-8"),
             "The fonts": (ROOT / "assets" / "fonts" / "LICENSE.txt").read_text(encoding="utf-8")}
    texts |= {library: licence_of(library, names) for library, names in (LIBRARIES | (more or {})).items()}
    # Debian's notices refer to its copies of these.
    for name in ("Apache-2.0", "LGPL-2.1", "LGPL-3", "GPL-3"):
        common = Path("/usr/share/common-licenses", name)
        if str(common) in "".join(texts.values()):
            texts[name] = common.read_text(encoding="utf-8")
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in texts.items())


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(licences(), encoding="utf-8")
