A damaged MUGEN font gets an error that names the place, and nothing is written.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ damage() { cp "$TESTDATA"/mugen/"${1%.*}".* .; poke "$@"; refused convert "${1%.*}".[df][en][ft] --to pge | grep -v help:; }

SFF v2: the signature, the version, the table counts, then the first sprite's size, format and data.

  $ damage lz5.sff 0 X
  lz5.def:12:8: error: this is not an SFF file, so the engine cannot load the font [damaged-file]
  exit 1
  $ damage lz5.sff 15 '\x09'
  lz5.sff: byte 15: error: no engine knows SFF version 9 [damaged-file]
  exit 1
  $ damage lz5.sff 40 '\xff\xff\xff\x7f'
  lz5.sff: byte 40: error: 2147483647 sprites: more than the limit of 262144 [limit-exceeded]
  exit 1
  $ damage lz5.sff 48 '\xff\xff\x00\x00'
  lz5.sff: byte 608: error: a palette lies past the end of the file, so the engine cannot load the font [damaged-file]
  exit 1
  $ damage lz5.sff 580 '\xff\xff\xff\xff'
  lz5.sff: byte 576: error: 4294836225 pixels in an image: more than the limit of 67108864 [limit-exceeded]
  exit 1
  $ damage lz5.sff 590 '\x07'
  lz5.sff: byte 576: error: the engine cannot draw sprite 0,33 ('!'): its format, 7, is unknown [damaged-sprite]
  exit 1
  $ damage lz5.sff 592 '\xff\xff\xff\x7f'
  lz5.sff: byte 576: error: the engine cannot draw sprite 0,33 ('!'): its data lies outside the file [damaged-sprite]
  exit 1
  $ for codec in raw8 rle5 lz5 png8; do damage $codec.sff 596 '\x06\x00'; done
  raw8.sff: byte 576: error: the engine cannot draw sprite 0,33 ('!'): its pixels end early [damaged-sprite]
  exit 1
  rle5.sff: byte 576: error: the engine cannot draw sprite 0,33 ('!'): its pixels end early [damaged-sprite]
  exit 1
  lz5.sff: byte 576: error: the engine cannot draw sprite 0,33 ('!'): its pixels end early [damaged-sprite]
  exit 1
  png8.sff: byte 576: error: the engine cannot draw sprite 0,33 ('!'): its data is not a PNG [damaged-sprite]
  exit 1

--allow-loss leaves out the one sprite and keeps the rest.

  $ fntc convert lz5.def --to bmfont -o out --allow-loss 2>&1 | grep -v help:
  lz5.sff: byte 576: warning: the engine cannot draw sprite 0,33 ('!'): its pixels end early [damaged-sprite]
  lz5.def -> out/lz5.fnt: 94 glyphs, bank 0 of 4, verified but for the losses above
  To use it: keep the PNG pages beside the descriptor, and load that
  $ exact 0 out/lz5.fnt
  93 exact, 1 other

SFF v1, FNT and PCX.

  $ damage sff1.sff 512 '\xff\xff\xff\x7f'
  sff1.sff: byte 512: error: the next sprite's header lies past the end of the file, so the engine cannot load the font [damaged-file]
  exit 1
  $ damage v1.fnt 16 '\xff\xff\xff\x7f'
  v1.fnt: byte 16: error: the header gives 6921 bytes of image at offset 2147483647, but the file ends at 7954; Ikemen GO fails to load it [damaged-file]
  exit 1
  $ damage v1.fnt 24 '\xff\xff\xff\x7f'
  v1.fnt: byte 24: error: the header gives 969 bytes of text at offset 2147483647, but the file ends at 7954; Ikemen GO fails to load it [damaged-file]
  exit 1
  $ damage v1.fnt 67 '\x04'
  v1.fnt: byte 64: error: the engine cannot load the glyphs: the PCX does not have 8, 24 or 32 bits per pixel [damaged-file]
  exit 1
  $ damage strip-pcx8.pcx 8 '\xfe\xff\xfe\xff'
  strip-pcx8.pcx: error: no glyph can be drawn from this image: the PCX header gives fewer bytes for a row than it has pixels [bad-image]
  exit 1
  $ damage strip-pcx8.pcx 10 '\x40'
  strip-pcx8.pcx: error: no glyph can be drawn from this image: the PCX's pixels end early [bad-image]
  exit 1
  $ damage strip-pcx8.pcx 66 '\x02\x00'
  strip-pcx8.pcx: error: no glyph can be drawn from this image: the PCX header gives fewer bytes for a row than it has pixels [bad-image]
  exit 1

A file that is cut short is refused at any length. Counted: the exit statuses, and files left.

  $ for file in linked.sff png24.sff sff1.sff fixed.fnt strip-pcx8.pcx strip-pcx24.pcx; do
  >   cp "$TESTDATA"/mugen/${file%.*}.* .; size=$(wc -c < $file)
  >   echo $file $(for length in 20 70 $(seq 130 $((size / 5)) $((size - 5))) $((size - 5)); do
  >     head -c $length "$TESTDATA"/mugen/$file > $file
  >     fntc convert ${file%.*}.[df][en][ft] --to pge -o cut 2>/dev/null; echo exit $?
  >   done | sort | uniq -c)
  > done
  linked.sff 8 exit 1
  png24.sff 8 exit 1
  sff1.sff 8 exit 1
  fixed.fnt 8 exit 1
  strip-pcx8.pcx 8 exit 1
  strip-pcx24.pcx 8 exit 1
  $ find . -path './cut/*'
