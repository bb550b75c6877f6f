"""Gathers the land, the sky and the table of each place."""

import canyon
import coast
import indoors
import kitchen
import outdoors
import shed
import skies
import tables
from svg import Canvas, Dice, Painter

PAINTERS: dict[str, tuple[Painter, Painter, Painter]] = {
    "waterworks": (outdoors.waterworks, skies.waterworks, tables.waterworks),
    "gatehouse": (outdoors.gatehouse, skies.gatehouse, tables.gatehouse),
    "clockwork": (indoors.clockwork, skies.clockwork, tables.clockwork),
    "alchemy": (indoors.alchemy, skies.alchemy, tables.alchemy),
    "frost": (outdoors.frost, skies.frost, tables.frost),
    "inkwell": (outdoors.inkwell, skies.inkwell, tables.inkwell),
    "digging": (canyon.land, canyon.sky, canyon.table),
    "air": (kitchen.land, kitchen.sky, kitchen.table),
    "contraptions": (shed.land, shed.sky, shed.table),
    "journeys": (coast.land, coast.sky, coast.table),
}


def paint() -> dict[str, Canvas]:
    pictures = {}
    for seed, (theme, painters) in enumerate(PAINTERS.items()):
        canvases = {"land": Canvas(outdoors.WIDTH, 640, repeats_down=False), "sky": Canvas(skies.SIDE, skies.SIDE),
                    "table": Canvas(tables.SIDE, tables.SIDE)}
        for painter, (part, canvas) in zip(painters, canvases.items()):
            painter(canvas, Dice(seed))
            pictures[f"{theme}-{part}"] = canvas
    return pictures
