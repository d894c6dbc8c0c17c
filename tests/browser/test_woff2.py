"""A written WOFF2 draws the pixels of its source, with kerning and in each bank."""

import json
import tempfile
from pathlib import Path

from fixtures import TESTDATA, fntc
from PIL import Image, ImageChops

GROUND = (0x2B, 0x2E, 0x39)
EMBER_TEXT = "Quick, jump! {AVW} @ 09\nfive |boxing| wizards"


def ink_of(image):
    image = image.convert("RGB")
    return image.crop(ImageChops.difference(image, Image.new("RGB", image.size, GROUND)).getbbox())


def assert_exact(browser, source, text, bank=0):
    folder = tempfile.mkdtemp(dir=".")
    report = json.loads(fntc("convert", source, "--to", "woff2", "-o", folder, "--format", "json"))
    size = report["fonts"][0]["outputs"][0]["exact_size"]
    for scale in (1, 3):
        page = Path(f"{folder}/{scale}.html")
        page.write_text(f"""<!doctype html><meta charset=utf-8><style>
            @font-face {{ font-family: written; src: url({source.stem}.woff2) }}
            @font-palette-values --bank {{ font-family: written; base-palette: {bank} }}
            body {{ margin: 20px; background: rgb{GROUND}; color: white; white-space: pre;
                    font: {size * scale}px/1 written; font-palette: --bank }}
            </style>{text}""", encoding="utf-8")
        browser.call("browsingContext.navigate", url=page.resolve().as_uri(), wait="complete")
        assert browser.run("return (await document.fonts.load('1px written')).length") == 1
        browser.settle()
        fntc("render", source, text, "--bank", str(bank), "--scale", str(scale), "--background", "2B2E39",
             "-o", "want.png")
        got, want = ink_of(browser.screenshot()), ink_of(Image.open("want.png"))
        assert (got.size, got.tobytes()) == (want.size, want.tobytes()), (source.name, bank, scale, got.size, want.size)


def test_woff2_banks_are_palettes(browser):
    for bank in (0, 2):
        assert_exact(browser, TESTDATA / "ember/ember.def", EMBER_TEXT, bank)


def test_woff2_is_kerned(browser):
    assert_exact(browser, TESTDATA / "bmfont/kerned.fnt", "AVA To go?")


def test_woff2_of_one_colour_takes_that_of_the_text(browser):
    fntc("convert", TESTDATA / "truetype/ember.ttf", "--size", "12", "--to", "bmfont", "-o", "plain")
    assert_exact(browser, Path("plain/ember.fnt"), "AVA Жé🔥\nTo jig")
