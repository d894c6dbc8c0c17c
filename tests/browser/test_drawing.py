"""The page draws what `fntc render` draws."""

import json

from browser import Keys
from fixtures import fntc
from PIL import Image

GROUNDS = {"dark": "2B2E39", "light": "D3CEC3"}
# Kerned pairs, tabs, an empty line, and missing characters of each length in UTF-8.
MIXED = "jAWA Bij\tA\x01é€😀B\n\nЖあ g!\tAB ij"


def render(path, text, *options, ground="dark"):
    report = fntc("render", *options, "--background", GROUNDS[ground], "--format=json", "-o", "want.png",
                  "--", f"pack/{path}", text)
    return Image.open("want.png").convert("RGBA"), json.loads(report)


def assert_same(image, wanted, what):
    assert image.size == wanted.size, (what, image.size, wanted.size)
    assert image.tobytes() == wanted.tobytes(), what


def assert_drawn(browser, path, text, *options, ground="dark"):
    wanted, report = render(path, text, *options, ground=ground)
    assert_same(browser.canvas("#drawn"), wanted, (path, text, options))
    assert browser.text("#size") == f"{report['width']} × {report['height']} px"


def test_typed_text(browser):
    browser.open("pack.html")
    browser.pick("ember/ember.def")
    browser.enter("#text", "")
    browser.click("#text")
    browser.press("Round 1", Keys.ENTER, "Fight, é!")
    assert_drawn(browser, "ember/ember.def", "Round 1\nFight, é!")


def test_each_kind_of_font(browser):
    browser.open("pack.html")
    browser.enter("#text", MIXED)
    for path in ["bmfont/soft.fnt", "bmfont/default.fnt", "pge/ember.font.ini", "pge/doubled.font.ini",
                 "mugen/v1.fnt", "mugen/fixed.fnt", "mugen/png32.def", "mugen/raw24.def", "mugen/sff1.def",
                 "mugen/unicode.def", "mugen/wide.def", "mugen/huge.def"]:
        browser.pick(path)
        assert_drawn(browser, path, MIXED)


def test_each_engine(browser):
    for engine, path in [("thextech", "pge/doubled.font.ini"), ("moondust", "pge/doubled.font.ini"),
                         ("mugen", "mugen/png32.def"), ("mugen-1.0", "ember/ember.def"),
                         ("winmugen", "mugen/v1.fnt"), ("ikemen", "ember/ember.def")]:
        fntc("specimen", f"pack/{path}", "--engine", engine, "-o", f"{engine}.html")
        browser.open(f"{engine}.html")
        for text in (MIXED, "", "\n", "€"):
            browser.enter("#text", text)
            assert_drawn(browser, path, text, "--engine", engine)
        browser.enter("#text", MIXED)
        for align in ("center", "right", "left"):
            browser.enter("#align", align)
            assert_drawn(browser, path, MIXED, "--engine", engine, "--align", align)


def test_alignment(browser):
    browser.open("pack.html")
    browser.enter("#text", MIXED)
    for path in ("ember/ember.def", "pge/doubled.font.ini", "bmfont/soft.fnt"):
        browser.pick(path)
        for align in ("center", "right"):
            browser.enter("#align", align)
            assert_drawn(browser, path, MIXED, "--align", align)


def test_banks(browser):
    browser.open("pack.html")
    browser.enter("#text", "ABab gi!")
    # The palette of v1.fnt has 16 banks, and the last 12 are black. Bank 2 of linked.def is bank 1.
    for path, banks in [("ember/ember.def", "0123"), ("mugen/v1.fnt", "01234"),
                        ("mugen/linked.def", "01"), ("mugen/sprite-banks.def", "01")]:
        browser.pick(path)
        assert browser.texts("#banks label") == [f"Bank {bank}" for bank in banks], path
        for bank in banks:
            browser.run(f"document.querySelector('#banks [value=\"{bank}\"]').click()")
            assert_drawn(browser, path, "ABab gi!", "--bank", bank)


def test_light_ground(browser):
    browser.open("pack.html")
    browser.pick("bmfont/soft.fnt")
    browser.enter("#text", MIXED)
    browser.click("[value=light]")
    assert_drawn(browser, "bmfont/soft.fnt", MIXED, ground="light")


def test_sharp_on_the_screen(browser):
    for ratio, zoom, scale in [(1, 3, 3), (2, 3, 6), (3, 1, 3)]:
        browser.resize(390, 480, ratio)
        browser.open("pack.html")
        browser.pick("bmfont/soft.fnt")
        browser.enter("#text", "AWA\nBi")
        browser.enter("#zoom", zoom)
        wanted, _ = render("bmfont/soft.fnt", "AWA\nBi", f"--scale={scale}")
        screen = browser.screenshot().tobytes()
        row, screen_row = wanted.width * 4, 390 * ratio * 4
        # The top row may be blank, so the image is found by one through the ink.
        inked = 6 * scale
        start = screen.index(wanted.tobytes()[inked * row:][:row]) - inked * screen_row
        shown = b"".join(screen[start + y * screen_row:][:row] for y in range(wanted.height))
        assert shown == wanted.tobytes(), ratio


def test_text_too_large_to_draw(browser):
    browser.open("pack.html")
    browser.pick("mugen/huge.def")
    browser.enter("#text", "W" * 100 + "é")
    assert browser.shows("#too-large") and browser.texts("#missing-characters b") == ["é"]
    browser.enter("#text", "W")
    assert not browser.shows("#too-large")
    assert_drawn(browser, "mugen/huge.def", "W")
