"""Seeded mazes in the manner of Teeter: a dozen walls and a dozen holes, seen from above.

Run as a program, it solves twenty of them and prints how long each took.
"""

import json
import math
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from support.program import SLOSH

WIDTH, HEIGHT = 8, 6
WALL, PUDDLE, GOAL = 0.15, 0.5, 0.62
CLEARANCE = 0.27  # half the width of the narrowest place on the way
STEP = 0.1


def distance_to(point, wall):
    (ax, ay), (bx, by) = wall
    along = ((point[0] - ax) * (bx - ax) + (point[1] - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2)
    along = min(1, max(0, along))
    return math.dist(point, (ax + along * (bx - ax), ay + along * (by - ay))) - WALL / 2


def labyrinth(chance):
    """The walls that a random tree leaves between five by four rooms."""
    across, up = WIDTH / 5, HEIGHT / 4
    walls = {frozenset([(x, y), (x + dx, y + dy)]):
             [[(x + dx) * across, (y + dy) * up], [(x + 1) * across, (y + 1) * up]]
             for x in range(5) for y in range(4) for dx, dy in ((1, 0), (0, 1)) if x + dx < 5 and y + dy < 4}
    trail, seen = [(0, 0)], {(0, 0)}
    while trail:
        rooms = [room for pair in walls if trail[-1] in pair for room in pair if room not in seen]
        if rooms:
            room = chance.choice(rooms)
            del walls[frozenset([trail[-1], room])]
            seen.add(room)
            trail.append(room)
        else:
            trail.pop()
    return list(walls.values())


def scattered(chance):
    """Bars that lie anywhere, and may cross."""
    walls = []
    for _ in range(12):
        x, y, length = chance.uniform(0, WIDTH), chance.uniform(0, HEIGHT), chance.uniform(0.6, 1.5)
        angle = math.radians(chance.choice([0, 0, 90, 90, 35, -35]))
        dx, dy = length * math.cos(angle), length * math.sin(angle)
        walls.append([[x - dx, y - dy], [x + dx, y + dy]])
    return walls


def room_at(point, walls, holes):
    return min([point[0], point[1], WIDTH - point[0], HEIGHT - point[1], *(distance_to(point, w) for w in walls),
                *(math.dist(point, hole[:2]) - hole[2] for hole in holes)])


def flood(start, free):
    """All free places that can be reached, nearest first."""
    order, seen = [start], {start}
    for x, y in order:
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near in free and near not in seen:
                seen.add(near)
                order.append(near)
    return order


def place_of(cell):
    return [cell[0] * STEP, cell[1] * STEP]


def maze(seed):
    chance = random.Random(seed)
    while True:
        walls = labyrinth(chance) if seed % 2 else scattered(chance)
        room = {(x, y): room_at(place_of((x, y)), walls, [])
                for x in range(round(WIDTH / STEP)) for y in range(round(HEIGHT / STEP))}
        free = {cell for cell in room if room[cell] > CLEARANCE}
        start = min((cell for cell in room if room[cell] > PUDDLE + 0.1), key=sum)
        reached = flood(start, free)
        if len(reached) > 0.8 * len(free):
            break
    end = [cell for cell in reached if room[cell] > GOAL - 0.05][-1]

    holes = []
    while len(holes) < 12:
        centre, radius = place_of(chance.choice(reached)), chance.uniform(0.2, 0.32)
        rest = {cell for cell in free if math.dist(place_of(cell), centre) > radius + CLEARANCE}
        if (room_at(centre, walls, holes) > radius and end in flood(start, rest)
                and min(math.dist(centre, place_of(cell)) for cell in (start, end)) > GOAL + radius + 0.2):
            holes.append([*centre, radius])
            free = rest
    level = {"format": 1, "name": f"Maze {seed}", "view": "top", "size": [WIDTH, HEIGHT], "max_tilt": 20,
             "walls": [{"line": wall, "width": WALL} for wall in walls],
             "pools": [{"circle": [*place_of(start), PUDDLE]}],
             "drains": [{"circle": hole} for hole in holes],
             "goals": [{"id": "home", "circle": [*place_of(end), GOAL], "need": 0.7}]}
    return json.loads(json.dumps(level), parse_float=lambda text: round(float(text), 3))


def main(folder):
    print("maze  seconds  result")
    status = 0
    for seed in range(1, 21):
        level = Path(folder) / f"maze-{seed}.json"
        level.write_text(json.dumps(maze(seed)))
        start = time.monotonic()
        done = subprocess.run([SLOSH, "solve", level.name, "-o", f"maze-{seed}.replay.json"], cwd=folder,
                              capture_output=True, text=True, check=False)
        print(f"{seed:4}  {time.monotonic() - start:7.1f}  {' '.join(done.stdout.split())}", flush=True)
        status |= done.returncode
    return status


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(sys.argv[1] if len(sys.argv) > 1 else scratch))
