"""A variable font of boxes with every kind of kerning, and with contours that overlap."""

import sfnt
from opentype import ONE, Offset, Part, listed, long, table, variation_store, weight_axis
from sfnt import UNIT

ACUTE, ALEF, BET = "\u0301", "\u05d0", "\u05d1"
GAMMA, DELTA, GHE, DE = "\u0393", "\u0394", "\u0413", "\u0414"
PLACEMENT, ADVANCE, ADVANCE_DELTA = 1, 4, 0x40
SINGLE, PAIR, CONTEXT, CHAIN, EXTENSION = 1, 2, 7, 8, 9
IGNORE_MARKS = 8


def _box(left: int, bottom: int, right: int, top: int) -> sfnt.Box:
    return left * UNIT, bottom * UNIT, right * UNIT, top * UNIT


SHAPES: sfnt.Shapes = {
    character: (8, [_box(1, 0, 7, 9)]) for character in ".AHLPTVWYaeo" + ACUTE + ALEF + BET + GAMMA + DELTA + GHE + DE
} | {
    "I": (4, [_box(1, 0, 3, 9)]),
    "+": (12, [_box(0, 3, 11, 6), _box(4, -1, 7, 10)]),
    # The same ink as the plus, from parts that only touch, and as the H, from parts that lie on each other.
    "*": (12, [_box(0, 3, 4, 6), _box(4, -1, 7, 10), _box(7, 3, 11, 6)]),
    "#": (8, [_box(1, 0, 5, 9), _box(3, 0, 7, 9), _box(2, 2, 4, 4), _box(1, 0, 5, 9)]),
}
IDS = sfnt.glyph_ids(SHAPES)


def _coverage(characters: str) -> Offset:
    return Offset(table(1, *listed(sorted(IDS[character] for character in characters))))


def _ranges(numbers: dict[str, int]) -> Offset:
    """Format 2 of a coverage or of classes."""
    rows = sorted((IDS[character], number) for character, number in numbers.items())
    return Offset(table(2, len(rows), *(table(glyph, glyph, number) for glyph, number in rows)))


def _class_list(classes: dict[str, int]) -> Offset:
    by_glyph = {IDS[character]: number for character, number in classes.items()}
    glyphs = range(min(by_glyph), max(by_glyph) + 1)
    return Offset(table(1, glyphs[0], *listed([by_glyph.get(glyph, 0) for glyph in glyphs])))


def _pairs(pairs: dict[str, list[Part]], formats: tuple[int, int] = (ADVANCE, 0)) -> bytes:
    def pair_set(first: str) -> Offset:
        own = sorted(pair for pair in pairs if pair[0] == first)
        return Offset(table(len(own), *(part for pair in own for part in (IDS[pair[1]], *pairs[pair]))))

    firsts = sorted({pair[0] for pair in pairs})
    return table(1, _coverage("".join(firsts)), *formats, *listed([pair_set(first) for first in firsts]))


def _lookup(kind: int, *subtables: bytes, flags: int = 0) -> Offset:
    return Offset(table(kind, flags, *listed([Offset(subtable) for subtable in subtables])))


def _context_lookups(widen: int, lower: int) -> list[Offset]:
    """The arguments are the indexes of the single lookups that they call."""

    def rule_set(*rule: Part) -> Offset:
        return Offset(table(1, Offset(table(*rule))))

    before_dot = table(3, 0, 1, _coverage("P"), 1, _coverage("."), 1, 0, widen)
    after_y = table(3, 1, _coverage("Y"), 1, _coverage("."), 0, 1, 0, lower)
    three = table(3, 1, _coverage("L"), 1, _coverage("."), 1, _coverage("L"), 1, 0, lower)
    by_glyph = table(1, _coverage("L"), 1, rule_set(0, 1, 1, IDS["Y"], 1, 0, widen))
    by_class = table(2, _coverage("H"), _ranges({"H": 1, "e": 2}), 2, 0, rule_set(2, 1, 2, 0, widen))
    return [_lookup(CHAIN, before_dot, after_y, three, by_glyph), _lookup(CONTEXT, by_class)]


def _lookups() -> list[Offset]:
    first_classes, second_classes = _ranges({"V": 1, "W": 1}), _class_list({"a": 1, "e": 1, "o": 1, ".": 2})
    rows = [0, -2 * UNIT, 0, 0, -UNIT, -3 * UNIT]
    classes = table(2, _ranges({"T": 0, "V": 1, "W": 2}), ADVANCE, 0, first_classes, second_classes, 2, 3, *rows)
    exceptions = _pairs({"AV": [-2 * UNIT], "Te": [0], "To": [-3 * UNIT], "A" + ACUTE: [-UNIT]})
    hidden = _pairs({"VA": [-5 * UNIT], "YA": [-UNIT]})
    varying = _pairs({"AV": [-UNIT, Offset(table(0, 0, 0x8000))]}, (ADVANCE | ADVANCE_DELTA, 0))
    to_all = table(2, _coverage("I"), 0, PLACEMENT, 0, _ranges({c: 1 for c in IDS if c != "#"}), 1, 2, UNIT, 0)
    return [
        _lookup(PAIR, exceptions, classes, hidden, flags=IGNORE_MARKS),
        _lookup(EXTENSION, table(1, PAIR, Offset(varying, 4)), table(1, PAIR, Offset(to_all, 4))),
        *_context_lookups(8, 9),
        _lookup(PAIR, _pairs({GHE + DE: [-2 * UNIT], GHE + ".": [-4 * UNIT], "." + DE: [-UNIT]})),
        _lookup(PAIR, _pairs({ALEF + BET: [-2 * UNIT, -2 * UNIT]}, (PLACEMENT | ADVANCE, 0))),
        _lookup(PAIR, _pairs({"HH": [5 * UNIT]})),
        _lookup(PAIR, _pairs({GHE + DE: [-3 * UNIT]})),
        _lookup(SINGLE, table(2, _coverage("HLP"), ADVANCE, 3, UNIT, -2 * UNIT, -3 * UNIT)),
        _lookup(SINGLE, table(1, _coverage("."), PLACEMENT, -UNIT)),
    ]


def _gpos() -> bytes:
    def feature(*lookups: int) -> bytes:
        return table(0, *listed(lookups))

    def script(*features: int) -> Offset:
        return Offset(table(Offset(table(0, -1, *listed(features))), 0))

    features = table(4, b"cpsp", Offset(feature(6)), b"kern", Offset(feature(0, 1, 2, 3)),
                     b"kern", Offset(feature(4)), b"kern", Offset(feature(5)))
    scripts = table(4, b"cyrl", script(2), b"grek", script(0), b"hebr", script(3), b"latn", script(0, 1))
    when_heavy = table(1, Offset(table(1, 0, ONE // 2, ONE), 4))
    variations = table(1, 0, long(1), Offset(when_heavy, 4), Offset(table(1, 0, 1, 2, Offset(feature(7), 4)), 4))
    return table(1, 1, Offset(scripts), Offset(features), Offset(table(*listed(_lookups()))), Offset(variations, 4))


def kern_list(pairs: dict[str, int]) -> bytes:
    """What follows a subtable's header in the `kern` table."""
    records = [table(IDS[pair[0]], IDS[pair[1]], pairs[pair] * UNIT) for pair in sorted(pairs)]
    return table(len(pairs), 0, 0, 0, *records)


def tables() -> sfnt.Tables:
    pairs = kern_list({"AV": -7, GAMMA + DELTA: -2})
    wider = [0, 0, 2 * UNIT, 2 * UNIT, 0, 2 * UNIT, 0, 0]
    return sfnt.box_tables("Boxes", SHAPES) | weight_axis("Boxes", len(IDS) + 1, {IDS["I"]: wider}) | {
        b"GDEF": table(1, 3, _ranges({ACUTE: 3}), 0, 0, 0, 0, Offset(variation_store([(UNIT, -2 * UNIT)]), 4)),
        b"GPOS": _gpos(),
        b"kern": table(0, 1, 0, 6 + len(pairs), 1, pairs),
    }


def variants() -> dict[str, bytes]:
    return {"boxes.ttf": sfnt.file(tables())}
