"""A whole game: its findings, and what uses each font."""

import shutil
from pathlib import Path

from fixtures import TESTDATA, fntc

MOTIF = """[Info]
name = "Test"
[Files]
font1 = ember.def
[Title Info]
menu.item.font = 1,0,0
menu.item.active.font = 1,7,0
menu.itemname.arcade = "Größe"
[Select Info]
title.font = 1,7,0
"""


def table(browser):
    return browser.run("return [...document.querySelectorAll('#uses tr')]"
                       ".map((row) => [...row.cells].map((cell) => cell.textContent))")


def open_fighter(browser):
    shutil.copytree(TESTDATA / "ember", "fighter/font", copy_function=shutil.copyfile, dirs_exist_ok=True)
    shutil.copyfile("fighter/font/ember.def", "fighter/font/spare.def")
    Path("fighter/data").mkdir(exist_ok=True)
    Path("fighter/data/mugen.cfg").write_text("[Options]\nmotif = data/system.def\n")
    Path("fighter/data/system.def").write_text(MOTIF, "utf-8")
    fntc("specimen", "fighter", "--engine", "ikemen", "-o", "fighter.html")
    browser.open("fighter.html")


def test_game_comes_first_with_its_findings(browser):
    open_fighter(browser)
    assert browser.listed() == ["fighter/", "ember.def", "spare.def"]
    assert (browser.text("#name"), browser.text("#matches")) == ("Ikemen GO game", "2 fonts")
    assert browser.texts("#findings .warning .badge") == ["warning: missing-bank", "warning: missing-glyph"]
    assert browser.text("#findings code").startswith("fighter/data/system.def:7:")
    assert browser.texts("#findings summary") == ["The same in 1 more place"]
    assert table(browser) == [["Font", "Used by"],
                              ["ember.def", "[Title Info] menu.item, menu.item.active[Select Info] title"],
                              ["spare.def", "Nothing in the game names this font."]]
    assert browser.text("#title") == "fighter"
    browser.click("#uses a")
    browser.wait_for_font("ember.def")


def test_what_uses_a_font(browser):
    open_fighter(browser)
    browser.pick("ember.def")
    assert table(browser)[1:4] == [["[Files] font1", "data/system.def:4:9"],
                                   ["[Title Info] menu.item, bank 0", "data/system.def:6:18"],
                                   ["[Title Info] menu.item.active, bank 7", "data/system.def:7:25"]]
    browser.pick("spare.def")
    assert browser.text("#notice") == "Nothing in the game names this font." and not browser.shows("#uses")
    for query, wanted in [("unused", "spare.def"), ("used", "ember.def"), ("menu.item", "ember.def")]:
        browser.enter("#filter", query)
        assert browser.listed() == [wanted], query


def test_slots(browser):
    fntc("convert", "pack/ember/ember.def", "--to", "pge", "--name", "talk", "-o", "episode/fonts", "--force")
    Path("episode/fonts/overrides.ini").write_text("[font-overrides]\n4 = talk\n")
    fntc("specimen", "episode", "-o", "episode.html")
    browser.open("episode.html", "#talk")
    assert table(browser)[1][0] == "slot 4 (message)" == browser.text("[aria-current] .users")
