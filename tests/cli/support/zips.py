"""Pack a folder as a ZIP, soundly or with one flaw: zips.py FLAW FOLDER OUT.zip"""

import struct
import sys
import zipfile
from pathlib import Path

flaw, folder, out = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
files = {str(path.relative_to(folder)): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}
respell = {
    "backslashes": lambda name: name.replace("/", "\\"),
    "climbing": lambda name: "../" + name,
    "absolute": lambda name: "/" + name,
}.get(flaw, str)
with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
    for name, content in files.items():
        archive.writestr(respell(name), content)

# The other flaws are in the directory record of the last entry.
data = bytearray(out.read_bytes())
record = data.rindex(b"PK\1\2")
FLAGS, METHOD, CRC, SIZE = 8, 10, 16, 24
for name, layout, offset, change in [
    ("understated", "<I", SIZE, -1),
    ("overstated", "<I", SIZE, 1),
    ("gigantic", "<I", SIZE, 1 << 31),
    ("checksum", "<H", CRC, 1),
    ("encrypted", "<H", FLAGS, 1),
    ("method", "<H", METHOD, 1),
]:
    if flaw == name:
        (value,) = struct.unpack_from(layout, data, record + offset)
        struct.pack_into(layout, data, record + offset, value + change)
out.write_bytes(data[:record] if flaw == "truncated" else data)
