"""The list, the grid, the keyboard and the findings."""

import csv

from browser import Keys
from fixtures import MANY, MARKUP, TESTDATA


def test_samples_use_what_the_font_has(browser):
    browser.open("pack.html")
    for path, sample in [("ember/ember.def", "Quick wizards jump 123"), ("bmfont/digits.fnt", "0123456789"),
                         ("bmfont/pictures.fnt", "\x01#←★"), ("mugen/unicode.def", "AeéЖあ")]:
        browser.pick(path)
        assert (browser.value("#text"), browser.shows("#missing")) == (sample, False)
        browser.wait("document.querySelector('[aria-current] canvas')?.width")


def test_keyboard(browser):
    browser.open("pack.html")
    browser.press("/", "ember", Keys.DOWN, Keys.END)
    browser.wait_for_font("pge/ember.font.ini")
    browser.press(Keys.HOME)
    browser.wait_for_font("ember/ember.def")
    for stop in ("stage", "text", "zoom", "align", "bank"):
        browser.press(Keys.TAB)
        assert browser.focused() == stop, browser.focused()
    browser.press(Keys.RIGHT)
    assert browser.value("#banks :checked") == "1"
    browser.press(Keys.TAB, Keys.TAB, Keys.RIGHT, Keys.RIGHT, Keys.DOWN, Keys.UP)
    assert browser.focused().startswith("# U+0023 NUMBER SIGN, advance")
    assert browser.text("#glyph-name") == "NUMBER SIGN"
    browser.press(Keys.ENTER, Keys.END, Keys.SPACE)
    assert browser.value("#text").endswith("123#~")


def test_metrics_on_hover(browser):
    with open(TESTDATA / "ember/glyphs.tsv", encoding="utf-8") as table:
        want = next(row for row in csv.DictReader(table, delimiter="\t") if row["code"] == "44")
    browser.open("pack.html")
    browser.pick("ember/ember.def")
    browser.hover("[aria-label*=COMMA]")
    browser.wait("document.querySelector('#glyph-code').textContent === ', U+002C'")
    assert browser.texts("#metrics dd") == [
        want["advance"], f"{want['width']} × {want['height']}", f"{want['x']}, {want['y']}"]


def test_phone(browser):
    def shown():
        assert browser.run("return [...document.querySelectorAll('html, main, nav')]"
                           ".every(box => box.scrollWidth <= box.clientWidth)")
        return [view for view in ("nav", "main") if browser.shows(view)]

    browser.resize(320, 640, 2)
    browser.open("pack.html")
    assert shown() == ["nav"]
    browser.click("[title='ember/ember.def']")
    browser.wait_for_font("ember/ember.def")
    assert (shown(), browser.focused()) == (["main"], "name")
    browser.travel(-1)
    browser.wait("document.activeElement.title === 'ember/ember.def'")
    assert shown() == ["nav"]


def test_forty_thousand_glyphs(browser):
    browser.open("many.html")
    assert browser.texts("#grid h4") == ["Basic Latin26 glyphs", "Latin-1 Supplement1 glyph",
                                         "CJK Unified Ideographs2 glyphs",
                                         "CJK Unified Ideographs Extension B40,000 glyphs"]
    browser.click(".glyph")
    browser.press(Keys.END)
    assert f"U+{MANY[-1]:X}" in browser.focused()
    browser.wait("!document.querySelector('.rows').firstChild")
    assert len(browser.texts(".glyph")) < 500


def test_names_stay_text(browser):
    browser.open("odd.html")
    assert browser.texts(".font b") == ["Odd", "lost.def", MARKUP]
    assert browser.listed()[0] == "<b>'\"$%41#\\x0A\\x1B[1m\\xFFあ.fnt"
    browser.pick("markup.fnt")
    assert browser.text("#name") == MARKUP
    browser.click(".font")
    browser.wait_for_font("あ.fnt")
    assert browser.texts("img") == []


def test_findings_of_an_unreadable_font(browser):
    browser.open("odd.html")
    browser.enter("#filter", "unreadable")
    assert browser.listed() == ["lost.def"]
    browser.pick("lost.def")
    assert browser.text("#notice") == "This font cannot be read."
    finding = browser.text("#findings .error")
    assert "missing-file" in finding and "odd/lost.def:12:8" in finding
    assert "File = <img src=x><!--.sff" in finding
    assert browser.texts("img") == [] and not browser.shows("#tester")
