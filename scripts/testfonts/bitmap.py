"""Indexed bitmaps and palettes. Index 0 is always the transparent background."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

Colour = tuple[int, int, int, int]
Palette = list[Colour]

CLEAR: Colour = (0, 0, 0, 0)


@dataclass(frozen=True)
class Bitmap:
    rows: Sequence[bytes]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def pixels(self) -> bytes:
        return b"".join(self.rows)

    def ink_box(self) -> tuple[int, int, int, int]:
        """The x, y, width and height of the non-zero pixels."""
        ys = [y for y, row in enumerate(self.rows) if any(row)]
        xs = [x for x, column in enumerate(zip(*self.rows)) if any(column)]
        return xs[0], ys[0], xs[-1] - xs[0] + 1, ys[-1] - ys[0] + 1

    def crop(self, x: int, y: int, width: int, height: int) -> Bitmap:
        return Bitmap([row[x:x + width] for row in self.rows[y:y + height]])

    def padded(self, width: int, height: int) -> Bitmap:
        """A larger bitmap with this one at its top left."""
        rows = [*self.rows, *[b""] * (height - self.height)]
        return Bitmap([row.ljust(width, b"\0") for row in rows])

    def widened(self, factor: int) -> Bitmap:
        return Bitmap([bytes(index for index in row for _ in range(factor)) for row in self.rows])

    def coloured(self, palette: Palette, channels: int) -> list[bytes]:
        """The rows as RGB (3 channels) or RGBA (4)."""
        return [b"".join(bytes(palette[index][:channels]) for index in row) for row in self.rows]


def side_by_side(bitmaps: Sequence[Bitmap]) -> Bitmap:
    return Bitmap([b"".join(parts) for parts in zip(*(bitmap.rows for bitmap in bitmaps))])


def grid(bitmaps: Sequence[Bitmap], columns: int, rows: int, cell: tuple[int, int]) -> Bitmap:
    """Equal cells in reading order; spare cells stay empty."""
    spare = [Bitmap([b""])] * (columns * rows - len(bitmaps))
    cells = [bitmap.padded(*cell) for bitmap in [*bitmaps, *spare]]
    bands = [side_by_side(cells[at:at + columns]) for at in range(0, len(cells), columns)]
    return Bitmap([row for band in bands for row in band.rows])


def filled(palette: Palette, count: int) -> Palette:
    """The palette extended to `count` entries with opaque black."""
    return palette + [(0, 0, 0, 255)] * (count - len(palette))


def runs(data: bytes, longest: int) -> Iterator[tuple[int, int]]:
    """(value, length) for each run of equal bytes, split so that none exceeds `longest`."""
    for value, group in groupby(data):
        length = len(list(group))
        for done in range(0, length, longest):
            yield value, min(longest, length - done)
