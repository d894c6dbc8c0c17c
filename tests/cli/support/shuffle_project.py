"""Edits, renames and moves a project at random, and holds each build against one from nothing.

Usage: shuffle_project.py SEED STEPS FONTS, where FONTS has ember.def, ember.sff and v1.fnt.
"""
import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

chance = random.Random(int(sys.argv[1]))
fonts = Path(sys.argv[3]).resolve()
top = Path(f"shuffled-{sys.argv[1]}").resolve()
SOURCES = ["art", "more", "lang", "spare"]
jobs = {
    "a": {"input": "art", "to": "pge", "output": "out", "chars-from": "lang"},
    "b": {"input": "more", "to": "atlas", "output": "../game", "chars": "48-90"},
}


def pick(*patterns):
    found = sorted(path for pattern in patterns for path in Path().glob(pattern))
    return chance.choice(found) if found else None


def move(path, to):
    if path and not to.exists():
        to.parent.mkdir(parents=True, exist_ok=True)
        path.rename(to)


def edit_font():
    path = pick("art/**/*.def", "more/**/*.def")
    if path:
        lines = [line for line in path.read_text().splitlines() if not line.startswith("Spacing")]
        path.write_text("\n".join(lines + [f"Spacing = {chance.randrange(3)},0\n"]))


def rename_font():
    path = pick("art/**/*.def", "more/**/*.def", "art/**/*.fnt", "more/**/*.fnt")
    move(path, path.with_stem(chance.choice(["ember", "v1", "big"])))


def move_font():
    move(pick("*/*.fnt", "art/sub/*.fnt") if Path("art").exists() else None,
         Path(chance.choice(["art", "art/sub", "more", "spare"]), "v1.fnt"))


def edit_text():
    letter = chance.randrange(65, 91)
    pick("lang/*", "spare/*.txt", "spare/*.json").write_text(f'{{"key": "1\\u00{letter:x}"}}\n')


def rename_text():
    path = pick("lang/*")
    move(path, path.with_suffix(chance.choice([".txt", ".json"])))


def move_text():
    path = pick("lang/fr.*", "spare/fr.*")
    move(path, Path(chance.choice(["lang", "spare"]), path.name))


def delete_output():
    path = pick("out*/**/*.*", "../game/[a-z]*.*")
    if path:
        path.unlink()


def move_outputs():
    old, new = Path(jobs["a"]["output"]).resolve(), Path(f"out{chance.randrange(3)}")
    if old.is_dir() and not new.exists():
        old.rename(new)
        jobs["a"]["output"] = str(new)


def respell_output():
    job = jobs[chance.choice("ab")]
    real = Path(job["output"]).resolve()
    job["output"] = chance.choice([str(real), os.path.relpath(real), f"../p/{os.path.relpath(real)}"])


def change_option():
    job = jobs[chance.choice("ab")]
    key, value = chance.choice([("spacing", 1), ("gap", 2), ("max-size", 64)])
    if job.pop(key, None) is None:
        job[key] = value


def rename_job():
    names.reverse()


CHANGES = [edit_font, rename_font, move_font, edit_text, rename_text, rename_text, move_text,
           delete_output, move_outputs, respell_output, change_option, change_option, rename_job]
names = ["one", "two"]


def build(folder):
    """The status, and for each font its findings and the bytes of its files; then the leftovers."""
    text = "".join(f"[{name}]\n" + "".join(f"{key} = {value}\n" for key, value in job.items())
                   for name, job in zip(names, jobs.values()))
    (folder / "p/fntc.ini").write_text(text.replace(str(top), str(folder)))
    run = subprocess.run(["fntc", "build", "--format", "json"], cwd=folder / "p", capture_output=True)
    report = json.loads(run.stdout)
    made = [(font["path"], [finding["message"] for finding in font["diagnostics"]],
             {os.path.relpath((folder / "p" / path).resolve(), folder): (folder / "p" / path).read_bytes()
              for path in font["files"]}) for font in report["fonts"]]
    return (run.returncode, made), report["leftovers"], run.stderr.decode()


def build_afresh():
    fresh = top.with_name("fresh")
    shutil.rmtree(fresh, ignore_errors=True)
    for name in SOURCES:
        shutil.copytree(name, fresh / "p" / name)
    return build(fresh)[0]


for name in SOURCES:
    (top / "p" / name).mkdir(parents=True)
os.chdir(top / "p")
for name in ["art/ember.def", "art/ember.sff", "art/v1.fnt", "more/ember.def", "more/ember.sff"]:
    shutil.copyfile(fonts / Path(name).name, name)
Path("lang/en.txt").write_text("Go 0\n")
Path("lang/fr.txt").write_text('{"key": "\\u005a"}\n')

history, built = [], 0
for _ in range(int(sys.argv[2])):
    result, leftovers, said = build(top)
    assert result == build_afresh(), (history, said)
    live = {(top / path).resolve() for _, _, files in result[1] for path in files}
    for path in (Path(path).resolve() for path in leftovers):
        assert path not in live and path.relative_to(top).parts[1] not in SOURCES, (history, path)
    assert all(path.with_name(path.name.replace("multi", "")) not in live or path in live
               for path in top.glob("game/*.multiatlas.json")), history
    built += result[0] == 0
    for change in chance.choices(CHANGES, k=chance.randint(1, 3)):
        history.append(change.__name__)
        change()
print(f"{built} builds agree")
