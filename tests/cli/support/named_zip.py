"""Write a ZIP whose names are not marked as UTF-8, as Windows does: named_zip.py OUT.zip CODEC NAME=FILE..."""

import sys
import zipfile
from pathlib import Path

out, codec, *entries = sys.argv[1:]


class Unmarked(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        return self.filename.encode(codec), self.flag_bits


with zipfile.ZipFile(out, "w") as archive:
    for entry in entries:
        name, _, file = entry.partition("=")
        archive.writestr(Unmarked(name), Path(file).read_bytes())
