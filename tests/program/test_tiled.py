"""`slosh import`, on Tiled maps."""

import base64
import gzip
import json
import os
import struct
import subprocess
import unittest
import zlib

from support.pictures import differences, draw_walls, ink_in
from support.program import FolderTestCase

H, V, D = 1 << 31, 1 << 30, 1 << 29
CELLS = [0, 0, 0, 0, 0, 0, 0, 0,
         0, 2 | V, 0, 2 | D | H, 0, 0, 2 | D | V, 0,
         0, 0, 0, 0, 0, 0, 0, 0,
         1, 2, 0, 0, 0, 0, 2 | H, 1,
         1, 1, 1, 1, 1, 1, 1, 1]
PACKED = struct.pack("<40I", *CELLS)
CSV = f'<data encoding="csv">\n{",".join(map(str, CELLS))}\n</data>'
TILESET = """<tileset name="ground" tilewidth="20" tileheight="20" tilecount="3" columns="3">
<image source="ground.png" width="60" height="20"/>
<tile id="1"><objectgroup><object id="1" x="0" y="10"><polygon points="0,0 20,10 0,10"/></object></objectgroup></tile>
<tile id="2" type="drain"><properties><property name="liquid" value="water"/></properties></tile></tileset>"""
TEMPLATE = """<template><object name="cork" type="body" width="10" height="10"><ellipse/><properties>
<property name="density" type="float" value="0.25"/><property name="bounce" type="float" value="0.5"/>
</properties></object></template>"""
OBJECTS = """<properties><property name="hint" value="Ring &amp; run"/>
<property name="tile_size" type="float" value="0.5"/>
<property name="max_tilt" type="int" value="30"/></properties>
<group name="Things" offsetx="20"><objectgroup name="Pools" offsety="20">
 <properties><property name="liquid" value="oil"/></properties><object id="1" x="0" y="0" width="40" height="10"/>
</objectgroup></group>
<objectgroup name="Objects">
 <object id="2" name="cup" type="goal" x="100" y="60" width="40" height="20"/>
 <object id="3" template="art/cork.tx" x="60" y="10"><properties><property name="bounce" type="float" value="0"/>
 </properties></object>
 <object id="4" type="Plate" x="20" y="60" width="20" height="20"><properties>
  <property name="mass" type="float" value="0.1"/></properties></object>
 <object id="5" name="door" type="gate" x="80" y="40" width="4" height="40"><properties>
  <property name="when" type="object" value="4"/><property name="slide.by" value="0, 0.5"/>
  <property name="color" type="color" value="#ff102030"/><property name="speeed" value="1"/></properties></object>
 <object id="6" type="body" x="120" y="20" width="20" height="4" rotation="90"><properties>
  <property name="hinge.at" type="object" value="7"/></properties></object>
 <object id="7" x="118" y="20"><point/></object>
 <object id="8" type="star" x="140" y="20"><point/></object>
 <object id="9" type="rope" x="65" y="15"><polyline points="0,0 0,-15"/></object>
 <object id="10" name="Bob" type="enemy" x="0" y="0" width="9" height="9"/>
 <object id="11" gid="3" x="140" y="100" width="20" height="20"/>
 <object id="12" x="0" y="0" width="80" height="20"><text color="#ff0000">Hello</text></object>
</objectgroup><imagelayer name="Sky"/><objectgroup name="Sketch" visible="0"/>"""


def tiles(data):
    return f'<layer name="Ground" width="8" height="5">{data}</layer>'


def in_base64(compression, packed):
    return f'<data encoding="base64" compression="{compression}">\n  {base64.b64encode(packed).decode()}\n</data>'


class TiledTestCase(FolderTestCase):
    def setUp(self):
        super().setUp()
        (self.folder / "art").mkdir()
        (self.folder / "art/ground.tsx").write_text(TILESET)
        (self.folder / "art/cork.tx").write_text(TEMPLATE)

    def write_map(self, layers, more='orientation="orthogonal"'):
        (self.folder / "map.tmx").write_text(f'<map {more} width="8" height="5" tilewidth="20" tileheight="20">'
                                             f'<tileset firstgid="1" source="art/ground.tsx"/>{layers}</map>')

    def level_from(self, file="map.tmx"):
        self.warnings = self.slosh("import", file, "-o", "a.json").stderr
        return json.loads((self.folder / "a.json").read_text())


class ImportTiledMaps(TiledTestCase):
    def test_tiles_merge_with_their_collision_shapes_in_every_encoding(self):
        self.write_map(tiles(CSV))
        level = self.level_from()
        self.assertEqual(level["size"], [8, 5])
        ink = draw_walls(level, 80)
        self.assertEqual(len(level["walls"]), 4)
        self.assertAlmostEqual(len(ink) / 100, 10 + 5 / 4, delta=0.15)
        for solid, empty in [((11, 37), (18, 36)), ((68, 37), (61, 36)), ((11, 12), (11, 17)), ((32, 11), (37, 11)),
                             ((67, 18), (62, 18))]:
            self.assertEqual((solid in ink, empty in ink), (True, False), solid)

        # A Zstandard frame with one block that is not compressed.
        zstd = b"\x28\xb5\x2f\xfd\x20\xa0" + struct.pack("<I", len(PACKED) << 3 | 1)[:3] + PACKED
        for data in ["<data>" + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in CELLS) + "</data>",
                     in_base64("", PACKED), in_base64("zlib", zlib.compress(PACKED)),
                     in_base64("gzip", gzip.compress(PACKED)), in_base64("zstd", zstd)]:
            self.write_map(tiles(data))
            self.assertEqual(self.level_from(), level, data[:50])
        chunk = {"x": -16, "y": -5, "width": 8, "height": 5, "data": CELLS}
        self.write("map.tmj", type="map", infinite=True, tilewidth=20, tileheight=20,
                   tilesets=[{"firstgid": 1, "source": "art/ground.tsx"}],
                   layers=[{"type": "tilelayer", "name": "Ground", "chunks": [chunk]}])
        self.assertEqual(self.level_from("map.tmj") | {"size": [8, 5]}, level)

    def test_objects_become_things_with_their_properties_as_keys(self):
        self.write_map(OBJECTS)
        level = self.level_from()
        self.assertEqual((level["size"], level["hint"], level["max_tilt"]), ([4, 2.5], "Ring & run", 30))
        self.assertEqual(level["pools"], [{"liquid": "oil", "rect": [0.5, 1.75, 1, 0.25]}])
        self.assertEqual(level["goals"], [{"id": "cup", "rect": [2.5, 0.5, 1, 0.5], "liquid": "oil", "need": 0.6}])
        self.assertEqual(level["signals"], [{"id": "plate", "plate": {"rect": [0.5, 0.5, 0.5, 0.5], "mass": 0.1}}])
        self.assertEqual(level["bodies"], [
            {"id": "cork", "circle": [1.625, 2.125, 0.125], "density": 0.25, "bounce": 0},
            {"id": "door", "rect": [2, 0.5, 0.1, 1], "slide": {"by": [0, 0.5], "seconds": 1}, "when": "plate",
             "colour": "#102030"},
            {"id": "body", "rect": [2.9, 1.5, 0.1, 0.5], "hinge": {"at": [2.95, 2]}}])
        self.assertEqual(level["stars"], [{"at": [3.5, 2]}])
        self.assertEqual(level["ropes"], [{"from": {"body": "cork", "at": [1.625, 2.125]}, "to": [1.625, 2.5]}])
        self.assertEqual(level["drains"], [{"rect": [3.5, 0, 0.5, 0.5], "liquid": "water"}])
        self.assertEqual(level["decor"], [{"at": [1, 2.25], "size": 0.4, "text": "Hello", "colour": "#ff0000"}])
        for named in ['"speeed"', '"Bob"', '"enemy"', '"Sky"', '"Sketch"']:
            self.assertIn(named, self.warnings)
        self.assertNotIn("object 7", self.warnings)

    def test_a_map_that_cannot_be_used_is_refused_by_cause(self):
        for layers, more, cause in [
            (tiles(CSV), 'orientation="isometric"', "isometric"),
            (tiles('<data encoding="csv">1,1</data>'), "", "Ground"),
            (tiles(in_base64("zlib", zlib.compress(PACKED * 9999))), "", "damaged"),
            (tiles(in_base64("lzma", PACKED)), "", "lzma"), ('<layer width="99999" height="99999"/>', "", "limit"),
            ('<objectgroup><object template="lost.tx"/></objectgroup>', "", "lost.tx"),
            ('<objectgroup><object x="NaN"/></objectgroup>', "", "NaN"),
            ("<group>" * 200 + "</group>" * 200, "", "deep"),
        ]:
            self.write_map(layers, more)
            self.assertIn(cause, self.slosh("import", "map.tmx", status=2).stderr)
        (self.folder / "art/ground.tsx").rename(self.folder / "map.tmx")
        self.assertIn("not a Tiled map", self.slosh("import", "map.tmx", status=2).stderr)
        self.assertFalse((self.folder / "map.json").exists())


class SlowImportBesideTiled(TiledTestCase):
    def run_tool(self, *words):
        subprocess.run(words, cwd=self.folder, capture_output=True, check=True,
                       env=os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(self.folder)})

    def setUp(self):
        super().setUp()
        (self.folder / "ground.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20">'
                                                '<path d="M0 0H20V10L40 20H0Z"/></svg>')
        self.run_tool("rsvg-convert", "ground.svg", "-o", "art/ground.png")

    def test_the_files_that_tiled_saves_give_the_same_level(self):
        self.write_map(OBJECTS + tiles(CSV))
        level = self.level_from()
        for data in (CSV, in_base64("gzip", gzip.compress(PACKED))):
            self.write_map(OBJECTS + tiles(data))
            for options in ([], ["--embed-tilesets", "--detach-templates"]):
                for kind, file in [("tmx", "b/map.tmx"), ("json", "b/map.tmj")]:
                    (self.folder / "b").mkdir(exist_ok=True)
                    self.run_tool("tiled", *options, "--export-map", kind, "map.tmx", file)
                    self.assertEqual(self.level_from(file), level, (options, file))

    def test_tiles_and_tile_objects_are_where_tiled_draws_them(self):
        objects = (f'<objectgroup><object gid="{2 | H}" x="60" y="55" width="50" height="30" rotation="-20"/>'
                   '<object gid="1" x="110" y="20" width="10" height="16"/></objectgroup>')
        for settings in ('name="ground"', 'objectalignment="center"', 'objectalignment="topright"'):
            for offset in ("", '<tileoffset x="4" y="-2"/>'):
                (self.folder / "art/ground.tsx").write_text(
                    TILESET.replace('name="ground"', settings).replace("<image", offset + "<image"))
                self.write_map(tiles(CSV) + objects)
                self.run_tool("tmxrasterizer", "map.tmx", "map.png")
                self.assertEqual(differences(draw_walls(self.level_from(), 160),
                                             ink_in((self.folder / "map.png").read_bytes())), [], settings + offset)


if __name__ == "__main__":
    unittest.main()
