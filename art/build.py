"""Writes the materials and the places as SVG files."""

import argparse
from pathlib import Path

import materials
import places


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).resolve().parent.parent / "assets/art",
                        help="where to write (default: assets/art)")
    folder: Path = parser.parse_args().folder
    for kind, pictures in (("materials", materials.paint()), ("places", places.paint())):
        (folder / kind).mkdir(parents=True, exist_ok=True)
        for name, canvas in pictures.items():
            (folder / kind / f"{name}.svg").write_bytes(canvas.text().encode("ascii"))


if __name__ == "__main__":
    main()
