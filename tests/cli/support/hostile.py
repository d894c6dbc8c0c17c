"""Write a small ZIP that would cost much to take at its word: hostile.py KIND FOLDER OUT.zip

The files of FOLDER are added to it.
"""

import copy
import struct
import sys
import zipfile
from pathlib import Path

kind, folder, out = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])


def profile(maps):
    lines = "".join(f"table{i + 1}={name}\n" for i, name in enumerate(maps))
    return f"[font]\nname=f\ntables={len(maps)}\n[tables]\n{lines}"


with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
    for path in sorted(folder.iterdir()):
        archive.write(path, path.name)
    if kind == "climbing":
        archive.writestr("f.font.ini", profile([f"../{i}/" + "a/" * 2000 + "m.ini" for i in range(100)]))
    elif kind == "deep":
        archive.writestr("a/" * 70 + "x.def", "")
    elif kind == "long":
        archive.writestr("a" * 5000, "")
    elif kind == "wordy":
        for i in range(600):
            archive.writestr(f"{i:0900}" + "/a" * 60, "")
    elif kind == "crowd":
        archive.writestr("x00000.fnt", "", zipfile.ZIP_STORED)
        archive.filelist += [copy.copy(archive.filelist[-1]) for _ in range(65535)]
        for i, entry in enumerate(archive.filelist[-65536:]):
            entry.filename = f"x{i:05}.fnt"
    elif kind == "overlapping":
        archive.writestr("x.def", bytes(range(256)) * 40, zipfile.ZIP_STORED)
        archive.filelist += archive.filelist[-1:] * 9
    elif kind == "dense":
        for i in range(3):
            archive.writestr(f"bomb{i}.def", "", zipfile.ZIP_BZIP2)
            archive.filelist[-1].file_size = 200 << 20

# The directory is said to be 40 MB of entries with long comments, which are holes in the file.
if kind == "directory":
    COUNT, COMMENT = 640, 65535
    record = struct.pack("<4s24xHHH12x1s", b"PK\1\2", 1, 0, COMMENT, b"a")
    with out.open("wb") as file:
        file.write(b"PK\3\4")
        for i in range(COUNT):
            file.write(record)
            file.seek(COMMENT, 1)
        file.write(struct.pack("<4s4xHHIIH", b"PK\5\6", COUNT, COUNT, COUNT * (len(record) + COMMENT), 4, 0))
