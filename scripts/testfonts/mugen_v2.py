"""DEF v2 fonts: a definition beside an SFF."""

from dataclasses import replace

import mugen_text
import pcx
import png
import sff
from art import BANKS, OUTLINE, Glyphs, subset
from bitmap import Bitmap, filled, side_by_side
from sff import Codec, Sprite

FEW = "ABCgi!"


def _sprite(character: str, glyph: Bitmap, group: int = 0) -> Sprite:
    """Blank rows are cut off, and the axis puts the rest back in place."""
    _, top, _, height = glyph.ink_box()
    return Sprite(character, glyph.crop(0, top, glyph.width, height), (0, -top), group)


def _sprites(glyphs: Glyphs, group: int = 0) -> list[Sprite]:
    return [_sprite(character, glyphs[character], group) for character in sorted(glyphs)]


def _definition(sprite_file: str, name: str, bank_type: str = "palette") -> bytes:
    lines = ["[FNT v2]", "fntversion = 2,00", f'name = "{name}"', 'author = "The fntc project"', ""]
    lines += ["[Def]", "Type = bitmap", f"BankType = {bank_type}", *mugen_text.metrics(), f"File = {sprite_file}"]
    return mugen_text.encode(lines)


def _font(stem: str, sprite_file: bytes, name: str = "Ember", bank_type: str = "palette") -> dict[str, bytes]:
    return {f"{stem}.def": _definition(f"{stem}.sff", name, bank_type), f"{stem}.sff": sprite_file}


def _loose(glyphs: Glyphs) -> dict[str, bytes]:
    """Image files and the list from which sprmake2 would build an SFF."""
    a, b, g = _sprites(subset(glyphs, "ABg"))
    lines = ["[Output]", "filename = loose.sff", "", "[Option]", "sprite.autocrop = 0", ""]
    lines += ["[Pal]", "0,0, loose-65.png, 0,255", "0,1, loose-ice.act, 0,255", ""]
    lines += ["[Option]", "sprite.usepal = 0,0", "", "[Sprite]"]
    files = {"loose-ice.act": b"".join(bytes(colour[:3]) for colour in reversed(filled(BANKS[1], 256)))}
    for sprite, suffix in (a, "png"), (b, "pcx"), (g, "png"):
        name = f"loose-{ord(sprite.character)}.{suffix}"
        files[name] = png.indexed(sprite.bitmap, BANKS[0]) if suffix == "png" else pcx.indexed(sprite.bitmap, BANKS[0])
        lines.append(f"0,{ord(sprite.character)}, {name}, {sprite.axis[0]},{sprite.axis[1]}")
    files["loose-sprites.def"] = mugen_text.encode(lines)
    return files | {"loose.def": _definition("loose-sprites.def", "Ember Loose")}


def _linked(glyphs: Glyphs) -> bytes:
    a, b, c = _sprites(subset(glyphs, "ABC"))
    sprites = [
        a,
        replace(b, in_tdata=True),
        replace(c, in_tdata=True),
        replace(a, character="a", axis=(0, -2), link=0),
        replace(b, character="b", axis=(-1, -3), link=1),
    ]
    gold, ice = list(BANKS[0]), list(BANKS[1])
    for bank in gold, ice:
        red, green, blue, _ = bank[OUTLINE]
        bank[OUTLINE] = (red, green, blue, 128)
    return sff.version2(sprites, Codec.RLE8, [gold, ice, ice])


def _sprite_banks(glyphs: Glyphs) -> bytes:
    narrow = subset(glyphs, FEW)
    broad = {character: glyph.widened(2) for character, glyph in narrow.items()}
    return sff.version2(_sprites(narrow) + _sprites(broad, 1), Codec.RLE8, BANKS[:1])


def _wide(glyphs: Glyphs) -> bytes:
    sprites = _sprites(subset(glyphs, "ABi") | {"W": glyphs["W"].widened(4)})
    sprites.append(replace(_sprite("j", glyphs["j"]), axis=(2, 3)))
    return sff.version2(sprites, Codec.RLE8, BANKS[:1])


def _huge(glyphs: Glyphs) -> bytes:
    # In LZ5, rows this long also need the high distance bits that no ordinary glyph reaches.
    banner = side_by_side([glyphs[character].widened(16) for character in "WIDE"])
    return sff.version2(_sprites(subset(glyphs, "Ai") | {"W": banner}), Codec.LZ5, BANKS[:1])


def ember(glyphs: Glyphs) -> dict[str, bytes]:
    return _font("ember", sff.version2(_sprites(glyphs), Codec.RLE8, BANKS))


def variants(glyphs: Glyphs, non_ascii: Glyphs) -> dict[str, bytes]:
    whole, few = _sprites(glyphs), _sprites(subset(glyphs, FEW))
    files = _font("sff1", sff.version1(whole, BANKS[0]))
    for codec in Codec.RAW8, Codec.RAW32, Codec.RLE5, Codec.LZ5, Codec.PNG8, Codec.PNG32:
        files |= _font(codec.name.lower(), sff.version2(whole, codec, BANKS))
    for codec in Codec.RAW24, Codec.PNG24:
        files |= _font(codec.name.lower(), sff.version2(few, codec, BANKS), "Ember Opaque")
    mixed = _sprites(subset(glyphs, "Ae") | non_ascii)
    files |= _font("unicode", sff.version2(mixed, Codec.RLE8, BANKS[:1]), "Ember Unicode")
    files |= _font("linked", _linked(glyphs), "Ember Linked")
    files |= _font("sprite-banks", _sprite_banks(glyphs), "Ember Sprite Banks", "sprite")
    files |= _font("wide", _wide(glyphs), "Ember Wide")
    files |= _font("huge", _huge(glyphs), "Ember Huge")
    return files | _loose(glyphs)
