Where text lands on the screen is part of a font: diff sees it, and conversions keep it.

  $ . "$ROOT"/tests/cli/support/common.sh; . "$ROOT"/tests/cli/format-support.sh
  $ ember; mugen_fonts . strip-png8; pge_fonts . doubled; cp "$TESTDATA"/truetype/ember.ttf "$TESTDATA"/bmfont/kerned.{fnt,png} .
  $ keys() { grep -aE '^(Size|Spacing)' "$1" | tr -d '\r' | paste -sd' '; }
  $ at() { fntc render "$@" --format json | json '"%(x)d,%(y)d" % j'; }

MUGEN puts the last row of Size.h at the text's position, and aligns by the width without the last Spacing.x.
"Round" measures 42 pixels.

  $ sed 's/^Size.*/Size = 6,9/; s/^Spacing.*/Spacing = -1,6/' ember.def > low.def
  $ for side in left center right; do at ember.def Round --align $side; done; at low.def Round --align left
  0,-13
  -21,-13
  -41,-13
  0,-8
  $ fntc render low.def Round --align right -o round.png
  The top left corner lies at -41,-8 from the text's position
  42x15
  $ fntc diff ember.def low.def
  ~ height by which text is placed (Size.h): 14 -> 9
  The fonts differ: 0 glyphs added, 0 removed, 0 changed
  [1]
  $ fntc diff ember.def low.def --format json | json 'j["details"]'
  The fonts differ: 0 glyphs added, 0 removed, 0 changed
  [{'kind': 'anchor_height', 'message': 'height by which text is placed (Size.h): 14 -> 9', 'before': 14, 'after': 9}]

Each line is aligned by itself.

  $ dots_font "$(dot 65 0 1)" "$(dot 66 1 1)" > dots.fnt
  $ fntc render dots.fnt $'AAAA\nBB' --align center -o lines.png; "$PYTHON" "$ROOT"/tests/cli/support/pixels.py lines.png
  The top left corner lies at -2,0 from the text's position
  4x4
  aaaa
  ....
  .bb.
  ....
  a=ff0000ff b=00ff00ff

Both numbers survive the way through PGE, and every step.

  $ fntc convert low.def --to pge -o work -q; fntc convert work --to mugen -o back -q; keys back/low.def
  Size = 6,9 Spacing = -1,6
  $ fntc convert work --chars 103,106 --to pge -o few -q; fntc convert few --to mugen-fnt --engine mugen -o back -q; keys back/low.fnt
  Size = 6,9 Spacing = -1,6
  $ fntc convert work --spacing 2 --to pge -o wider -q 2> /dev/null; fntc convert wider --to mugen -o wider-back -q; keys wider-back/low.def
  Size = 6,9 Spacing = 1,6

An entry of width 0 advances as a space, and does not cost a font its Spacing.

  $ sed -i 's/^Spacing.*/Spacing = 2,1/; s/^\(~ [0-9]*\) [0-9]*/\1 0/' strip-png8.def
  $ for format in mugen mugen-def1 mugen-loose; do
  >   fntc convert strip-png8.def --to $format -o $format -q; echo $(keys $format/strip-png8.def) $(glyphs $format/strip-png8.def | tail -n 1)
  > done
  Size = 6,14 Spacing = 2,1 U+007E 8 0 0 0 0 00000000
  Size = 6,14 Spacing = 2,1 U+007E 8 0 0 0 0 00000000
  Size = 6,14 Spacing = 2,1 U+007E 8 0 0 0 0 00000000

A merged letter that is too wide for the font's Spacing gets more room, so that no other text moves.

  $ for format in mugen mugen-def1; do
  >   fntc convert strip-png8.def --merge ember.ttf --size 14 --mono --chars 65,0xE9 --to $format --engine mugen -o merged-$format 2>&1 | grep note
  >   keys merged-$format/strip-png8.def
  > done
  strip-png8.def: note: 1 added glyph gets more room, so that Spacing stays 2 and aligned text stays in place [layout]
  Size = 6,14 Spacing = 2,1
  strip-png8.def: note: 1 added glyph gets more room, so that Spacing stays 2 and aligned text stays in place [layout]
  Size = 6,14 Spacing = 2,1

If one of its own letters is, the shift is a loss.

  $ sed -i 's/^spacing-x.*/spacing-x = 1/' work/low.font.ini
  $ refused convert work --to mugen
  work/low_map1.ini:9:1: error: '!' does not fit its advance with a Spacing.x of 1; with -1, right-aligned text moves 2 px left, and centred text half as far [cannot-hold]
    help: give it a wider advance, or accept the shift with --allow-loss
  exit 1
  $ fntc convert work --to mugen -o lossy --allow-loss 2> /dev/null; keys lossy/low.def
  Size = 6,9 Spacing = -1,6

A TrueType DEF keeps its height too. Overhangs are normal there, so the shift that they cause is a warning.

  $ cp "$TESTDATA"/truetype/truetype.def .; fntc convert truetype.def --chars 33-126 --shadow 3,0 --to mugen -o drawn -q; keys drawn/truetype.def
  truetype.def: warning: a bitmap font cannot align as a TrueType font does where ink is wider than its advance, as for '!': right-aligned text moves 2 px left, and centred text half as far [not-kept]
    help: leave out combining marks and other such characters with --chars
  Size = 7,12 Spacing = -2,0

A font that states no baseline keeps the one of all its glyphs when only descenders are left.

  $ fntc convert ember.def --chars 103,106 --to bmfont -o descenders -q; grep -o 'base=[0-9]*' descenders/ember.fnt
  base=11

BMFont's base and size move and scale text in PixiJS and Phaser.

  $ sed 's/base=[0-9]*/base=3/; s/ size=[0-9-]*/ size=40/' kerned.fnt > other.fnt; fntc diff kerned.fnt other.fnt -q
  ~ baseline: 10 -> 3
  ~ size, by which text is scaled: 14 -> 40
  [1]

A PGE font's cell, offset and spacing place TheXTech's TrueType fallback, and --repack keeps them.

  $ fntc convert doubled.font.ini --repack --to pge --engine thextech -o repacked -q; fntc diff doubled.font.ini repacked/doubled.font.ini
  The fonts draw the same
  $ for font in doubled.font.ini repacked/doubled.font.ini; do fntc render $font 'AЖЖЖЖB' -o gaps.png 2> /dev/null; done
  126x30
  126x30
  $ sed 's/^glyph-offset-x.*/&\nttf-size = 9\nttf-colour = 0xFF0000FF\nttf-fallback = Noto/' doubled.font.ini > red.font.ini
  $ fntc diff doubled.font.ini red.font.ini -q
  ~ fallback's size: 20 -> 9
  ~ fallback's font: the default -> 'Noto'
  ~ fallback's colour: FFFFFFFF -> FF0000FF
  [1]

A cell that has to grow is warned of, and the fallback keeps its size.

  $ fntc convert doubled.font.ini --pow2 --to pge --engine thextech -o grown -q; grep ttf-size grown/doubled.font.ini
  doubled.font.ini: warning: the cell goes from 20x28 to 32x32: the font's own glyphs stay in place, but tabs and characters from the TrueType fallback move with it [not-kept]
    help: give the font every character that the game prints; coverage lists those that it lacks
  ttf-size = 20

Pixel-doubled art is stored at texture-scale 2 for TheXTech, and at full size for both engines.

  $ fntc convert ember.def --scale 2 --to bmfont -o twice -q
  $ fntc convert twice --to pge --engine thextech -o small -q; fntc convert twice --to pge -o large -q
  $ grep -e scale -e Cells small/ember_map1.ini large/ember_map1.ini
  small/ember_map1.ini:texture-scale = 2
  small/ember_map1.ini:; Cells are 13x14 pixels of the texture. Rows and columns count from 0.
  large/ember_map1.ini:; Cells are 26x28 pixels of the texture. Rows and columns count from 0.

The fallback of a converted font suits its height, however wide its widest glyph is. Options set the rest.

  $ cp "$TESTDATA"/mugen/wide.* .; fntc convert wide.def --to pge --engine thextech -o wide -q; grep -h -e ttf- -e Cells wide/*.ini
  ttf-size = 15
  ; Cells are 52x14 pixels of the texture. Rows and columns count from 0.
  $ fntc convert ember.def --to pge -o styled -q --ttf-size 12 --ttf-fallback 'Noto; Sans' --ttf-colour FFC93C --ttf-outlines-colour 3A1020
  $ grep ttf- styled/ember.font.ini
  ttf-fallback = "Noto; Sans"
  ttf-size = 12
  ttf-colour = 0xFFC93CFF
  ttf-outlines = true
  ttf-outlines-colour = 0x3A1020FF
  $ fntc convert styled --to pge --ttf-size 20 -o resized -q; diff -r styled resized | sed -n 's/^> //p'
  ttf-size = 20
  $ fntc convert ember.def --to bmfont --ttf-size 20 -o idle -q
  fntc: warning: --ttf-size has no effect: bmfont has no TrueType fallback [not-kept]

A converted font does not take the name of one of TheXTech's own, unless it is told to.

  $ cp ember.def font2.def; fntc convert font2.def --to pge -o stock -q; fntc convert font2.def --name font2 --to pge -o named -q
  $ fntc convert named --repack --to pge -o again -q; grep -h ^name {stock,named,again}/font2.font.ini
  name = "font2-custom"
  name = "font2"
  name = "font2"
