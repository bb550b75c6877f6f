#!/usr/bin/env python3
"""Times `slosh solve` on the campaign's levels, and on one core beside two."""

import argparse
import re
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def solve(level: Path, *options: str) -> tuple[bool, float, int]:
    """Returns whether the level was solved, the seconds that it took, and the moves tried."""
    with tempfile.TemporaryDirectory() as scratch:
        done = subprocess.run([ROOT / "build/slosh", "solve", level, "-o", f"{scratch}/a.replay.json", *options],
                              capture_output=True, text=True, check=False)
    result = re.search(r"in ([\d.]+) s, after (\d+) moves", done.stdout)
    if result is None:
        raise SystemExit(done.stderr)
    return done.returncode == 0, float(result[1]), int(result[2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="levels, without .json; by default all but the huge ones")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--scaling", action="store_true", help="solve each level on one core too")
    arguments = parser.parse_args()
    levels = [ROOT / "levels" / line for line in (ROOT / "levels/order.txt").read_text().splitlines()
              if line.endswith(".json") and not line.startswith("deep-water/")]
    levels = [level for level in levels if level.stem in arguments.names or not arguments.names]
    wins = 0
    for level in levels:
        solved, seconds, moves = solve(level, "--jobs", "2", "--seed", arguments.seed)
        wins += solved
        row = f"{level.stem:16}{'solved' if solved else 'FAILED'}{seconds:6.1f} s{moves:7} moves"
        if arguments.scaling:
            alone = solve(level, "--jobs", "1", "--seed", arguments.seed, "--budget", "600")[1]
            row += f"{alone / seconds:6.2f} times as fast as on one core"
        print(row, flush=True)
    print(f"{wins} of {len(levels)} are solved within a minute on two cores.")


if __name__ == "__main__":
    main()
