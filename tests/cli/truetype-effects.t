The H of this font is a box of 6 by 9 px at 12 px, from column 1 and row 0, and advances by 8.

  $ . "$ROOT"/tests/cli/truetype-support.sh
  $ box() { glyphs boxes.ttf --size 12 "$@" | grep U+0048 | cut -d' ' -f2-6; }

A gradient runs from the top of the capitals to the baseline, and goes on in its first and last colour. It does not
depend on the characters that are chosen.

  $ colours boxes.ttf H '3,0 3,2 3,4 3,8' --size 12 --ink FF0000,00FF00,0000FF
  ff0000ff 808000ff 00ff00ff 0000ffff
  $ colours boxes.ttf + '5,0 5,1 5,5 5,10' --size 12 --ink FF0000,0000FF
  ff0000ff ff0000ff 800080ff 0000ffff

An outline widens the advance, and a shadow only the ink. A blur reaches as far as it says.

  $ box; box --outline 1; box --shadow 2,3; box --shadow -2,0; box --shadow 0,0,3; box --outline 1 --shadow 2,2,1
  8 1 0 6 9
  9 0 0 8 11
  8 1 0 8 12
  8 -1 0 8 9
  8 -2 -3 12 15
  9 0 0 11 14

The shadow is that of ink and outline, and lies under both.

  $ colours boxes.ttf H '3,3 0,5 7,5 9,5 9,12' --size 12 --outline 1 --outline-ink 0000FF --shadow 2,2 --shadow-ink FF000080
  ffffffff 0000ffff 0000ffff ff000080 ff000080

A blurred edge is half dark where the sharp one was, and falls evenly to both sides.

  $ colours boxes.ttf H '11,6 12,6 13,6 14,6 15,6 16,6' --size 12 --shadow 8,0,2
  000000ff 000000ff 000000e6 000000a7 00000058 00000019

A thick outline keeps its distance round a corner. Its soft pixels have the outline's colour, with no dark fringe.

  $ colours boxes.ttf H '0,8 0,0 1,1 0,3 2,2' --size 12 --outline 4 --outline-ink FFFF00
  ffff00ff 00000000 ffff00f6 ffff00f6 ffff00ff

With --mono all of them fit a palette, so MUGEN 1.0 and the old FNT take them.

  $ style='--size 17 --mono --ink FFFF00,FF0000 --outline 1 --outline-ink 200040 --shadow 1,2 --chars 32-126'
  $ for to in mugen mugen-fnt mugen-def1 pge atlas; do fntc convert ember.ttf $style --no-kerning --to $to -o $to 2>&1 | grep -o 'glyphs, verified$'; done | uniq -c | xargs
  5 glyphs, verified
  $ py <<< 'sff = open("mugen/ember.sff", "rb").read(); print("bits", sff[int.from_bytes(sff[36:40], "little") + 15])'
  bits 8
  $ fntc convert boxes.ttf --size 600 --mono --ink 000040,FF0000,00FF00 --outline 1 --shadow 1,1 --chars 73 --no-kerning --to mugen-fnt -o tall -q

Soft effects are exact wherever there is alpha.

  $ for to in mugen pge bmfont-binary; do
  >   fntc convert few.otf --size 17 --ink FFFF00,FF0000 --outline 1 --shadow 1,1,2 --no-kerning --to $to -o soft-$to 2>&1 | grep -o 'glyphs, verified$'
  > done | uniq -c | xargs
  3 glyphs, verified

Wrong values are refused, and a colour for nothing is pointed out.

  $ for wrong in '--ink FF0000,red' '--shadow 2' '--shadow 1,1,-1' '--shadow 1,1 --shadow-ink 123' '--shadow-ink 000000' '--outline-ink FF0000' \
  >     '--sdf 0' '--sdf 4 --outline 1' '--sdf 4 --hinting auto'; do convert boxes.ttf --size 12 $wrong | grep -e error -e warning; done
  fntc: error: --ink is 'FF0000,red', but takes up to 16 colours, like FFFF00,FF4400
  fntc: error: --shadow is '2', but takes DX,DY or DX,DY,BLUR in whole pixels: up to 128 either way, and a blur of 0 to 64
  fntc: error: --shadow is '1,1,-1', but takes DX,DY or DX,DY,BLUR in whole pixels: up to 128 either way, and a blur of 0 to 64
  fntc: error: --shadow-ink is '123', but takes a colour like 000000 or 00000080
  fntc: warning: --shadow-ink has no effect without --shadow [layout]
  fntc: warning: --outline-ink has no effect without --outline [layout]
  fntc: error: --sdf is '0', but takes a whole number from 1 to 128
  fntc: error: --outline cannot be used with --sdf
  fntc: error: --hinting cannot be used with --sdf

A distance field is white, also where it is clear, and holds the whole band. Here a pixel is 64 of 255.

  $ convert boxes.ttf --size 12 --sdf 4 --hinting none --chars 72; grep -E '^(distanceField|char id=72)' out/boxes.fnt | sed 's/ x=[0-9]* y=[0-9]*//'
  char id=72 width=10 height=13 xoffset=-1 yoffset=-2 xadvance=8 page=0 chnl=15
  distanceField fieldType=sdf distanceRange=4
  $ py <<'EOF'
  > image = Image.open("out/boxes_0.png").convert("RGBA")
  > field = image.crop(image.getchannel("A").getbbox())
  > print({pixel[:3] for pixel in field.getdata()}, field.size)
  > for y in 0, 1, 6:
  >     print(*(field.getpixel((x, y))[3] for x in range(5)))
  > EOF
  {(255, 255, 255)} (10, 13)
  0 27 32 32 32
  27 82 96 96 96
  32 96 159 223 255

Contours that cross, touch or lie on each other leave no seam: `+` equals `*`, and `#` equals `H`.

  $ for size in 12 31; do glyphs boxes.ttf --size $size --sdf 6 | grep -E 'U.00(2A|2B|23|48)' | cut -d' ' -f2- | sort -u | wc -l; done
  2
  2

A DEF gives a field too, and a font of bitmaps does not.

  $ convert truetype.def --sdf 4 --chars 65; grep -c distanceField out/truetype.fnt
  1
  $ convert few.bdf --sdf 4
  few.bdf: error: this font has only bitmaps, and no outlines to measure distances from [cannot-convert]
    help: convert it without --sdf
  [1]
