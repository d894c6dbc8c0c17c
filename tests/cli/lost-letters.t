A font whose image has lost letters is not called verified.

  $ . "$ROOT"/tests/cli/support/common.sh; . "$ROOT"/tests/cli/format-support.sh
  $ ember; shrink() { py "$1" <<< 'image = Image.open(sys.argv[1]); image.crop((0, 0, image.width // 2, image.height)).save(sys.argv[1])'; }

An image that is too small refuses the font, in each format that gives places in pixels.

  $ for target in bmfont atlas mugen-def1; do
  >     fntc convert ember.def --to $target -o $target -q 2> /dev/null; shrink $target/*.p[nc][gx]
  >     refused convert $target --to bmfont | grep -v help:
  > done
  bmfont/ember_0.png: error: the image is too small for the font, which loses letters [shrunk-image]
  exit 1
  atlas/ember.atlas.png: error: the image is too small for the font, which loses letters [shrunk-image]
  exit 1
  mugen-def1/ember.def: error: the image is too small for the font, which loses letters [shrunk-image]
  exit 1
  $ fntc convert bmfont --to bmfont -o rest --allow-loss 2>&1 | grep ' -> '
  bmfont/ember.fnt -> rest/ember.fnt: 94 glyphs, verified but for the losses above

So it does if the descriptor states no size.

  $ sed -i 's/scale[WH]=[0-9]* //g' bmfont/ember.fnt; refused convert bmfont --to pge | tail -n 3
  bmfont/ember.fnt: error: the image is too small for the font, which loses letters [shrunk-image]
    help: restore the image in its full size; --allow-loss takes what is left
  exit 1

Decoders make up what a JPEG lacks. Whole ones pass, and those with a piece cut out do not.

  $ py <<'EOF'
  > import io, random
  > noise = Image.frombytes("RGB", (64, 64), random.Random(1).randbytes(64 * 64 * 3))
  > kinds = {"plain": {}, "progressive": {"progressive": True}, "fine": {"subsampling": 0}, "restarts": {"restart_marker_blocks": 1}}
  > for kind, options in kinds.items():
  >     noise.save(file := io.BytesIO(), "JPEG", **options)
  >     data = file.getvalue()
  >     half = len(data) * 3 // 4
  >     for name, kept in ("whole", data), ("stopped", data[:half] + data[-2:]), ("holed", data[:half - 500] + data[half:]):
  >         open(f"{name}-{kind}.jpg", "wb").write(kept)
  > EOF
  $ on_page() { dots_font "$(dot 65 0 1)" | sed "s/dots.png/$1/" > one.fnt; fntc lint one.fnt 2>&1 | grep -E 'image\]'; }
  $ for page in *.jpg; do on_page $page | grep -c bad-image | sed "s/^/${page%-*} /"; done | uniq -c
        4 holed 1
        4 stopped 1
        4 whole 0

An index past the palette has no colour, and a PNG without its end is refused by strict decoders.

  $ py <<'EOF'
  > import struct, zlib
  > def chunk(body): return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
  > def png(pixels): return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (
  >     b"IHDR" + struct.pack(">IIBBBBB", 3, 1, 8, 3, 0, 0, 0), b"PLTE\0\0\0\xff\0\0", b"tRNS\0", b"IDAT" + zlib.compress(pixels), b"IEND")))
  > open("sound.png", "wb").write(png(b"\0\1\1\0"))
  > open("past.png", "wb").write(png(b"\0\1\2\0"))
  > open("unended.png", "wb").write(png(b"\0\1\1\0")[:-12])
  > open("past.gif", "wb").write(b"GIF89a\1\0\1\0\x80\0\0\0\0\0\xff\0\0,\0\0\0\0\1\0\1\0\0\2\2\x5c\1\0;")
  > EOF
  $ for page in sound.png past.png past.gif unended.png; do on_page $page; done
  past.png: error: no glyph can be drawn from this image: a pixel names a colour that its palette lacks [bad-image]
  past.gif: error: no glyph can be drawn from this image: a pixel names a colour that its palette lacks [bad-image]
  unended.png: warning: this PNG lacks its end, so strict decoders refuse it [unended-image]

A ZIP that is packed by a method that fntc lacks says what to do.

  $ py <<< 'import zipfile
  > with zipfile.ZipFile("pack.zip", "w", zipfile.ZIP_LZMA) as archive: archive.write("ember.def")'
  $ fntc lint pack.zip 2>&1 | grep -E 'error:|help:'
  pack.zip/ember.def: error: cannot read this file: the ZIP archive packs it by a method that fntc lacks [damaged-file]
    help: unpack the archive with the program that made it, and name the folder

FontBuilder's XML is read with its kerning. Its page has the same name.

  $ cat > dots.xml <<'EOF'
  > <?xml version="1.0" encoding="utf-8"?>
  > <Font size="8" family="Dots" height="11" style="Bold">
  >  <Char width="4" offset="0 9" rect="0 0 0 0" code=" "/>
  >  <Char width="6" offset="1 2" rect="0 0 2 1" code="&amp;"><Kerning advance="-1" id="é"/></Char>
  >  <Char width="7" offset="0 3" rect="2 0 1 1" code="&#233;"/>
  > </Font>
  > EOF
  $ fntc convert dots.xml --to bmfont -o built -q; cut -d' ' -f1-2,5-9 built/dots.fnt | grep '^char '; grep '^kerning ' built/dots.fnt; metrics dots.xml
  char id=32 width=0 height=0 xoffset=0 yoffset=0 xadvance=4
  char id=38 width=2 height=1 xoffset=1 yoffset=2 xadvance=6
  char id=233 width=1 height=1 xoffset=0 yoffset=3 xadvance=7
  kerning first=38 second=233 amount=-1
  1 11 4
  $ sed -i 's/2 0 1 1/2 0 1/' dots.xml; refused convert dots.xml --to bmfont
  dots.xml:5:2: error: 'rect' lacks a number [damaged-file]
    help: restore the file from its source, or export it again
  exit 1
