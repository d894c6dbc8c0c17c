"""Fonts and texts of any size, for the growth rows."""

from __future__ import annotations

import json
import random
import shutil
import struct
import zlib
from pathlib import Path

from measure import ROOT, Bench

CELL, COLUMNS, FIRST = 16, 200, 0x1000
FORMATS = ["pge", "bmfont", "bmfont-binary", "bmfont-xml", "bmfont-json", "atlas", "mugen", "mugen-fnt", "mugen-def1",
           "mugen-loose", "textplus"]


def characters(count: int) -> str:
    return "".join(map(chr, range(FIRST, FIRST + count)))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def write_sheet(path: Path, count: int, distinct: int) -> None:
    """Cells of random strokes in three colours; glyph n repeats glyph n - distinct."""
    dice = random.Random(count)
    strokes = [bytes(dice.choice(b"\0\0\0\1\1\2\3") for _ in range(13)).center(CELL, b"\0") for _ in range(4096)]
    shapes = [dice.choices(strokes, k=CELL) for _ in range(distinct)]
    rows = [b"\0" + b"".join(shapes[(first + n) % distinct][y] for n in range(COLUMNS))
            for first in range(0, count, COLUMNS) for y in range(CELL)]
    path.write_bytes(b"\x89PNG\r\n\x1a\n"
                     + _chunk(b"IHDR", struct.pack(">IIBBBBB", CELL * COLUMNS, len(rows), 8, 3, 0, 0, 0))
                     + _chunk(b"PLTE", bytes(range(12))) + _chunk(b"tRNS", b"\0")
                     + _chunk(b"IDAT", zlib.compress(b"".join(rows), 1)) + _chunk(b"IEND", b""))


def import_arguments(sheet: Path, count: int, target: str, out: Path) -> list[str | Path]:
    return ["import", sheet, "--cell", f"{CELL}x{CELL}", "--chars", characters(count), "--proportional",
            "--to", target, "-o", out]


def font_in(folder: Path) -> Path:
    return next(path for path in sorted(folder.glob("f.*")) if path.suffix not in (".png", ".sff", ".pcx"))


def make_fonts(bench: Bench, count: int) -> Path:
    """A folder with the font in each format, and variants of it."""
    folder = bench.work / str(count)
    (folder / "few").mkdir(parents=True)
    write_sheet(folder / "f.png", count, count)
    write_sheet(folder / "few" / "f.png", count, max(count // 10, 1))  # a version 1 strip holds about 4,500 shapes
    for target in FORMATS:
        sheet = folder / "few" / "f.png" if target in ("mugen-fnt", "mugen-def1") else folder / "f.png"
        bench.prepare(*import_arguments(sheet, count, target, folder / target))
    bench.prepare("convert", font_in(folder / "bmfont"), "--to", "bdf", "--allow-loss", "-o", folder / "bdf")
    bench.prepare("convert", font_in(folder / "bdf"), "--to", "bmfont", "-o", folder / "plain")
    shutil.make_archive(str(folder / "pack"), "zip", folder / "pge")

    kerned = font_in(Path(shutil.copytree(folder / "bmfont", folder / "kerned")))
    with kerned.open("a") as text:
        text.writelines(f"kerning first={FIRST + n // 5} second={FIRST + n * 7919 % count} amount=-1\n"
                        for n in range(5 * count))
    for table in Path(shutil.copytree(folder / "pge", folder / "faulty")).glob("f_map*.ini"):
        lines = table.read_text(encoding="utf-8").splitlines(keepends=True)
        table.write_text("".join(line * (1 + (n % 10 == 9)) for n, line in enumerate(lines)), encoding="utf-8")
    words = characters(count + count // 10)
    (folder / "text.json").write_text(json.dumps({str(n): words[n:n + 20] for n in range(0, len(words), 2)},
                                                 ensure_ascii=False, indent=1), encoding="utf-8")
    (folder / "fntc.ini").write_text("[job]\ninput = mugen\nto = pge\noutput = built\n")
    bench.prepare("build", folder / "fntc.ini")
    (folder / "edits.ini").write_text("[job]\ninput = mugen\nreplace = kerned\nspacing = 1\nslot = menu\nto = pge\n"
                                      f"output = {bench.out}\n")
    return folder


def make_pack(bench: Bench, count: int) -> Path:
    folder = bench.work / f"pack-{count}"
    if folder.exists():
        return folder
    for index in range(count):
        shutil.copytree(ROOT / "testdata" / "ember", folder / str(index // 50) / str(index),
                        ignore=shutil.ignore_patterns("*.txt", "*.tsv", "*.png"))
    shutil.make_archive(str(folder), "zip", folder)
    return folder
