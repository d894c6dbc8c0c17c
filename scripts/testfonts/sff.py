"""SFF v1 and v2 containers."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

import compress
import pcx
import png
from bitmap import Bitmap, Palette, filled

SIGNATURE = b"ElecbyteSpr\0"
HEADER_SIZE = 512


class Codec(Enum):
    RAW8 = (0, 8)
    RAW24 = (0, 24)
    RAW32 = (0, 32)
    RLE8 = (2, 8)
    RLE5 = (3, 5)
    LZ5 = (4, 5)
    PNG8 = (10, 8)
    PNG24 = (11, 24)
    PNG32 = (12, 32)

    def __init__(self, number: int, depth: int) -> None:
        self.number = number
        self.depth = depth


COMPRESSORS = {Codec.RLE8: compress.rle8, Codec.RLE5: compress.rle5, Codec.LZ5: compress.lz5}
PNG_CODECS = {Codec.PNG8, Codec.PNG24, Codec.PNG32}


@dataclass(frozen=True)
class Sprite:
    character: str
    bitmap: Bitmap
    axis: tuple[int, int]
    group: int = 0
    link: int | None = None  # v2 only: the earlier sprite that holds the pixels
    in_tdata: bool = False  # v2 only


def _encode(bitmap: Bitmap, codec: Codec, palette: Palette) -> bytes:
    channels = max(codec.depth // 8, 1)
    if codec in COMPRESSORS:
        data = COMPRESSORS[codec](bitmap.pixels)
    elif codec in PNG_CODECS:
        data = png.indexed(bitmap, palette) if channels == 1 else png.true_colour(bitmap, palette, channels)
    else:  # raw data alone has no size prefix
        return bitmap.pixels if channels == 1 else b"".join(bitmap.coloured(palette, channels))
    return struct.pack("<I", len(bitmap.pixels) * channels) + data


def _palettes(banks: list[Palette], colours: int) -> tuple[bytes, bytes]:
    """The palette table and its data. A bank equal to an earlier one becomes a link."""
    table = data = b""
    for item, bank in enumerate(banks):
        first = banks.index(bank)
        if first < item:
            table += struct.pack("<4H2I", 0, item, colours, first, 0, 0)
        else:
            table += struct.pack("<4H2I", 0, item, colours, 0, len(data), 4 * colours)
            data += b"".join(map(bytes, filled(bank, colours)))
    return table, data


def version2(sprites: Sequence[Sprite], codec: Codec, banks: list[Palette]) -> bytes:
    """True-colour codecs bake in bank 0 and store no palette. The version is the lowest that fits."""
    stored = banks if codec.depth <= 8 else []
    palette_table, ldata = _palettes(stored, 32 if codec.depth == 5 else 256)
    sprite_table = tdata = b""
    for sprite in sprites:
        data = _encode(sprite.bitmap, codec, banks[0]) if sprite.link is None else b""
        if sprite.in_tdata:
            offset, tdata = len(tdata), tdata + data
        else:
            offset, ldata = len(ldata), ldata + data
        size = (sprite.bitmap.width, sprite.bitmap.height)
        sprite_table += struct.pack("<4H2h", sprite.group, ord(sprite.character), *size, *sprite.axis)
        sprite_table += struct.pack("<H2B", sprite.link or 0, codec.number, codec.depth)
        sprite_table += struct.pack("<2I2H", offset, len(data), 0, sprite.in_tdata)

    translucent = any(0 < colour[3] < 255 for bank in stored for colour in bank)
    version = bytes([0, translucent or codec in PNG_CODECS, 0, 2])
    sprites_at = HEADER_SIZE + len(palette_table)
    ldata_at = sprites_at + len(sprite_table)
    header = struct.pack("<12s4s8x4s8x", SIGNATURE, version, version)
    header += struct.pack("<4I", sprites_at, len(sprites), HEADER_SIZE, len(stored))
    header += struct.pack("<4I", ldata_at, len(ldata), ldata_at + len(ldata), len(tdata))
    return header.ljust(HEADER_SIZE, b"\0") + palette_table + sprite_table + ldata + tdata


def version1(sprites: Sequence[Sprite], palette: Palette) -> bytes:
    """Only the first sprite carries the palette; the others set the flag that shares it."""
    groups = len({sprite.group for sprite in sprites})
    header = struct.pack("<12s4B4IB", SIGNATURE, 0, 1, 0, 1, groups, len(sprites), HEADER_SIZE, 32, 1)
    out = header.ljust(HEADER_SIZE, b"\0")
    for number, sprite in enumerate(sprites):
        shared = number > 0
        data = pcx.indexed(sprite.bitmap, None if shared else palette)
        out += struct.pack("<2I2h", len(out) + 32 + len(data), len(data), *sprite.axis)
        out += struct.pack("<3HB13x", sprite.group, ord(sprite.character), 0, shared) + data
    return out
