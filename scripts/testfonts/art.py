"""Turns text art into outlined, shaded glyphs, and defines Ember's metrics and colours."""

from pathlib import Path

from bitmap import CLEAR, Bitmap, Palette

Glyphs = dict[str, Bitmap]

ART_ROWS = 12
ASCENT = 9  # art rows above the baseline
HEIGHT = ART_ROWS + 2  # with the outline
SPACING_X = -1  # neighbours share one column of outline
SPACE_ADVANCE = 5
LINE_ADVANCE = 15
KERNING = {("A", "V"): -2, ("V", "A"): -1, ("T", "o"): -2}

OUTLINE, HIGHLIGHT, RAMP = 1, 2, 3  # palette indices; the ramp has one entry per art row
LIT_ROWS = 4  # top edges lower down stay unlit, or the highlight would break up the gradient


def _palette(colours: str) -> Palette:
    return [CLEAR] + [(r, g, b, 255) for r, g, b in map(bytes.fromhex, colours.split())]


# Gold, ice, leaf and rose: outline, highlight, then the ramp from top to bottom.
BANKS = [
    _palette("3a1020 fffbdc fff09a ffe66e ffd94e ffc93c ffb52e ff9d24 fb841e f26a1c e4521e de4a20 d84222 d23c24"),
    _palette("121a48 f6ffff d2f8ff b4f0ff 96e6ff 7ad8ff 62c6ff 50b0fc 4498f4 3e80e8 3c6ada 3e64d6 425ed2 4658ce"),
    _palette("0c2c26 faffe0 e6fca0 d0f67c b6ee60 98e24e 7ad444 5cc442 42b246 2ea04c 228c50 208854 1e8458 1c805c"),
    _palette("36103c fff6fa ffdcea ffc6de ffaed0 ff96c2 ff7eb4 fc66a6 f2529a e44090 d03288 c83088 c02e88 b82c88"),
]


def _shade(art: list[str]) -> Bitmap:
    ink = {(x, y) for y, row in enumerate(art) for x, mark in enumerate(row) if mark == "#"}

    def index(x: int, y: int) -> int:
        if (x, y) in ink:
            return HIGHLIGHT if y < LIT_ROWS and (x, y - 1) not in ink else RAMP + y
        touches = any((x + dx, y + dy) in ink for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        return OUTLINE if touches else 0

    columns = range(-1, len(art[0]) + 1)
    return Bitmap([bytes(index(x, y) for x in columns) for y in range(-1, ART_ROWS + 1)])


def load(path: Path) -> Glyphs:
    """Every glyph of an art file, HEIGHT rows tall and as wide as its outline."""
    glyphs: Glyphs = {}
    for paragraph in path.read_text(encoding="utf-8").split("\n\n")[1:]:
        characters, *rows = (line.split() for line in paragraph.splitlines())
        for character, *art in zip(characters, *rows, strict=True):
            if len(art) != ART_ROWS or len({len(row) for row in art}) != 1:
                raise ValueError(f"{path}: {character} is not a rectangle of {ART_ROWS} rows")
            glyphs[character] = _shade(art)
    return glyphs


def subset(glyphs: Glyphs, characters: str) -> Glyphs:
    return {character: glyphs[character] for character in characters}


def advance(glyph: Bitmap) -> int:
    return glyph.width + SPACING_X


def cell_size(glyphs: Glyphs) -> tuple[int, int]:
    return max(glyph.width for glyph in glyphs.values()), HEIGHT


def fill(glyph: Bitmap) -> Bitmap:
    """The art itself, without the outline: 1 for ink."""
    inner = glyph.crop(1, 1, glyph.width - 2, ART_ROWS)
    return Bitmap([bytes(index > OUTLINE for index in row) for row in inner.rows])
