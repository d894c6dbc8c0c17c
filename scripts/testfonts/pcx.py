"""PCX encoder: run-length coded, 8 bits per plane."""

import struct
from collections.abc import Sequence

from bitmap import Bitmap, Palette, filled, runs


def _file(width: int, rows: Sequence[bytes], planes: int) -> bytes:
    pitch = width + width % 2
    header = struct.pack("<4B6H49xB2H", 10, 5, 1, 8, 0, 0, width - 1, len(rows) - 1, 72, 72, planes, pitch, 1)
    out = bytearray(header.ljust(128, b"\0"))
    for row in rows:
        for plane in range(planes):
            for value, length in runs(row[plane::planes].ljust(pitch, b"\0"), 63):
                out.extend([value] if length == 1 and value < 192 else [192 + length, value])
    return bytes(out)


def indexed(bitmap: Bitmap, palette: Palette | None) -> bytes:
    """Without a palette, this is the form that SFF v1 uses for sprites that share one."""
    data = _file(bitmap.width, bitmap.rows, 1)
    if palette is None:
        return data
    return data + b"\x0c" + b"".join(bytes(colour[:3]) for colour in filled(palette, 256))


def true_colour(bitmap: Bitmap, palette: Palette, channels: int) -> bytes:
    return _file(bitmap.width, bitmap.coloured(palette, channels), channels)
