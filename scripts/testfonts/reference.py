"""Files made straight from the art, through no font format."""

import zlib

import png
from art import BANKS, SPACING_X, Glyphs, cell_size
from bitmap import Colour, Palette, grid

SHEET_COLUMNS = 16
MAGENTA: Colour = (255, 0, 255, 255)


def sheet(glyphs: Glyphs) -> bytes:
    rows = -(-len(glyphs) // SHEET_COLUMNS)
    bitmap = grid(list(glyphs.values()), SHEET_COLUMNS, rows, cell_size(glyphs))
    return png.true_colour(bitmap, [MAGENTA, *BANKS[0][1:]], 3)


def glyph_table(glyphs: Glyphs, banks: list[Palette] = BANKS, spacing: int = SPACING_X) -> bytes:
    lines = ["bank\tcode\tadvance\tx\ty\twidth\theight\tcrc32"]
    for number, bank in enumerate(banks):
        for character, glyph in glyphs.items():
            box = glyph.ink_box()
            crc = zlib.crc32(b"".join(glyph.crop(*box).coloured(bank, 4)))
            lines.append("\t".join(map(str, (number, ord(character), glyph.width + spacing, *box, crc))))
    return "".join(line + "\n" for line in lines).encode()
