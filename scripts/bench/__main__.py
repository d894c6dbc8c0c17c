"""Usage: bench BUILD [PART...]. Prints the tables of docs/performance.md."""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path

import building
import filling
import game
import importing
import pack
import truetype
import wide
from measure import Bench

PARTS = {"corpus": pack.run, "truetype": truetype.run, "glyphs": wide.run_fonts, "fonts": wide.run_packs,
         "build": building.run, "game": game.run, "fill": filling.run, "import": importing.run}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        for part in sys.argv[2:] or list(PARTS):
            PARTS[part](Bench(Path(sys.argv[1]).resolve(), Path(work)))
