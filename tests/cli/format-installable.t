TrueType, WOFF2 and BDF as targets. tests/browser/test_woff2.py draws the result in browsers.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ cp "$TESTDATA"/ember/ember.* "$TESTDATA"/bmfont/kerned.{fnt,png} "$TESTDATA"/mugen/{sprite-banks,huge}.* .

The summary names the size, at which the file reads as the art.

  $ fntc convert ember.def --to ttf -o out
  ember.def -> out/ember.ttf: 94 glyphs, 4 banks, exact at size 15 px, verified
  To use it: install the file, or import it into Godot or Unity, and set the text to that size or a whole multiple. Its name is "ember"
  $ fntc convert ember.def --to woff2 -o out --format json -q | grep exact_size
            "exact_size": 15
  $ exact 0 out/ember.ttf --size 15; exact 0 out/ember.woff2 --size 15
  94 exact
  94 exact
  $ echo $(($(wc -c < out/ember.ttf) > 4 * $(wc -c < out/ember.woff2)))
  1

Banks are palettes, a bank with other shapes is left out, and the default glyph is .notdef.

  $ fntc convert sprite-banks.def kerned.fnt huge.def --to ttf -o out
  sprite-banks.def: warning: a palette only changes colours, so 1 bank with other shapes than bank 0 is left out [not-kept]
    help: write such a bank as a font of its own, as with --bank 1
  sprite-banks.def -> out/sprite-banks.ttf: 6 glyphs, bank 0 of 2, exact at size 15 px, verified
  kerned.fnt -> out/kerned.ttf: 6 glyphs, exact at size 15 px, verified
  huge.def -> out/huge.ttf: 3 glyphs, exact at size 15 px, verified
  To use them: install the file, or import it into Godot or Unity, and set the text to that size or a whole multiple
  3 converted, 0 unchanged, 0 failed
  $ fntc convert "$TESTDATA"/truetype/ember.ttf --size 12 --name 'Жар 🔥' --to ttf -o plain -q
  $ py out/{ember,sprite-banks,kerned,huge}.ttf plain/ember.ttf <<'EOF'
  > from fontTools.ttLib import TTFont
  > for path in sys.argv[1:]:
  >     font = TTFont(path, checkChecksums=2)
  >     font.ensureDecompiled()
  >     print(path, font["head"].unitsPerEm, len(font["CPAL"].palettes) if "COLR" in font else "plain",
  >           [tag for tag in ("GPOS", "kern") if tag in font], font["hmtx"][".notdef"][0],
  >           ascii(font["name"].getDebugName(1)), font["name"].getDebugName(6))
  > print(sorted(font["kern"].kernTables[0].kernTable.items()))
  > EOF
  out/ember.ttf 960 4 [] 0 'ember' ember
  out/sprite-banks.ttf 960 1 [] 0 'sprite-banks' sprite-banks
  out/kerned.ttf 960 1 ['GPOS', 'kern'] 576 'kerned' kerned
  out/huge.ttf 480 1 [] 0 'huge' huge
  plain/ember.ttf 832 plain ['GPOS', 'kern'] 0 '\u0416\u0430\u0440 \U0001f525' 416430440-1F525
  [(('A', 'V'), -128), (('T', 'o'), -128), (('V', 'A'), -64)]

Many pairs need several subtables, scattered characters the long map, and a noisy glyph several layers for one
colour.

  $ py <<'EOF'
  > import random
  > noise = Image.frombytes("L", (300, 300), bytes(random.Random(1).choices([0, 1, 2], k=90000)))
  > noise.putpalette([0, 0, 0, 255, 0, 0, 0, 255, 0])
  > noise.save("noise.png", transparency=0)
  > def write(name, chars, pairs=()):
  >     with open(name, "w") as file:
  >         print('info face="n" unicode=1\ncommon lineHeight=9 base=7 scaleW=300 scaleH=300 pages=1\npage id=0 file="noise.png"', file=file)
  >         for code, side, advance in chars:
  >             print(f"char id={code} x=0 y=0 width={side} height={side} xoffset=0 yoffset=0 xadvance={advance} page=0", file=file)
  >         for a, b in pairs:
  >             print(f"kerning first={a} second={b} amount={(a + b) % 3 + 1}", file=file)
  > write("pairs.fnt", [(code, 3, 4) for code in range(32, 232)], [(a, b) for a in range(32, 232) for b in range(32, 232)])
  > write("scattered.fnt", [(code, 2, 4) for code in range(0x4E00, 0x4E00 + 16600, 2)])
  > write("noisy.fnt", [(65, 300, 300)])
  > write("back.fnt", [(65, 3, -2), (66, 3, 4)])
  > write("far.fnt", [(65, 3, 40000)])
  > EOF
  $ fntc convert pairs.fnt scattered.fnt noisy.fnt --to ttf -o large 2>&1 | grep -e '->'
  pairs.fnt -> large/pairs.ttf: 200 glyphs, exact at size 9 px, verified
  scattered.fnt -> large/scattered.ttf: 8300 glyphs, exact at size 9 px, verified
  noisy.fnt -> large/noisy.ttf: 1 glyph, exact at size 9 px, verified

What the formats cannot hold is refused.

  $ refused convert back.fnt --to ttf; refused convert far.fnt --to woff2; refused convert ember.def --to bdf
  back.fnt:4:1: error: 'A' advances by -2, and this format cannot go backwards [cannot-convert]
    help: widen all glyphs with --spacing, or leave it out with --chars
  exit 1
  far.fnt: error: the line or a glyph is too large for TrueType's 16-bit coordinates [cannot-convert]
    help: to see the glyphs' metrics: fntc info far.fnt --glyphs
  exit 1
  ember.def: error: the font has several colours or soft edges, and BDF only ink or none [cannot-hold]
    help: ttf keeps the colours; --allow-loss writes the glyphs' silhouettes
  exit 1
  $ fntc convert back.fnt --to ttf --spacing 2 -o wider -q; glyphs wider/back.ttf --size 9 | cut -d' ' -f1,2
  U+0041 0
  U+0042 6

BDF.

  $ fntc convert "$TESTDATA"/truetype/ember.ttf --size 12 --chars U+67 --to bdf -o out -q; cat out/ember.bdf
  STARTFONT 2.1
  FONT -Misc-ember-Medium-R-Normal--13-130-72-72-P-65-ISO10646-1
  SIZE 13 72 72
  FONTBOUNDINGBOX 7 10 0 -3
  STARTPROPERTIES 15
  FOUNDRY "Misc"
  FAMILY_NAME "ember"
  WEIGHT_NAME "Medium"
  SLANT "R"
  SETWIDTH_NAME "Normal"
  PIXEL_SIZE 13
  POINT_SIZE 130
  RESOLUTION_X 72
  RESOLUTION_Y 72
  SPACING "P"
  AVERAGE_WIDTH 65
  CHARSET_REGISTRY "ISO10646"
  CHARSET_ENCODING "1"
  FONT_ASCENT 9
  FONT_DESCENT 4
  ENDPROPERTIES
  CHARS 2
  STARTCHAR uni0020
  ENCODING 32
  SWIDTH 385 0
  DWIDTH 5 0
  BBX 0 0 0 0
  BITMAP
  ENDCHAR
  STARTCHAR uni0067
  ENCODING 103
  SWIDTH 615 0
  DWIDTH 8 0
  BBX 7 10 0 -3
  BITMAP
  7E
  FE
  EE
  EE
  EE
  FE
  7E
  0E
  7E
  7C
  ENDCHAR
  ENDFONT
  $ fntc convert ember.def --to bdf --allow-loss -o loss 2>&1 | grep -e '->'
  ember.def -> loss/ember.bdf: 94 glyphs, bank 0 of 4, exact at size 15 px, verified but for the losses above
