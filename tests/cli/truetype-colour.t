The fonts are made in scripts/testfonts/colour_fonts.py. At 12 px a glyph is 8 px square, from row 1 on.

  $ . "$ROOT"/tests/cli/truetype-support.sh

Colour glyphs keep their colours, and plain ones beside them take the ink. So do layers that ask for it.

  $ for font in layers paints cbdt sbix; do echo $font $(colours $font.ttf ABV '0,1 9,4 16,4 18,8' --size 12 --ink 00FF00); done
  layers ff0000ff 00ff00ff 0000ffff 00ff00ff
  paints ff0000ff 008080ff 0000ffff 00ff00ff
  cbdt ff0000ff ff0000ff 0000ffff 00ff00ff
  sbix ff0000ff ff0000ff 0000ffff 00ff00ff

They come at any size, in the same box as the plain glyph.

  $ for font in layers cbdt sbix; do for size in 6 48; do
  >   echo $font $size $(glyphs $font.ttf --size $size | awk '/U.0041|U.0056/ { print $2, $3, $4, $5, $6 }' | uniq)
  > done; done
  layers 6 5 0 1 4 4
  layers 48 36 0 4 32 32
  cbdt 6 5 0 1 4 4
  cbdt 48 36 0 4 32 32
  sbix 6 5 0 1 4 4
  sbix 48 36 0 4 32 32

The strike is the smallest that need not be enlarged, unless only another has the glyph. Edges that do not fall on
whole pixels are soft, or hard with --mono.

  $ colours sbix.ttf A 2,4 --size 11; colours sbix.ttf AB '2,4 11,4' --size 13
  ff0000ff
  00ff00ff ff0000ff
  $ colours cbdt.ttf A '9,6 10,6' --size 16; colours cbdt.ttf A '9,6 10,6' --size 16 --mono
  ff0000ff ff0000aa
  ff0000ff ff0000ff

A font of bitmaps alone has its own size, and takes any other.

  $ make_font pictures.ttf 'cbdt(outlines=False)'
  $ for size in '' '--size 12'; do convert pictures.ttf $size; echo $(metrics out/pictures.fnt), $(glyphs out/pictures.fnt | grep U+0041 | cut -d' ' -f2-6); done
  1 24 10, 18 0 2 16 16
  1 12 5, 9 0 1 8 8

Gradients run from red to blue: along a line, repeated, reflected, outwards, and round the centre.

  $ for letter in a b c; do colours paints.ttf $letter '0,4 2,4 3,4 4,4 7,4' --size 12; done
  ff0000ff b60049ff 92006dff 6d0092ff 0000ffff
  ff0000ff 800080ff 4000bfff ff0000ff 4000bfff
  ff0000ff 5500aaff 0000ffff 5500aaff aa0055ff
  $ colours paints.ttf d '3,4 1,4 0,1' --size 12; colours paints.ttf e '7,1 0,1 0,8 7,8' --size 12
  ff0000ff 7b0084ff 0000ffff
  df0020ff 9f0060ff 60009fff 2000dfff

Transforms move, scale, turn, slant and mirror the left half of the square. Shapes and clip boxes cut it.

  $ glyphs paints.ttf --size 12 | grep -E 'U\+006[6-9A-E]' | cut -d' ' -f1,3-6
  U+0066 4 0 4 8
  U+0067 0 7 2 2
  U+0068 2 3 2 4
  U+0069 0 5 8 4
  U+006A 0 1 12 8
  U+006B 0 5 8 4
  U+006C 0 5 4 4
  U+006D 1 5 2 3
  U+006E 2 5 2 3
  $ for weight in 100 400 900; do glyphs paints.ttf --size 12 --axis wght=$weight | awk '/U.006F/ { print $3 }'; done | xargs
  -1 0 3

Each mode blends a red left half with a grey lower half: where only the red is, where both are, and only the grey.

  $ fntc render paints.ttf "$(py <<< 'import colour_fonts; print(colour_fonts.BLENDS)')" --size 12 -o modes.png >/dev/null
  $ py <<'EOF'
  > image = Image.open("modes.png").convert("RGBA")
  > for mode in range(28):
  >     print(mode, *(bytes(image.getpixel((9 * mode + x, y))).hex() for x, y in ((1, 2), (1, 7), (6, 7))))
  > EOF
  0 00000000 00000000 00000000
  1 ff0000ff ff0000ff 00000000
  2 00000000 646464ff 646464ff
  3 ff0000ff ff0000ff 646464ff
  4 ff0000ff 646464ff 646464ff
  5 00000000 ff0000ff 00000000
  6 00000000 646464ff 00000000
  7 ff0000ff 00000000 00000000
  8 00000000 00000000 646464ff
  9 00000000 ff0000ff 646464ff
  10 ff0000ff 646464ff 00000000
  11 ff0000ff 00000000 646464ff
  12 ff0000ff ff6464ff 646464ff
  13 ff0000ff ff6464ff 646464ff
  14 ff0000ff c80000ff 646464ff
  15 ff0000ff 640000ff 646464ff
  16 ff0000ff ff6464ff 646464ff
  17 ff0000ff ff6464ff 646464ff
  18 ff0000ff 640000ff 646464ff
  19 ff0000ff ff0000ff 646464ff
  20 ff0000ff a02727ff 646464ff
  21 ff0000ff 9b6464ff 646464ff
  22 ff0000ff 9b6464ff 646464ff
  23 ff0000ff 640000ff 646464ff
  24 ff0000ff 646464ff 646464ff
  25 ff0000ff 646464ff 646464ff
  26 ff0000ff ff2222ff 646464ff
  27 ff0000ff 4d4d4dff 646464ff

Effects go round and under a colour glyph.

  $ colours layers.ttf A '4,4 0,4 11,11' --size 12 --ink 00FF00,0000FF --outline 1 --outline-ink FFFF00 --shadow 2,2
  ff0000ff ffff00ff 000000ff

No glyph is left blank without a word.

  $ make_font svg.ttf 'svg()'; convert svg.ttf --size 12
  svg.ttf: warning: this font's colours are in the 'SVG ' table, which fntc does not read: the plain outlines are drawn [unsupported-table]
    help: use the font's COLR, CBDT or sbix edition
  svg.ttf: error: 'A' cannot be drawn: it has only a picture in the 'SVG ' table [undrawable-glyph]
    help: use the font's COLR, CBDT or sbix edition; --allow-loss leaves it out
  [1]
  $ convert layers.ttf --size 12 --sdf 4 --chars 65; convert pictures.ttf --size 12 --sdf 4
  layers.ttf: error: 'A' cannot be drawn: it has only colours, and no outline to measure distances from [undrawable-glyph]
    help: convert it without --sdf; --allow-loss leaves it out
  pictures.ttf: error: this font has only bitmaps, and no outlines to measure distances from [cannot-convert]
    help: convert it without --sdf
  [1]
  $ damage() { make_font bad.ttf "(lambda font: font | {b'$2': (lambda data: $3)(font[b'$2'])})($1)"; convert bad.ttf --size 12 --chars 65 | grep -o 'error: .*'; }
  $ damage 'layers()' COLR 'data[:-8]'
  error: the 'COLR' table of colours is damaged [damaged-table]
  $ damage 'layers()' CPAL 'data[:-8]'
  error: the 'CPAL' table of colours is absent or damaged [damaged-table]
  $ damage 'layers()' COLR 'data.replace(table(4, RED), table(4, 9))'
  error: 'A' cannot be drawn: its layers are damaged in the 'COLR' table [damaged-table]
  $ damage 'paints()' COLR 'data.replace(b"\x0a\0\0\6", b"\x0a\0\0\0")'
  error: 'A' cannot be drawn: its layers are damaged in the 'COLR' table [damaged-table]
  $ damage 'cbdt(outlines=True)' CBDT 'data.replace(b"IHDR", b"IHDX")'
  error: 'A' cannot be drawn: its picture is no PNG or a damaged one in the 'CBDT' table [damaged-table]
  $ damage 'cbdt(outlines=True)' CBLC 'data[:6]'
  error: the 'CBLC' table of colour bitmaps is damaged [damaged-file]
  $ damage 'sbix()' sbix 'data.replace(b"png ", b"jpg ")'
  error: 'A' cannot be drawn: its picture is no PNG or a damaged one in the 'sbix' table [damaged-table]
  $ damage 'tables()' glyf 'data[:40]'
  error: 'A' cannot be drawn: the place of its outline is wrong in the 'loca' table [damaged-table]
  $ damage 'tables()' hmtx 'data[:40]'
  error: the 'hmtx' table ends before the last advance [damaged-file]
  $ damage 'tables()' cmap 'data[:3]'
  error: the 'cmap' table is absent or damaged, so no character has a glyph [damaged-file]
