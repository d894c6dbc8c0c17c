"""Writes one picture in every image format that fntc reads, each as a font of one glyph."""

import io
import itertools
import json
import random
import struct
import subprocess
import zlib
from pathlib import Path

from PIL import Image

SIZE = 11, 9
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
DEPTHS = {0: (1, 2, 4, 8, 16), 2: (8, 16), 3: (1, 2, 4, 8), 4: (8, 16), 6: (8, 16)}
BGRA = 0xFF0000, 0xFF00, 0xFF, 0xFF000000
PLACES = [(x, y) for y in range(SIZE[1]) for x in range(SIZE[0])]


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(kind, depth, interlaced, keyed, extra=b""):
    """The file and its pixels. With `keyed`, a tRNS chunk hides the colour of the pixel at 1,1."""
    top = min(2**depth - 1, 255)
    palette = [(at, 255 - at, 7, 255) for at in range(top + 1)]

    def samples(x, y):
        return [(x * 37 + y * 11 + channel * 50 + 1) & top for channel in range(CHANNELS[kind])]

    def colour(x, y):
        if keyed and samples(x, y) == samples(1, 1):
            return 0, 0, 0, 0
        v = [sample * 255 // top for sample in samples(x, y)]
        if kind == 3:
            return palette[samples(x, y)[0]]
        return tuple({0: v * 3 + [255], 2: v + [255], 4: v[:1] * 2 + v, 6: v}[kind])

    stretch, rows = 257 if depth == 16 else 1, b""
    for left, first, across, down in ADAM7 if interlaced else [(0, 0, 1, 1)]:
        for y in range(first, SIZE[1], down):
            bits = "".join(f"{v * stretch:0{depth}b}" for x in range(left, SIZE[0], across) for v in samples(x, y))
            rows += b"\0" + bytes(int(bits[at:at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))
    if kind == 3:
        extra += chunk(b"PLTE", bytes(v for entry in palette for v in entry[:3]))
    if keyed:
        key = b"".join(struct.pack(">H", v * stretch) for v in samples(1, 1))
        extra += chunk(b"tRNS", b"\xff" * samples(1, 1)[0] + b"\0" if kind == 3 else key)
    header = chunk(b"IHDR", struct.pack(">2I5B", *SIZE, depth, kind, 0, 0, interlaced))
    data = b"\x89PNG\r\n\x1a\n" + header + extra + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    return data, [colour(*place) for place in PLACES]


def pngs():
    return {
        f"png-{kind}-{depth}-{interlaced}-{keyed}": png(kind, depth, interlaced, keyed)
        for kind in DEPTHS
        for depth, interlaced, keyed in itertools.product(DEPTHS[kind], (0, 1), (0, 1) if kind < 4 else (0,))
    }


def others(size=SIZE):
    """(file, pixels) by name. JPEG is flat grey, which every decoder gives exactly."""
    source = Image.new("RGBA", size)
    source.putdata([(at * 37 % 256, at * 11 % 200, at % 7 * 30, 255 - at % 3 * 60) for at in range(size[0] * size[1])])
    rgb, flat = source.convert("RGB"), Image.new("RGB", size, (128, 128, 128))
    forms = {
        "gif": (rgb.quantize(16), "GIF", {"interlace": False}),
        "gif-keyed": (rgb.quantize(16), "GIF", {"transparency": 3, "interlace": True}),
        "bmp-1": (rgb.convert("1"), "BMP", {}),
        "bmp-8": (rgb.quantize(16), "BMP", {}),
        "bmp-24": (rgb, "BMP", {}),
        "jpeg": (flat, "JPEG", {}),
        "jpeg-grey": (flat.convert("L"), "JPEG", {}),
        "jpeg-progressive": (flat, "JPEG", {"progressive": True}),
        "tga-8": (rgb.quantize(16), "TGA", {}),
        "tga-24": (rgb, "TGA", {"orientation": 1}),
        "tga-32": (source, "TGA", {}),
        "tga-rle": (source, "TGA", {"compression": "tga_rle"}),
        "png": (source, "PNG", {}),
    }
    files = {}
    for name, (image, form, options) in forms.items():
        image.save(out := io.BytesIO(), form, **options)
        files[name] = out.getvalue(), list(Image.open(out).convert("RGBA").getdata())
    packets = b"".join(b"\xff" + bytes(pixel) for pixel in source.getdata())
    files["qoi"] = b"qoif" + struct.pack(">2I2B", *size, 4, 0) + packets + bytes(7) + b"\1", list(source.getdata())
    files["dds-rgba"] = dds(size, 0x41, 32, BGRA, source.tobytes("raw", "BGRA")), list(source.getdata())
    files["dds-rgb"] = dds(size, 0x40, 24, BGRA, rgb.tobytes("raw", "BGR")), list(rgb.convert("RGBA").getdata())
    for code, block in ("DXT1", 8), ("DXT3", 16), ("DXT5", 16):
        blocks = random.Random(code).randbytes(block * -(-size[0] // 4) * -(-size[1] // 4))
        data = dds(size, 4, 0, (0, 0, 0, 0), blocks, code.encode())
        files["dds-" + code.lower()] = data, list(Image.open(io.BytesIO(data)).getdata())
    return files


def dds(size, flags, bits, masks, data, code=b"", pitch=0):
    header = struct.pack("<4s5I52x", b"DDS ", 124, 0x100F if pitch else 0x1007, size[1], size[0], pitch)
    return header + struct.pack("<2I4s6I16x", 32, flags, code, bits, *masks, 0x1000) + data


def masked_dds():
    """(file, pixels) by name, of two pixels each."""
    white, none = (255, 255, 255), (0, 0, 0, 0)
    return {
        "dds-alpha": (dds((2, 1), 2, 8, (0, 0, 0, 255), b"\7\xff"), [(*white, 7), (*white, 255)]),
        "dds-grey": (dds((2, 1), 0x20000, 8, (255, 0, 0, 0), b"\7\xff"), [(*white, 7), (*white, 255)]),
        "dds-grey-alpha": (dds((2, 1), 0x20001, 16, (255, 0, 0, 0xFF00), b"\1\2\3\4"), [(1, 1, 1, 2), (3, 3, 3, 4)]),
        "dds-4444": (dds((2, 1), 0x41, 16, (0xF00, 0xF0, 15, 0xF000), b"\x21\x43\0\xff"),
                     [(51, 34, 17, 68), (255, 0, 0, 255)]),
        "dds-pitch": (dds((1, 2), 0x40, 24, BGRA, b"\1\2\3.\4\5\6.", pitch=4), [(3, 2, 1, 255), (6, 5, 4, 255)]),
        "dds-dx10": (dds((2, 1), 4, 0, none, struct.pack("<I16x8B", 28, *range(1, 9)), b"DX10"),
                     [(1, 2, 3, 4), (5, 6, 7, 8)]),
    }


def damaged():
    """Files whose structure is whole, but which do not say what all their pixels are."""
    sound = {name: data for name, (data, _) in others().items()}
    taller = sound["gif"].replace(struct.pack("<2H", *SIZE), struct.pack("<2H", SIZE[0], SIZE[1] + 1))
    bmp = struct.pack("<2s3I3I2H6I", b"BM", 66, 0, 62, 40, 1, 1, 1, 8, 0, 4, 0, 0, 2, 0) + bytes(8) + b"\2\0\0\0"
    tga = struct.pack("<3B2HB4H2B", 0, 1, 1, 0, 2, 24, 0, 0, 1, 1, 8, 0) + bytes(6) + b"\2"
    return {
        "bmp-palette": bmp,
        "dds-bc7": dds((4, 4), 4, 0, (0, 0, 0, 0), struct.pack("<I32x", 98), b"DX10"),
        "gif-short": taller,
        "png-trns": png(3, 8, 0, 1)[0].replace(b"tRNS\xff", b"tRNS\xfe"),
        "qoi-short": sound["qoi"][:-58] + sound["qoi"][-8:],
        "tga-palette": tga,
    }


def crc(pixels):
    return zlib.crc32(b"".join(bytes(pixel) if pixel[3] else bytes(4) for pixel in pixels))


def write_font(folder, name, data):
    """A PGE font, or a BMFont for TGA and DDS, which PGE engines do not read."""
    Path(folder, name + ".img").write_bytes(data)
    if name.startswith(("tga", "dds")):
        lines = f'info face="{name}"\ncommon lineHeight=9\npage id=0 file="{name}.img"\n'
        lines += "char id=65 width=999 height=999 xadvance=1\n"
        Path(folder, name + ".fnt").write_text(lines)
    else:
        Path(folder, name + ".ini").write_text(f"[font-map]\ntexture={name}.img\nwidth=1\nheight=1\n[entries]\n0-0=A\n")
        Path(folder, name + ".font.ini").write_text(f"[font]\nname={name}\ntables=1\n[tables]\ntable1={name}.ini\n")


def read(folder, images):
    """The CRC of the glyph that fntc reads from each image; those that it refuses are left out."""
    Path(folder).mkdir()
    for name, data in images.items():
        write_font(folder, name, data)
    run = subprocess.run(["fntc", "info", "--glyphs", "--format=json", folder], capture_output=True, check=False)
    assert run.returncode in (0, 1), run.stderr
    fonts = json.loads(run.stdout)["fonts"]
    return {font["name"]: font["glyph_table"][0]["crc32"] for font in fonts if "glyph_table" in font}
