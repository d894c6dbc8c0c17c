"""A real pack, beside the time that Ikemen GO takes to load it."""

from __future__ import annotations

import subprocess

from measure import ROOT, Bench, duration, header, row, verdict

SHARED = ROOT.parent / "shared"


def run(bench: Bench) -> None:
    corpus = SHARED / "corpus" / "mugen"
    if not corpus.is_dir():
        print("\nThe MUGEN corpus is not at ../shared, so its rows are left out.")
        return
    ikemen = float(subprocess.run([SHARED / "conformance" / "yardstick"], capture_output=True, check=True).stdout)
    header("MUGEN corpus", "fntc", "Ikemen GO", "Times as fast", "Goal", "Memory", "Output", "Floor, ms")
    for name, goal, arguments in [
        ("lint", 12, ["lint", str(corpus)]),
        ("convert to bmfont", 3, ["convert", str(corpus), "--to", "bmfont", "-o", str(bench.out)]),
        ("convert to pge", 3, ["convert", str(corpus), "--to", "pge", "-o", str(bench.out)]),
    ]:
        ours = bench.measure(bench.fntc(*arguments), status=1)  # the corpus has broken fonts
        size = bench.output_bytes()
        ratio = ikemen / ours.seconds
        row(name, duration(ours.seconds), duration(ikemen), f"{ratio:.1f}", f"{goal}: {verdict(ratio >= goal)}",
            f"{ours.megabytes:.0f} MB", f"{size / 1e6:.1f} MB" if size else "", bench.floor(*arguments))
