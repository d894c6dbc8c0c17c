Fonts that are unpacked, redrawn, cut from a strip, or given more letters.

  $ . "$ROOT"/tests/cli/support/common.sh; . "$ROOT"/tests/cli/format-support.sh
  $ ember; mugen_fonts kinds linked png32 sprite-banks wide v1

--to mugen-loose writes a picture for each glyph and a palette for each bank, and the way back changes nothing.

  $ fntc convert ember.def --to mugen-loose -o work; ls work; ls work/ember-sprites | sed -n '1p;$p;$='
  ember.def -> work/ember.def: 94 glyphs, 4 banks, verified
  To use it: edit the PNG files, and then convert the font's .def with --to mugen for the game
  ember-sprites
  ember-sprites.def
  ember.def
  U+0021.png
  bank3.png
  98
  $ tr -d '\r' < work/ember-sprites.def | head -n 23
  ; Unpacked by fntc. Keep this line: it lets the pictures be saved in any way.
  
  [Output]
  filename = ember.sff
  
  [Option]
  input.dir = ember-sprites
  sprite.autocrop = 0
  sprite.usepal = 0,0
  
  ; group,item, file, first,last colour. With BankType = palette, 0,N is bank N: to add
  ; a bank, copy a palette, change its colours, and list it with the next number.
  [Pal]
  0,0, bank0.png, 0,255
  0,1, bank1.png, 0,255
  0,2, bank2.png, 0,255
  0,3, bank3.png, 0,255
  
  ; group,character, file, axis x,y. A glyph advances by its picture's width plus
  ; the font's Spacing, and the axis moves it left and up.
  [Sprite]
  0,33, U+0021.png, 0,0 ; '!'
  0,34, U+0022.png, 0,0 ; '"'
  $ fntc convert work --to mugen -o back -q; fntc convert ember.def --to mugen -o direct -q; diff -r direct back
  $ fntc convert kinds --to mugen-loose -o loose -q; fntc convert loose --to mugen -o packed 2> /dev/null
  $ for font in kinds/*.def kinds/v1.fnt; do name=$(basename "${font%.*}"); fntc diff $font packed/$name.def; done 2>&1 | uniq -c
        5 The fonts draw the same

A font of which nothing is left to unpack is refused.

  $ dots_font "$(dot 32 0 1)" > space.fnt; refused convert space.fnt --to mugen-loose --allow-loss
  space.fnt: error: no glyph has any ink, so the output would draw nothing [cannot-hold]
    help: --allow-loss writes a font that is meant to be blank; to look for the cause: fntc lint space.fnt
  space.fnt: error: no glyph is left that MUGEN can draw [cannot-convert]
  exit 1

A redrawn letter follows the banks, however the editor stores it. Here I gets the picture of T as true colour,
J with a palette of only the colours that it uses, and K without its transparency.

  $ py <<'EOF'
  > letter = Image.open("work/ember-sprites/U+0054.png").convert("RGBA")
  > letter.save("work/ember-sprites/U+0049.png")
  > Image.open("work/ember-sprites/U+0054.png").save("work/ember-sprites/U+004B.png", transparency=None)
  > colours = sorted(set(letter.getdata()), reverse=True)
  > small = Image.new("P", letter.size)
  > small.putdata([colours.index(pixel) for pixel in letter.getdata()])
  > small.putpalette([value for colour in colours for value in colour[:3]])
  > small.save("work/ember-sprites/U+004A.png", transparency=bytes(colour[3] for colour in colours))
  > EOF
  $ fntc convert work --to mugen -o redrawn -q
  $ for bank in 0 3; do glyphs redrawn --bank $bank | grep -E '^U.00(49|4A|4B|54)' | cut -d' ' -f2- | uniq -c; done
        4 10 0 0 11 11 a71b640f
        4 10 0 0 11 11 1d3f2d41
  $ art 3 | grep '^U.0054'
  U+0054 10 0 0 11 11 1d3f2d41

A bank is added with a palette and its line. This one is bank 0 with red and blue swapped, saved as true colour.

  $ py <<'EOF'
  > red, green, blue, alpha = Image.open("work/ember-sprites/bank0.png").convert("RGBA").split()
  > Image.merge("RGBA", (blue, green, red, alpha)).save("work/ember-sprites/blue.png")
  > EOF
  $ sed -i 's/^0,3, bank3.png.*/&\n0,4, blue.png, 0,255/' work/ember-sprites.def
  $ fntc convert work --to mugen -o five 2>&1 | head -n 1
  work/ember.def -> five/ember.def: 94 glyphs, 5 banks, verified
  $ fntc render ember.def Fire -o old.png > /dev/null; fntc render five/ember.def Fire --bank 4 -o new.png > /dev/null
  $ py <<'EOF'
  > red, green, blue, alpha = Image.open("old.png").split()
  > print(Image.merge("RGBA", (blue, green, red, alpha)).tobytes() == Image.open("new.png").tobytes())
  > EOF
  True

import --separator cuts a strip at whole columns of a colour, which the glyphs may have too, or else at marks in the
top row. The cell of a space gives its width.

  $ py <<'EOF'
  > colours = {"|": (255, 255, 0, 255), "#": (255, 255, 255, 255), ".": (0, 0, 0, 0)}
  > for name, rows in (("strip", ["|..||#|#|", "|..||###|"]), ("marks", ["|#.||.#.", ".##..###"])):
  >     image = Image.new("RGBA", (len(rows[0]), len(rows)))
  >     image.putdata([colours[pixel] for pixel in "".join(rows)])
  >     image.save(f"{name}.png")
  > EOF
  $ cut_up() { rm -rf cut; fntc import "$@" --to bmfont -o cut -q && echo $(metrics cut), $(glyphs cut | cut -d' ' -f1-6); }
  $ cut_up strip.png --separator FFFF00 --chars ' A'
  1 2 2, U+0041 3 0 0 3 2
  $ cut_up marks.png --separator FFFF00 --chars AB --spacing 1 --line-height 5
  1 5 3, U+0041 3 0 0 2 2 U+0042 4 0 0 3 2
  $ cut_up marks.png --separator FFFF00 --chars A
  marks.png: warning: the strip has 2 glyphs, and --chars names 1 [layout]
    help: if it starts with the space, so must --chars
  1 2 2, U+0041 2 0 0 2 2
  $ cut_up marks.png --separator FFFF00 --chars ABC
  marks.png: error: the sheet has 2x1 cells, and none is left for 'C'
    help: check that a column of the separator's colour parts every two glyphs
  [2]
  $ cut_up strip.png --separator FF00FF --chars A
  strip.png: error: no column of the colour FF00FF parts glyphs in this image
    help: check --separator; the top left pixel is FFFF00
  [2]
  $ cut_up strip.png --separator FFFF00 --cell 2x2 --chars A
  fntc: error: --cell and --separator are two ways to cut the sheet: give one
  [2]

A PGE font that gains letters gains one map, and only the profile's count and list change. Then it can gain another.

  $ pge_fonts pge ember; dots_font "$(dot 233 0 4 1 1)" "$(dot 234 1 40)" "$(dot 235 2 3)" > dots.fnt
  $ sed '/id=23[45]/d' dots.fnt > one.fnt; sed '/id=234/d' dots.fnt > two.fnt
  $ fntc convert pge --merge one.fnt --to pge -o gained 2>&1 | head -n 2; diff -r pge gained | tr -d '\r' | sed 's/^</was:/; s/^>/now:/'
  pge/ember.font.ini: note: the font gains 1 glyph in ember_map3.ini; its own maps and sheets stay as they are [layout]
  pge/ember.font.ini -> gained/ember.font.ini: 95 glyphs, verified
  diff -r pge/ember.font.ini gained/ember.font.ini
  5c5
  was: tables = 2
  ---
  now: tables = 3
  23a24
  now: table3 = "ember_map3.ini"
  Only in gained: ember_map3.ini
  Only in gained: ember_map3.png
  $ fntc convert gained --merge two.fnt --to pge -o again -q; diff -rq gained again; glyphs again | tail -n 2 | cut -d' ' -f1-6
  Files gained/ember.font.ini and again/ember.font.ini differ
  Only in again: ember_map4.ini
  Only in again: ember_map4.png
  U+00E9 4 1 10 1 1
  U+00EB 3 0 9 1 1

Settings alone are edited in the profile.

  $ fntc convert pge --spacing 1 --line-height 20 --to pge -o spaced -q; diff -r pge spaced | tr -d '\r' | sed -n 's/^> //p'
  space-width = 6
  interletter-space = 1 ; the paddings already include the spacing
  newline-offset = 20

A letter that does not fit the cell leads to a fresh layout, and so does one that is taken out.

  $ fntc convert pge --merge dots.fnt --to pge -o afresh 2>&1 | head -n 4; ls afresh
  pge/ember.font.ini: note: '\xc3\xaa' (U+00EA) does not fit the cell of 13x14, so the font is laid out afresh [layout] (esc)
  pge/ember.font.ini: note: paddings above 9 are used for 96 glyphs; TheXTech and Moondust both draw them [layout]
  pge/ember.font.ini: warning: the cell goes from 13x14 to 40x14: the font's own glyphs stay in place, but tabs and characters from the TrueType fallback move with it [not-kept]
    help: give the font every character that the game prints; coverage lists those that it lacks
  ember.font.ini
  ember_map1.ini
  ember_map1.png
  $ fntc convert pge --chars 65-90 --to pge -o capitals -q; ls capitals; fntc diff pge/ember.font.ini capitals/ember.font.ini 2>&1 | grep -v '^- '
  ember.font.ini
  ember_map1.ini
  ember_map1.png
  The fonts differ: 0 glyphs added, 68 removed, 0 changed

One wide glyph among many takes the room that it needs in render's chart and diff's picture, and no more.

  $ py <<'EOF'
  > Image.new("RGBA", (400, 8), "white").save("page.png")
  > head = 'info face="f" size=8 unicode=1\ncommon lineHeight=8 base=8 scaleW=400 scaleH=8 pages=1\npage id=0 file="page.png"\n'
  > for name, advance in (("banner", 8), ("moved", 9)):
  >     widths = [8] * 99 + [400]
  >     lines = [f"char id={256 + at} x=0 y=0 width={width} height=8 xadvance={advance}\n" for at, width in enumerate(widths)]
  >     open(f"{name}.fnt", "w").write(head + "".join(lines))
  > EOF
  $ fntc render banner.fnt -o chart.png; fntc diff banner.fnt moved.fnt --scale 1 --image changes.png > /dev/null 2>&1
  408x78
  [1]
  $ py <<< 'print(Image.open("changes.png").size)'
  (1252, 84)
