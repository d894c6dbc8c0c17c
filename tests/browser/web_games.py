"""A game on the web page: its screens, and remedies as buttons."""

import shutil
import zipfile
from pathlib import Path

from browser import Keys, png
from fixtures import TESTDATA, fntc
from PIL import Image
from studio import files_under

MOTIF = """[Info]
name = "Test"
localcoord = 320,240
[Files]
font1 = ember.def
[Title Info]
footer.title.font = 1,0,1
footer.title.offset = 20,200
footer.title.text = "Ember"
[de.Title Info]
footer.title.text = "Ein großartiges Spiel, über das noch lange gesprochen wird"
"""


def make_game():
    shutil.rmtree("game", ignore_errors=True)
    for folder in ("game/font", "game/data", "game/save"):
        Path(folder).mkdir(parents=True)
    for name in ("ember.def", "ember.sff"):
        shutil.copyfile(TESTDATA / "ember" / name, f"game/font/{name}")
    Path("game/save/config.ini").write_text("[Config]\nMotif = data/system.def\n")
    Path("game/data/system.def").write_text(MOTIF, "utf-8")


def test_screens_show_what_does_not_fit(page):
    make_game()
    page.start("game")
    assert page.text("#language :checked") == "de: 1 too large"
    assert "px past the right" in page.text("#pictures li")
    fntc(*page.text("#screens-command").split()[1:])
    pixels = page.run("const image = document.querySelector('#pictures img'); await image.decode();"
                      "const canvas = document.createElement('canvas');"
                      "[canvas.width, canvas.height] = [image.naturalWidth, image.naturalHeight];"
                      "canvas.getContext('2d').drawImage(image, 0, 0); return canvas.toDataURL().split(',')[1]")
    assert png(pixels).tobytes() in [Image.open(path).convert("RGBA").tobytes()
                                     for path in Path("screens").rglob("*.png")]


def test_game_in_a_zip_is_filled(page):
    make_game()
    before = files_under("game")
    page.start(shutil.make_archive("game", "zip", ".", "game"))
    page.use_named("Make the missing letters")
    page.use("#close-dialog")
    assert "missing-glyph" not in page.text("#findings")
    fntc("fill", "game")
    changed = {path: content for path, content in files_under("game").items() if content != before.get(path)}
    assert page.download("#download-changes") == changed != {}
    page.use("#undo-changes")
    assert "missing-glyph" in page.text("#findings") and not page.shows("#changes")


def test_restyled_font_goes_back_into_the_game(page):
    make_game()
    page.start("game")
    page.use("#uses a")
    page.set(spacing="2")
    wanted = {f"font/{name}": content for name, content in page.by_command_line().items()}
    page.use("#put-back")
    assert page.download("#download-changes") == wanted != {}


def test_remedy_opens_the_font_with_its_change(page):
    make_game()
    Path("game/data/system.def").write_text(MOTIF.split("[de.")[0].replace("1,0,1", "1,5,1"), "utf-8")
    page.start("game")
    page.use("#findings button")
    page.wait_for_font("ember.def")
    page.settle()
    assert page.value("#option-add-bank").startswith("5=")
    page.use("#put-back")
    page.use("#fonts a")
    assert page.text("#name") == "Ikemen GO game" and not page.shows("#lint")


def test_text_that_does_not_fit_is_edited(page):
    make_game()
    motif = MOTIF.replace("\n", "\r\n").encode() + b"; caf\xe9\r\n"
    Path("game/data/system.def").write_bytes(motif)
    page.resize(1280, 500)
    page.start("game")
    page.use("#pictures li button")
    page.enter("#editor-text", 'footer.title.text = "Glut"')
    page.press(Keys.ENTER)
    page.settle()
    assert "too large" not in page.text("#language")
    assert page.on("#font", "it.scrollTop") > 0 < page.on("#changes", "it.getBoundingClientRect().top")
    wanted = motif.replace(MOTIF.split('"')[-2].encode(), b"Glut")
    assert page.download("#download-changes") == {"data/system.def": wanted}


def test_zip_with_japanese_names_is_mended(page):
    make_game()
    name = "炎.def".encode("shift-jis")
    Path("game/data/system.def").write_bytes(MOTIF.encode().replace(b"ember.def", "炎.def".encode()))
    with zipfile.ZipFile("japanese.zip", "w") as archive:
        for path, content in files_under("game").items():
            archive.writestr(path.replace("ember.def", "??.def"), content)
    Path("japanese.zip").write_bytes(Path("japanese.zip").read_bytes().replace(b"??.def", name))
    page.start("japanese.zip")
    page.enter("#encoding", "shift-jis")
    page.settle()
    page.use_named("Make the missing letters")
    page.use("#close-dialog")
    assert "missing-glyph" not in page.text("#findings")
    assert page.download("#download-changes")["font/ember.sff"] != Path("game/font/ember.sff").read_bytes()


def test_font_takes_a_slot_of_an_episode(page):
    Path("episode").mkdir()
    Path("episode/world.wldx").write_text("HEAD\nHEAD_END\n")
    Path("episode/one.lvlx").write_text('NPC\nMG:"Hello";\nNPC_END\n')
    fntc("convert", TESTDATA / "ember/ember.def", "--to", "pge", "--slot", "map", "-o", "episode/fonts")
    page.start("episode")
    page.use("#add")
    page.give("#pick-files", shutil.copyfile(TESTDATA / "mugen/v1.fnt", "v1.fnt"))
    page.set(to="pge")
    page.use_named("message")
    page.use("#put-back")
    page.use("#close-dialog")
    before = files_under("episode")
    fntc("convert", "v1.fnt", "--to", "pge", "--slot", "message", "-o", "episode/fonts")
    changed = {path: content for path, content in files_under("episode").items() if content != before.get(path)}
    assert page.download("#download-changes") == changed and "fonts/overrides.ini" in changed
