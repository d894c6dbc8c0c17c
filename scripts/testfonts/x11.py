"""The X11 bitmap fonts, BDF and PCF, with the metrics of the outline fonts."""

import struct

from art import ART_ROWS, ASCENT, SPACE_ADVANCE, Glyphs
from bitmap import Bitmap

DESCENT = ART_ROWS - ASCENT
PROPERTIES: dict[str, str | int] = {
    "FAMILY_NAME": "Ember",
    "PIXEL_SIZE": ART_ROWS,
    "FONT_ASCENT": ASCENT,
    "FONT_DESCENT": DESCENT,
    "CHARSET_REGISTRY": "ISO10646",
    "CHARSET_ENCODING": "1",
}
ROW_BYTES = 2


def _with_space(glyphs: Glyphs) -> Glyphs:
    return {" ": Bitmap([bytes(SPACE_ADVANCE - 1)] * ART_ROWS)} | dict(sorted(glyphs.items()))


def _packed(row: bytes) -> bytes:
    return sum(ink << 8 * ROW_BYTES - 1 - x for x, ink in enumerate(row)).to_bytes(ROW_BYTES, "big")


def bdf(glyphs: Glyphs) -> bytes:
    glyphs = _with_space(glyphs)
    lines = ["STARTFONT 2.1", "FONT Ember", f"SIZE {ART_ROWS} 72 72", f"FONTBOUNDINGBOX 11 {ART_ROWS} 0 {-DESCENT}"]
    lines.append(f"STARTPROPERTIES {len(PROPERTIES)}")
    lines += [f'{key} "{value}"' if isinstance(value, str) else f"{key} {value}" for key, value in PROPERTIES.items()]
    lines += ["ENDPROPERTIES", f"CHARS {len(glyphs)}"]
    for character, glyph in glyphs.items():
        advance = glyph.width + 1
        lines += [f"STARTCHAR uni{ord(character):04X}", f"ENCODING {ord(character)}"]
        lines += [f"SWIDTH {1000 * advance // ART_ROWS} 0", f"DWIDTH {advance} 0"]
        lines += [f"BBX {glyph.width} {ART_ROWS} 0 {-DESCENT}", "BITMAP"]
        lines += [*(_packed(row)[: (glyph.width + 7) // 8].hex().upper() for row in glyph.rows), "ENDCHAR"]
    return "\n".join([*lines, "ENDFONT\n"]).encode()


def _properties() -> bytes:
    records = text = b""
    for key, value in PROPERTIES.items():
        number = len(text) + len(key) + 1 if isinstance(value, str) else value
        records += struct.pack(">IBi", len(text), isinstance(value, str), number)
        text += (f"{key}\0{value}\0" if isinstance(value, str) else f"{key}\0").encode()
    records += b"\0" * (-len(records) % 4)
    return struct.pack(">I", len(PROPERTIES)) + records + struct.pack(">I", len(text)) + text


def pcf(glyphs: Glyphs) -> bytes:
    """For Latin-1 characters only."""
    glyphs = _with_space(glyphs)
    count, size = len(glyphs), ART_ROWS * ROW_BYTES
    metrics = [struct.pack(">5h2x", 0, glyph.width, glyph.width + 1, ASCENT, DESCENT) for glyph in glyphs.values()]
    bitmaps = struct.pack(f">{count + 5}I", count, *range(0, count * size, size), 0, count * size, 0, 0)
    indexes = {ord(character): index for index, character in enumerate(glyphs)}
    codes = range(min(indexes), max(indexes) + 1)
    encodings = [codes[0], codes[-1], 0, 0, codes[0], *(indexes.get(code, 0xFFFF) for code in codes)]
    tables = {
        1: _properties(),
        2: struct.pack(">8x2i4x", ASCENT, DESCENT) + min(metrics) + max(metrics),
        4: struct.pack(">I", count) + b"".join(metrics),
        8: bitmaps + b"".join(_packed(row) for glyph in glyphs.values() for row in glyph.rows),
        32: struct.pack(f">{len(encodings)}H", *encodings),
    }
    layout = 13  # big-endian bytes and bits, rows padded to ROW_BYTES
    header, body = struct.pack("<4sI", b"\1fcp", len(tables)), b""
    for kind, data in tables.items():
        table = struct.pack("<I", layout) + data + b"\0" * (-len(data) % 4)
        header += struct.pack("<4I", kind, layout, len(table), 8 + 16 * len(tables) + len(body))
        body += table
    return header + body
