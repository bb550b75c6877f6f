#!/usr/bin/env python3
"""manual_page.py PROGRAM FILE.gz: writes the manual page from what the program says of itself."""

from __future__ import annotations

import gzip
import re
import subprocess
import sys
from pathlib import Path

DESCRIPTION = """Tilt the board, and pour liquid past holes and through machines into a goal. With no command, slosh
starts the game. Tilt with the arrow keys, a drag or a controller. Hold Z to rewind. Escape pauses."""

FOOT = """.SH EXIT STATUS
0 when done; 1 when a test or an audit failed, or no solution was found; 2 for unusable input or arguments.
.SH ENVIRONMENT
.TP
.B SLOSH_HOME
The folder for progress, settings, recordings and your own levels. By default it is ~/.local/share/slosh.
.SH SEE ALSO
The whole manual is in share/doc/slosh/docs, under the prefix that slosh was installed to.
"""


def escaped(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-")


def entries(text: str, section: str) -> list[tuple[str, str]]:
    """Each name and what it does, from one section of a help text."""
    found = re.search(rf"^{section}:\n(.*?)(?:\n\n|\Z)", text, re.MULTILINE | re.DOTALL)
    lines = re.split(r"\n(?=  \S)", found[1]) if found else []
    return [(name.strip(), " ".join(rest.split())) for name, rest in (split_entry(line) for line in lines)]


def split_entry(line: str) -> tuple[str, str]:
    name, *rest = re.split(r"\s{2,}", line.strip(), maxsplit=1)
    if rest:
        return name, rest[0]
    column = 30  # a name of just this length has one space after it
    return line[:column], line[column:]


def page(program: str) -> str:
    def said(*words: str) -> str:
        return subprocess.run([program, *words], capture_output=True, encoding="utf-8", check=True).stdout

    lines = [f'.TH SLOSH 6 "" "{said("--version").strip()}"', ".SH NAME", "slosh \\- a liquid tilting puzzle game",
             ".SH SYNOPSIS", ".B slosh", "[COMMAND] [OPTIONS]", ".SH DESCRIPTION", DESCRIPTION, ".SH COMMANDS"]
    for command, does in entries(said("--help"), "Subcommands"):
        text = said(command, "--help")
        lines += [f".SS slosh {command}", escaped(does + ".")]
        for name, means in entries(text, "Positionals") + entries(text, "Options"):
            if "--help" not in name:
                lines += [".TP", ".B " + escaped(re.sub(r" TEXT\b|:\S+(?: in \[.*?\])?", "", name)), escaped(means)]
    return "\n".join([*lines, FOOT])


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(gzip.compress(page(sys.argv[1]).encode(), mtime=0))
