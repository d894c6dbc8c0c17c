"""The fonts that FreeType reads: Ember's art without outline or colour."""

import colour_fonts
import kerned_fonts
import mugen_text
import reference
import sfnt
import x11
from art import ART_ROWS, Glyphs, fill, subset
from bitmap import CLEAR, Bitmap

FEW = "ATVgoé"


def _definition() -> bytes:
    lines = ["[FNT v2]", "fntversion = 2,00", 'name = "Ember TrueType"', "", "[Def]", "Type = TrueType"]
    lines += [f"Size = 0,{ART_ROWS}", "Spacing = 0,0", "Offset = 0,0", "File = ember.ttf", "Blend = 1"]
    return mugen_text.encode(lines)


def variants(outlined: Glyphs) -> dict[str, bytes]:
    glyphs = {character: fill(outlined[character]) for character in sorted(outlined)}
    few = subset(glyphs, FEW)
    upturned = {character: Bitmap(glyph.rows[::-1]) for character, glyph in few.items()}
    return {
        "ember.ttf": sfnt.file(sfnt.tables("Ember", glyphs)),
        "pair.ttc": sfnt.collection([sfnt.tables("Ember", few), sfnt.tables("Ember Upturned", upturned)]),
        "few.otf": sfnt.file(sfnt.tables("Ember", few, cff=True)),
        "few.bdf": x11.bdf(few),
        "few.pcf": x11.pcf(few),
        "truetype.def": _definition(),
        "glyphs.tsv": reference.glyph_table(glyphs, [[CLEAR, (255, 255, 255, 255)]], spacing=1),
    } | kerned_fonts.variants() | colour_fonts.variants()
