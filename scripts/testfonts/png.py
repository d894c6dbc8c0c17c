"""PNG encoder: 8 bits per sample, no filtering."""

import struct
import zlib
from collections.abc import Sequence

from bitmap import Bitmap, Palette

GREY, RGB, INDEXED, RGBA = 0, 2, 3, 6


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def _file(width: int, rows: Sequence[bytes], colour_type: int, extra: bytes = b"") -> bytes:
    header = _chunk(b"IHDR", struct.pack(">2I5B", width, len(rows), 8, colour_type, 0, 0, 0))
    data = _chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows), 9))
    return b"\x89PNG\r\n\x1a\n" + header + extra + data + _chunk(b"IEND", b"")


def indexed(bitmap: Bitmap, palette: Palette, *, trns: bool = False) -> bytes:
    extra = _chunk(b"PLTE", b"".join(bytes(colour[:3]) for colour in palette))
    if trns:
        extra += _chunk(b"tRNS", bytes(colour[3] for colour in palette).rstrip(b"\xff"))
    return _file(bitmap.width, bitmap.rows, INDEXED, extra)


def true_colour(bitmap: Bitmap, palette: Palette, channels: int) -> bytes:
    return _file(bitmap.width, bitmap.coloured(palette, channels), RGBA if channels == 4 else RGB)


def grey(bitmap: Bitmap) -> bytes:
    """The indices are the levels."""
    return _file(bitmap.width, bitmap.rows, GREY)


def planes(channels: Sequence[Bitmap]) -> bytes:
    """RGBA from the levels of four bitmaps."""
    rows = [b"".join(map(bytes, zip(*parts))) for parts in zip(*(channel.rows for channel in channels))]
    return _file(channels[0].width, rows, RGBA)
