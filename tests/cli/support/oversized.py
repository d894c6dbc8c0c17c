"""Write small inputs that pass one limit each, or come near: oversized.py CASE..."""

import os
import struct
import sys
import zipfile
import zlib
from pathlib import Path


def png(name, width, height, *, whole=True):
    """A white image of one bit a pixel; without `whole`, only the header is true."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = (b"\0" + b"\xff" * ((width + 7) // 8)) * (height if whole else 1)
    Path(name).write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">2I5B", width, height, 1, 3, 0, 0, 0))
                           + chunk(b"PLTE", b"\0\0\0\xff\xff\xff") + chunk(b"IDAT", zlib.compress(rows, 1))
                           + chunk(b"IEND", b""))
    return name


def sparse(name, size, head=b""):
    Path(name).write_bytes(head)
    os.truncate(name, size)
    return name


def char(code, width=1, height=1, advance=1, page=0):
    return f"char id={code} width={width} height={height} xadvance={advance} page={page}\n"


def bmfont(name, pages, records):
    head = f'info face="x" size=1\ncommon lineHeight=1 base=1 pages={len(pages)}\n'
    Path(f"{name}.fnt").write_text(head + "".join(f'page id={i} file="{page}"\n' for i, page in enumerate(pages))
                                   + "".join(records))


def pge(name, texture, codes, *, scale=1, tables=1, listed=1):
    """Every character shares the one cell, and every table is the same map."""
    Path(f"{name}.font.ini").write_text(f'[font]\nname = "x"\ntables = {tables}\n[tables]\n'
                                        + "".join(f'table{i + 1} = "{name}-map.ini"\n' for i in range(listed)))
    Path(f"{name}-map.ini").write_text(
        f'[font-map]\ntexture = "{texture}"\nwidth = 1\nheight = 1\ntexture-scale = {scale}\n[entries]\n'
        + "".join(f'0-0-{code} = "{chr(code)}"\n' for code in codes))


def sff(name, width, height, sprites, palettes, *, declared=None):
    """All sprites link to the first, which is RLE8; every palette differs."""
    data = struct.pack("<I", width * height) + b"\x7f\1" * (width * height // 63) + b"\1" * (width * height % 63)
    colours = b"".join(struct.pack("<2I", 0, 0xFF000000 + i) for i in range(palettes))
    tables = b"".join(struct.pack("<4H2I", 0, i, 2, 0, len(data) + 8 * i, 8) for i in range(palettes))
    tables += b"".join(struct.pack("<4H2hH2B2I2H", 0, 33 + i, width, height, 0, 0, 0, 2, 8, 0,
                                   0 if i else len(data), 0, 0)
                       for i in range(sprites))
    counts = declared or (sprites, palettes)
    end = 512 + len(tables) + len(data + colours)
    header = b"ElecbyteSpr\0" + b"\0\0\0\2\0\0\0\0\0\0\0\0" * 2 + struct.pack(
        "<8I", 512 + 16 * palettes, counts[0], 512, counts[1], 512 + len(tables), len(data + colours), end, 0)
    Path(f"{name}.sff").write_bytes(header.ljust(512, b"\0") + tables + data + colours)
    Path(f"{name}.def").write_text(
        f"[FNT v2]\nfntversion = 2,00\n[Def]\nType = bitmap\nSize = 1,{height}\nFile = {name}.sff\n")


def strip(name, width):
    entries = "".join(f"{chr(65 + i)} {i * (width // 26)} {width // 26}\n" for i in range(26))
    Path(f"{name}.def").write_text(
        f"[Def]\nType = Variable\nSize = 9,9\nSprites = {png(name + '.png', width, 9)}\n[Map]\n{entries}")


def many_entries(name, count):
    """A ZIP64 directory whose records all point at one empty entry."""
    local = b"PK\3\4" + struct.pack("<5H3I2H", 20, 0, 0, 0, 33, 0, 0, 0, 1, 0) + b"a"
    record = b"PK\1\2" + struct.pack("<6H3I5H2I", 20, 20, 0, 0, 0, 33, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0)
    directory = b"".join(record + b"%06d" % i for i in range(count))
    end = b"PK\6\6" + struct.pack("<Q2H2I4Q", 44, 45, 45, 0, 0, count, count, len(directory), len(local))
    end += b"PK\6\7" + struct.pack("<IQI", 0, len(local) + len(directory), 1)
    Path(f"{name}.zip").write_bytes(local + directory + end + b"PK\5\6" + bytes(4) + b"\xff" * 12 + bytes(2))


def deep_zip(name):
    with zipfile.ZipFile(f"{name}.zip", "w") as archive:
        archive.writestr("d/" * 65 + "a.def", "")


def han(count):
    return range(0x20000, 0x20000 + count)


def dot():
    return png("dot.png", 1, 1)


TEXT_HEAD = b'info face="x" size=1\ncommon lineHeight=1 pages=0\nchars count=0\n'
JSON_HEAD = ('{"info": {"face": "x"}, "common": {"lineHeight": 1}, "pages": [], '
             '"chars": [{"id": 65, "xadvance": 1}], "x": ')
CASES = {
    "file-bytes": lambda n: bmfont(n, [sparse("sparse.png", (256 << 20) + 1)], [char(65)]),
    "font-bytes": lambda n: bmfont(n, [sparse(f"sparse{i}.png", 200 << 20, Path(dot()).read_bytes()) for i in range(3)],
                                   [char(65 + i, page=i) for i in range(3)]),
    "text-bytes": lambda n: Path(f"{n}.fnt").write_bytes(TEXT_HEAD + b" " * (32 << 20)),
    "text-lines": lambda n: Path(f"{n}.fnt").write_bytes(TEXT_HEAD + b"\n" * (2 << 20) + b"\n"),
    "image-side": lambda n: bmfont(n, [png("long.png", 65536, 1)], [char(65)]),
    "image-pixels": lambda n: bmfont(n, [png("large.png", 8193, 8192, whole=False)], [char(65)]),
    "page-pixels": lambda n: bmfont(n, [png(f"page{i}.png", 8192, 8192, whole=False) for i in range(5)],
                                    [char(65 + i, page=i) for i in range(5)]),
    "shared-rects": lambda n: bmfont(n, [png("square.png", 1024, 1024)], [char(c, 1024, 1024) for c in han(257)]),
    "shared-cells": lambda n: pge(n, png("square.png", 1024, 1024), han(257)),
    "texture-scale": lambda n: pge(n, dot(), [65], scale=60000),
    "links": lambda n: sff(n, 1024, 1024, 257, 1),
    "banks": lambda n: sff(n, 1024, 1024, 64, 33),
    "sprites": lambda n: sff(n, 1, 1, 1, 1, declared=(2000000000, 1)),
    "palettes": lambda n: sff(n, 1, 1, 1, 1, declared=(1, 2000000000)),
    "glyphs": lambda n: bmfont(n, [dot()], [f"char id={c}\n" for c in han((1 << 18) + 3)]),
    "kerning": lambda n: bmfont(n, [dot()], [char(65), "kerning \n" * ((1 << 20) + 1)]),
    "pages": lambda n: bmfont(n, [dot()] * 4097, [char(65)]),
    "tables": lambda n: pge(n, dot(), [65], tables=4097, listed=4097),
    "repeated-tables": lambda n: pge(n, dot(), han(1000), tables=4000, listed=4000),
    "metric": lambda n: bmfont(n, [dot()], [char(65, advance=(1 << 20) + 1)]),
    "xml-depth": lambda n: Path(f"{n}.xml").write_text(
        '<font><info face="x"/><common lineHeight="1"/><chars><char id="65" xadvance="1"/></chars>'
        + "<a>" * 64 + "</a>" * 64 + "</font>"),
    "json-depth": lambda n: Path(f"{n}.json").write_text(JSON_HEAD + "[" * 64 + "]" * 64 + "}"),
    "json-values": lambda n: Path(f"{n}.json").write_text(JSON_HEAD + "[" + "0," * (1 << 22) + "0]}"),
    "zip-entries": lambda n: many_entries(n, (1 << 18) + 1),
    "zip-depth": deep_zip,
    "folder-depth": lambda n: os.makedirs(f"{n}.d/" + "d/" * 65),
    "declared-tables": lambda n: pge(n, dot(), [65], tables=2000000000),
    "wide-strip": lambda n: strip(n, 11102),
    "large-glyph": lambda n: sff(n, 1420, 710, 1, 1),
    "many-glyphs": lambda n: bmfont(n, [dot()], [char(c) for c in han(65000)]),
}

if __name__ == "__main__":
    for case in sys.argv[1:]:
        CASES[case](case)
