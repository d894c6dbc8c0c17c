"""Colour fonts. In each, `A` is red and `V` is a plain box; glyphs stand on the baseline and are 8 px square."""

import png
import sfnt
from bitmap import Bitmap
from opentype import ONE, Offset, Part, long, table, variation_store, weight_axis
from sfnt import UNIT

SIDE = 8 * UNIT
RED, GREEN, BLUE, GREY, FOREGROUND = 0, 1, 2, 3, 0xFFFF
PALETTE = [(255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (100, 100, 100, 255)]
FIRST_BLEND = 0xE000  # a character for each mode
BLENDS = "".join(chr(FIRST_BLEND + mode) for mode in range(28))


def _font(blank: str) -> tuple[sfnt.Tables, dict[str, int]]:
    shapes: sfnt.Shapes = {character: (9, []) for character in blank}
    for character, width, height in ("V", SIDE, SIDE), ("[", SIDE // 2, SIDE), ("_", SIDE, SIDE // 2):
        shapes[character] = 9, [(0, 0, width, height)]
    return sfnt.box_tables("Colours", shapes), sfnt.glyph_ids(shapes)


def _cpal() -> bytes:
    colours = b"".join(bytes([blue, green, red, alpha]) for red, green, blue, alpha in PALETTE)
    return table(0, len(PALETTE), 1, len(PALETTE), Offset(colours, 4), 0)


def layers() -> sfnt.Tables:
    """COLR version 0. The left half of `B` has the colour of the text."""
    font, ids = _font("AB")
    bases = table(ids["A"], 0, 1, ids["B"], 1, 2)
    records = table(ids["V"], RED, ids["V"], BLUE, ids["["], FOREGROUND)
    return font | {b"COLR": table(0, 2, Offset(bases, 4), Offset(records, 4), 3), b"CPAL": _cpal()}


def _paint(kind: int, child: bytes, *rest: Part) -> bytes:
    return table(bytes([kind]), Offset(child, 3), *rest)


def _solid(colour: int, opacity: int = ONE) -> bytes:
    return table(b"\2", colour, opacity)


def _graphs(ids: dict[str, int]) -> dict[str, bytes]:
    def line(extend: int) -> bytes:
        return table(bytes([extend]), 2, ONE, BLUE, ONE, 0, RED, ONE)

    def filled(character: str, paint: bytes) -> bytes:
        return _paint(10, paint, ids[character])

    middle, half = SIDE // 2, filled("[", _solid(RED))
    matrix = table(*(long(value << 16) for value in (0, 1, 1, 0, 0, 0)))
    graphs = {
        "A": filled("V", _solid(RED)),
        "B": table(b"\1\2", long(0)),
        "a": filled("V", _paint(4, line(0), UNIT // 2, 0, SIDE - UNIT // 2, 0, UNIT // 2, SIDE)),
        "b": filled("V", _paint(4, line(1), UNIT // 2, 0, middle + UNIT // 2, 0, UNIT // 2, SIDE)),
        "c": filled("V", _paint(4, line(2), UNIT // 2, 0, middle - UNIT // 2, 0, UNIT // 2, SIDE)),
        "d": filled("V", _paint(6, line(0), middle, middle, UNIT, middle, middle, middle)),
        "e": filled("V", _paint(8, line(0), middle, middle, -ONE, ONE)),
        "f": _paint(14, half, middle, UNIT),
        "g": _paint(16, half, ONE // 2, ONE // 4),
        "h": _paint(22, half, ONE // 2, middle, middle),
        "i": _paint(26, half, ONE // 2, middle, middle),
        "j": _paint(28, half, -ONE // 4, 0),
        "k": _paint(12, half, Offset(matrix, 3)),
        "l": filled("_", half),
        "m": filled("V", _solid(GREEN)),  # its clip box cuts it
        "n": _paint(14, table(b"\x0b", ids["m"]), UNIT, 0),
        "o": _paint(15, half, 0, 0, long(0)),
    }
    backdrop = filled("_", _solid(GREY))
    return graphs | {c: _paint(32, half, bytes([mode]), Offset(backdrop, 3)) for mode, c in enumerate(BLENDS)}


def paints() -> sfnt.Tables:
    """COLR version 1: gradients `a` to `e`, transforms `f` to `k`, clips `l` to `n`, and `o` moves with the weight."""
    font, ids = _font("ABabcdefghijklmno" + BLENDS)
    graphs = _graphs(ids)
    records: list[Part] = []
    for character in sorted(graphs):
        records += [ids[character], Offset(graphs[character], 4)]
    bases = table(long(len(graphs)), *records)
    stack = [_paint(10, _solid(BLUE), ids["V"]), _paint(10, _solid(FOREGROUND, ONE // 2), ids["["])]
    layer_list = table(long(len(stack)), *(Offset(paint, 4) for paint in stack))
    clips = table(b"\1", long(1), ids["m"], ids["m"], Offset(table(b"\1", UNIT, UNIT, 3 * UNIT, 4 * UNIT), 3))
    index_map = table(b"\0\0", 2, b"\1\0")
    store = variation_store([(0, 0), (-UNIT, 3 * UNIT)])
    lists = (Offset(part, 4) for part in (bases, layer_list, clips, index_map, store))
    colr = table(1, 0, long(0), long(0), 0, *lists)
    return font | weight_axis("Colours", len(ids) + 1, {}) | {b"COLR": colr, b"CPAL": _cpal()}


def _picture(side: int, left: int, right: int) -> bytes:
    return png.true_colour(Bitmap([bytes([left] * (side // 2) + [right] * (side // 2))] * side), PALETTE, 4)


def cbdt(*, outlines: bool) -> sfnt.Tables:
    """One strike of 24 px. `B` is red on the left and blue on the right."""
    font, ids = _font("AB")
    pictures = [_picture(16, RED, RED), _picture(16, RED, BLUE)]
    records = [bytes([16, 16, 0, 16, 18]) + long(len(picture)) + picture for picture in pictures]
    index = table(1, 17, long(4), long(0), long(len(records[0])), long(len(records[0]) + len(records[1])))
    array = table(ids["A"], ids["B"], Offset(index, 4))
    lines = bytes([18, 256 - 6, 18]) + bytes(9)
    strike = table(long(56), long(len(array)), long(1), long(0), lines, lines, ids["A"], ids["B"], b"\x18\x18\x20\1")
    kept = {tag: data for tag, data in font.items() if outlines or tag not in (b"glyf", b"loca", b"prep")}
    return kept | {b"CBLC": table(3, 0, long(1), strike, array), b"CBDT": table(3, 0, *records)}


def sbix() -> sfnt.Tables:
    """`A` is red in the strike of 12 px and green in that of 24 px. Only the smaller has a `B`."""
    font, ids = _font("AB")

    def strike(size: int, pictures: dict[str, bytes]) -> Offset:
        by_glyph = {ids[character]: table(0, 0, b"png ", picture) for character, picture in pictures.items()}
        glyphs = [by_glyph.get(glyph, b"") for glyph in range(len(ids) + 2)]
        return Offset(table(size, 72, *(Offset(glyph, 4) for glyph in glyphs)), 4)

    small = strike(12, {"A": _picture(8, RED, RED), "B": _picture(8, RED, BLUE)})
    return font | {b"sbix": table(1, 1, long(2), small, strike(24, {"A": _picture(16, GREEN, GREEN)}))}


def svg() -> sfnt.Tables:
    font, ids = _font("A")
    document = f'<svg xmlns="http://www.w3.org/2000/svg"><path id="glyph{ids["A"]}" d="M0 0h9v-9z"/></svg>'.encode()
    documents = table(1, ids["A"], ids["A"], Offset(document, 4), long(len(document)))
    return font | {b"SVG ": table(0, Offset(documents, 4), long(0))}


def variants() -> dict[str, bytes]:
    fonts = {"layers": layers(), "paints": paints(), "cbdt": cbdt(outlines=True), "sbix": sbix()}
    return {f"{name}.ttf": sfnt.file(tables) for name, tables in fonts.items()}
