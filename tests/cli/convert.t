The main job: a MUGEN font becomes a PGE font that draws the same.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember
  $ fntc convert ember.def --to pge -o out
  ember.def -> out/ember.font.ini: 94 glyphs, bank 0 of 4, verified
  To use it: for TheXTech, convert into the fonts/ folder of the game or episode with --slot message (or menu, map, hud). Its name is "ember"
  $ tree out
  ember.font.ini
  ember_map1.ini
  ember_map1.png

Every format gets the files that its name promises, and draws as the source does.

  $ formats='pge bmfont bmfont-binary bmfont-xml bmfont-json atlas mugen mugen-fnt mugen-def1'
  $ for to in $formats; do
  >   fntc convert -q ember.def --to $to -o a/$to && fntc diff -q ember.def a/$to && echo $to: $(tree a/$to)
  > done
  pge: ember.font.ini ember_map1.ini ember_map1.png
  bmfont: ember.fnt ember_0.png
  bmfont-binary: ember.fnt ember_0.png
  bmfont-xml: ember.xml ember_0.png
  bmfont-json: ember.json ember_0.png
  atlas: ember.atlas.json ember.atlas.png
  mugen: ember.def ember.sff
  mugen-fnt: ember.fnt
  mugen-def1: ember.def ember.pcx

The bytes depend on neither the folder, the locale, the time zone, file dates nor -j.

  $ ember 'else/where'; touch -d 2001-02-03 else/where/*
  $ for to in $formats; do
  >   (cd else && LC_ALL=C.UTF-8 TZ=Asia/Tokyo fntc convert -q -j3 "$PWD/where/ember.def" --to $to -o ../b/$to)
  > done
  $ diff -r a b

A target with one bank takes the one asked for, or each distinct one.

  $ fntc convert ember.def --to bmfont --bank 2 -o leaf
  ember.def -> leaf/ember.fnt: 94 glyphs, bank 2 of 4, verified
  To use it: keep the PNG pages beside the descriptor, and load that
  $ fntc render -q leaf Ab -o leaf.png; fntc render -q ember.def --bank 2 Ab -o - 2>/dev/null | cmp - leaf.png
  17x15
  $ fntc convert ember.def --to pge --bank all -o all
  ember.def -> all/ember-bank0.font.ini: 94 glyphs, bank 0 of 4, verified
  ember.def -> all/ember-bank1.font.ini: 94 glyphs, bank 1 of 4, verified
  ember.def -> all/ember-bank2.font.ini: 94 glyphs, bank 2 of 4, verified
  ember.def -> all/ember-bank3.font.ini: 94 glyphs, bank 3 of 4, verified
  To use them: for TheXTech, convert into the fonts/ folder of the game or episode with --slot message (or menu, map, hud)
  $ fntc convert ember.def --to pge --bank 4 -o none
  ember.def: error: there is no bank 4: the font has 4 [cannot-convert]
    help: banks count from 0
  [1]

A glyph that would change refuses the font, and nothing of it is written.

  $ mugen_fonts . huge wide unicode
  $ fntc convert huge.def --to pge -o none
  huge.sff: byte 528: error: 'A' needs a padding above 255 in a cell 624 px wide: its advance goes from 9 to 114 [cannot-hold]
    help: leave out the widest or narrowest glyphs with --chars, or accept the change with --allow-loss
  huge.sff: byte 584: error: 'i' needs a padding above 255 in a cell 624 px wide: its advance goes from 4 to 114 [cannot-hold]
  [1]
  $ status fntc convert wide.def --to pge --strict -o none 2>&1 | sed -n '1,2p; $p'
  wide.sff: byte 528: error: 'A' needs a padding above 9 in a cell 52 px wide: its advance goes from 9 to 34 [cannot-hold]
    help: leave out --strict: both engines draw paddings up to 255
  exit 1
  $ dots_font "$(dot 65 0 2)" "$(dot 66 2 2)" 'kerning first=65 second=66 amount=-1' > dots.fnt
  $ fntc convert dots.fnt --to mugen-fnt -o none
  dots.fnt: warning: mugen-fnt has no kerning: 1 pair left out [not-kept]
  dots.fnt:5:1: error: 'B' changes to the nearest colours: version 1 has 255, all opaque [cannot-hold]
      5 | char id=66 x=2 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=2 page=0 chnl=15
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: use --to mugen, or --mono for TrueType; --allow-loss takes the nearest
  [1]
  $ pge_fonts gone ember; rm gone/ember-lower.ini
  $ status fntc convert gone --to bmfont -o none 2>&1 | grep -v '^ '
  gone/ember.font.ini:23:10: error: the map 'ember-lower.ini' is not there, so the engine cannot draw its glyphs [missing-file]
  0 converted, 0 unchanged, 1 failed
  exit 1
  $ test -e none
  [1]

--allow-loss goes on, and lists each change.

  $ fntc convert huge.def --to pge --allow-loss -o lossy
  huge.sff: byte 528: warning: 'A' needs a padding above 255 in a cell 624 px wide: its advance goes from 9 to 114 [cannot-hold]
  huge.sff: byte 584: warning: 'i' needs a padding above 255 in a cell 624 px wide: its advance goes from 4 to 114 [cannot-hold]
  huge.def: note: paddings above 9 are used for 2 glyphs; TheXTech and Moondust both draw them [layout]
  huge.def -> lossy/huge.font.ini: 3 glyphs, verified but for the losses above
  To use it: for TheXTech, convert into the fonts/ folder of the game or episode with --slot message (or menu, map, hud). Its name is "huge"
  $ fntc convert dots.fnt --to mugen-fnt --allow-loss -o lossy
  dots.fnt: warning: mugen-fnt has no kerning: 1 pair left out [not-kept]
  dots.fnt:5:1: warning: 'B' changes to the nearest colours: version 1 has 255, all opaque [cannot-hold]
      5 | char id=66 x=2 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=2 page=0 chnl=15
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  dots.fnt -> lossy/dots.fnt: 2 glyphs, verified but for the losses above
  To use it: copy the files into the game's font/ folder, and name the font in the fontN line under [Files] of system.def or fight.def whose text it is to draw
  $ status fntc convert gone --to bmfont --allow-loss -o lossy 2>&1 | grep -v '^ '
  gone/ember.font.ini:23:10: warning: the map 'ember-lower.ini' is not there, so the engine cannot draw its glyphs [missing-file]
  gone/ember.font.ini -> lossy/ember.fnt: 64 glyphs, verified but for the losses above
  To use it: keep the PNG pages beside the descriptor, and load that
  1 converted, 0 unchanged, 0 failed
  exit 0

What the target has no notion of, or only one engine draws, is a warning. Naming the engine ends the latter.

  $ fntc convert -q dots.fnt wide.def --to pge -o warned
  dots.fnt: warning: pge has no kerning: 1 pair left out [not-kept]
  dots.fnt: warning: PGE takes a space advance of 0 to mean the cell's size, so 1 is written [not-kept]
  wide.def: warning: ink reaches 3 px above the line: TheXTech is exact, but Moondust draws the whole font that much lower [one-engine-only]
    help: give --engine thextech if that is the only engine
  $ fntc convert -q unicode.def --engine ikemen --to bmfont -o warned
  $ fntc convert -q warned/unicode.fnt --to mugen -o warned/both
  warned/unicode.fnt: warning: M.U.G.E.N 1.1 and 1.0 cannot draw the 3 characters beyond ASCII [one-engine-only]
    help: if the font is for one engine, name that with --engine NAME
  $ fntc convert -q warned/unicode.fnt --to mugen --engine ikemen -o warned/ikemen
  $ fntc convert -q wide.def --to pge --engine thextech -o warned/thextech

A defect that the engine draws through is printed, and the font is converted as the engine draws it.

  $ pge_fonts twice doubled; printf '1-1-1 = "!08"\r\n' >> twice/doubled-map.ini
  $ fntc convert twice --to bmfont -o drawn
  twice/doubled-map.ini:19:1: warning: the key '1-1-1' is used again, so the engine loses 'i' [duplicate-key]
     19 | 1-1-1 = "!08"
        | ^~~~~
  twice/doubled-map.ini:18:1: note: the earlier use
     18 | 1-1-1 = "i08"
        | ^~~~~
    help: to share the cell, write this key as 1-1-2
  twice/doubled.font.ini -> drawn/doubled.fnt: 8 glyphs, verified
  To use it: keep the PNG pages beside the descriptor, and load that
  1 converted, 0 unchanged, 0 failed
  $ fntc diff "$TESTDATA"/pge/doubled.font.ini drawn
  + '!': added
  - 'i': removed
  The fonts differ: 1 glyph added, 1 removed, 0 changed
  [1]

PGE to PGE copies the bytes, unless asked to lay the glyphs out afresh.

  $ pge_fonts pge ember doubled
  $ fntc convert -q pge --to pge -o copy && diff -r pge copy
  $ fntc convert -q pge/ember.font.ini --to pge --repack -o repacked && fntc diff -q pge/ember.font.ini repacked
  $ tree repacked
  ember.font.ini
  ember_map1.ini
  ember_map1.png

Subsets, scale and name.

  $ printf 'zé' > text.txt
  $ fntc convert ember.def --chars 48-50,0x41,U+0062 --chars-from text.txt --scale 3 --name Big --to bmfont -o part
  ember.def: warning: the font lacks '\xc3\xa9' (U+00E9) [char-absent] (esc)
    help: make them with --fill or --fill-from, or take them from another font with --merge
  ember.def -> part/ember.fnt: 6 glyphs, bank 0 of 4, verified
  To use it: keep the PNG pages beside the descriptor, and load that
  $ fntc info --glyphs part | grep -E 'name|advance|^  U' | sed -E 's/  [0-9a-fr]{5,8}$//'
    name           Big
    line advance   45
    space advance  15
    code     char  advance     x     y  width height
    U+0030   0          27     0     0     30     33
    U+0031   1          24     0     0     27     33
    U+0032   2          27     0     0     30     33
    U+0041   A          27     0     0     30     33
    U+0062   b          24     0     0     27     33
    U+007A   z          24     0     6     27     27
  $ fntc convert ember.def --chars U+3042 --to pge -o none
  ember.def: warning: the font lacks '\xe3\x81\x82' (U+3042) [char-absent] (esc)
    help: make them with --fill or --fill-from, or take them from another font with --merge
  ember.def: error: there is no glyph to write [cannot-convert]
    help: check --chars; to list what the font has: fntc info ember.def
  [1]

Page limits and the gap change the layout alone.

  $ fntc convert -q ember.def --to atlas --max-size 64 --pow2 --gap 3 -o paged && fntc diff -q ember.def paged/ember.atlas.json
  $ json 'j["meta"]["size"], j["frames"].keys() <= {"U+%04X" % c for c in range(33, 127)}' < paged/ember-1.atlas.json
  ({'w': 64, 'h': 64}, True)
  $ fntc convert ember.def --to bmfont --max-size 64 --max-pages 1 -o none
  ember.def: error: the glyphs need 3 pages, but --max-pages is 1 [cannot-convert]
    help: raise --max-pages or --max-size, or keep fewer characters with --chars
  [1]
  $ fntc convert ember.def --to bmfont --max-size 8 -o none
  ember.def: error: a glyph needs 14 pixels, but a page's side is at most 8 [cannot-convert]
    help: raise --max-size
  [1]
