"""TrueType and OpenType files whose outlines are square pixels, exact at an em of ART_ROWS px."""

import struct
from collections.abc import Iterable, Sequence
from itertools import accumulate

from art import ART_ROWS, ASCENT, KERNING, SPACE_ADVANCE, Glyphs
from bitmap import Bitmap, runs

UNIT = 16  # font units in a pixel
EM = ART_ROWS * UNIT
TOP, BOTTOM = ASCENT * UNIT, (ASCENT - ART_ROWS) * UNIT

Box = tuple[int, int, int, int]  # left, bottom, right, top
Shapes = dict[str, tuple[int, list[Box]]]  # the advance in pixels, and the ink
Tables = dict[bytes, bytes]


def _boxes(glyph: Bitmap) -> list[Box]:
    """The ink as rectangles that do not overlap."""
    boxes: list[Box] = []
    for y, row in enumerate(glyph.rows):
        left, top = 0, TOP - y * UNIT
        for ink, length in runs(row, len(row)):
            right = left + length * UNIT
            above = [at for at, box in enumerate(boxes) if box[:3] == (left, top, right)]
            if ink:
                boxes.append((left, top - UNIT, right, boxes.pop(above[0])[3] if above else top))
            left = right
    return boxes


def _glyf(boxes: list[Box]) -> bytes:
    if not boxes:
        return b""
    points = [point for x0, y0, x1, y1 in boxes for point in ((x0, y0), (x0, y1), (x1, y1), (x1, y0))]
    flags, axes = bytearray(), (bytearray(), bytearray())
    for before, point in zip([(0, 0), *points], points):
        flags.append(1)
        for axis in 0, 1:
            step = point[axis] - before[axis]
            flags[-1] |= ((2 if step else 0) | (16 if step >= 0 else 0)) << axis
            axes[axis].extend([abs(step)] if step else [])
    xs, ys = zip(*points)
    ends = range(3, len(points), 4)
    data = struct.pack(f">5h{len(ends)}H2x", len(ends), min(xs), min(ys), max(xs), max(ys), *ends)
    data += flags + axes[0] + axes[1]
    return data + b"\0" * (len(data) % 2)


def _charstring(boxes: list[Box]) -> bytes:
    def operation(operator: int, *numbers: int) -> bytes:
        return b"".join(struct.pack(">Bh", 28, number) for number in numbers) + bytes([operator])

    rmoveto, hlineto, endchar = 21, 6, 14
    out, x, y = b"", 0, 0
    for left, bottom, right, top in boxes:
        out += operation(rmoveto, left - x, bottom - y) + operation(hlineto, right - left, top - bottom, left - right)
        x, y = left, top
    return out + operation(endchar)


def _cff_index(items: Sequence[bytes]) -> bytes:
    offsets = accumulate(map(len, items), initial=1)
    return struct.pack(f">HB{len(items) + 1}H", len(items), 2, *offsets) + b"".join(items)


def _cff(outlines: list[list[Box]]) -> bytes:
    def front(charstrings_at: int) -> bytes:
        top = struct.pack(">BhB", 28, charstrings_at, 17) + struct.pack(">BhBhB", 28, 2, 28, charstrings_at - 2, 18)
        no_strings_or_subroutines, private = bytes(4), bytes([139, 20])
        return bytes([1, 0, 4, 2]) + _cff_index([b"Ember"]) + _cff_index([top]) + no_strings_or_subroutines + private

    return front(len(front(0))) + _cff_index([_charstring(boxes) for boxes in outlines])


def _cmap(ids: dict[str, int]) -> bytes:
    groups: list[list[int]] = []
    for character, glyph_id in ids.items():
        if groups and groups[-1][1] + 1 == ord(character):
            groups[-1][1] += 1
        else:
            groups.append([ord(character), ord(character), glyph_id])
    header = struct.pack(">4HI2H3I", 0, 1, 3, 10, 12, 12, 0, 16 + 12 * len(groups), 0, len(groups))
    return header + b"".join(struct.pack(">3I", *group) for group in groups)


def _kern(ids: dict[str, int]) -> bytes:
    pairs = sorted((ids[a], ids[b], amount * UNIT) for (a, b), amount in KERNING.items() if a in ids and b in ids)
    header = struct.pack(">6H", 0, 1, 0, 14 + 6 * len(pairs), 1, len(pairs)) + _search_fields(len(pairs), 6)
    return header + b"".join(struct.pack(">2Hh", *pair) for pair in pairs)


def _search_fields(count: int, size: int) -> bytes:
    power = count.bit_length() - 1
    return struct.pack(">3H", size << power, power, count * size - (size << power))


def names(family: str, *styles: str) -> bytes:
    """The names of the styles have the ids from 256 on."""
    records = text = b""
    for number, name in (1, family), (2, "Regular"), *enumerate(styles, 256):
        records += struct.pack(">6H", 3, 1, 0x409, number, 2 * len(name), len(text))
        text += name.encode("utf-16-be")
    return struct.pack(">3H", 0, 2 + len(styles), 6 + len(records)) + records + text


def tables(family: str, glyphs: Glyphs, *, cff: bool = False) -> Tables:
    """Glyph 0 and the space are blank. Each advance is the art's width plus 1, and lines are 1 px apart."""
    shapes = {character: (glyph.width + 1, _boxes(glyph)) for character, glyph in glyphs.items()}
    return box_tables(family, shapes, cff=cff) | {b"kern": _kern(glyph_ids(shapes))}


def glyph_ids(characters: Iterable[str]) -> dict[str, int]:
    return {character: number for number, character in enumerate([" ", *sorted(characters)], 1)}


def box_tables(family: str, shapes: Shapes, *, cff: bool = False) -> Tables:
    ids = glyph_ids(shapes)
    blank: tuple[int, list[Box]] = SPACE_ADVANCE, []
    drawn = [blank, blank, *(shapes[character] for character in sorted(shapes))]
    outlines = [boxes for _, boxes in drawn]
    metrics = [(advance * UNIT, min((box[0] for box in boxes), default=0)) for advance, boxes in drawn]
    common = {
        b"cmap": _cmap(ids),
        b"head": struct.pack(">4I2H16x4h5H", 1 << 16, 1 << 16, 0, 0x5F0F3CF5, 3, EM, 0, BOTTOM, EM, TOP, 0, 8, 2, 0, 0),
        b"hhea": struct.pack(">I8h14xH", 1 << 16, TOP, BOTTOM, UNIT, EM, 0, 0, EM, 1, len(metrics)),
        b"hmtx": b"".join(struct.pack(">Hh", advance, left) for advance, left in metrics),
        b"name": names(family),
        b"post": struct.pack(">I28x", 3 << 16),
    }
    if cff:
        return common | {b"CFF ": _cff(outlines), b"maxp": struct.pack(">IH", 0x5000, len(metrics))}
    data = [_glyf(boxes) for boxes in outlines]
    offsets = accumulate((len(item) // 2 for item in data), initial=0)
    most = max(map(len, outlines))
    return common | {
        b"glyf": b"".join(data),
        b"prep": b"\xb0\x00\x21" * 3,  # push and pop: FreeType 2.14 auto-hints a font without a program
        b"loca": struct.pack(f">{len(data) + 1}H", *offsets),
        # A font that declares no room for instructions is auto-hinted by default, which moves edges.
        b"maxp": struct.pack(">I3H4xH10xH4x", 1 << 16, len(data), 4 * most, most, 2, 1),
    }


def file(font: Tables, start: int = 0) -> bytes:
    """`start` is where these bytes will lie in a collection."""
    directory = b"OTTO" if b"CFF " in font else b"\0\1\0\0"
    directory += struct.pack(">H", len(font)) + _search_fields(len(font), 16)
    body = b""
    for tag, data in sorted(font.items()):
        padded = data + b"\0" * (-len(data) % 4)
        checksum = sum(word for (word,) in struct.iter_unpack(">I", padded)) % 2**32
        directory += struct.pack(">4s3I", tag, checksum, start + 12 + 16 * len(font) + len(body), len(data))
        body += padded
    return directory + body


def collection(fonts: Sequence[Tables]) -> bytes:
    header, body = struct.pack(">4s2I", b"ttcf", 1 << 16, len(fonts)), b""
    for font in fonts:
        start = 12 + 4 * len(fonts) + len(body)
        header += struct.pack(">I", start)
        body += file(font, start)
    return header + body
