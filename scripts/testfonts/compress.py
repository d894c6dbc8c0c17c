"""The RLE8, RLE5 and LZ5 compressors of SFF v2."""

from bitmap import runs

LZ5_WINDOW = 1024
LZ5_SHORT_WINDOW = 256
LZ5_LONGEST_COPY = 258
LZ5_LONGEST_RUN = 263
# The format allows 64, but glyphs are so small that long copies would then not occur.
LZ5_LONGEST_SHORT_COPY = 8


def rle8(pixels: bytes) -> bytes:
    out = bytearray()
    for value, length in runs(pixels, 63):
        out.extend([value] if length == 1 and not 64 <= value < 128 else [64 + length, value])
    return bytes(out)


def rle5(pixels: bytes) -> bytes:
    out = bytearray()
    flags_at: int | None = None  # the open packet's count of short runs
    for value, length in runs(pixels, 256):
        if flags_at is not None and length <= 8 and out[flags_at] % 128 < 127:
            out[flags_at] += 1
            out.append((length - 1) << 5 | value)
        else:
            flags_at = len(out) + 1
            out.extend([length - 1, 128, value] if value else [length - 1, 0])
    return bytes(out)


def _match_length(pixels: bytes, at: int, distance: int, longest: int) -> int:
    length = 0
    while length < min(longest, len(pixels) - at) and pixels[at + length] == pixels[at + length - distance]:
        length += 1
    return length


def _best_copy(pixels: bytes, at: int) -> tuple[int, int]:
    """Length and distance of the longest usable match, nearest first; length 0 if there is none."""
    best = (0, 0)
    for distance in range(1, min(at, LZ5_WINDOW) + 1):
        length = _match_length(pixels, at, distance, LZ5_LONGEST_COPY)
        if length > best[0] and length >= (2 if distance <= LZ5_SHORT_WINDOW else 3):
            best = (length, distance)
    return best


def lz5(pixels: bytes) -> bytes:
    out = bytearray()
    shorts: list[int] = []  # offsets of the short copies whose top two bits are still free
    at = packets = control_at = 0
    while at < len(pixels):
        if packets % 8 == 0:
            control_at = len(out)
            out.append(0)
        run = 1 + _match_length(pixels, at + 1, 1, LZ5_LONGEST_RUN - 1)
        copy, distance = _best_copy(pixels, at)
        if run >= copy:
            out.extend([run << 5 | pixels[at]] if run < 8 else [pixels[at], run - 8])
        else:
            out[control_at] |= 1 << packets % 8
            _lz5_copy(out, shorts, copy, distance)
        at += max(run, copy)
        packets += 1
    return bytes(out)


def _lz5_copy(out: bytearray, shorts: list[int], length: int, distance: int) -> None:
    if length > LZ5_LONGEST_SHORT_COPY or distance > LZ5_SHORT_WINDOW:
        high, low = divmod(distance - 1, 256)
        out.extend([high << 6, low, length - 3])
        return
    shorts.append(len(out))
    out.append(length - 1)
    if len(shorts) < 4:
        out.append(distance - 1)
        return
    # Every fourth distance travels in the free bits of this copy and the three before it.
    for offset, shift in zip(shorts, (6, 4, 2, 0)):
        out[offset] |= ((distance - 1) >> shift & 3) << 6
    shorts.clear()
