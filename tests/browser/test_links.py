"""Links into the page, Back, Forward and reloading."""

from pathlib import Path

from browser import Keys
from fixtures import fntc


def shown(browser):
    """All that going back must bring back."""
    return {"font": browser.text("#path"), "bank": browser.value("#banks :checked"), "text": browser.value("#text"),
            "zoom": browser.value("#zoom"), "scroll": browser.on("main", "it.scrollTop"),
            "list": browser.on("nav", "it.scrollTop"), "glyph": browser.text("#glyph-code"),
            "drawn": browser.on("#drawn", "it.toDataURL()")}


def visit(browser, path, bank, text, zoom, scroll):
    browser.click(f"[title='{path}']")
    browser.wait_for_font(path)
    browser.click(f"#banks [value='{bank}']")
    browser.enter("#text", text)
    browser.enter("#zoom", zoom)
    browser.on(f".glyph:nth-child({zoom})", "it.focus()")
    browser.on("main", "it.scrollTop = arguments[0]", scroll)
    browser.settle()
    view = shown(browser)
    assert (view["bank"], view["scroll"]) == (str(bank), scroll)
    return view


def test_link_by_path_or_name(browser):
    browser.open("faulty.html", "#faulty/b 100%/v1.fnt")
    assert browser.text("#path") == "faulty/b 100%/v1.fnt"
    for link in ["a/v1.fnt", "a%2Fv1.fnt", "faulty/a/v1.fnt", "./faulty/a/v1.fnt", "A\\V1.FNT",
                 str(Path("faulty/a/v1.fnt").resolve()), "C:\\games\\faulty\\a\\v1.fnt"]:
        browser.pick("terror.def")
        browser.run("location.hash = arguments[0]", link)
        browser.wait_for_font("faulty/a/v1.fnt")
    for link in ("digits.fnt", "Digits"):
        browser.open("pack.html", f"#{link}")
        assert browser.text("#path") == "pack/bmfont/digits.fnt"


def test_link_to_no_font(browser):
    for link, message, offered in [("nowhere.def", "This page has no such font", []),
                                   ("error.def", "This page has no such font", []),
                                   ("old/terror.fnt", "This page has no such font", ["terror.def"]),
                                   ("v1.fnt", "Several fonts fit this link", ["a/v1.fnt", "b 100%/v1.fnt"])]:
        browser.open("faulty.html", f"#{link}")
        assert (browser.text("#name"), browser.text("#path"), browser.texts("#notice a")) == (message, link, offered)
        assert not browser.shows("#tester") and not browser.texts("[aria-current]")
    browser.click("#notice li:last-child a")
    browser.wait_for_font("b 100%/v1.fnt")
    browser.travel(-1)
    assert browser.text("#name") == "Several fonts fit this link" and not browser.shows("#glyphs")


def test_wrong_link_into_a_page_of_one_font(browser):
    fntc("specimen", "pack/ember/ember.def", "-o", "one.html")
    browser.resize(360, 640)
    browser.open("one.html", "#other.def")
    assert browser.shows("#notice") and browser.text("#name") == "This page has no such font"
    browser.click("#notice a")
    browser.wait_for_font("ember.def")


def test_back_forward_and_reload(browser):
    browser.resize(1280, 600)
    browser.open("pack.html")
    start = browser.text("#path")
    first = visit(browser, "ember/ember.def", 2, "First", 3, 400)
    second = visit(browser, "mugen/v1.fnt", 4, "Second", 5, 250)
    browser.reload()
    assert shown(browser) == second
    browser.travel(-1)
    # The list stays where it was when the next font was picked from it, and the text stays too.
    assert shown(browser) | {"drawn": ""} == first | {"list": second["list"], "text": "Second", "drawn": ""}
    browser.travel(1)
    assert shown(browser) == second
    browser.travel(-2)
    assert browser.text("#path") == start


def test_reload_keeps_the_rest(browser):
    browser.open("pack.html", "#ember/ember.def")
    browser.click("[value=light]")
    browser.click("#compare")
    browser.click("#complete")
    for box, value in [("#filter", "ember"), ("#list-text", "Quick"), ("#query", "digit")]:
        browser.enter(box, value)
    listed = browser.listed()
    browser.click("[aria-current]")
    browser.reload()
    assert (browser.listed(), browser.value("#text"), len(browser.texts(".glyph"))) == (listed, "Quick", 10)
    assert browser.value("#ground :checked") == browser.on("html", "it.dataset.ground") == "light"


def test_back_after_the_arrow_keys(browser):
    browser.open("pack.html")
    paths = browser.listed()
    browser.click("#fonts a")
    for path in paths[1:3]:
        browser.press(Keys.DOWN)
        browser.wait_for_font(path)
    browser.travel(-1)
    assert browser.text("#path") == f"pack/{paths[1]}"


def test_back_on_a_phone(browser):
    browser.resize(360, 640)
    browser.open("pack.html")
    view = visit(browser, "mugen/v1.fnt", 3, "Phone", 2, 300)
    browser.travel(-1)
    assert browser.value("#list-text") == "Phone"
    assert 0 < browser.on("[aria-current]", "it.getBoundingClientRect().top") < 640
    browser.travel(1)
    assert shown(browser) == view
    browser.reload()
    assert shown(browser) == view


def test_text_and_bank_go_with_the_user(browser):
    browser.open("pack.html", "#ember/ember.def")
    browser.click("#banks [value='2']")
    browser.pick("mugen/v1.fnt")
    assert browser.value("#banks :checked") == "2"
    browser.travel(-1)
    sample_zoom = int(browser.value("#zoom"))
    browser.enter("#text", pasted := "A long translation. " * 5)
    assert int(browser.value("#zoom")) == 1 < sample_zoom
    browser.travel(1)
    assert browser.value("#text") == pasted
    browser.click("#reset")
    assert (browser.value("#text"), browser.text("#reset")) == ("Quick wizards jump 123", "My text")
    browser.click("#reset")
    assert browser.value("#text") == pasted
