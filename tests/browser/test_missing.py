"""What the page says that a font lacks."""

import json
from pathlib import Path

from fixtures import fntc

POLISH_AND_RUSSIAN = "Zażółć gęślą jaźń. Привет,\u00a0мир!"
LACKED = "\u00a0óąćęłńśźżПвеимрт"


def missing(browser):
    return "".join(chr(int(code[2:], 16)) for code in browser.texts("#missing-characters code"))


def missing_by_coverage(path, text, *options):
    Path("text.txt").write_text(text, "utf-8")
    report = json.loads(fntc("coverage", f"pack/{path}", "--text", "text.txt", "--format=json", *options, status=1))
    return "".join(chr(use["codepoint"]) for use in report["results"][0]["missing"])


def test_all_missing_characters_can_be_copied(browser):
    browser.open("pack.html", "#ember/ember.def")
    for button, wanted in [("#copy-missing-characters", LACKED),
                           ("#copy-missing-codes", ",".join(f"U+{ord(c):04X}" for c in LACKED))]:
        browser.enter("#text", POLISH_AND_RUSSIAN)
        assert browser.text("#missing-count") == "17 characters missing"
        browser.click(button)
        assert browser.text(button) == "Copied"
        browser.click("#filter")
        browser.paste()
        assert browser.value("#filter") == wanted
        browser.enter("#filter", "")


def test_thousands_of_missing_characters(browser):
    ideographs = "".join(map(chr, range(0x4E00, 0x4E00 + 3000)))
    browser.open("pack.html", "#ember/ember.def")
    browser.enter("#text", ideographs)
    assert missing(browser) == ideographs


def test_tab_is_not_missing(browser):
    browser.open("pack.html")
    browser.enter("#text", "A\tA \n\ufeffA")
    for path in ("ember/ember.def", "bmfont/default.fnt", "pge/ember.font.ini"):
        browser.pick(path)
        assert not browser.shows("#missing") and not browser.shows("#marks"), path


def test_missing_as_in_coverage(browser):
    text = "AB\tab é€Жあ😀\u00a0\u200b\x01\ufeff\n!%0"
    browser.open("pack.html")
    browser.enter("#text", text)
    for path in ["bmfont/soft.fnt", "bmfont/default.fnt", "bmfont/pictures.fnt", "pge/doubled.font.ini",
                 "mugen/fixed.fnt", "mugen/unicode.def"]:
        browser.pick(path)
        assert missing(browser) == missing_by_coverage(path, text), path


def test_missing_because_the_engine_cannot_draw_it(browser):
    for engine, lacked in [("mugen", "éЖあ€"), ("ikemen", "€")]:
        fntc("specimen", "pack/mugen/unicode.def", "--engine", engine, "-o", "engine.html")
        browser.open("engine.html")
        browser.enter("#text", "Aé€Жあ")
        assert missing(browser) == "".join(sorted(lacked))
        assert missing(browser) == missing_by_coverage("mugen/unicode.def", "Aé€Жあ", "--engine", engine)


def test_blank_glyph_is_missing(browser):
    browser.open("pack.html", "#blank.fnt")
    browser.enter("#text", "AB\u00a0")
    assert missing(browser) == missing_by_coverage("bmfont/blank.fnt", "AB\u00a0") == "B"


def test_missing_places_are_marked(browser):
    browser.open("pack.html", "#ember/ember.def")
    browser.enter("#text", "  é  ")
    left, _, right, _ = browser.canvas("#marks").getchannel("A").getbbox()
    assert (left, right) == (10, 19)  # A space of 5 pixels for each byte; marks leave one clear.


def test_missing_character_without_a_width_is_marked(browser):
    browser.open("pack.html", "#soft.fnt")
    browser.enter("#text", "AéA")
    left, _, right, _ = browser.canvas("#marks").getchannel("A").getbbox()
    assert right - left == 3


def test_invisible_characters_have_names(browser):
    browser.open("pack.html", "#ember/ember.def")
    browser.enter("#text", "e\u0301\u00a0\u200b")
    assert browser.texts("#missing-characters b") == ["", "◌\u0301", ""]
    assert browser.texts("#missing-characters span") == ["no-break space", "combining acute accent",
                                                         "zero width space"]
