"""Write fntc's test fonts. The encoders share no code with fntc, so each checks the other."""

import argparse
from pathlib import Path

import art
import bmfont
import mugen_v1
import mugen_v2
import pge
import reference
import textplus
import truetype

HERE = Path(__file__).resolve().parent
TESTDATA = HERE.parent.parent / "testdata"


def build() -> dict[str, dict[str, bytes]]:
    """File contents by folder and name."""
    glyphs = art.load(TESTDATA / "ember" / "ember.txt")
    non_ascii = art.load(HERE / "unicode.txt")
    references = {"sheet.png": reference.sheet(glyphs), "glyphs.tsv": reference.glyph_table(glyphs)}
    return {
        "ember": mugen_v2.ember(glyphs) | references,
        "mugen": mugen_v1.variants(glyphs) | mugen_v2.variants(glyphs, non_ascii),
        "pge": pge.ember(glyphs) | pge.doubled(glyphs),
        "bmfont": bmfont.variants(glyphs),
        "textplus": textplus.gold(glyphs),
        "truetype": truetype.variants(glyphs | non_ascii | art.load(HERE / "extra.txt")),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="testfonts", description=__doc__)
    parser.add_argument("outdir", nargs="?", type=Path, default=TESTDATA, help="default: the repository's testdata")
    outdir: Path = parser.parse_args().outdir
    for folder, files in build().items():
        (outdir / folder).mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (outdir / folder / name).write_bytes(data)


if __name__ == "__main__":
    main()
