"""Holds fntc against HarfBuzz and Pillow on Debian's fonts. FNTC is the program's path."""

import json
import logging
import os
import subprocess
import tempfile
import unittest
from itertools import product
from pathlib import Path

import numpy as np
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph
from PIL import Image, ImageDraw, ImageFont

FONTS = Path("/usr/share/fonts")
BOXES = Path(__file__).resolve().parents[2] / "testdata/truetype/boxes.ttf"
DEJAVU = FONTS / "truetype/dejavu/DejaVuSans.ttf"
EMOJI = FONTS / "truetype/noto/NotoColorEmoji.ttf"
GARAMOND = FONTS / "opentype/ebgaramond/EBGaramond12-Regular.otf"
INTER = FONTS / "truetype/inter-vf/Inter.var.ttf"
LATO = FONTS / "truetype/lato/Lato-Regular.ttf"
OPEN_SANS = FONTS / "truetype/open-sans/OpenSans-Regular.ttf"
X11 = FONTS / "X11/misc"

LATIN = "".join(map(chr, range(32, 127))) + "éïŁ"
CYRILLIC = "".join(map(chr, range(0x410, 0x450))) + ".,-"
GREEK = "".join(map(chr, [*range(0x391, 0x3A2), *range(0x3B1, 0x3CA)])) + ".,"
HEBREW = "".join(map(chr, range(0x5D0, 0x5EB))) + ".,"


class Converted:
    """A font as BMFont's JSON gives it."""

    def __init__(self, font, *options, text=None):
        chars = ["--chars", ",".join(str(ord(character)) for character in text)] if text else []
        with tempfile.TemporaryDirectory() as folder:
            run = subprocess.run([os.environ["FNTC"], "convert", font, "--to", "bmfont-json", "-o", folder, *chars,
                                  *map(str, options)], capture_output=True, text=True, check=False)
            if run.returncode:
                raise AssertionError(run.stderr)
            data = json.loads(next(Path(folder).glob("*.json")).read_bytes())
            self.pages = [np.array(Image.open(Path(folder, name)).convert("RGBA")) for name in data["pages"]]
        self.base = data["common"]["base"]
        self.chars = {chr(char["id"]): char for char in data["chars"]}
        self.kerning = {chr(pair["first"]) + chr(pair["second"]): pair["amount"] for pair in data.get("kernings", [])}

    def pixels(self, character):
        char = self.chars[character]
        return self.pages[char["page"]][char["y"]:char["y"] + char["height"], char["x"]:char["x"] + char["width"]]

    def glyph(self, character):
        char = self.chars[character]
        return char["xadvance"], char["xoffset"], char["yoffset"], char["width"], self.pixels(character).tobytes()


def shaped_kerning(font, size, script, pairs, axes):
    """By how much the `kern` feature moves the right glyph of each pair, in pixels. Pairs are left and right."""
    fine = 256

    def places(feature):
        lines = subprocess.run(
            ["hb-shape", font, f"--font-size={size * fine}", f"--script={script}", "--direction=ltr",
             f"--variations={axes}", f"--features={feature},-liga,-clig,-calt,-rlig,-ccmp,-locl,-rvrn",
             "--output-format=json", "--no-glyph-names", "--text-file=-"],
            input="\n".join(pairs).encode(), capture_output=True, check=True, env=os.environ | {"LC_ALL": "C.UTF-8"},
        ).stdout.splitlines()
        return [left["ax"] - left["dx"] + right["dx"] for left, right in map(json.loads, lines)]

    return {pair: (on - off) / fine for pair, on, off in zip(pairs, places("+kern"), places("-kern"), strict=True)}


class Kerning(unittest.TestCase):
    def check(self, font, script, text, axes="", size=100):
        ours = Converted(font, "--size", size, *(["--axis", axes] if axes else []), text=text)
        pairs = [a + b for a, b in product(text, repeat=2) if script == "Latn" or a.isalpha() or b.isalpha()]
        shaped = shaped_kerning(font, size, script, pairs, axes)
        self.assertTrue(any(shaped.values()), "the font has no kerning to compare")
        wrong = {pair: (amount, ours.kerning.get(pair, 0)) for pair, amount in shaped.items()
                 if abs(amount - ours.kerning.get(pair, 0)) > 0.55}
        self.assertEqual(wrong, {}, f"{font.name} {script} {axes}")

    def test_the_projects_own_font(self):
        for axes in "", "wght=100", "wght=649", "wght=650", "wght=900":
            self.check(BOXES, "Latn", " #.AHILPTVWYaeo", axes, size=120)
        for script, text in ("Cyrl", "ГД."), ("Grek", "ΓΔ."), ("Hebr", "אב."):
            self.check(BOXES, script, text, size=120)
            self.check(BOXES, script, text, "wght=900", size=120)

    def test_three_scripts_of_one_family(self):
        for script, text in ("Latn", LATIN), ("Cyrl", CYRILLIC), ("Grek", GREEK):
            self.check(LATO, script, text)

    def test_a_script_that_runs_leftwards(self):
        self.check(FONTS / "truetype/noto/NotoSansHebrew-Regular.ttf", "Hebr", HEBREW[:-2])

    def test_contexts_of_two_glyphs(self):
        self.check(GARAMOND, "Latn", LATIN)

    def test_a_kern_table_whose_length_has_wrapped(self):
        self.check(OPEN_SANS, "Latn", LATIN)

    def test_a_variable_font(self):
        for axes in "wght=150", "wght=820,slnt=-6":
            self.check(INTER, "Latn", LATIN, axes)


class Distances(unittest.TestCase):
    def test_contours_that_overlap(self):
        """The judge is the nearest edge in Pillow's drawing at 16 times the size."""
        size, reach, zoom, text = 32, 3, 16, "AHRXk#&4+@ÅØß"
        ours = Converted(INTER, "--size", size, "--sdf", 2 * reach, "--axis", "wght=900", text=text)
        large = ImageFont.truetype(str(INTER), size * zoom)
        large.set_variation_by_axes([900, 0])
        for character in text:
            char = ours.chars[character]
            image = Image.new("L", (char["width"] * zoom, char["height"] * zoom))
            pen = -char["xoffset"] * zoom, (ours.base - char["yoffset"]) * zoom
            ImageDraw.Draw(image).text(pen, character, 255, large, anchor="ls")
            ink = np.array(image) > 127
            edges = np.concatenate([np.argwhere(ink[1:] != ink[:-1]) @ [1j, 1] + (0.5 + 1j),
                                    np.argwhere(ink[:, 1:] != ink[:, :-1]) @ [1j, 1] + (1 + 0.5j)]) / zoom
            rows, columns = np.indices((char["height"], char["width"])) + 0.5
            away = np.array([abs(row[:, None] - edges).min(1) for row in columns + 1j * rows])
            wanted = np.clip(np.where(ink[zoom // 2::zoom, zoom // 2::zoom], away, -away), -reach, reach)
            got = (ours.pixels(character)[..., 3] / 255 - 0.5) * 2 * reach
            self.assertLess(abs(got - wanted).max(), 0.2, character)


class Faces(unittest.TestCase):
    def test_colour_bitmaps_keep_their_colours_when_resized(self):
        def mean(pixels):
            return np.average(pixels[..., :3].reshape(-1, 3), axis=0, weights=pixels[..., 3].ravel())

        text = "😀🔥🌈"
        for size in 20, 109, 200:
            ours = Converted(EMOJI, "--size", size, text=text)
            for character in text:
                image = Image.new("RGBA", (136, 128))
                ImageDraw.Draw(image).text((0, 0), character, font=ImageFont.truetype(str(EMOJI), 109),
                                           embedded_color=True)
                theirs, pixels = np.array(image), ours.pixels(character)
                self.assertLess(abs(mean(pixels) - mean(theirs)).max(), 12, (size, character))
                self.assertAlmostEqual(pixels[..., 3].sum() / theirs[..., 3].sum(), (size / 109) ** 2,
                                       delta=0.06 * (size / 109) ** 2)

    def test_woff_is_the_font_inside(self):
        plain = Converted(BOXES, "--size", 17, "--axis", "wght=800")
        for flavor in "woff", "woff2":
            with tempfile.NamedTemporaryFile(suffix="." + flavor) as file, TTFont(BOXES, lazy=True) as font:
                font.flavor = flavor
                font.save(file.name)
                packed = Converted(file.name, "--size", 17, "--axis", "wght=800")
            self.assertEqual(packed.kerning, plain.kerning)
            self.assertEqual(packed.glyph("I"), plain.glyph("I"))

    def test_woff2_may_end_in_a_blank_glyph(self):
        with tempfile.NamedTemporaryFile(suffix=".woff2") as file, TTFont(BOXES) as font:
            del font["gvar"]
            last = font.getGlyphOrder()[-1]
            font["glyf"][last] = Glyph()
            for table in font["cmap"].tables:
                table.cmap[ord("~")] = last
            font.flavor = "woff2"
            font.save(file.name)
            self.assertFalse(Converted(file.name, "--size", 17).pixels("~").any())

    def test_x11_encodings_give_the_glyphs_of_the_unicode_edition(self):
        whole = Converted(X11 / "7x14.pcf.gz")
        editions = sorted(X11.glob("7x14-*.pcf.gz"))
        self.assertGreater(len(editions), 10)
        for path in editions:
            part = Converted(path)
            beyond_ascii = [character for character in part.chars if character > "\xa0"]
            self.assertGreater(len(beyond_ascii), 50, path.name)
            for character in beyond_ascii:
                self.assertEqual(part.glyph(character), whole.glyph(character), (path.name, character))

    def test_x11_fonts_of_rows_and_cells(self):
        for name, character in ("jiskan16", "一"), ("gb16fs", "一"), ("hanglm16", "一"):
            ink = Converted(X11 / f"{name}.pcf.gz", text=character).pixels(character)
            self.assertGreater(ink.shape[1], 3 * ink.shape[0], f"{name} does not draw one level stroke")

    def test_the_environment_has_no_say(self):
        plain = Converted(DEJAVU, "--size", 12, text=LATIN)
        os.environ["FREETYPE_PROPERTIES"] = "truetype:interpreter-version=35"
        self.addCleanup(os.environ.pop, "FREETYPE_PROPERTIES")
        again = Converted(DEJAVU, "--size", 12, text=LATIN)
        self.assertEqual(list(map(again.glyph, LATIN)), list(map(plain.glyph, LATIN)))


if __name__ == "__main__":
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    unittest.main()
