"""The glyphs that --fill would make."""

import shutil
from pathlib import Path

from fixtures import TESTDATA, fntc
from PIL import Image

FONT = "pack/ember/ember.def"
FILL = "U+E9,U+20AC,U+4E2D"
TEXT = "Café €5"


def rendered(path, *options):
    fntc("render", *options, "--background", "2B2E39", "-o", "want.png", path, TEXT)
    return Image.open("want.png").convert("RGBA").tobytes()


def open_filled(browser):
    fntc("specimen", FONT, "--fill", FILL, "-o", "filled.html")
    browser.open("filled.html")
    browser.enter("#text", TEXT)


def test_made_glyphs_are_those_of_convert(browser):
    fntc("convert", FONT, "--fill", "U+E9,U+20AC", "--to", "mugen", "-o", "filled", "--force")
    open_filled(browser)
    for bank in "02":
        browser.click(f"#banks [value='{bank}']")
        assert browser.canvas("#drawn").tobytes() == rendered("filled/ember.def", "--bank", bank)
    browser.click("#with-made")
    assert browser.canvas("#drawn").tobytes() == rendered(FONT, "--bank", "2")


def test_made_glyphs_are_marked(browser):
    open_filled(browser)
    assert browser.shows("#marks") and browser.shows("#made-key")
    browser.enter("#text", TEXT + "中")
    assert browser.text("#missing-count") == "3 characters missing; --fill makes 2"
    browser.enter("#query", "made")
    browser.settle()
    assert browser.texts(".glyph") == browser.texts(".glyph.made") == ["é", "€"]
    assert browser.texts("#metrics div")[-1] == "Made by --fillcomposed"
    browser.enter("#query", "eé")
    browser.settle()
    assert (browser.texts(".glyph"), browser.texts(".glyph.made")) == (["e", "é"], ["é"])
    browser.click("#with-made")
    assert browser.texts(".glyph") == ["e"] and not browser.shows("#made-key")


def test_list_says_which_fonts_fill_completes(browser):
    fntc("specimen", FONT, "pack/bmfont/digits.fnt", "--fill", FILL, "-o", "both.html")
    browser.open("both.html")
    browser.click("#compare")
    browser.enter("#list-text", "Café")
    browser.click("#complete")
    browser.settle()
    assert browser.listed() == ["ember/ember.def"]
    assert browser.texts("li:not([hidden]) .verdict") == ["with --fill"]
    assert browser.on("li:not([hidden]) mark.made", "it.title") == "U+00E9 is missing; --fill makes it"
    browser.enter("#list-text", "Café 中")
    assert browser.listed() == []


def test_hidden_glyphs_come_back_as_in_convert(browser):
    shutil.copyfile(TESTDATA / "mugen/strip-png8.png", "strip-png8.png")
    Path("hidden.def").write_text((TESTDATA / "mugen/strip-png8.def").read_text("utf-8").replace("0x3B", ";"), "utf-8")
    fntc("specimen", "hidden.def", "--fill", "ascii", "-o", "hidden.html")
    browser.open("hidden.html")
    browser.enter("#query", "U+3B")
    assert browser.texts("#metrics div")[-1] == "Made by --fillbrought back"


def test_distance_field_is_not_filled(browser):
    fntc("specimen", "fields/alpha.fnt", "--fill", "ascii", "-o", "field.html")
    browser.open("field.html")
    assert not browser.shows("#made-choice") and "--fill makes" not in browser.texts("#facts dt")
