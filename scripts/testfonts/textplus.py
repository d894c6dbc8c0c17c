"""Ember as a font of SMBX2's textplus."""

import png
from art import ASCENT, BANKS, HEIGHT, LINE_ADVANCE, SPACE_ADVANCE, SPACING_X, Glyphs, cell_size
from bitmap import grid

COLUMNS = 16


def gold(glyphs: Glyphs) -> dict[str, bytes]:
    characters, ascent = "".join(glyphs) + " ", ASCENT + 1
    rows = [characters[start:start + COLUMNS] for start in range(0, len(characters), COLUMNS)]
    lines = ["# Ember", "[main]", "image = 'gold.png'", f"rows={len(rows)}", f"cols={COLUMNS}", f"spacing={SPACING_X}",
             f"ascent={ascent}", f"descent={LINE_ADVANCE - ascent - 1}",
             "[glyphdefaults]", f"baseline={HEIGHT - ascent}", "[glyphmap]"]
    lines += [f"row{number}='{row}'" for number, row in enumerate(rows, 1)]
    lines += [f"[{character}]\r\nwidth={glyph.width}" for character, glyph in glyphs.items()]
    lines += ["[ ]", f"width={SPACE_ADVANCE - SPACING_X}", "[*]", "noColor=true"]
    sheet = grid(list(glyphs.values()), COLUMNS, len(rows), cell_size(glyphs))
    text = "".join(line + "\r\n" for line in lines)
    return {"gold.ini": text.encode(), "gold.png": png.true_colour(sheet, BANKS[0], 4)}
