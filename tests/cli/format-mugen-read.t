Every MUGEN container and codec gives the glyphs of the art. After the colon: banks, line and space advance.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ cp "$TESTDATA"/mugen/* "$TESTDATA"/ember/ember.{def,sff} .
  $ for font in {ember,raw8,rle5,lz5,png8,raw32,png32,sff1,strip-{pcx8,png8,pcx32,png32},loose}.def v1.fnt; do
  >   echo "$font: $(metrics $font), $(exact 0 $font)"
  > done
  ember.def: 4 15 5, 94 exact
  raw8.def: 4 15 5, 94 exact
  rle5.def: 4 15 5, 94 exact
  lz5.def: 4 15 5, 94 exact
  png8.def: 4 15 5, 94 exact
  raw32.def: 1 15 5, 94 exact
  png32.def: 1 15 5, 94 exact
  sff1.def: 1 15 5, 94 exact
  strip-pcx8.def: 16 15 5, 94 exact
  strip-png8.def: 16 15 5, 94 exact
  strip-pcx32.def: 1 15 5, 94 exact
  strip-png32.def: 1 15 5, 94 exact
  loose.def: 2 15 5, 3 exact
  v1.fnt: 16 15 5, 94 exact
  $ for font in {ember,raw8,rle5,lz5,png8}.def v1.fnt; do
  >   echo "$font: $(exact 1 $font --bank 1), $(exact 3 $font --bank 3 --engine ikemen)"
  > done
  ember.def: 94 exact, 94 exact
  raw8.def: 94 exact, 94 exact
  rle5.def: 94 exact, 94 exact
  lz5.def: 94 exact, 94 exact
  png8.def: 94 exact, 94 exact
  v1.fnt: 94 exact, 94 exact
  $ exact 1 strip-pcx8.def --bank 1; exact 3 strip-png8.def --bank 3
  94 exact
  94 exact
  $ exact 1 loose.def --bank 1
  3 exact

Without alpha, a glyph is an opaque box: its sprite, or the strip's whole height.

  $ for font in raw24 png24 strip-pcx24; do glyphs $font.def | grep U+0067; done
  U+0067 8 0 2 9 12 f5736169
  U+0067 8 0 2 9 12 f5736169
  U+0067 8 0 0 9 14 ba51c99d

A link has the pixels of its target and its own axis; palette 2 links to palette 1.

  $ glyphs linked.def
  U+0041 9 0 0 10 11 218605bd
  U+0042 9 0 0 10 11 0161983e
  U+0043 9 0 0 10 11 7a0be502
  U+0061 9 0 2 10 11 218605bd
  U+0062 9 1 3 10 11 0161983e
  $ diff <(glyphs linked.def --bank 1) <(glyphs linked.def --bank 2)

Sprite banks have their own widths.

  $ exact 0 sprite-banks.def
  6 exact
  $ glyphs sprite-banks.def --bank 1 | grep U+0041 | cut -d' ' -f1-6
  U+0041 19 0 0 20 11
  $ glyphs unicode.def | cut -d' ' -f1 | xargs
  U+0041 U+0065 U+00E9 U+0416 U+3042

Ikemen counts a blank [Map] line as a cell, and rounds Colors up to 16.

  $ for engine in '' --engine=ikemen; do
  >   metrics fixed.fnt $engine; glyphs fixed.fnt $engine | grep 'U+003'
  > done
  64 15 9
  U+0030 9 0 0 10 11 278ae12a
  U+0032 9 0 0 10 11 b9b1e18a
  U+0033 9 0 0 10 11 44b12737
  15 15 9
  U+0030 9 0 0 10 11 b9b1e18a
  U+0032 9 0 0 10 11 44b12737
  U+0033 9 0 0 0 0 00000000

A sprite list follows sprmake2's options.

  $ list() { sed "$1" "$TESTDATA"/mugen/loose-sprites.def > loose-sprites.def; }
  $ list 's/autocrop = 0/autocrop = 1/'; exact 0 loose.def
  3 exact
  $ list 's/65.png, 0,0/65.png, 2,-3/'; glyphs loose.def | grep U+0041
  U+0041 9 -2 3 10 11 843ae527
  $ mkdir art; cp loose-*.{png,pcx,act} art; rm loose-103.png
  $ list 's/sprite.autocrop = 0/input.dir = art/'; exact 1 loose.def --bank 1
  3 exact
  $ list ''; refused convert loose.def --to pge
  loose-sprites.def:17:8: error: the image 'loose-103.png' is not there, so the engine cannot draw its glyphs [missing-file]
    help: ship the file, or correct its name
  exit 1
  $ list 's/usepal = 0,0/usepal = 7,7/;/103/d;/66/d'; refused convert loose.def --to pge
  loose-sprites.def:12:17: error: no [Pal] line before this sprite has this number [damaged-file]
  exit 1
  $ list 's/^0,103.*/0,103/'; refused convert loose.def --to pge
  loose-sprites.def:17:1: error: this line is not 'group,item, file, number,number' [damaged-file]
    help: fntc reads sprite lists in the form of Elecbyte's sprmake2
  exit 1
  $ printf '[Sprites]\nA = a.png\n' > loose-sprites.def; refused convert loose.def --to pge
  loose-sprites.def: error: a font names this DEF for its sprites, but it has no [Sprite] lines [not-a-font]
    help: fntc reads sprite lists in the form of Elecbyte's sprmake2: 'group,item, file, axis x,axis y' under [Sprite]
  exit 1
