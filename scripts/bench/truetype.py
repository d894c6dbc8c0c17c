"""TrueType to BMFont, beside fontbm."""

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


class Case(NamedTuple):
    name: str
    font: Path
    size: str
    chars: str
    goal: int


CASES = [
    Case("DejaVu Sans 32 px, ASCII", FONTS / "dejavu/DejaVuSans.ttf", "32", "32-126", 30),
    Case("DejaVu Sans 32 px, all", FONTS / "dejavu/DejaVuSans.ttf", "32", "0-1114111", 150),
    Case("WenQuanYi 24 px, 20,902", FONTS / "wqy/wqy-microhei.ttc", "24", "19968-40869", 75),
]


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


def run(bench: Bench) -> None:
    fontbm = shutil.which(os.environ.get("FONTBM") or "fontbm") or ""
    if not fontbm:
        print("\nfontbm is absent, so its columns are empty; give its path in FONTBM.")
    if not all(case.font.is_file() for case in CASES):
        print("\nThe TrueType rows need the fonts that `scripts/setup bench` installs.")
        return
    header("TrueType to bmfont", "fntc", "fontbm", "Times as fast", "Goal", "Floor, ms", "Glyph pixels")
    sizes = [compare(bench, case, fontbm) for case in CASES]
    header("TrueType to bmfont", "MB", "fontbm", "PNG bytes", "fontbm", "Share", "Page fill", "Ceiling", "fontbm")
    for cells in sizes:
        row(*cells)
