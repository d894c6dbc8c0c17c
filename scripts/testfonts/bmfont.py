"""BMFont fonts: the same few glyphs in each syntax and on each kind of page."""

import struct

import bmfont_syntax as syntax
import png
from art import ASCENT, BANKS, HEIGHT, KERNING, LINE_ADVANCE, SPACE_ADVANCE, Glyphs, advance, cell_size, subset
from bitmap import Bitmap, grid
from bmfont_syntax import Descriptor, Record

CHARACTERS = "ATVgo?"  # the question mark is also the default glyph
CHAR_FIELDS = "id x y width height xoffset yoffset xadvance page chnl".split()
ALL_CHANNELS = 15
RGBA_CHANNELS = (4, 2, 1, 8)


def _layers(glyphs: Glyphs, count: int) -> list[Bitmap]:
    """The glyphs dealt in turn onto `count` pages or channels."""
    bitmaps, (width, height) = list(glyphs.values()), cell_size(glyphs)
    return [grid(bitmaps[at::count], -(-len(bitmaps) // count), 1, (width + 1, height)) for at in range(count)]


def _chars(glyphs: Glyphs, layers: int, packed: bool) -> list[Record]:
    rows = [(32, 0, 0, 0, 0, 0, 0, SPACE_ADVANCE, 0, ALL_CHANNELS)]
    for number, (character, glyph) in enumerate(glyphs.items()):
        column, layer = divmod(number, layers)
        x, y, width, height = glyph.ink_box()
        page, channel = (0, RGBA_CHANNELS[layer]) if packed else (layer, ALL_CHANNELS)
        left = column * (cell_size(glyphs)[0] + 1) + x
        rows.append((ord(character), left, y, width, height, x, y, advance(glyph), page, channel))
    rows.append((-1, *rows[-1][1:]))
    return [dict(zip(CHAR_FIELDS, row)) for row in sorted(rows)]


def _descriptor(glyphs: Glyphs, pages: list[str], *, packed: bool = False) -> Descriptor:
    layers = len(RGBA_CHANNELS) if packed else len(pages)
    info: Record = {"face": "Ember", "size": HEIGHT, "bold": 0, "italic": 0, "charset": "", "unicode": 1}
    info |= {"stretchH": 100, "smooth": 0, "aa": 1, "padding": [0] * 4, "spacing": [1, 1], "outline": 0}
    common: Record = {"lineHeight": LINE_ADVANCE, "base": ASCENT + 1}
    common |= {"scaleW": _layers(glyphs, layers)[0].width, "scaleH": HEIGHT, "pages": len(pages), "packed": int(packed)}
    common |= dict.fromkeys(("alphaChnl", "redChnl", "greenChnl", "blueChnl"), 0)
    pairs: list[Record] = [{"first": ord(a), "second": ord(b), "amount": amount} for (a, b), amount in KERNING.items()]
    return Descriptor(info, common, pages, _chars(glyphs, layers, packed), pairs)


def _levels(page: Bitmap, outline: int) -> Bitmap:
    """Grey levels: `outline` for the outline, and 255 for the fill."""
    return Bitmap([row.translate(bytes([0, outline]).ljust(256, b"\xff")) for row in page.rows])


def _tga(page: Bitmap) -> bytes:
    """32 bits, uncompressed, bottom row first."""
    bgra = [(blue, green, red, alpha) for red, green, blue, alpha in BANKS[0]]
    return struct.pack("<2xB9x2H2B", 2, page.width, page.height, 32, 8) + b"".join(page.coloured(bgra, 4)[::-1])


def variants(whole: Glyphs) -> dict[str, bytes]:
    glyphs = subset(whole, CHARACTERS)
    (page,) = _layers(glyphs, 1)
    plain = _descriptor(glyphs, ["kerned.png"])
    pages = {f"pages_{at}.png": png.indexed(layer, BANKS[0], trns=True) for at, layer in enumerate(_layers(glyphs, 3))}
    combined = _descriptor(glyphs, ["grey.png"])
    combined.info["outline"], combined.common["alphaChnl"] = 1, 2
    distances = _descriptor(glyphs, ["grey.png"])
    distances.distance_field = {"fieldType": "sdf", "distanceRange": 4}
    for char in distances.chars:  # whole cells, with blank rows that must not be trimmed
        char |= {"y": 0, "yoffset": 0, "height": HEIGHT if char["width"] else 0}
    return pages | {
        "kerned.png": png.true_colour(page, BANKS[0], 4),
        "kerned.fnt": syntax.text(plain),
        "kerned-xml.xml": syntax.xml(plain),
        "kerned-json.json": syntax.as_json(plain),
        "kerned-binary.fnt": syntax.binary(plain),
        "pages.fnt": syntax.text(_descriptor(glyphs, list(pages))),
        "tga.tga": _tga(page),
        "tga.fnt": syntax.text(_descriptor(glyphs, ["tga.tga"])),
        "grey.png": png.grey(_levels(page, 100)),
        "grey.fnt": syntax.text(_descriptor(glyphs, ["grey.png"])),
        "packed.png": png.planes([_levels(layer, 100) for layer in _layers(glyphs, 4)]),
        "packed.fnt": syntax.text(_descriptor(glyphs, ["packed.png"], packed=True)),
        "combined.fnt": syntax.text(combined),
        "distance.json": syntax.as_json(distances),
    }
