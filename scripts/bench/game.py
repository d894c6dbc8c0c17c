"""A whole game of 20,000 files, beside the time that find takes to list it."""

from __future__ import annotations

import shutil
from pathlib import Path

from measure import ROOT, Bench, duration, header, row, verdict

FILES, FIGHTERS, STAGES, FONTS, GOAL = 20_000, 300, 300, 20, 5
STATE = "[State 200, 1]\ntype = ChangeState\ntrigger1 = AnimTime = 0\nvalue = 0\nctrl = 1\n\n"
PICTURE = "[TitleBG {0}]\ntype = normal\nspriteno = {0},0\nstart = 0,0\nmask = 1\n\n"


def write(path: Path, text: str = "") -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def write_fighter(folder: Path) -> None:
    name = folder.name
    write(folder / f"{name}.def",
          f'[Info]\nname = "{name}"\ndisplayname = "Fighter {name}"\n[Files]\ncmd = {name}.cmd\ncns = {name}.cns\n'
          f"sprite = {name}.sff\nanim = {name}.air\n[Arcade]\nintro.storyboard = intro.def\n")
    quotes = "".join(f'victory{n} = "You fought well, but not well enough: try {n}."\n' for n in range(10))
    write(folder / f"{name}.cns", f"[Data]\nlife = 1000\n[Quotes]\n{quotes}\n{STATE * 400}")
    write(folder / "intro.def", "[SceneDef]\nspr = intro.sff\n[Scene 0]\nlayer0.anim = 0\nend.time = 100\n")
    write(folder / "readme.txt", "How to play this fighter.\n" * 100)
    for extension in ("cmd", "air", "sff", "snd"):
        write(folder / f"{name}.{extension}")


def write_screens(game: Path) -> None:
    listed = "".join(f"font{n} = f{n}.def\n" for n in range(10))
    write(game / "data" / "mugen.cfg", "[Options]\nmotif = data/system.def\n")
    write(game / "data" / "system.def",
          f"[Files]\nselect = select.def\nfight = fight.def\n{listed}"
          '[Title Info]\nmenu.item.font = 1,0,0\nmenu.item.active.font = 1,1,0\nmenu.itemname.arcade = "ARCADE"\n'
          "[Select Info]\np1.name.font = 2,0,1\np2.name.font = 2,1,-1\n"
          "[Victory Screen]\nenabled = 1\np1.name.font = 3,0,1\nwinquote.font = 4,0,1\n"
          + "".join(PICTURE.format(n) for n in range(500)))
    write(game / "data" / "fight.def", f"[Files]\n{listed}[Name]\np1.name.font = 5,0,1\np2.name.font = 5,0,-1\n")
    write(game / "data" / "select.def", "[Characters]\n" + "".join(f"c{n}, random\n" for n in range(FIGHTERS)))


def write_game(game: Path) -> None:
    """Shaped as released games are: most files are the fighters' palettes and pictures."""
    write_screens(game)
    definition = (ROOT / "testdata" / "ember" / "ember.def").read_text(encoding="utf-8")
    for n in range(FONTS):
        write(game / "font" / f"f{n}.def", definition.replace("ember.sff", f"f{n}.sff"))
        shutil.copy(ROOT / "testdata" / "ember" / "ember.sff", game / "font" / f"f{n}.sff")
    for n in range(FIGHTERS):
        write_fighter(game / "chars" / f"c{n}")
    for n in range(STAGES):
        write(game / "stages" / f"s{n}.def", f'[Info]\nname = "Stage {n}"\n' + PICTURE.format(n) * 40)
        write(game / "stages" / f"s{n}.sff")
    for n in range(FILES - sum(path.is_file() for path in game.rglob("*"))):
        folder, extension = [("palettes", "act"), ("extra", "pcx")][n // FIGHTERS % 2]
        write(game / "chars" / f"c{n % FIGHTERS}" / folder / f"{n}.{extension}")


def run(bench: Bench) -> None:
    game = bench.work / "game"
    write_game(game)
    listing = bench.measure([shutil.which("find") or "find", game])
    ours = bench.measure(bench.fntc("lint", game))
    ratio = ours.seconds / listing.seconds
    header("Whole game", "fntc lint", "find", "Times as long", "Goal", "Memory")
    row(f"{FILES:,} files, {FIGHTERS} fighters, {FONTS} fonts", duration(ours.seconds), duration(listing.seconds),
        f"{ratio:.1f}", f"under {GOAL}: {verdict(ratio < GOAL)}", f"{ours.megabytes:.0f} MB")
