"""The list of fonts: its filter, and the user's text in its rows."""

from browser import Keys

EMBER = "[title='ember/ember.def']"


def filtered(browser, query):
    browser.enter("#filter", query)
    return browser.listed()


def show_my_text(browser, text):
    browser.click("#compare")
    browser.enter("#list-text", text)
    browser.settle()


def test_filter(browser):
    browser.open("pack.html")
    everything = browser.listed()
    browser.press("/", "STRIP png")
    assert browser.listed() == ["mugen/strip-png32.def", "mugen/strip-png8.def"]
    assert browser.text("#matches") == f"2 of {len(everything)} fonts"
    browser.press(Keys.ENTER)
    browser.wait_for_font("mugen/strip-png32.def")
    browser.press("?", Keys.ENTER, Keys.DOWN)
    assert browser.listed() == [] and browser.shows("#no-match")
    assert filtered(browser, "") == everything


def test_filter_by_findings(browser):
    browser.open("faulty.html")
    copies = ["a/v1.fnt", "b 100%/v1.fnt", "fixed.fnt"]
    for query in ("error", "errors", "Errors", "unreadable", "missing-file", "missing-"):
        assert filtered(browser, query) == ["lost.def"], query
    for query in ("warning", "warnings", "note", "notes", "map-blank-line"):
        assert filtered(browser, query) == copies, query
    for query, wanted in [("terror", ["terror.def"]), ('"error"', ["terror.def"]), ("notes.def", ["notes.def"]),
                          ("warnings v1", copies[:2]), ('"b 100"', copies[1:2]), ("blank-l", copies),
                          ("“b 100”", copies[1:2])]:
        assert filtered(browser, query) == wanted, query


def test_rows_mark_what_is_missing(browser):
    browser.open("pack.html")
    browser.enter("#filter", "ember.def")
    show_my_text(browser, "Größe\tgut\nдa\u00a0")
    assert browser.texts(f"{EMBER} mark") == ["ö", "ß", "д", "00A0"]
    assert browser.text(f"{EMBER} .verdict") == "4 missing"
    assert browser.value("#text") == "Größe\tgut\nдa\u00a0"
    browser.click("#reset")
    browser.settle()
    assert browser.texts(f"{EMBER} mark") == [] and not browser.shows(f"{EMBER} .verdict")


def test_rows_show_the_whole_text(browser):
    for width in (1280, 320):
        browser.resize(width, 900)
        browser.open("pack.html")
        browser.enter("#filter", "ember.def")
        show_my_text(browser, "Quick wizards jump. " * 6 + "W" * 60 + "é")
        holder, *pieces = browser.run("return [...document.querySelectorAll(arguments[0])]"
                                      ".map((it) => it.getBoundingClientRect())",
                                      f"{EMBER} :is(.sample, canvas, mark)")
        assert len(pieces) == 6 * 4 + 10 + 1
        assert all(holder["left"] <= piece["left"] < piece["right"] <= holder["right"]
                   and holder["top"] <= piece["top"] < piece["bottom"] <= holder["bottom"] for piece in pieces)


def test_row_says_where_a_long_text_stops(browser):
    browser.open("pack.html")
    browser.enter("#filter", "ember.def")
    show_my_text(browser, "word " * 100 + "é")
    assert browser.text(f"{EMBER} .sample") == "and 101 more characters, checked too"
    assert browser.text(f"{EMBER} .verdict") == "1 missing"


def test_only_complete_fonts(browser):
    browser.open("pack.html")
    everything = browser.listed()
    show_my_text(browser, "A\t😀")
    browser.click("#complete")
    assert browser.listed() == ["bmfont/soft.fnt"]
    browser.enter("#text", "#←★")
    assert browser.listed() == ["bmfont/pictures.fnt"]
    assert browser.text("#fonts li:not([hidden]) .verdict") == "complete"
    browser.click("#compare")
    assert browser.listed() == everything


def test_unreadable_font_is_not_complete(browser):
    browser.open("faulty.html")
    show_my_text(browser, "A")
    browser.click("#complete")
    assert "ember.def" in browser.listed() and "lost.def" not in browser.listed()


def test_list_of_paragraphs_keeps_its_place(browser):
    def settled_top():
        for _ in range(4):
            browser.settle()
        return round(browser.on("[aria-current]", "it.getBoundingClientRect().top"))

    for height in (900, 360):
        browser.resize(1280, height)
        browser.open("pack.html")
        show_my_text(browser, "Quick wizards jump. " * 5)
        browser.on("#fonts a", "it.focus()")
        browser.press(Keys.END)
        browser.wait_for_font(browser.listed()[-1])
        top = settled_top()
        bottom = browser.on("[aria-current]", "it.getBoundingClientRect().bottom")
        assert 50 < top < bottom <= height + 1, (top, bottom)
        browser.reload()
        assert abs(settled_top() - top) <= 2
