Textures are told by content. PNG of every colour type, depth, interlace and colour key, and the other formats
at several sizes, give exactly their pixels. Listed: the count, and those that do not.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ py <<'EOF'
  > from format_images import *
  > images = pngs() | {f"{name}-{w}": item for w in (1, 16, 32, 43, 128) for name, item in others((w, 5)).items()}
  > got = read("sound", {name: data for name, (data, _) in images.items()})
  > print(len(images), [name for name, (_, pixels) in images.items() if got.get(name) != crc(pixels)])
  > EOF
  147 []

An image that is cut short is an error, unless only a trailer is lost and every pixel is still right.
Listed: whether the whole file loads, and the cuts that give other pixels.

  $ py <<'EOF'
  > from format_images import *
  > for name, (data, pixels) in others().items():
  >     lengths = {*range(0, len(data), len(data) // 16), *range(len(data) - 32, len(data) + 1, 2)}
  >     got = read(name, {f"{name}-{length}": data[:length] for length in lengths})
  >     print(name, f"{name}-{len(data)}" in got, [cut for cut, value in got.items() if value != crc(pixels)])
  > EOF
  gif True []
  gif-keyed True []
  bmp-1 True []
  bmp-8 True []
  bmp-24 True []
  jpeg True []
  jpeg-grey True []
  jpeg-progressive True []
  tga-8 True []
  tga-24 True []
  tga-32 True []
  tga-rle True []
  png True []
  qoi True []
  dds-rgba True []
  dds-rgb True []
  dds-dxt1 True []
  dds-dxt3 True []
  dds-dxt5 True []
  $ refused convert qoi/qoi-0.font.ini --to bmfont
  qoi/qoi-0.img: error: no glyph can be drawn from this image: it is not a PNG, PCX, TGA, DDS, BMP, GIF, JPEG or QOI image [bad-image]
    help: export it again as PNG
  exit 1
  $ head -c 100 sound/gif-128.img > cut; mv cut sound/gif-128.img; refused convert sound/gif-128.font.ini --to bmfont
  sound/gif-128.img: error: no glyph can be drawn from this image: the image ends early [bad-image]
    help: export it again as PNG
  exit 1

That holds for rows of any length, also those as long as what the decoder reads ahead.

  $ py <<'EOF'
  > from format_images import *
  > files = {f"{name}-{width}": data for width in (32, 128) for name, (data, _) in others((width, 3)).items()
  >          if name in ("tga-8", "tga-24", "tga-32", "dds-rgba")}
  > cut = {name: data.removesuffix(bytes(8) + b"TRUEVISION-XFILE.\0")[:-5] for name, data in files.items()}
  > print(len(read("whole-rows", files)), read("cut-rows", cut))
  > EOF
  8 {}

Damage that a decoder would paper over is an error too.

  $ py <<'EOF'
  > from format_images import *
  > print(read("damaged", damaged()))
  > EOF
  {}
  $ fntc lint damaged 2>/dev/null | sed -n 's/: error: no glyph can be drawn from this image//p'
  damaged/bmp-palette.img: a pixel names a colour that its palette lacks [bad-image]
  damaged/dds-bc7.img: the DDS is neither uncompressed nor DXT1, DXT3 or DXT5 [bad-image]
  damaged/gif-short.img: the image ends early [bad-image]
  damaged/png-trns.img: the PNG is damaged (tRNS: CRC error) [bad-image]
  damaged/qoi-short.img: the image ends early [bad-image]
  damaged/tga-palette.img: a pixel names a colour that its palette lacks [bad-image]

The other layouts of DDS. Listed: those that do not give their pixels.

  $ py <<'EOF'
  > from format_images import *
  > images = masked_dds()
  > got = read("masked", {name: data for name, (data, _) in images.items()})
  > print(len(images), [name for name, (_, pixels) in images.items() if got.get(name) != crc(pixels)])
  > EOF
  6 []

PGE engines apply gAMA against a display gamma of 2.2, so the usual value changes nothing and 1.0 brightens.

  $ py <<'EOF'
  > from format_images import *
  > for kind in 0, 2, 3, 6:
  >     files = {str(gamma): png(kind, 8, 0, 0, chunk(b"gAMA", struct.pack(">I", gamma)))[0] for gamma in (45455, 100000)}
  >     got, pixels = read(f"gamma{kind}", files), png(kind, 8, 0, 0)[1]
  >     bright = [(*(round(255 * (v / 255) ** (1 / 2.2)) for v in pixel[:3]), pixel[3]) for pixel in pixels]
  >     print(kind, got["45455"] == crc(pixels), got["100000"] == crc(bright))
  > EOF
  0 True True
  2 True True
  3 True True
  6 True True
