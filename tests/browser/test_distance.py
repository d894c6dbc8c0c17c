"""A distance field is drawn as the text that it stands for."""

import math

from fixtures import DISC_RADIUS
from PIL import Image, ImageChops

GROUND = (0x2B, 0x2E, 0x39, 255)
WHITE = (255, 255, 255, 255)
ZOOM = 8


def draw_disc(browser, path):
    browser.pick(path)
    browser.enter("#text", "O")
    browser.enter("#zoom", ZOOM)


def assert_as_stored(browser, path):
    stored = Image.open(f"fields/{path}".replace(".fnt", ".png")).convert("RGBA")
    want = Image.alpha_composite(Image.new("RGBA", stored.size, GROUND), stored)
    assert max(high for _, high in ImageChops.difference(browser.canvas("#drawn"), want).getextrema()) <= 1, path


def test_distance_field_has_a_sharp_edge(browser):
    browser.open("fields.html")
    for path in ("alpha.fnt", "median.fnt", "unmarked-msdf.fnt"):
        draw_disc(browser, path)
        image = browser.canvas("#drawn")
        assert image.size == (16 * ZOOM, 16 * ZOOM)
        for y in range(image.height):
            for x in range(image.width):
                inside = DISC_RADIUS * ZOOM - math.hypot(x + 0.5 - 8 * ZOOM, y + 0.5 - 8 * ZOOM)
                # The median's channels swap in the middle, where no real field would.
                if abs(inside) > 1 and abs(x + 0.5 - 8 * ZOOM) > ZOOM / 2:
                    assert image.getpixel((x, y)) == (WHITE if inside > 0 else GROUND), (path, x, y)
        assert browser.shows("#notice") == path.startswith("unmarked")


def test_distance_field_in_list_and_grid(browser):
    browser.open("fields.html", "#median.fnt")
    browser.settle()
    for selector in ("[aria-current] canvas", ".glyph canvas", "#enlarged"):
        image = browser.canvas(selector)
        assert (image.getpixel((0, 0))[3], image.getpixel((image.width // 3, image.height // 2))) == (0, WHITE)


def test_distance_field_as_stored(browser):
    browser.open("fields.html")
    draw_disc(browser, "median.fnt")
    browser.click("#as-text")
    assert_as_stored(browser, "median.fnt")


def test_name_or_look_alone_makes_no_distance_field(browser):
    browser.open("fields.html")
    for path in ("blurred.fnt", "sdf-macross.fnt"):
        draw_disc(browser, path)
        assert not browser.shows("#as-text")
        assert_as_stored(browser, path)
