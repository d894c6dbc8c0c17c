"""Fonts of boxes in which a text shaper swaps or hides glyphs, and one with a bitmap beside its outline."""

import sfnt
from opentype import ONE, Offset, listed, long, table, weight_axis
from sfnt import UNIT

WIDE_A, WIDE_B, EVEN_ONE = "\ue000", "\ue001", "\ue002"


def _shapes(widths: dict[str, int]) -> sfnt.Shapes:
    return {character: (width + 2, [(UNIT, 0, (width + 1) * UNIT, 9 * UNIT)]) for character, width in widths.items()}


def swapping() -> sfnt.Tables:
    """From wght=650 on, `rvrn` widens A and `rclt` B. `tnum` widens the 1."""
    shapes = _shapes({"A": 4, "B": 4, "0": 6, "1": 2, "7": 4, WIDE_A: 10, WIDE_B: 12, EVEN_ONE: 5})
    ids = sfnt.glyph_ids(shapes)

    def coverage(character: str) -> Offset:
        return Offset(table(1, 1, ids[character]))

    by_delta = table(1, coverage("A"), ids[WIDE_A] - ids["A"])
    lookups = [table(1, 0, 1, Offset(by_delta)),
               table(7, 0, 1, Offset(table(1, 1, Offset(table(2, coverage("B"), 1, ids[WIDE_B]), 4)))),
               table(1, 0, 1, Offset(table(2, coverage("1"), 1, ids[EVEN_ONE])))]
    scripts = table(1, b"DFLT", Offset(table(Offset(table(0, 0xFFFF, 3, 0, 1, 2)), 0)))
    features = table(3, b"rclt", Offset(table(0, 0)), b"rvrn", Offset(table(0, 0)), b"tnum", Offset(table(0, 1, 2)))
    heavy = table(1, Offset(table(1, 0, ONE // 2, ONE), 4))
    substitutes = table(1, 0, 2, 0, Offset(table(0, 1, 1), 4), 1, Offset(table(0, 1, 0), 4))
    gsub = table(1, 1, Offset(scripts), Offset(features), Offset(table(*listed([Offset(one) for one in lookups]))),
                 Offset(table(1, 0, long(1), Offset(heavy, 4), Offset(substitutes, 4)), 4))
    return sfnt.box_tables("Swaps", shapes) | weight_axis("Swaps", max(ids.values()) + 1, {}) | {b"GSUB": gsub}


def plain(characters: str) -> sfnt.Tables:
    return sfnt.box_tables("Plain", _shapes(dict.fromkeys(characters, 9)))


def with_bitmap() -> sfnt.Tables:
    """At 12 px its A has a bitmap of 8 by 2."""
    glyph = sfnt.glyph_ids("A")["A"]
    picture = bytes([2, 8, 0, 2, 9, 0xFF, 0xFF])
    index = table(glyph, glyph, long(8), 1, 1, long(4), long(0), long(len(picture)))
    size = table(long(56), long(len(index)), long(1), long(0), bytes([9, 0xFD, 9, *[0] * 9]) * 2,
                 glyph, glyph, bytes([12, 12, 1, 1]))
    return plain("A") | {b"EBLC": table(2, 0, long(1), size, index), b"EBDT": table(2, 0, picture)}
