"""Version 1 fonts: one strip of glyphs, inside an FNT or beside a DEF."""

import struct

import mugen_text
import pcx
import png
from art import BANKS, HIGHLIGHT, OUTLINE, RAMP, Glyphs, cell_size, subset
from bitmap import CLEAR, Bitmap, Palette, filled, side_by_side

HEADER_SIZE = 64


def _banked(strip: Bitmap, banks: list[Palette], block: int) -> tuple[Bitmap, Palette]:
    """Move the ink to index 255 downwards, with each further bank one block lower."""
    palette = filled([CLEAR], 256)
    for number, bank in enumerate(banks):
        for index in range(1, len(bank)):
            palette[256 - number * block - index] = bank[index]
    return Bitmap([bytes(-index % 256 for index in row) for row in strip.rows]), palette


def _variable_text(glyphs: Glyphs, colours: int, strip_name: str = "") -> bytes:
    lines = ["[Def]", "Type = Variable", *mugen_text.metrics(), f"Colors = {colours}"]
    if strip_name:
        lines.append(f"Sprites = {strip_name}")
    lines += ["", "[Map]"]
    x = 0
    for character, glyph in glyphs.items():
        # Written literally, these two would start a comment and a section.
        word = f"0x{ord(character):02X}" if character in ";[" else character
        lines.append(f"{word} {x} {glyph.width}")
        x += glyph.width
    return mugen_text.encode(lines)


def _fnt(image: bytes, text: bytes) -> bytes:
    extents = (HEADER_SIZE, len(image), HEADER_SIZE + len(image), len(text))
    header = struct.pack("<12s4B4I32s", b"ElecbyteFnt", 0, 1, 0, 0, *extents, b"Ember, by The fntc project")
    return header + image + text


def _fixed(glyphs: Glyphs) -> bytes:
    """Engines disagree on both the blank [Map] line and the banks of 4 colours."""
    glyphs = subset(glyphs, "ABC023")
    cell = cell_size(glyphs)
    kept = [0, OUTLINE, HIGHLIGHT, RAMP + 2, RAMP + 6]
    reduce = bytes([0, 1, 2] + [3] * 5).ljust(256, b"\4")  # the ramp collapses to two tones
    strip = side_by_side([glyph.padded(*cell) for glyph in glyphs.values()])
    strip = Bitmap([row.translate(reduce) for row in strip.rows])
    banks = [[bank[index] for index in kept] for bank in BANKS]
    lines = ["[Def]", "Type = Fixed", *mugen_text.metrics(cell[0]), "Colors = 4", ""]
    lines += ["[Map]", *"ABC", "", *"023"]
    return _fnt(pcx.indexed(*_banked(strip, banks, 4)), mugen_text.encode(lines))


def _loose(strip_name: str, image: bytes, glyphs: Glyphs, colours: int) -> dict[str, bytes]:
    stem = strip_name.partition(".")[0]
    return {f"{stem}.def": _variable_text(glyphs, colours, strip_name), strip_name: image}


def variants(glyphs: Glyphs) -> dict[str, bytes]:
    few = subset(glyphs, "!ABCgi")
    strip, short_strip = side_by_side(list(glyphs.values())), side_by_side(list(few.values()))
    banked = _banked(strip, BANKS, 16)
    return {
        "v1.fnt": _fnt(pcx.indexed(*banked), _variable_text(glyphs, 16)),
        "fixed.fnt": _fixed(glyphs),
        **_loose("strip-pcx8.pcx", pcx.indexed(*banked), glyphs, 16),
        **_loose("strip-png8.png", png.indexed(*banked), glyphs, 16),
        **_loose("strip-pcx32.pcx", pcx.true_colour(strip, BANKS[0], 4), glyphs, 256),
        **_loose("strip-png32.png", png.true_colour(strip, BANKS[0], 4), glyphs, 256),
        **_loose("strip-pcx24.pcx", pcx.true_colour(short_strip, BANKS[0], 3), few, 256),
    }
