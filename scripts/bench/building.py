"""`fntc build` on 500 small fonts and one CJK font: in full, with nothing to do, and after one change."""

from __future__ import annotations

import itertools
import shutil
from pathlib import Path

from generated import make_pack
from measure import Bench, duration, header, row, verdict

CJK_FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")
PROJECT = """[pack]
input = pack
to = pge
output = {output}/pack
[cjk]
input = cjk.ttc
size = 24
chars = 0x4E00-0x9FA5
to = bmfont
output = {output}/cjk
"""
GOAL = 10


def run(bench: Bench) -> None:
    project = bench.work / "project"
    shutil.copytree(make_pack(bench, 500), project / "pack")
    shutil.copy(CJK_FONT, project / "cjk.ttc")
    (project / "full.ini").write_text(PROJECT.format(output=bench.out))
    (project / "fntc.ini").write_text(PROJECT.format(output="built"))
    full = bench.measure(bench.fntc("build", project / "full.ini"))
    bench.prepare("build", project)
    idle = bench.measure(bench.fntc("build", project))

    font = project / "pack" / "0" / "0" / "ember.def"
    text, spacings = font.read_text(), itertools.cycle("12")
    changed = bench.measure(bench.fntc("build", project),
                            before=lambda: font.write_text(text.replace("Spacing = -1", f"Spacing = {next(spacings)}")))
    header("500 fonts and WenQuanYi", "Time", "Memory", "Times as fast", "Goal")
    row("full build", duration(full.seconds), f"{full.megabytes:.0f} MB", "", "")
    for name, measure in [("nothing to do", idle), ("one small font changed", changed)]:
        ratio = full.seconds / measure.seconds
        row(name, duration(measure.seconds), f"{measure.megabytes:.0f} MB", f"{ratio:.1f}",
            f"{GOAL}: {verdict(ratio >= GOAL)}")
