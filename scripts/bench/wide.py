"""Every command, reader and writer on a small font, and how its cost grows."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from pathlib import Path

from generated import FORMATS, characters, font_in, import_arguments, make_fonts, make_pack
from measure import Bench, Measure, duration, header, row, verdict

SMALL_SECONDS, GROWTH = 0.008, 12
RESTYLINGS = ("--tint 2060FF", "--add-bank 5=20FF20", "--outline 1", "--shadow 2,2", "--scale 0.75",
              "--scale 1.5", "--scale 2 --smooth")


def font_jobs(bench: Bench, count: int) -> Iterator[tuple[str, Measure]]:
    folder, out = make_fonts(bench, count), bench.out
    source = font_in(folder / "mugen")

    def timed(*arguments: str | Path, status: int = 0) -> Measure:
        return bench.measure(bench.fntc(*arguments), status)

    for name in FORMATS:
        yield f"read {name} (lint)", timed("lint", font_in(folder / name))
    for name in FORMATS:
        font = font_in(folder / "mugen-fnt") if name in ("mugen-fnt", "mugen-def1") else source
        yield f"convert to {name}", timed("convert", font, "--to", name, "-o", out)
    # TrueType counts glyphs and layers in 16 bits, and BDF has one colour.
    for name in ("ttf", "woff2", "bdf"):
        yield f"convert to {name}, one colour", timed("convert", font_in(folder / "plain"), "--to", name, "-o", out)
    yield "convert, 5 kerning pairs a glyph", timed("convert", font_in(folder / "kerned"), "--to", "bmfont", "-o", out)
    yield "convert from a ZIP", timed("convert", folder / "pack.zip", "--to", "mugen", "-o", out)
    yield "convert --merge --scale 2", timed("convert", source, "--merge", font_in(folder / "kerned"), "--scale", "2",
                                             "--to", "bmfont", "-o", out)
    yield "convert --replace", timed("convert", source, "--replace", font_in(folder / "mugen-fnt"), "--to", "mugen",
                                     "-o", out)
    yield "convert --spacing --line-height", timed("convert", source, "--spacing", "1", "--line-height", "20",
                                                   "--to", "mugen", "-o", out)
    for style in RESTYLINGS:
        yield f"convert {style}", timed("convert", source, *style.split(), "--to", "mugen", "-o", out)
    yield "convert --padding", timed("convert", source, "--padding", "2", "--to", "bmfont", "-o", out)
    yield "convert --slot", timed("convert", source, "--slot", "message", "--to", "pge", "-o", out)
    yield "lint --write-baseline", timed("lint", folder / "faulty", "--write-baseline", out / "known.json")
    yield "lint --fix", bench.measure(bench.fntc("lint", "--fix", out),
                                      before=lambda: shutil.copytree(folder / "faulty", out, dirs_exist_ok=True))
    yield "info --glyphs", timed("info", source, "--glyphs")
    yield "diff --image", timed("diff", source, font_in(folder / "mugen-fnt"), "--image", out / "d.png", status=1)
    yield "coverage", timed("coverage", source, "--text", folder / "text.json", status=1)
    yield "render a line", timed("render", source, characters(40), "-o", out / "r.png")
    yield "render every glyph", timed("render", source, "-o", out / "r.png")
    yield "specimen", timed("specimen", source, "-o", out / "s.html")
    yield "import", timed(*import_arguments(folder / "f.png", count, "pge", out))
    yield "build with replace, spacing and slot", timed("build", folder / "edits.ini")
    yield "build, nothing to do", timed("build", folder / "fntc.ini")


def pack_jobs(bench: Bench, count: int) -> Iterator[tuple[str, Measure]]:
    pack = make_pack(bench, count)
    yield "lint", bench.measure(bench.fntc("lint", pack))
    yield "convert to pge", bench.measure(bench.fntc("convert", pack, "--to", "pge", "-o", bench.out))
    yield "the same from a ZIP", bench.measure(bench.fntc("convert", f"{pack}.zip", "--to", "pge", "-o", bench.out))


def growth(smaller: Measure, larger: Measure) -> list[str]:
    time, memory = larger.seconds / smaller.seconds, larger.megabytes / smaller.megabytes
    return [duration(smaller.seconds), duration(larger.seconds), f"{larger.megabytes:.0f} MB",
            f"{time:.1f}, {memory:.1f}: {verdict(max(time, memory) <= GROWTH)}"]


def run_fonts(bench: Bench) -> None:
    print(f"\nProcess start (`fntc --version`): {duration(bench.measure(bench.fntc('--version')).seconds)}.")
    header("Glyphs", "95; goal 8 ms", "4,000", "40,000", "Memory", "Growth of time, memory; goal 12")
    for (name, small), (_, smaller), (_, larger) in zip(*(font_jobs(bench, count) for count in (95, 4000, 40000))):
        row(name, f"{duration(small.seconds)}: {verdict(small.seconds < SMALL_SECONDS)}", *growth(smaller, larger))


def run_packs(bench: Bench) -> None:
    header("Fonts", "500", "5,000", "Memory", "Growth of time, memory; goal 12")
    for (name, smaller), (_, larger) in zip(pack_jobs(bench, 500), pack_jobs(bench, 5000)):
        row(name, *growth(smaller, larger))
