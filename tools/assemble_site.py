#!/usr/bin/env python3
"""assemble_site.py BUILD: puts the page and the engine together in BUILD/site."""

from __future__ import annotations

import gzip
import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

from licences import ROOT, licences

MOST_BYTES = 3_000_000


def assemble(build: Path) -> int:
    """Returns the bytes that a first visit takes, compressed."""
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

    digests = {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in sorted(site.iterdir())}
    worker = (ROOT / "web" / "worker" / "offline.js").read_text(encoding="utf-8")
    (site / "offline.js").write_text(worker.replace("{/* DIGESTS */}", json.dumps(digests, indent=2)), encoding="utf-8")
    return sum(len(gzip.compress(file.read_bytes())) for file in site.iterdir())


if __name__ == "__main__":
    size = assemble(Path(sys.argv[1]))
    print(f"{Path(sys.argv[1], 'site')}: {size / 1e6:.2f} MB compressed")
    sys.exit(0 if size <= MOST_BYTES else f"That is over the limit of {MOST_BYTES / 1e6:g} MB.")
