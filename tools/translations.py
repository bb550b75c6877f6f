"""Keeps the catalogues in locale in step with the texts of the game, the page and the levels."""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parents[1]
KEYWORDS = ["tr", "tr_format", "for_tr", "tr_in:1c,2", "for_tr_in:1c,2", "tr_plural:1,2"]


def texts_of_level(file: Path) -> Iterator[tuple[str, str]]:
    """Yields each text that a player can read in a level, and what it is."""
    level = json.loads(file.read_text(encoding="utf-8"))
    for key in ("name", "hint", "nudge"):
        if key in level:
            yield level[key], key
    for signal in level.get("signals", []):
        if "message" in signal:
            yield signal["message"], "reason for losing"
    for goal in level.get("goals", []):
        if "body" in goal or ("liquid" in goal and "flood" not in level):
            yield goal.get("body", goal.get("liquid")), "noun for what a goal wants"
        elif "flood" in level:
            yield goal.get("liquid", "ink"), "noun for a kind of ink"


def texts_of_data() -> Iterator[tuple[str, str, str]]:
    """Yields a context, a text and a note for the translator."""
    for file in sorted((ROOT / "levels").glob("*/*.json")):
        if not file.name.endswith(".replay.json"):
            yield "level", file.parent.name.replace("-", " ").upper(), "A chapter"
            yield from (("level", text, f"{file.parent.name}/{file.stem}: {what}")
                        for text, what in texts_of_level(file))
    for file in sorted((ROOT / "assets" / "ink").glob("*.json")):
        yield "level", json.loads(file.read_text(encoding="utf-8"))["name"], "A scene of the Ink Lab"
    for liquid in re.findall(r'for_tr_in\("level", "(\w+)"', (ROOT / "src/level/liquid_def.cpp").read_text()):
        yield "tool", liquid.capitalize(), "A tool of the tank"


def template() -> polib.POFile:
    sources = sorted(file.relative_to(ROOT) for pattern in ("src/**/*.cpp", "src/**/*.h", "web/page/*.js")
                     for file in ROOT.glob(pattern))
    entries = polib.pofile(subprocess.run(
        ["xgettext", "--from-code=UTF-8", "--add-comments=Translators:", "--add-location=file", "--keyword",
         *(f"--keyword={keyword}" for keyword in KEYWORDS), "-o", "-", *sources],
        cwd=ROOT, capture_output=True, encoding="utf-8", check=True).stdout)
    known = set(map(key_of, entries))
    for context, text, note in texts_of_data():
        if (context, text, "") not in known:
            known.add((context, text, ""))
            entries.append(polib.POEntry(msgctxt=context, msgid=text, comment=note))
    for entry in entries:
        entry.flags = []  # xgettext takes a percent sign for printf's.
    return entries


def key_of(entry: polib.POEntry) -> tuple[str, str, str]:
    return entry.msgctxt or "", entry.msgid, entry.msgid_plural


def placeholders_in(text: str) -> set[str]:
    """A {} counts as its number, so that a translation may number them to change their order."""
    names = re.findall(r"\{([^{}]*)\}", text)
    if text.count("{") != len(names) or text.count("}") != len(names) or ("" in names and any(names)):
        return {"not valid"}
    return {name or str(index) for index, name in enumerate(names)}


def characters_in(font: Path) -> Iterator[int]:
    ranges = subprocess.run(["fc-query", "--format=%{charset}", font], capture_output=True, text=True, check=True)
    for ends in (each.split("-") for each in ranges.stdout.split()):
        yield from range(int(ends[0], 16), int(ends[-1], 16) + 1)


def faults_of_entry(entry: polib.POEntry, form_count: int, characters: set[int]) -> Iterator[str]:
    forms = list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]
    if not entry.translated():
        yield "is not translated, or is marked fuzzy"
    elif entry.msgid_plural and len(forms) != form_count:
        yield f"needs {form_count} plural forms"
    elif any(placeholders_in(form) != placeholders_in(entry.msgid) for form in forms):
        yield "has the wrong placeholders"
    elif any(file.endswith(".js") for file, _ in entry.occurrences) and re.search(r"\{\w", entry.msgstr):
        yield "is the page's, which takes only {} as a placeholder"
    elif missing := sorted({letter for letter in "".join(forms) if ord(letter) not in characters}):
        yield f"has characters that its fonts lack: {' '.join(missing)}"


def faults_of(file: Path, wanted: polib.POFile) -> Iterator[str]:
    catalogue = polib.pofile(str(file))
    fonts = [ROOT / "assets" / "fonts" / "Inter-Medium.otf", *(ROOT / "locale" / "fonts").glob(f"{file.stem}.*")]
    characters = {code for font in fonts for code in characters_in(font)}
    rule = re.search(r"nplurals=(\d)", catalogue.metadata.get("Plural-Forms", ""))
    keys = set(map(key_of, wanted))
    for entry in catalogue:
        faults = ["is no longer used"] if key_of(entry) not in keys else faults_of_entry(
            entry, int(rule[1]) if rule else 0, characters)
        yield from (f"{file}:{entry.linenum}: {entry.msgid!r} {fault}" for fault in faults)
    yield from (f"{file}: {text!r} is missing" for _, text, _ in sorted(keys - set(map(key_of, catalogue))))


def update(file: Path, wanted: polib.POFile) -> None:
    """msgmerge marks the translation of a changed text as fuzzy, and msgattrib drops those that are unused."""
    with tempfile.TemporaryDirectory() as folder:
        pot = Path(folder, "slosh.pot")
        wanted.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
        wanted.save(str(pot))
        subprocess.run(["msgmerge", "--quiet", "--no-wrap", "-o", file, file, pot], check=True)
        subprocess.run(["msgattrib", "--no-obsolete", "--no-wrap", "--add-location=file", "-o", file, file], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["check", "update"])
    parser.add_argument("catalogues", nargs="*", type=Path, default=sorted((ROOT / "locale").glob("*.po")))
    arguments = parser.parse_args()
    wanted = template()
    for file in arguments.catalogues if arguments.action == "update" else []:
        update(file, wanted)
    sys.exit("\n".join(fault for file in arguments.catalogues for fault in faults_of(file, wanted)) or None)


if __name__ == "__main__":
    main()
