"""Changing and converting fonts on the web page."""

import base64
import shutil
import zipfile
from pathlib import Path

from browser import Keys
from fixtures import MARKUP, TESTDATA, fntc
from PIL import Image
from studio import rendered


def copied(*paths):
    return [shutil.copyfile(TESTDATA / path, Path(path).name) for path in paths]


def test_sample_is_filled_restyled_and_converted(page):
    copied("ember/ember.def", "ember/ember.sff")
    page.start()
    page.press(Keys.TAB * 4, Keys.ENTER)
    page.wait_for_font("ember.def")
    page.enter("#text", "Café")
    page.settle()
    page.use("#make-missing")
    page.use("#banks [value='2']")
    page.set(to="pge", outline="1")
    assert page.text("#command") == "fntc convert ember.def --to pge --bank 2 --fill U+00E9 --outline 1 -o converted"
    assert page.download("#download") == page.by_command_line() != {}
    assert page.canvas("#drawn").tobytes() == rendered("converted/ember.font.ini", "Café")
    assert page.canvas("#original").tobytes() == rendered("ember.def", "Café", "--bank", "2")
    assert not page.shows("#missing") and page.shows("#marks")
    page.use("#clear-options")
    assert page.shows("#missing") and not page.shows("#before")


def test_truetype_gets_size_and_effects(page):
    page.start(*copied("truetype/ember.ttf"))
    page.set(to="bmfont", size="24", ink="FFCC00", shadow="2,2")
    assert page.download("#download") == page.by_command_line() != {}
    assert page.canvas("#original").tobytes() == rendered("ember.ttf", page.value("#text"), "--size", "24")


def test_wrong_value_and_remedy(page):
    page.start(*copied("truetype/ember.ttf"))
    page.set(outline="thick")
    assert "--outline is 'thick', but takes" in page.text("#verdict") and page.on("#download", "it.disabled")
    page.set(outline="", sdf="4")
    assert page.texts("#objections button") == ["Leave out --sdf"]
    page.use("#objections button")
    assert page.value("#option-sdf") == "" and page.text("#verdict").startswith("Verified")


def test_missing_part_is_asked_for(page):
    Path("apart.def").write_text((TESTDATA / "ember/ember.def").read_text().replace("ember.sff", "art/ember.sff"))
    page.start("apart.def")
    assert page.text("#findings button") == "Add the missing file…" and not page.shows("#workshop")
    page.give("#findings button", *copied("ember/ember.sff"))
    assert page.shows("#tester") and page.shows("#workshop") and not page.shows("nav")


def test_option_takes_a_file_of_the_same_name(page):
    Path("other").mkdir()
    shutil.copyfile(TESTDATA / "mugen/fixed.fnt", "twin.fnt")
    page.start("twin.fnt")
    page.use("#options summary")
    page.give("button:has(+ #option-merge)", shutil.copyfile(TESTDATA / "mugen/v1.fnt", "other/twin.fnt"))
    page.set(to="bmfont")
    assert "--merge other/twin.fnt" in page.text("#command")
    assert page.download("#download") == page.by_command_line() != {}


def test_zip_is_converted_as_a_whole(page):
    shutil.make_archive("pack", "zip", TESTDATA, "pge")
    page.start("pack.zip")
    assert page.listed() == ["doubled.font.ini", "ember.font.ini"]
    page.wait("document.querySelectorAll('#fonts canvas').length === 2")
    page.set(to="bmfont-xml")
    assert page.download("#download-all") == page.by_command_line("#dialog-text") != {}


def test_bad_files_leave_the_page_alive(page):
    Path("broken.zip").write_bytes(b"PK\3\4" + bytes(40))
    with open("huge.fnt", "wb") as huge:
        huge.write((TESTDATA / "mugen/v1.fnt").read_bytes())
        huge.truncate(300 << 20)
    page.start("broken.zip")
    assert page.text("#dialog-text").startswith("broken.zip: error:")
    page.use("#close-dialog")
    page.give("#pick-files", "huge.fnt")
    assert page.text("#findings p").split("limit-exceeded")[1].encode() in fntc("lint", "huge.fnt", status=1)
    page.use("#add")
    page.give("#pick-files", *copied("mugen/v1.fnt"))
    page.set(name=MARKUP)
    assert page.text("#verdict").startswith("Verified") and page.texts("img") == []


def test_work_can_be_stopped(page):
    page.start(*copied("truetype/ember.ttf"))
    page.run("for (const [name, value] of [['size', 900], ['outline', 32]]) {"
             "  const field = document.getElementById(`option-${name}`);"
             "  field.value = value; field.dispatchEvent(new Event('input'));"
             "}"
             "await new Promise((done) => setTimeout(done)); document.getElementById('stop').click()")
    page.settle()
    assert page.text("#verdict") == "Stopped."
    page.set(size="20", outline="")
    assert page.text("#verdict").startswith("Verified")


def test_large_file_is_dropped(page):
    """A ZIP's directory is at its end, so it is read from several blocks."""
    with zipfile.ZipFile("large.zip", "w") as archive:
        archive.writestr("music.ogg", bytes((1 << 20) - 4000))
        archive.write(TESTDATA / "mugen/v1.fnt", "v1.fnt")
    page.start()
    page.run("const dataTransfer = new DataTransfer();"
             "const bytes = Uint8Array.from(atob(arguments[0]), (byte) => byte.charCodeAt(0));"
             "dataTransfer.items.add(new File([bytes], 'large.zip'));"
             "const drop = Object.defineProperty(new Event('drop'), 'dataTransfer', { value: dataTransfer });"
             "dispatchEvent(drop)", base64.b64encode(Path("large.zip").read_bytes()).decode())
    page.wait_for_font("large.zip/v1.fnt")
    page.settle()
    assert page.canvas("#drawn").tobytes() == rendered("large.zip/v1.fnt", page.value("#text"))


def test_scale_has_steps_between_whole_ones(page):
    page.start(*copied("mugen/v1.fnt"))
    page.set(to="bmfont")
    page.on("[aria-label='Scale slider']", "it.focus()")
    page.press(Keys.RIGHT * 2)
    page.settle()
    assert "--scale 1.5" in page.text("#command")
    assert page.download("#download") == page.by_command_line() != {}


def test_doubtful_made_letters_are_marked(page):
    fntc("convert", TESTDATA / "ember/ember.def", "--scale", "0.5", "--to", "bmfont", "-o", "small")
    page.start(*Path("small").glob("ember*"))
    page.set(fill="U+DF,U+E9")
    assert "hard to read: 'ß'" in page.text("#objections")
    page.enter("#query", "made")
    page.settle()
    assert (page.texts(".glyph.made"), page.texts(".glyph.doubtful")) == (["ß", "é"], ["ß"])
    underlines = []
    for text in "ßé":
        page.enter("#text", text)
        page.settle()
        underlines.append({pixel for pixel in page.canvas("#marks").getdata() if pixel[3]})
    assert [len(colours) for colours in underlines] == [1, 1] and underlines[0] != underlines[1]


def test_list_is_drawn_by_the_program(page):
    page.start(*copied("mugen/v1.fnt", "mugen/fixed.fnt"))
    assert page.run("return document.querySelector('script[type=module]').text.includes('function layOut')") is False
    fntc("render", "-o", "want.png", "fixed.fnt", page.value("#text"))
    want = Image.open("want.png").convert("RGBA")
    assert page.canvas("#fonts canvas").tobytes() == want.crop(want.getbbox()).tobytes()
    page.click("#compare")
    page.enter("#list-text", "Café")
    page.settle()
    fntc("render", "-o", "want.png", "fixed.fnt", "Café")
    assert page.canvas("#fonts canvas").tobytes() == Image.open("want.png").convert("RGBA").tobytes()
    assert page.texts("#fonts li:last-child mark") == ["é"]


def test_distance_field_is_drawn_by_the_program(page):
    page.start(*copied("truetype/ember.ttf"))
    page.enter("#zoom", "3")
    page.set(to="bmfont", msdf="4")
    assert page.download("#download") == page.by_command_line() != {}
    assert page.canvas("#drawn").tobytes() == rendered("converted/ember.fnt", page.value("#text"), "--scale", "3")


def test_text_follows_a_change_before_the_whole_font_does(page):
    page.start(*copied("ember/ember.def", "ember/ember.sff"))
    page.enter("#text", "Café")
    page.hold_back("convert")
    page.enter("#option-fill", "latin")
    page.wait("heldCount() === 1")
    page.enter("#option-outline", "2")
    page.wait("heldCount() === 2")  # The outdated conversion is given up.
    page.wait("document.querySelector('#stage[aria-busy=false]')")
    draft = page.canvas("#drawn").tobytes()
    assert page.shows("#before")
    page.click("#download")
    page.release()
    assert "--outline 2" in page.text("#command") and page.downloaded_zip() == page.by_command_line()
    assert draft == page.canvas("#drawn").tobytes() == rendered("converted/ember.def", "Café")
    assert page.text("#usage").startswith("To use it: copy the files")


def test_options_suit_the_font_and_the_format(page):
    page.start(*copied("ember/ember.def", "ember/ember.sff"))
    page.use("#options summary")
    assert page.text("#option-to :checked") == "MUGEN, Ikemen GO" and not page.shows("#option-ttf-size")
    assert page.texts("#option-bank option") == ["default", "0", "1", "2", "3", "all"]
    page.set(to="pge")
    assert page.shows("#option-ttf-size") and page.shows("#other-options #option-chars")
    page.start(*copied("truetype/ember.ttf"))
    assert page.shows("#common-options #option-chars")


def test_result_stays_in_sight_on_a_phone(page):
    page.resize(390, 700)
    page.start(*copied("ember/ember.def", "ember/ember.sff"))
    page.set(outline="1")
    page.on("#option-spacing", "it.focus()")
    for selector in ("#stage", "#option-spacing"):
        assert page.on(selector, "(({ x, y, width, height }) => it.contains(document.elementFromPoint("
                                 "x + width / 2, y + height / 2)))(it.getBoundingClientRect())")
