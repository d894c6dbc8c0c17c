A PGE font from another format: one cell size, characters in order, paddings 0-9.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ cp "$TESTDATA"/{mugen,bmfont}/* "$TESTDATA"/ember/ember.{def,sff} .; cp -R "$TESTDATA"/pge .
  $ fntc convert ember.def --to pge --strict -o out -q
  $ cat out/ember.font.ini; sed -n '1,/"#/p; /= "[;\\]/p' out/ember_map1.ini
  [font]
  name = "ember"
  tables = 1
  space-width = 5
  interletter-space = 0
  newline-offset = 15
  ttf-size = 15
  
  [tables]
  table1 = "ember_map1.ini"
  
  ; The game skips this. It keeps the text in place on the way back to MUGEN.
  [mugen]
  size-height = 14
  spacing-x = -1
  [font-map]
  texture = "ember_map1.png"
  width = 16
  height = 6
  
  ; Cells are 13x14 pixels of the texture. Rows and columns count from 0.
  ; ROW-COLUMN = "<character><left padding><right padding>"
  [entries]
  0-0 = "!09"
  0-1 = \"05
  0-2 = "#03"
  1-10 = ";09"
  3-11 = "\\05"
  $ for engine in thextech moondust; do
  >   echo "$(metrics out/ember.font.ini --engine $engine), $(exact 0 out/ember.font.ini --engine $engine)"
  > done
  1 15 5, 94 exact
  1 15 5, 94 exact

Equal glyphs share a cell.

  $ fntc convert pge/doubled.font.ini --repack --to pge -o shared -q; grep '^[0-9]' shared/doubled_map1.ini
  pge/doubled.font.ini: warning: the glyph-offset is kept, or TheXTech's fallback would move; Moondust ignores it, as it does in the source [one-engine-only]
    help: give --engine thextech if that is the only engine
  pge/doubled.font.ini: warning: interletter-space is 2, or aligned text would move in TheXTech; Moondust adds half of it to each space [one-engine-only]
    help: give --engine thextech if that is the only engine
  0-0 = "A02"
  0-1 = "B02"
  0-2 = "E04"
  0-3 = "I08"
  0-0-1 = "a02"
  0-1-1 = "b02"
  0-2-1 = "e04"
  0-3-1 = "i08"

Advances far apart need wider paddings, which --strict refuses. `j` has ink above the line.

  $ fntc convert wide.def --to pge -o out 2>&1 | grep -v '^To use'
  wide.def: note: paddings above 9 are used for 4 glyphs; TheXTech and Moondust both draw them [layout]
  wide.def: warning: ink reaches 3 px above the line: TheXTech is exact, but Moondust draws the whole font that much lower [one-engine-only]
    help: give --engine thextech if that is the only engine
  wide.def -> out/wide.font.ini: 5 glyphs, verified
  $ grep offset out/wide.font.ini; diff <(glyphs wide.def) <(glyphs out/wide.font.ini)
  newline-offset = 15
  glyph-offset-y = -3
  $ fntc convert wide.def --to pge --engine thextech -o out -q
  $ fntc convert wide.def --to pge --engine moondust -o lowered 2>&1 | grep -oE '(warning|error): .* line'
  warning: ink reaches 3 px above the line
  $ refused convert wide.def --to pge --strict
  wide.sff: byte 528: error: 'A' needs a padding above 9 in a cell 52 px wide: its advance goes from 9 to 34 [cannot-hold]
    help: leave out --strict: both engines draw paddings up to 255
  wide.sff: byte 556: error: 'B' needs a padding above 9 in a cell 52 px wide: its advance goes from 9 to 34 [cannot-hold]
  wide.sff: byte 612: error: 'i' needs a padding above 9 in a cell 52 px wide: its advance goes from 4 to 34 [cannot-hold]
  wide.def: error: 1 more glyph would change too [cannot-hold]
  exit 1
  $ fntc convert wide.def --to pge --strict --allow-loss -o lossy 2>&1 | grep -v '^To use'
  wide.sff: byte 528: warning: 'A' needs a padding above 9 in a cell 52 px wide: its advance goes from 9 to 34 [cannot-hold]
  wide.sff: byte 556: warning: 'B' needs a padding above 9 in a cell 52 px wide: its advance goes from 9 to 34 [cannot-hold]
  wide.sff: byte 612: warning: 'i' needs a padding above 9 in a cell 52 px wide: its advance goes from 4 to 34 [cannot-hold]
  wide.sff: byte 640: warning: 'j' needs a padding above 9 in a cell 52 px wide: its advance goes from 6 to 34 [cannot-hold]
  wide.def: warning: ink reaches 3 px above the line: TheXTech is exact, but Moondust draws the whole font that much lower [one-engine-only]
    help: give --engine thextech if that is the only engine
  wide.def -> lossy/wide.font.ini: 5 glyphs, verified but for the losses above
  $ grep -cE '^[0-9-]+ = ".[0-9][0-9]"$' lossy/wide_map1.ini
  5

No padding can exceed 255.

  $ refused convert huge.def --to pge
  huge.sff: byte 528: error: 'A' needs a padding above 255 in a cell 624 px wide: its advance goes from 9 to 114 [cannot-hold]
    help: leave out the widest or narrowest glyphs with --chars, or accept the change with --allow-loss
  huge.sff: byte 584: error: 'i' needs a padding above 255 in a cell 624 px wide: its advance goes from 4 to 114 [cannot-hold]
  exit 1
  $ fntc convert huge.def --to pge --allow-loss -o lossy 2>&1 | grep -v '^To use'
  huge.sff: byte 528: warning: 'A' needs a padding above 255 in a cell 624 px wide: its advance goes from 9 to 114 [cannot-hold]
  huge.sff: byte 584: warning: 'i' needs a padding above 255 in a cell 624 px wide: its advance goes from 4 to 114 [cannot-hold]
  huge.def: note: paddings above 9 are used for 2 glyphs; TheXTech and Moondust both draw them [layout]
  huge.def -> lossy/huge.font.ini: 3 glyphs, verified but for the losses above
  $ fntc convert huge.def --to pge --chars 65,105 -o out -q; exact 0 out/huge.font.ini
  2 exact

What PGE has no notion of gets a warning.

  $ fntc convert kerned.fnt --to pge -o out -q
  kerned.fnt: warning: pge has no kerning: 3 pairs left out [not-kept]
  kerned.fnt:5:1: warning: pge has no default glyph for missing characters: it is left out [not-kept]
      5 | char id=-1 x=60 y=0 width=10 height=11 xoffset=0 yoffset=0 xadvance=9 page=0 chnl=15
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

Only for TheXTech alone does --scale become texture-scale.

  $ fntc convert ember.def --to pge --scale 3 -o both -q
  $ fntc convert ember.def --to pge --scale 3 --engine thextech -o alone -q
  $ grep -r texture-scale both alone; grep -oh 'Cells are [0-9x]*' {both,alone}/ember_map1.ini
  alone/ember_map1.ini:texture-scale = 3
  Cells are 39x42
  Cells are 13x14
  $ diff <(glyphs both/ember.font.ini --engine moondust) <(glyphs alone/ember.font.ini); metrics alone/ember.font.ini
  1 45 15

PGE to PGE copies the files byte for byte; --name changes one line; --repack keeps the ttf-* keys.

  $ fntc convert pge --to pge -o copy -q; diff -r pge copy
  $ fntc convert pge/ember.font.ini --to pge --name 'New; name' -o named -q; diff -r pge named | sed -n 's/^< /was: /p; s/^> /now: /p'
  was: name = "Ember"
  now: name = "New; name"
  $ fntc convert pge/ember.font.ini --to pge --repack -o repacked -q; ls repacked; grep -E '^(name|ttf-)' repacked/ember.font.ini
  ember.font.ini
  ember_map1.ini
  ember_map1.png
  name = "Ember"
  ttf-fallback = "DejaVu Sans"
  ttf-fallback-1x = "DejaVu Sans Mono"
  ttf-size = 12
  ttf-size-1x = 10
  ttf-colour = 0xFFC93CFF
  ttf-outlines = true
  ttf-outlines-colour = 0x3A1020FF
  $ exact 0 pge/ember.font.ini; exact 0 repacked/ember.font.ini
  94 exact
  94 exact

Moondust ignores texture-scale and the glyph offsets, but draws the repacked font at the full size.

  $ for font in pge shared; do for engine in thextech moondust; do
  >   echo $(metrics $font/doubled.font.ini --engine $engine), $(glyphs $font/doubled.font.ini --engine $engine | head -1 | cut -d' ' -f1-6)
  > done; done
  1 30 10, U+0041 20 1 -2 20 22
  1 30 11, U+0041 10 0 0 10 11
  1 30 10, U+0041 20 1 -2 20 22
  1 30 11, U+0041 20 0 0 20 22

With --strict, the paddings of an enlarged font stay within reach.

  $ fntc convert ember.def --to pge --scale 2 --strict --engine thextech -o strict -q
  $ fntc convert ember.def --to bmfont --scale 2 -o twice -q; diff <(glyphs strict) <(glyphs twice)
  $ grep -cE '^[0-9-]+ = .*[0-9][0-9]"?$' strict/ember_map1.ini
  94
