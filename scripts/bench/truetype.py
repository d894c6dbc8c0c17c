"""TrueType to BMFont: beside fontbm, with kerning and effects, and as distances beside msdf-atlas-gen."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from measure import Bench, duration, header, row, verdict

FONTS = Path("/usr/share/fonts/truetype")
DEJAVU = FONTS / "dejavu/DejaVuSans.ttf"
WENQUANYI = FONTS / "wqy/wqy-microhei.ttc"
NOTO_SERIF = FONTS / "noto/NotoSerif-Regular.ttf"
LATO = FONTS / "lato/Lato-Regular.ttf"


class Case(NamedTuple):
    name: str
    font: Path
    size: str
    chars: str
    goal: int


CASES = [
    Case("DejaVu Sans 32 px, ASCII", DEJAVU, "32", "32-126", 60),
    Case("DejaVu Sans 32 px, all", DEJAVU, "32", "0-1114111", 150),
    Case("WenQuanYi 24 px, 20,902", WENQUANYI, "24", "19968-40869", 75),
]
# Lato keeps its kerning in classes of GPOS.
STYLES = [
    ("Lato 32 px, all, without kerning", LATO, "--no-kerning"),
    ("Lato 32 px, all, with GPOS", LATO, ""),
    ("Lato 32 px, ASCII, with GPOS", LATO, "--chars 32-126"),
    ("DejaVu Sans 32 px, all, plain", DEJAVU, ""),
    ("with a gradient", DEJAVU, "--ink FFFF00,FF4400"),
    ("with an outline", DEJAVU, "--outline 2"),
    ("with a blurred shadow", DEJAVU, "--shadow 2,2,3"),
    ("with all three", DEJAVU, "--ink FFFF00,FF4400 --outline 2 --shadow 2,2,3"),
    ("ASCII with all three", DEJAVU, "--ink FFFF00,FF4400 --outline 2 --shadow 2,2,3 --chars 32-126"),
]
FIELDS = [("DejaVu Sans, U+0020..U+04FF", DEJAVU, 0x20, 0x4FF), ("Noto Serif, U+0020..U+04FF", NOTO_SERIF, 0x20, 0x4FF),
          ("WenQuanYi, 3,000", WENQUANYI, 0x4E00, 0x59B7)]
FIELD_GOALS = {"sdf": 30, "msdf": 10, "mtsdf": 10}


def fill(descriptor: Path) -> tuple[float, float]:
    """The share of the pages that distinct rectangles cover, and the most that a gap of 1 allows."""
    text = descriptor.read_text()
    records = [dict(re.findall(r"(\w+)=(-?\d+)", line)) for line in text.splitlines()]
    common = records[1]
    boxes = {(r["page"], r["x"], r["y"]): (int(r["width"]), int(r["height"])) for r in records if "xadvance" in r}
    ink = sum(width * height for width, height in boxes.values())
    pages = int(common["pages"]) * int(common["scaleW"]) * int(common["scaleH"])
    return 100 * ink / pages, 100 * ink / sum((width + 1) * (height + 1) for width, height in boxes.values())


def report(bench: Bench, *arguments: str | Path) -> bytes:
    return subprocess.run(bench.fntc(*arguments, "--format", "json"), capture_output=True, check=False).stdout


def same_pixels(bench: Bench, ours: Path, theirs: Path) -> str:
    changes = json.loads(report(bench, "diff", ours, theirs))["details"]
    count = sum(c["kind"] in ("added", "removed") or c.get("pixels", False) for c in changes)
    return f"**{count} differ**" if count else "equal"


def compare(bench: Bench, case: Case, fontbm: str) -> list[str]:
    arguments: list[str | Path] = ["convert", case.font, "--size", case.size, "--chars", case.chars, "--hinting",
                                   "auto", "--to", "bmfont", "-o", bench.out]
    floor = bench.floor(*arguments)
    ours = bench.measure(bench.fntc(*arguments))
    png = bench.output_bytes("*.png")
    kept = next(Path(shutil.copytree(bench.out, bench.work / case.chars)).glob("*.fnt"))
    used, ceiling = fill(kept)
    if not fontbm:
        row(case.name, duration(ours.seconds), "", "", "", floor, "")
        return [case.name, f"{ours.megabytes:.0f}", "", f"{png:,}", "", "", f"{used:.1f}%", f"{ceiling:.1f}%", ""]
    ranges = [[32, 32]] * ("19968" not in case.chars) + json.loads(report(bench, "info", kept))["fonts"][0]["ranges"]
    theirs = bench.measure([fontbm, "--font-file", case.font, "--font-size", case.size, "--chars",
                            ",".join(f"{first}-{last}" for first, last in ranges), "--spacing-horiz", "1",
                            "--spacing-vert", "1", "--output", bench.out / "peer"])
    peer, peer_png = bench.out / "peer.fnt", bench.output_bytes("*.png")
    ratio = theirs.seconds / ours.seconds
    row(case.name, duration(ours.seconds), duration(theirs.seconds), f"{ratio:.0f}",
        f"{case.goal}: {verdict(ratio >= case.goal)}", floor, same_pixels(bench, kept, peer))
    return [case.name, f"{ours.megabytes:.0f}", f"{theirs.megabytes:.0f}", f"{png:,}", f"{peer_png:,}",
            f"{png / peer_png:.2f}", f"{used:.1f}%", f"{ceiling:.1f}%", f"{fill(peer)[0]:.1f}%"]


def time_styles(bench: Bench) -> None:
    header("Kerning and effects", "fntc", "Memory", "Kerning pairs", "PNG bytes")
    for name, font, options in STYLES:
        ours = bench.measure(bench.fntc("convert", font, "--size", "32", *options.split(), "--to", "bmfont", "-o",
                                        bench.out))
        pairs = next(bench.out.glob("*.fnt")).read_text().count("\nkerning ")
        row(name, duration(ours.seconds), f"{ours.megabytes:.0f} MB", f"{pairs:,}", f"{bench.output_bytes('*.png'):,}")


def compare_fields(bench: Bench, peer: str, kind: str, goal: int) -> None:
    header(f"--size 32 --{kind} 4, two threads", "fntc", "msdf-atlas-gen", "Times as fast", "Goal", "MB",
           "msdf-atlas-gen", "Goal")
    for name, font, first, last in FIELDS:
        ours = bench.measure(bench.fntc("convert", font, "--size", "32", f"--{kind}", "4", "--chars", f"{first}-{last}",
                                        "-j2", "--to", "bmfont", "-o", bench.out))
        if not peer:
            row(name, duration(ours.seconds), "", "", "", f"{ours.megabytes:.1f}", "", "")
            continue
        theirs = bench.measure([peer, "-font", font, "-chars", f"[{first},{last}]", "-type", kind, "-size", "32",
                                "-pxrange", "4", "-threads", "2", "-imageout", bench.out / "peer.png", "-json",
                                bench.out / "peer.json"])
        ratio = theirs.seconds / ours.seconds
        row(name, duration(ours.seconds), duration(theirs.seconds), f"{ratio:.0f}",
            f"{goal}: {verdict(ratio >= goal)}", f"{ours.megabytes:.1f}", f"{theirs.megabytes:.1f}",
            f"no more: {verdict(ours.megabytes <= theirs.megabytes)}")


def find_peer(name: str, variable: str) -> str:
    path = shutil.which(os.environ.get(variable) or name)
    if not path:
        print(f"\n{name} is absent, so its columns are empty; give its path in {variable}.")
    return path or ""


def run(bench: Bench) -> None:
    if not all(font.is_file() for font in (DEJAVU, WENQUANYI, LATO, NOTO_SERIF)):
        print("\nThe TrueType rows need the fonts that `scripts/setup bench` installs.")
        return
    fontbm = find_peer("fontbm", "FONTBM")
    header("TrueType to bmfont", "fntc", "fontbm", "Times as fast", "Goal", "Floor, ms", "Glyph pixels")
    sizes = [compare(bench, case, fontbm) for case in CASES]
    header("TrueType to bmfont", "MB", "fontbm", "PNG bytes", "fontbm", "Share", "Page fill", "Ceiling", "fontbm")
    for cells in sizes:
        row(*cells)
    time_styles(bench)
    peer = find_peer("msdf-atlas-gen", "MSDF_ATLAS_GEN")
    for kind, goal in FIELD_GOALS.items():
        compare_fields(bench, peer, kind, goal)
