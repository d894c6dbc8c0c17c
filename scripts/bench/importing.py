"""import: finding the letters of a large rip, against only decoding it."""

from __future__ import annotations

import random

from measure import Bench, duration, header, row, verdict
from PIL import Image, ImageDraw, ImageFont
from truetype import DEJAVU

SIDE, LETTER_SIZE, GOAL = 4096, 32, 3
ROWS = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz", "0123456789.,!?\"%:-"]


def draw_rip(size: int) -> Image.Image:
    """The font at the top, and the same again all the way down, as other colours of it would be."""
    font, chance = ImageFont.truetype(str(DEJAVU), size), random.Random(size)
    sheet = Image.new("RGB", (SIDE, SIDE), "teal")
    draw = ImageDraw.Draw(sheet)
    draw.fontmode = "1"  # type: ignore[attr-defined]  # Debian's stubs lack it
    for number, y in enumerate(range(8, SIDE - 2 * size, 3 * size // 2)):
        x = 8
        for character in ROWS[number] if number < len(ROWS) else ROWS[number % len(ROWS)] * (SIDE // size):
            width = font.getbbox(character)[2]
            if x + width < SIDE:
                draw.text((x, y), character, "gold", font)
                x += width + chance.randint(size // 4, size // 2)
    return sheet


def run(bench: Bench) -> None:
    if not DEJAVU.is_file():
        print("\nThe rows of rips need the fonts that `scripts/setup bench` installs.")
        return
    sheet = bench.work / "rip.png"
    header(f"A rip of {SIDE}x{SIDE}, full of {LETTER_SIZE} px letters", "Decoding", "import", "Goal", "Memory")
    rip = draw_rip(LETTER_SIZE)
    for kind, picture in ("RGB", rip), ("RGBA", rip.convert("RGBA")), ("Indexed", rip.quantize(4)):
        picture.save(sheet)
        command = bench.fntc("import", sheet, "--chars", "\n".join(ROWS), "--to", "bmfont", "-o", bench.out)
        # One cell of a small region leaves nothing to do but decode.
        decoding = bench.measure([*command, "--region", "0,0,128x4", "--cell", "1x1"]).seconds
        ours = bench.measure(command)
        row(kind, duration(decoding), duration(ours.seconds),
            f"{ours.seconds / decoding:.1f} of {GOAL} times: {verdict(ours.seconds < GOAL * decoding)}",
            f"{ours.megabytes:.0f} MB")
