"""Finding one glyph among many."""

from browser import Keys


def found(browser, query):
    browser.enter("#query", query)
    if not browser.shows("#grid"):
        return ""
    browser.settle()
    labels = browser.run("return [...document.querySelectorAll('.glyph')].map((it) => it.getAttribute('aria-label'))")
    return "".join(chr(int(label.split("U+")[1].split()[0], 16)) for label in labels)


def test_search_by_character_code_or_name(browser):
    browser.open("many.html")
    for query in ("字", " 字 ", "U+5B57", "u+5b57", "0x5B57", "5B57", "&#23383;", "&#x5B57;", "\\u5b57"):
        assert found(browser, query) == "字", query
        assert browser.text("#glyph-code") == "字 U+5B57"
    for query, wanted in [("\U00029000", "\U00029000"), ("U+29000", "\U00029000"), ("字中", "中字"), ("A", "A"),
                          ("201", "É"), ("23383", "字\U00023383"),
                          ("FACE", "ACEF"), ("U+41, U+4E2D", "A中"), ("U+41-U+43", "ABC"), ("65-67", "ABC"),
                          ("cyrillic", ""), ("“ABBA”", "AB"), ("acute", "É"),
                          ("capital e", "EÉ"), ("e acute", "É")]:
        assert found(browser, query) == wanted, query


def test_search_says_what_the_font_lacks(browser):
    browser.open("many.html")
    assert found(browser, "中文") == "中"
    assert browser.text("#found") == "1 of 40,029 glyphs. The font lacks 文 U+6587."
    assert found(browser, "U+6587") == "" and not browser.shows("#inspector")
    assert browser.text("#found") == "0 of 40,029 glyphs. The font lacks 文 U+6587."
    assert found(browser, "(") == "" and found(browser, "U+FFFFFFFFF") == "FU"


def test_found_glyph_stays_picked(browser):
    browser.open("many.html")
    browser.enter("#text", "")
    browser.click("#query")
    browser.press("U+25000", Keys.TAB, Keys.ENTER)
    assert browser.value("#text") == "\U00025000"
    browser.enter("#query", "")
    assert browser.text("#glyph-code").endswith("U+25000") and browser.text("#found") == ""
