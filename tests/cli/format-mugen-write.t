The three MUGEN writers keep the glyphs and the banks.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ cp "$TESTDATA"/{mugen,bmfont}/* "$TESTDATA"/ember/ember.{def,sff} "$TESTDATA"/truetype/ember.ttf .
  $ for format in mugen mugen-fnt mugen-def1; do
  >   fntc convert ember.def --to $format -o $format -q; font=$(echo $format/ember.[df][en][ft]); ls $format | xargs
  >   echo "  $(exact 0 $font), $(exact 3 $font --bank 3)"
  > done
  ember.def ember.sff
    94 exact, 94 exact
  ember.fnt
    94 exact, 94 exact
  ember.def ember.pcx
    94 exact, 94 exact
  $ tr -d '\r' < mugen/ember.def
  [FNT v2]
  fntversion = 2,00
  name = "Ember"
  author = "The fntc project"
  
  [Def]
  Type = bitmap
  BankType = palette
  Size = 6,14
  Spacing = -1,1
  Offset = 0,0
  File = ember.sff
  $ tr -d '\r' < mugen-def1/ember.def | sed -n '1,/^!/p;/^0x/p'
  [Def]
  Type = Variable
  Colors = 16
  Size = 6,14
  Spacing = -1,1
  Offset = 0,0
  Sprites = ember.pcx
  
  [Map]
  ! 0 5
  0x3B 227 5
  0x5B 544 7

The text of an FNT directly follows its PCX, and ends the file.

  $ py <<'EOF'
  > import io, struct
  > data = open("mugen-fnt/ember.fnt", "rb").read()
  > image, image_size, text, text_size = struct.unpack_from("<4I", data, 16)
  > print(data[:16], image, image + image_size == text, text + text_size == len(data))
  > print(Image.open(io.BytesIO(data[image:text])).mode, b"\r\n\r\n" in data[text:].partition(b"[Map]")[2])
  > EOF
  b'ElecbyteFnt\x00\x00\x01\x00\x00' 64 True True
  P False

Indexed glyphs stay indexed in an SFF 2.00. Only soft edges and many colours need 2.01. Equal sprites are linked.

  $ fntc convert {v1.fnt,{png8,sff1,png32,linked,sprite-banks}.def} --to mugen -o v2 2> /dev/null
  $ fntc convert ember.ttf --size 17 --chars 65-66 --to mugen -o v2 2> /dev/null
  $ py v2/*.sff <<'EOF'
  > import struct
  > for path in sys.argv[1:]:
  >     data = open(path, "rb").read()
  >     table, count, palettes_at, palettes = struct.unpack_from("<4I", data, 36)
  >     sprites = [struct.unpack_from("<H12x2B4xI", data, table + 28 * at) for at in range(count)]
  >     print(path, f"{data[15]}.0{data[13]}", "codecs", {(form, depth) for _, form, depth, size in sprites if size},
  >           "groups", {sprite[0] for sprite in sprites}, "links", sum(not sprite[3] for sprite in sprites),
  >           "palettes", [data[palettes_at + 16 * at + 5] * 256 for at in range(min(palettes, 5))])
  > EOF
  v2/ember.sff 2.01 codecs {(12, 32)} groups {0} links 0 palettes [256]
  v2/linked.sff 2.01 codecs {(12, 32)} groups {0, 1, 2} links 9 palettes [256]
  v2/png32.sff 2.00 codecs {(2, 8)} groups {0} links 0 palettes [256]
  v2/png8.sff 2.00 codecs {(2, 8)} groups {0} links 0 palettes [256, 256, 256, 256]
  v2/sff1.sff 2.00 codecs {(2, 8)} groups {0} links 0 palettes [256]
  v2/sprite-banks.sff 2.00 codecs {(2, 8)} groups {0, 1} links 0 palettes [256]
  v2/v1.sff 2.00 codecs {(2, 8)} groups {0} links 0 palettes [256, 256, 256, 256, 256]
  $ for font in linked sprite-banks; do diff <(glyphs $font.def --bank 1) <(glyphs v2/$font.def --bank 1); done
  $ grep -i banktype v2/sprite-banks.def | tr -d '\r'
  BankType = sprite

Bearings survive, in version 1 too, though there they can cost the font its Spacing.

  $ fntc convert wide.def --to mugen -o wide-mugen -q
  $ refused convert wide.def --to mugen-fnt
  wide.sff: byte 528: error: 'A' does not fit its advance with a Spacing.x of -1; with -3, right-aligned text moves 2 px left, and centred text half as far [cannot-hold]
    help: give it a wider advance, or accept the shift with --allow-loss
  exit 1
  $ for format in mugen mugen-fnt mugen-def1; do
  >   fntc convert wide.def --to $format -o wide-$format --allow-loss 2> /dev/null; fntc diff wide.def wide-$format/wide.[df][en][ft] -q
  > done
  ~ spacing that alignment leaves out (Spacing.x): -1 -> -3
  ~ spacing that alignment leaves out (Spacing.x): -1 -> -3
  [1]

What only Ikemen draws, and what MUGEN has no notion of, gets a warning.

  $ fntc convert unicode.def kerned.fnt --to mugen -o warned 2>&1 | grep warning
  unicode.def: warning: M.U.G.E.N 1.1 and 1.0 cannot draw the 3 characters beyond ASCII [one-engine-only]
  kerned.fnt: warning: mugen has no kerning: 3 pairs left out [not-kept]
  kerned.fnt:5:1: warning: mugen has no default glyph for missing characters: it is left out [not-kept]
  $ fntc convert unicode.def --to mugen --engine ikemen -o warned -q
  $ fntc convert sprite-banks.def --to mugen-fnt -o warned 2>&1
  sprite-banks.def: warning: version 1 has one set of shapes, and so keeps the first 1 of the 2 banks [not-kept]
    help: --to mugen keeps them all; --bank N picks one
  sprite-banks.def -> warned/sprite-banks.fnt: 6 glyphs, bank 0 of 2, verified
  To use it: copy the files into the game's font/ folder, and name the font in the fontN line under [Files] of system.def or fight.def whose text it is to draw

Soft alpha and too many colours do not fit version 1, nor a code point above U+FFFF version 2.

  $ py <<'EOF'
  > image = Image.new("RGBA", (21, 20))
  > image.putdata([(at % 21 * 12, at // 21 * 12, 0, 255 * (at > 0)) for at in range(420)])
  > image.save("rainbow.png")
  > EOF
  $ fntc import rainbow.png --cell 21x20 --chars A --to bmfont -o . -q
  $ refused convert linked.def --to mugen-fnt
  linked.sff: byte 560: error: 'A' changes to the nearest colours: version 1 has 255, all opaque [cannot-hold]
    help: use --to mugen, or --mono for TrueType; --allow-loss takes the nearest
  linked.sff: byte 588: error: 'B' changes to the nearest colours: version 1 has 255, all opaque [cannot-hold]
  linked.sff: byte 616: error: 'C' changes to the nearest colours: version 1 has 255, all opaque [cannot-hold]
  linked.def: error: 2 more glyphs would change too [cannot-hold]
  exit 1
  $ refused convert linked.def --to mugen-def1
  linked.sff: byte 560: error: 'A' changes to the nearest colours: version 1 has 255, all opaque [cannot-hold]
    help: use --to mugen, or --mono for TrueType; --allow-loss takes the nearest
  linked.sff: byte 588: error: 'B' changes to the nearest colours: version 1 has 255, all opaque [cannot-hold]
  linked.sff: byte 616: error: 'C' changes to the nearest colours: version 1 has 255, all opaque [cannot-hold]
  linked.def: error: 2 more glyphs would change too [cannot-hold]
  exit 1
  $ refused convert rainbow.fnt --to mugen-fnt
  rainbow.fnt:6:1: error: 'A' changes to the nearest colours: version 1 has 255, all opaque [cannot-hold]
    help: use --to mugen, or --mono for TrueType; --allow-loss takes the nearest
  exit 1
  $ refused convert ember.ttf --size 12 --to mugen
  ember.ttf: error: '\xf0\x9f\x94\xa5' (U+1F525) has no sprite number, which ends at U+FFFF, and is left out [cannot-hold] (esc)
    help: leave these out with --chars 0-0xFFFF
  exit 1
  $ fntc convert linked.def rainbow.fnt --to mugen-fnt -o lossy --allow-loss 2>&1 | grep -E 'warning|verified'
  linked.sff: byte 560: warning: 'A' changes to the nearest colours: version 1 has 255, all opaque [cannot-hold]
  linked.sff: byte 588: warning: 'B' changes to the nearest colours: version 1 has 255, all opaque [cannot-hold]
  linked.sff: byte 616: warning: 'C' changes to the nearest colours: version 1 has 255, all opaque [cannot-hold]
  linked.sff: byte 644: warning: 'a' changes to the nearest colours: version 1 has 255, all opaque [cannot-hold]
  linked.sff: byte 672: warning: 'b' changes to the nearest colours: version 1 has 255, all opaque [cannot-hold]
  linked.sff: byte 672: warning: 'b' does not fit its advance with a Spacing.x of -1; with -2, right-aligned text moves 1 px left, and centred text half as far [cannot-hold]
  linked.def -> lossy/linked.fnt: 5 glyphs, 3 banks, verified but for the losses above
  rainbow.fnt:6:1: warning: 'A' changes to the nearest colours: version 1 has 255, all opaque [cannot-hold]
  rainbow.fnt -> lossy/rainbow.fnt: 1 glyph, verified but for the losses above
  $ fntc convert linked.def --to mugen-fnt --bank 1 -o ice --allow-loss 2>/dev/null
  $ exact 1 lossy/linked.fnt --bank 1; exact 1 ice/linked.fnt
  3 exact, 2 other
  3 exact, 2 other
  $ glyphs lossy/rainbow.fnt | cut -d' ' -f1-6
  U+0041 21 0 0 21 20
  $ fntc convert ember.ttf --size 12 --to mugen -o lossy --allow-loss --engine ikemen 2>&1
  ember.ttf: warning: mugen has no kerning: 3 pairs left out [not-kept]
  ember.ttf: warning: '\xf0\x9f\x94\xa5' (U+1F525) has no sprite number, which ends at U+FFFF, and is left out [cannot-hold] (esc)
  ember.ttf -> lossy/ember.def: 99 glyphs, verified but for the losses above
  To use it: copy the files into the game's font/ folder, and name the font in the fontN line under [Files] of system.def or fight.def whose text it is to draw

Where something else stops the font, a loss that was allowed is not called an error.

  $ "$PYTHON" - <<EOF
  > from PIL import Image
  > image = Image.new("RGBA", (4000, 17))
  > image.putdata([(at // 4000, 0, 0, 200) for at in range(68000)])
  > image.save("long.png")
  > EOF
  $ fntc import long.png --cell 4000x1 --chars ABCDEFGHIJKLMNOPQ --to mugen-fnt --allow-loss -o long 2> log
  [1]
  $ grep -c 'warning.*cannot-hold' log; grep error log
  17
  long.png: error: the glyphs need a strip of 68000x1 pixels, and a PCX ends at 65534 [cannot-convert]
