"""Importing a picture on the web page."""

import shutil
from pathlib import Path

from browser import Keys
from fixtures import TESTDATA, fntc
from studio import rendered


def named(page):
    return "".join(text or "-" for text in page.texts("#boxes button"))


def open_rip(page):
    fntc("convert", TESTDATA / "ember/ember.def", "--spacing", "5", "--line-height", "24", "--to", "pge", "-o", "wide",
         "--force")
    fntc("render", "wide/ember.font.ini", " ABCDE \n 12345 ", "--background", "FF00FF", "-o", "rip.png")
    page.start("rip.png")
    assert named(page) == "-" * 10
    page.enter("#sheet-characters", "ABCDE\n12345")
    page.settle()


def test_letters_are_found(page):
    open_rip(page)
    assert named(page) == "ABCDE12345"
    assert page.download("#download") == page.by_command_line() != {}
    assert page.canvas("#drawn").tobytes() == rendered("converted/rip.font.ini", page.value("#text"))


def test_boxes_are_mended(page):
    open_rip(page)
    page.click("#boxes button")
    page.press(Keys.RIGHT)
    page.use("#split-box")
    assert named(page) == "ABCDE-12345"
    page.use("#join-box")
    first, second = page.run("return [...document.querySelectorAll('#boxes button')].slice(3, 5)"
                             ".map((it) => it.getBoundingClientRect())")
    page.act("pointer", [{"type": "pointerMove", "x": int(first["left"]) - 2, "y": int(first["top"]) + 1},
                         {"type": "pointerDown", "button": 0},
                         {"type": "pointerMove", "x": int(second["right"]), "y": int(second["bottom"])},
                         {"type": "pointerUp", "button": 0}])
    page.settle()
    assert named(page) == "ABCD12345"
    page.click("#save-boxes")
    shutil.move(page.downloaded("boxes.json"), Path("boxes.json"))
    assert page.download("#download") == page.by_command_line() != {}


def test_folder_of_letters(page):
    Path("letters").mkdir()
    for letter in "AB7":
        fntc("render", TESTDATA / "ember/ember.def", letter, "-o", f"letters/{letter}.png")
    for given in (["letters"], list(Path("letters").iterdir())):
        page.start(*given)
        assert page.text("#verdict") == "Verified: 3 glyphs."
        assert page.canvas("#drawn").getbbox()
    assert page.download("#download") == page.by_command_line() != {}


def test_group_of_sprites(page):
    page.start(shutil.copyfile(TESTDATA / "ember/ember.sff", "sprites.sff"))
    page.enter("#sheet-characters", "".join(map(chr, range(33, 127))))
    page.enter("#sheet-group", "0")
    page.settle()
    assert page.text("#verdict") == "Verified: 94 glyphs."
    assert page.download("#download") == page.by_command_line() != {}
