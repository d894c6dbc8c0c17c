"""PGE raster fonts: a header, maps and textures."""

import png
from art import BANKS, LINE_ADVANCE, SPACE_ADVANCE, Glyphs, advance, cell_size, subset
from bitmap import grid

EMBER_HEADER = f"""\
; Ember, gold bank. By The fntc project.

[font]
name = "Ember"
tables = 2
space-width = {SPACE_ADVANCE}
interletter-space = 0 ; the paddings already include the spacing
newline-offset = {LINE_ADVANCE}

; Characters outside ASCII come from a TrueType font, tinted to match.
ttf-fallback = "DejaVu Sans"
ttf-size = 12
ttf-colour = 0xFFC93CFF
ttf-outlines = true
ttf-outlines-colour = 0x3A1020FF

# For small screens.
ttf-fallback-1x = "DejaVu Sans Mono"
ttf-size-1x = 10

[tables]
table1 = "ember-upper.ini"
table2 = "ember-lower.ini"
"""

DOUBLED_HEADER = """\
; A few letters of Ember, enlarged by the engine.

[font]
name = "Ember Doubled"
tables = 1
space-width = 10
interletter-space = 2
newline-offset = 30
glyph-offset-x = 1
glyph-offset-y = -2

[tables]
table1 = "doubled-map.ini"
"""


def _entry(key: str, character: str, right_padding: int) -> str:
    escaped = "\\" + character if character in '"\\' else character
    return f'{key} = "{escaped}0{right_padding}"'


def _map(comment: str, texture: str, columns: int, rows: int, entries: list[str], scale: int = 1) -> str:
    lines = [f"; {comment}", "", "[font-map]", f'texture = "{texture}"']
    lines += [f"width = {columns} ; columns", f"height = {rows} ; rows"]
    if scale != 1:
        lines.append(f"texture-scale = {scale}")
    lines += ["", "[entries]", "; row-column = character, left padding, right padding", *entries]
    return "\n".join(lines) + "\n"


def _ember_table(stem: str, comment: str, glyphs: Glyphs, cell: tuple[int, int], *, indexed: bool) -> dict[str, bytes]:
    columns, rows = 8, 8 if len(glyphs) > 32 else 4
    entries = [
        _entry(f"{number // columns}-{number % columns}", character, cell[0] - advance(glyph))
        for number, (character, glyph) in enumerate(glyphs.items())
    ]
    sheet = grid(list(glyphs.values()), columns, rows, cell)
    return {
        f"{stem}.ini": _map(comment, f"{stem}.png", columns, rows, entries).encode(),
        f"{stem}.png": png.indexed(sheet, BANKS[0], trns=True) if indexed else png.true_colour(sheet, BANKS[0], 4),
    }


def ember(glyphs: Glyphs) -> dict[str, bytes]:
    upper = {character: glyph for character, glyph in glyphs.items() if character < "a"}
    lower = {character: glyph for character, glyph in glyphs.items() if character >= "a"}
    cell = cell_size(glyphs)
    return {
        "ember.font.ini": EMBER_HEADER.encode(),
        **_ember_table("ember-upper", "Punctuation, digits and capitals.", upper, cell, indexed=False),
        **_ember_table("ember-lower", "Small letters and the rest of ASCII.", lower, cell, indexed=True),
    }


def doubled(glyphs: Glyphs) -> dict[str, bytes]:
    glyphs = subset(glyphs, "ABEI")
    cell = cell_size(glyphs)
    entries = [
        _entry(f"{number // 2}-{number % 2}-{twin}", character, 2 * (cell[0] - advance(glyph)))
        for number, (capital, glyph) in enumerate(glyphs.items())
        for twin, character in enumerate((capital, capital.lower()))
    ]
    table = _map("Small letters share the cells of the capitals.", "doubled.png", 2, 2, entries, scale=2)
    return {
        "doubled.font.ini": DOUBLED_HEADER.replace("\n", "\r\n").encode(),
        "doubled-map.ini": table.replace("\n", "\r\n").encode(),
        "doubled.png": png.true_colour(grid(list(glyphs.values()), 2, 2, cell), BANKS[0], 4),
    }
