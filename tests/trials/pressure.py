"""Does the liquid keep its volume under load?"""

from __future__ import annotations

from statistics import fmean

from harness import S, Engine, Frame, Result, board, rect, surface


def _centre(frame: Frame) -> float:
    return fmean(p.y for p in frame.particles) / S


def _well(engine: Engine, liquid: str, rows: int, seconds: float, every: float) -> list[Frame]:
    level = board(50 * S, (rows + 40) * S, pools=[{"liquid": liquid, **rect(0, 0, 50, rows)}])
    return engine.run(level, seconds, every=every).frames


def _sag(engine: Engine, liquid: str, rows: int) -> Result:
    frames = _well(engine, liquid, rows, 10, 0.5)
    sag = 1 - fmean(map(_centre, frames[-4:])) / _centre(frames[0])
    return Result(abs(sag) <= 0.02, f"{sag:.1%} low")


def deep_water(engine: Engine, rows: int = 150) -> Result:
    """A well of water stands within 2% of the height that was drawn."""
    return _sag(engine, "water", rows)


def deep_mercury(engine: Engine, rows: int = 50) -> Result:
    """The same holds for mercury."""
    return _sag(engine, "mercury", rows)


def bob(engine: Engine, rows: int = 60) -> Result:
    """In its first 3 s, a pool's centre of mass moves by at most one row."""
    centres = [_centre(frame) for frame in _well(engine, "water", rows, 3, 1 / 30)]
    travel = max(centres) - min(centres)
    return Result(travel <= 1, f"{travel:.1f} rows")


def sink_or_swim(engine: Engine, radius: float = 5) -> Result:
    """Of two balls within 5% of water's density, one is at the top and one at the bottom after 12 s."""
    balls = [{"id": name, "circle": [x * S, 22 * S, radius * S], "density": density}
             for name, x, density in (("swims", 30, 0.95), ("sinks", 70, 1.05))]
    end = engine.run(board(100 * S, 64 * S, pools=[rect(0, 0, 100, 44)], bodies=balls), 12).last
    gaps = (surface(end.particles) - end.bodies["swims"]["y"], end.bodies["sinks"]["y"])
    short = max(gaps) / S - radius
    return Result(short <= 1.5, f"the slower is {short:.1f} rows short")


TRIALS = [deep_water, deep_mercury, bob, sink_or_swim]
