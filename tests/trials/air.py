"""Does trapped air do what it does in a sink? One atmosphere is 10 m of water."""

from __future__ import annotations

import math
from statistics import fmean

from harness import S, Engine, Frame, Json, Result, board, rect, surface

ATMOSPHERE_ROWS = 10 / S


def _line(*points: tuple[float, float]) -> Json:
    return {"line": [[x * S, y * S] for x, y in points], "width": S}


def _vented(columns: int, rows: int, **parts: list[Json]) -> Json:
    return board(columns * S, rows * S, air=True, drains=[rect(0, rows - 2, 2, 2)], **parts)


def _count(frame: Frame, left: float, bottom: float, right: float, top: float) -> int:
    return sum(left < p.x / S < right and bottom < p.y / S < top for p in frame.particles)


def diving_bell(engine: Engine, depth: int = 90) -> Result:
    """Water enters a bell 40 rows high as far as Boyle's law says, within 1.5 rows."""
    bell = _line((17.5, 8), (17.5, 48.5), (42.5, 48.5), (42.5, 8))
    pools = [rect(0, 0, 60, 8), rect(0, 0, 17, depth), rect(43, 0, 17, depth), rect(0, 49, 60, depth - 49)]
    frames = engine.run(_vented(60, depth + 20, walls=[bell], pools=pools), 10, every=0.5).since(7)
    entered = fmean(_count(frame, 18, 8, 42, 48) for frame in frames) / 24
    # With h rows of water in it, (40 - h) * (pressure at the mouth - h) = 40 * one atmosphere.
    mouth = ATMOSPHERE_ROWS + fmean(surface(frame.particles) for frame in frames) / S - 8
    theory = (mouth + 40 - math.sqrt((mouth - 40) ** 2 + 160 * ATMOSPHERE_ROWS)) / 2
    return Result(abs(entered - theory) <= 1.5, f"{entered:.1f} rows, against {theory:.1f}")


def upturned_glass(engine: Engine, rows: int = 60) -> Result:
    """A full glass with its mouth under water loses under 1 row in 12 s."""
    glass = _line((21.5, 5), (21.5, rows + 0.5), (38.5, rows + 0.5), (38.5, 5))
    level = _vented(60, rows + 12, walls=[glass], pools=[rect(0, 0, 60, 12), rect(22, 0, 16, rows)])
    start, end = (_count(frame, 22, 18, 38, rows) for frame in engine.run(level, 12).frames)
    return Result(start - end < 16, f"{(start - end) / 16:.1f} rows")


def hose(engine: Engine, bore: int = 7) -> Result:
    """A full hose over a tank's side siphons off 70% of it within 30 s."""
    near, far, top = 39.5 - bore, 44.5 + bore, 72.5 + bore
    walls = [rect(0, 28, 44, 2), rect(40, 10, 4, 62), _line((near, 34), (near, top), (far, top), (far, 10))]
    pools = [rect(0, 30, 40, 30), rect(40 - bore, 30, bore, 42 + bore), rect(40, 72, 4, bore),
             rect(44, 10, bore, 62 + bore)]
    level = board(80 * S, 90 * S, air=True, walls=walls, pools=pools, drains=[rect(0, 0, 80, 3)])
    start, end = (_count(frame, 0, 30, 40, 90) for frame in engine.run(level, 30).frames)
    return Result(end <= 0.3 * start, f"{1 - end / start:.0%} went")


def bottle(engine: Engine, neck: int = 10) -> Result:
    """A bottle glugs empty within 30 s, and takes twice as long as one with its bottom cut off."""
    side = [(30 - (neck + 1) / 2, 20), (30 - (neck + 1) / 2, 26), (14.5, 38), (14.5, 74)]
    mirror = [(60 - x, y) for x, y in side]
    water = {"polygon": [[x * S, min(y, 70) * S] for x, y in side[1:] + mirror[:0:-1]]}
    times = []
    for walls in ([_line(*side, *reversed(mirror))], [_line(*side), _line(*mirror)]):
        level = board(60 * S, 80 * S, air=True, walls=walls, pools=[water], drains=[rect(0, 0, 60, 3)])
        frames = engine.run(level, 30, every=0.1).frames
        nearly_empty = (f.time for f in frames if _count(f, 0, 26, 60, 80) < 0.05 * len(frames[0].particles))
        times.append(next(nearly_empty, math.inf))
    return Result(2 * times[1] <= times[0] <= 30, f"{times[0]:.1f} s, against {times[1]:.1f}")


TRIALS = [diving_bell, upturned_glass, hose, bottle]
