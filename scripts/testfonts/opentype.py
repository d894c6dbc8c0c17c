"""The parts that OpenType's tables of kerning, colours and variations are made of."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

import sfnt

ONE = 1 << 14  # on an axis, and in other fractions


class Offset(NamedTuple):
    """The distance from the start of a table to `target`, which is laid out after it."""

    target: bytes
    size: int = 2


Part = int | bytes | Offset


def table(*parts: Part) -> bytes:
    """A number takes 16 bits."""
    length = sum(2 if isinstance(part, int) else part.size if isinstance(part, Offset) else len(part) for part in parts)
    head = tail = b""
    for part in parts:
        if isinstance(part, Offset):
            head += (length + len(tail)).to_bytes(part.size, "big")
            tail += part.target
        else:
            head += (part & 0xFFFF).to_bytes(2, "big") if isinstance(part, int) else part
    return head + tail


def long(number: int) -> bytes:
    return (number & 0xFFFFFFFF).to_bytes(4, "big")


def listed(items: Sequence[Part]) -> list[Part]:
    return [len(items), *items]


def variation_store(deltas: Sequence[tuple[int, int]]) -> bytes:
    """Each item has a delta for the lightest weight and one for the heaviest."""
    regions = table(1, 2, -ONE, -ONE, 0, 0, ONE, ONE)
    rows = b"".join(struct.pack(">hb", *row) for row in deltas)
    return table(1, Offset(regions, 4), 1, Offset(table(len(deltas), 1, 2, 0, 1, rows), 4))


def weight_axis(family: str, glyph_count: int, moves: dict[int, list[int]]) -> sfnt.Tables:
    """`wght` from 100 to 900. At 900 a glyph's points, and the four that mark its sides, move right by `moves`."""

    def variation(xs: list[int]) -> bytes:
        data = bytes([0, len(xs) - 1, *xs, 0x80 | len(xs) - 1])
        data += b"\0" * (len(data) % 2)
        return table(1, 10, len(data), 0xA000, ONE, data)

    axis = table(b"wght", *(long(value << 16) for value in (100, 400, 900)), 0, 256)
    glyphs = [variation(moves[glyph]) if glyph in moves else b"" for glyph in range(glyph_count)]
    offsets = [sum(map(len, glyphs[:glyph])) // 2 for glyph in range(glyph_count + 1)]
    data_at = long(20 + 2 * len(offsets))
    return {
        b"fvar": table(1, 0, 16, 2, 1, 20, 1, 8, axis, 257, 0, long(700 << 16)),
        b"gvar": table(1, 0, 1, 0, data_at, glyph_count, 0, data_at, *offsets, *glyphs),
        b"name": sfnt.names(family, "Weight", "Bold"),
    }
