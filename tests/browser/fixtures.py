"""Makes the fonts and pages of the tests in the current folder."""

import math
import os
import random
import shutil
import subprocess
from pathlib import Path

from PIL import Image

TESTDATA = Path(__file__).resolve().parents[2] / "testdata"
MARKUP = "</script><!--<script><img src=x onerror=alert(1)>&amp;@SCRIPT@"
ODD_FILE = b"<b>'\"$%41#\n\x1b[1m\xff\xe3\x81\x82.fnt"
DISC_RADIUS = 5.5
MANY = range(0x20000, 0x20000 + 40000)


def fntc(*arguments, status=0):
    result = subprocess.run(["fntc", *arguments], capture_output=True, check=False)
    assert result.returncode == status, result
    return result.stdout


def make_noise(path):
    """Every pixel has its own colour and alpha, so that any rounding fault shows."""
    Image.frombytes("RGBA", (256, 256), random.Random(1).randbytes(256 * 256 * 4)).save(path)


def make_bmfont(path, face, codes, extra=""):
    """Its glyphs overlap their neighbours, and reach above the line and left of the pen."""
    chars = "".join(f"char id={code} x={i % 240} y={i // 240} width=9 height=12 xoffset={i % 4 - 2} "
                    f"yoffset={i % 5 - 2} xadvance={5 + i % 3} page=0 chnl=15\n"
                    for i, code in enumerate(codes))
    Path(os.fsdecode(path)).write_text(
        f'info face="{face}" size=10 unicode=1\n'
        "common lineHeight=10 base=8 scaleW=256 scaleH=256 pages=1 packed=0\n"
        f'page id=0 file="noise.png"\nchars count={len(codes)}\n{chars}{extra}', encoding="utf-8")


def disc_distance(x, y):
    """In a cell of 16 pixels, for a range of 4."""
    return round(min(max(127.5 + 255 * (DISC_RADIUS - math.hypot(x - 7.5, y - 7.5)) / 4, 0), 255))


def make_field(path, pixel_of, record):
    """A font whose `O` is a disc. `pixel_of` stores a distance."""
    image = Image.new("RGBA", (16, 16))
    image.putdata([pixel_of(disc_distance(x, y), x) for y in range(16) for x in range(16)])
    image.save(Path(path).with_suffix(".png"))
    Path(path).write_text(
        'info face="Disc" size=16 unicode=1\ncommon lineHeight=16 base=16 scaleW=16 scaleH=16 pages=1 packed=0\n'
        f'page id=0 file="{Path(path).stem}.png"\n{record}\nchars count=1\n'
        "char id=79 x=0 y=0 width=16 height=16 xoffset=0 yoffset=0 xadvance=16 page=0 chnl=15\n")


def make_fields():
    def in_alpha(distance, _):
        return 255, 255, 255, distance

    def in_median(distance, x):
        return (0, distance, 255, 255) if x < 8 else (distance, 255, 0, 255)

    os.mkdir("fields")
    make_field("fields/alpha.fnt", in_alpha, "distanceField fieldType=sdf distanceRange=4")
    make_field("fields/median.fnt", in_median, "distanceField fieldType=msdf distanceRange=4")
    make_field("fields/unmarked-msdf.fnt", lambda distance, x: in_median(255 - distance, x), "")
    make_field("fields/blurred.fnt", in_alpha, "")
    make_field("fields/sdf-macross.fnt", lambda distance, _: (255, 0, 0, 255 if distance > 127 else 0), "")
    fntc("specimen", "fields", "-o", "fields.html")


def make_faulty():
    """Names that sound like findings, and findings under other names."""
    shutil.copytree(TESTDATA / "ember", "faulty", copy_function=shutil.copyfile)
    definition = Path("faulty/ember.def").read_text("utf-8")
    Path("faulty/terror.def").write_text(definition, "utf-8")
    Path("faulty/notes.def").write_text(definition, "utf-8")
    Path("faulty/lost.def").write_text(definition.replace("ember.sff", "lost.sff"), "utf-8")
    shutil.copyfile(TESTDATA / "mugen/fixed.fnt", "faulty/fixed.fnt")
    os.mkdir("faulty/b 100%")
    shutil.copyfile(TESTDATA / "mugen/fixed.fnt", "faulty/b 100%/v1.fnt")
    shutil.copytree("faulty/b 100%", "faulty/a")
    fntc("specimen", "faulty", "-o", "faulty.html", status=1)


def make_all():
    make_fields()
    make_faulty()
    for folder in ("ember", "mugen", "pge"):
        shutil.copytree(TESTDATA / folder, f"pack/{folder}", copy_function=shutil.copyfile)
    for folder in ("pack/bmfont", "odd", "many"):
        os.makedirs(folder, exist_ok=True)
        make_noise(f"{folder}/noise.png")
    pairs = "".join(f"kerning first={ord(a)} second={ord(b)} amount={amount}\n"
                    for a, b, amount in [("A", "W", -3), ("W", "A", 2), ("A", " ", -9), ("i", "j", -20)])
    make_bmfont("pack/bmfont/soft.fnt", "Soft", [*map(ord, " ABWij😀")], extra=pairs)
    make_bmfont("pack/bmfont/default.fnt", "Default", [-1, *map(ord, "ABW")])
    make_bmfont("pack/bmfont/digits.fnt", "Digits", [*map(ord, "%0123456789")])
    make_bmfont("pack/bmfont/pictures.fnt", "Pictures", [1, 10, *map(ord, "#←★")])
    blanks = "".join(f"char id={code} x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=5 page=0 chnl=15\n"
                     for code in map(ord, "B\u00a0"))
    make_bmfont("pack/bmfont/blank.fnt", "Blank", [65], extra=blanks)
    make_bmfont("many/many.fnt", "Many", [*range(65, 91), *map(ord, "É中字"), *MANY])
    make_bmfont("odd/markup.fnt", MARKUP, [65])
    Path("odd/lost.def").write_text((TESTDATA / "ember/ember.def").read_text("utf-8")
                                    .replace("ember.sff", "<img src=x><!--.sff"), "utf-8")
    make_bmfont(b"odd/" + ODD_FILE, "Odd", [65])
    fntc("specimen", "pack", "-o", "pack.html")
    fntc("specimen", "many", "-o", "many.html")
    fntc("specimen", "odd", "-o", "odd.html", status=1)
