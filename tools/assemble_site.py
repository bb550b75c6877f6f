#!/usr/bin/env python3
"""assemble_site.py BUILD: puts the page and the engine together in BUILD/site."""

from __future__ import annotations

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import polib
from licences import ROOT, licences

MOST_BYTES = 3_000_000


def add_languages(site: Path) -> None:
    """Copies each catalogue with its font, and puts the page's own words into words.js."""
    (site / "locale" / "fonts").mkdir(parents=True)
    languages: dict[str, object] = {"en": {"files": [], "words": {}}}
    page = "".join(file.read_text(encoding="utf-8") for file in site.glob("*.js") if file.name != "engine.js")
    for file in sorted((ROOT / "locale").glob("*.po")):
        names = [f"locale/fonts/{font.name}" for font in (ROOT / "locale" / "fonts").glob(f"{file.stem}.*")]
        names.append(f"locale/{file.name}")
        for name in names:
            shutil.copy(ROOT / name, site / name)
        entries = polib.pofile(str(file)).translated_entries()
        languages[file.stem] = {"files": names, "words": {
            entry.msgid: entry.msgstr for entry in entries
            if not entry.msgctxt and re.search(rf"""tr\(['"]{re.escape(entry.msgid)}['"]""", page)}}
    words = site / "words.js"
    words.write_text(words.read_text(encoding="utf-8").replace("{/* LANGUAGES */}", json.dumps(
        languages, ensure_ascii=False)), encoding="utf-8")


def digests_of(site: Path, pattern: str) -> str:
    return json.dumps({file.relative_to(site).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest()
                       for file in sorted(site.glob(pattern)) if file.is_file()}, indent=2)


def assemble(build: Path) -> int:
    """Returns the bytes that a first visit in English takes, compressed."""
    site = build / "site"
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(ROOT / "web" / "page", site, ignore=shutil.ignore_patterns("*.d.ts"))
    for name in ("engine.js", "engine.wasm"):
        shutil.copy(build / name, site)
    (site / "licences.txt").write_text(licences({"Emscripten": ["emscripten"]}), encoding="utf-8")
    for side in ("180", "192", "512"):
        subprocess.run(["rsvg-convert", "-w", side, "-b", "#14283e", "-o", site / f"icon-{side}.png",
                        ROOT / "packaging" / "slosh.svg"], check=True)

    # A host that compresses gives no length to measure the loading bar by.
    index = site / "index.html"
    size = str((site / "engine.wasm").stat().st_size)
    index.write_text(index.read_text(encoding="utf-8").replace("ENGINE_BYTES", size), encoding="utf-8")

    add_languages(site)
    worker = (ROOT / "web" / "worker" / "offline.js").read_text(encoding="utf-8")
    for mark, pattern in (("{/* DIGESTS */}", "*"), ("{/* LANGUAGE_DIGESTS */}", "locale/**/*")):
        worker = worker.replace(mark, digests_of(site, pattern))
    (site / "offline.js").write_text(worker, encoding="utf-8")
    return sum(len(gzip.compress(file.read_bytes())) for file in site.iterdir() if file.is_file())


if __name__ == "__main__":
    size = assemble(Path(sys.argv[1]))
    print(f"{Path(sys.argv[1], 'site')}: {size / 1e6:.2f} MB compressed")
    sys.exit(0 if size <= MOST_BYTES else f"That is over the limit of {MOST_BYTES / 1e6:g} MB.")
