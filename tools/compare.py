"""Times two builds of slosh in turns, and prints how many times as fast the second is. tools/compare runs it."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

PAIRS = 3
FILMED_SECONDS = 2
FILMED_LEVELS = ["waterworks/first-pour", "waterworks/the-mill", "alchemy/causeway", "waterworks/round-the-bend",
                 "inkwell/first-drop"]
BENCH_SCENES = [("dam", 1, 5), ("maze", 1, 5), ("bay", 2, 3)]


def drawn_frame_ms(level: str, program: str) -> float:
    """Films a solution at two frame rates. The difference leaves out the start and the simulation."""
    # Each build films its own levels, because a later one may have new keys.
    solution = Path(program).resolve().parents[1] / "levels" / f"{level}.replay.json"
    with tempfile.TemporaryDirectory() as folder:
        encoder = Path(folder) / "ffmpeg"
        encoder.write_text('#!/bin/sh\n[ "$1" = -version ] || cat > /dev/null\necho film\n')
        encoder.chmod(0o755)

        def film(rate: int) -> float:
            start = time.perf_counter()
            subprocess.run([program, "shot", solution, "--size", "1280x720",
                            "--from", "2", "--to", str(2 + FILMED_SECONDS), "--fps", str(rate),
                            "-o", Path(folder) / "film.mkv"],
                           env=os.environ | {"PATH": folder + os.pathsep + os.environ["PATH"]}, check=True,
                           capture_output=True)
            return time.perf_counter() - start

        film(1)  # This fills the driver's cache of shaders.
        return 1000 * (film(25) - film(1)) / (24 * FILMED_SECONDS)


def cpu_frame_ms(scene: str, threads: int, seconds: int, program: str) -> float:
    report = subprocess.run([program, "bench", scene, "--json", "--threads", str(threads), "--seconds", str(seconds)],
                            check=True, capture_output=True).stdout
    return float(json.loads(report)["scenes"][0]["total_ms"])


def compare(name: str, measure: Callable[[str], float], programs: list[str]) -> None:
    pairs = [[measure(program) for program in programs] for _ in range(PAIRS)]
    earlier, now = (statistics.median(times) for times in zip(*pairs))
    ratio = statistics.median(first / second for first, second in pairs)
    print(f"{name:<48}{earlier:8.2f} ms{now:8.2f} ms{ratio:7.2f} times as fast", flush=True)


def main() -> None:
    for level in FILMED_LEVELS:
        compare(f"A 1280x720 frame of {Path(level).name}", partial(drawn_frame_ms, level), sys.argv[1:])
    for scene, threads, seconds in BENCH_SCENES:
        compare(f"The CPU's frame of {scene}, with --threads {threads}", partial(cpu_frame_ms, scene, threads, seconds),
                sys.argv[1:])


if __name__ == "__main__":
    main()
