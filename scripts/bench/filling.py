"""--fill: how many real fonts it completes and how fast, and ideographs from an outline font."""

from __future__ import annotations

import json
import statistics
import string
import subprocess
import time
from pathlib import Path

from measure import ROOT, Bench, duration, header, row, verdict
from pack import SHARED
from truetype import DEJAVU, WENQUANYI, report

SHARE_GOAL, FONT_GOAL, IDEOGRAPH_GOAL = 0.97, 0.020, 1.0
IDEOGRAPHS = "0x4E00-0x59B7"


def fonts_with_alphabet(bench: Bench, folder: Path) -> list[str]:
    needed = list(map(ord, string.ascii_uppercase + string.digits))
    return [font["path"] for font in json.loads(report(bench, "info", folder))["fonts"]
            if all(any(first <= code <= last for first, last in font["ranges"]) for code in needed)]


def fill_once(bench: Bench, font: str, number: int) -> tuple[float, bool]:
    """The seconds of the whole command, and whether it made every character that had no glyph."""
    command = bench.fntc("convert", font, "--fill", "ascii,latin", "--to", "bmfont", "-o", bench.work / str(number))
    start = time.perf_counter()
    run = subprocess.run(command, capture_output=True, check=False)
    return time.perf_counter() - start, run.returncode == 0 and b"cannot make" not in run.stderr


def time_corpus(bench: Bench) -> None:
    fonts = fonts_with_alphabet(bench, SHARED / "corpus")
    results = [fill_once(bench, font, number) for number, font in enumerate(fonts)]
    complete = sum(is_complete for _, is_complete in results)
    median = statistics.median(seconds for seconds, _ in results)
    header("--fill ascii,latin, to bmfont", "Completed", "Goal", "Median font", "Goal", "Slowest")
    row(f"{len(fonts)} corpus fonts with A-Z and 0-9", f"{complete} ({complete / len(fonts):.1%})",
        f"{SHARE_GOAL:.0%}: {verdict(complete >= SHARE_GOAL * len(fonts))}", duration(median),
        f"{duration(FONT_GOAL)}: {verdict(median <= FONT_GOAL)}", duration(max(results)[0]))


def time_ideographs(bench: Bench) -> None:
    bench.prepare("convert", DEJAVU, "--size", "16", "--chars", "ascii", "--outline", "1", "--ink", "FFFF00,FF4400",
                  "--to", "bmfont", "-o", bench.work / "soft")
    header("3,000 ideographs with --shapes", "fntc", "Goal", "Memory")
    for name, font in [("The test font, 12 px em", ROOT / "testdata/ember/ember.def"),
                       ("DejaVu Sans 16 px with gradient and outline", bench.work / "soft/DejaVuSans.fnt")]:
        ours = bench.measure(bench.fntc("convert", font, "--fill", IDEOGRAPHS, "--shapes", WENQUANYI, "--to", "bmfont",
                                        "-o", bench.out))
        row(name, duration(ours.seconds), f"{duration(IDEOGRAPH_GOAL)}: {verdict(ours.seconds < IDEOGRAPH_GOAL)}",
            f"{ours.megabytes:.0f} MB")


def run(bench: Bench) -> None:
    if (SHARED / "corpus").is_dir():
        time_corpus(bench)
    else:
        print("\nThe corpus is not at ../shared, so its row for --fill is left out.")
    if DEJAVU.is_file() and WENQUANYI.is_file():
        time_ideographs(bench)
    else:
        print("\nThe rows of ideographs need the fonts that `scripts/setup bench` installs.")
