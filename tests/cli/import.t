A drawn grid becomes a font. With a colour key and widths measured from the ink, Ember's sheet gives Ember.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ cp "$TESTDATA"/ember/sheet.png .
  $ ascii=$(printf %b $(printf '\\x%x' {33..126}))
  $ sheet() { fntc import sheet.png --cell 13x14 "$@"; }
  $ sheet --chars "$ascii" --key FF00FF --proportional --spacing -1 --space-width 5 --to pge -o out
  sheet.png -> out/sheet.font.ini: 94 glyphs, verified
  To use it: for TheXTech, convert into the fonts/ folder of the game or episode with --slot message (or menu, map, hud). Its name is "sheet"
  $ metrics out/sheet.font.ini; exact 0 out/sheet.font.ini
  1 14 5
  94 exact
  $ for format in bmfont-xml atlas mugen mugen-fnt mugen-def1; do
  >   sheet --chars "$ascii" --key ff00ff --proportional --spacing=-1 --to $format -o $format -q; exact 0 $format
  > done
  94 exact
  94 exact
  94 exact
  94 exact
  94 exact

By default it is monospaced. A space skips a cell, and a line break ends a row.

  $ sheet --chars $'é Ж\n\n🔥' --key FF00FF --name Mono --to bmfont -o mono -q 2>/dev/null
  $ glyphs mono/sheet.fnt; art 0 | grep -E 'U\+00(21|23|41)'; metrics mono/sheet.fnt; grep -o 'face="[^"]*"' mono/sheet.fnt
  U+00E9 13 0 0 5 11 ddd21a8e
  U+0416 13 0 0 11 11 cc784163
  U+1F525 13 0 0 10 11 843ae527
  U+0021 4 0 0 5 11 ddd21a8e
  U+0023 10 0 0 11 11 cc784163
  U+0041 9 0 0 10 11 843ae527
  1 14 13
  face="Mono"
  $ sheet --chars '!' --key FF00FF --proportional --scale 2 --to bmfont -o twice -q; glyphs twice | cut -d' ' -f1-6
  U+0021 12 0 0 10 22

The key works on an indexed sheet, and a sheet with alpha needs none.

  $ py <<'EOF'
  > sheet = Image.open("sheet.png")
  > sheet.quantize(32).save("indexed.bmp")
  > sheet.save("alpha.png", transparency=(255, 0, 255))
  > EOF
  $ fntc import indexed.bmp --key FF00FF --cell 13x14 --chars "$ascii" --proportional --spacing -1 --to bmfont -o other -q
  $ fntc import alpha.png --cell 13x14 --chars "$ascii" --proportional --spacing -1 --to bmfont -o other -q
  $ exact 0 other/indexed.fnt; exact 0 other/alpha.fnt
  94 exact
  94 exact

Likely mistakes are named.

  $ sheet --chars A --to bmfont -o opaque -q
  sheet.png: warning: the sheet has no transparent pixel, so each glyph is a filled box [layout]
    help: name its background with --key FF00FF
  $ fntc import alpha.png --cell 12x14 --chars A --to bmfont -o uneven -q
  alpha.png: warning: a sheet of 208x84 pixels is not a whole number of 12x14 cells [grid-not-divisible]
    help: check --cell; what is left over on the right and below is not used
  $ refused import alpha.png --cell 13x14 --chars ABA --to pge
  alpha.png: error: 'A' is given twice
    help: --chars lists the characters themselves; a space skips a cell
  exit 2
  $ refused import alpha.png --cell 104x84 --chars ABC --to pge
  alpha.png: error: the sheet has 2x1 cells, and none is left for 'C'
    help: check --cell, which is a cell's size in pixels
  exit 2
  $ refused import alpha.png --cell 0x14 --chars A --to pge
  fntc: error: --cell is '0x14', but takes a size like 8x12
  exit 2
  $ refused import alpha.png --cell 13x14 --to pge
  fntc: error: --chars is missing
    help: add --chars TEXT
  exit 2
  $ refused import gone.png --cell 13x14 --chars A --to pge
  gone.png: error: no such file or folder
  exit 2
  $ head -c 900 sheet.png > cut.png; refused import cut.png --cell 13x14 --chars A --to pge
  cut.png: error: no glyph can be drawn from this image: the PNG is damaged (it ends early) [bad-image]
    help: export it again as PNG
  exit 1
  $ fntc import alpha.png --cell 13x14 --chars $'e\xcc\x81A' --to bmfont -o decomposed -q
  alpha.png: warning: the combining mark U+0301 takes a cell of its own [layout]
    help: if it belongs to the letter before it, type the two as one precomposed character

Codes, as the other commands take them, are not mistaken for the glyphs of their digits.

  $ for codes in 65-70 ascii U+41; do refused import sheet.png --cell 13x14 --chars $codes --to pge; done | grep -v help:
  fntc: error: '65-70' reads as codes, but import takes the characters themselves
  exit 2
  fntc: error: 'ascii' reads as codes, but import takes the characters themselves
  exit 2
  fntc: error: 'U+41' reads as codes, but import takes the characters themselves
  exit 2
