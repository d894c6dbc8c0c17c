The steps that change a font compose, and the bank is picked last.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember; cp "$TESTDATA"/truetype/ember.ttf .
  $ facts() { fntc info "$1" --glyphs --format json | json "[(f['size'], f['baseline'], f['line_advance'], f['space_advance'], f['kerning_pairs'], [g['advance'] for g in f['glyph_table'] if chr(g['codepoint']) in 'Ai']) for f in j['fonts']]"; }

A merged letter follows the bank that is picked.

  $ fntc convert ember.def --to pge -o work -q; echo '0-1-1 = "é04"' >> work/ember_map1.ini
  $ fntc convert ember.def --merge work/ember.font.ini --bank 1 --to bmfont -o one -q
  $ fntc info one --glyphs | awk '$1 == "U+0022" || $1 == "U+00E9" { print $NF }' | uniq | wc -l
  1
  $ fntc convert ember.def --merge work/ember.font.ini --bank 9 --to bmfont -o none
  ember.def: error: there is no bank 9: the font has 4 [cannot-convert]
    help: banks count from 0
  [1]

--replace takes the donor's glyphs where they differ, in every bank.

  $ sed -i 's/= "A/= "¤/; s/= "B/= "A/; s/= "¤/= "B/; /é/d' work/ember_map1.ini
  $ fntc convert ember.def --replace work/ember.font.ini --to mugen -o swapped -q
  $ fntc diff ember.def swapped/ember.def -q --format json | json 'j["added"], j["removed"], j["changed"], len(j["details"])'
  ([], [], [65, 66], 8)

Spacing and the line, before --scale.

  $ facts ember.def
  [(14, 11, 15, 5, 0, [9, 4])]
  $ fntc convert ember.def --spacing 2 --to mugen -o wide -q; facts wide
  [(14, 11, 15, 7, 0, [11, 6])]
  $ fntc convert ember.def --spacing=-1 --space-width 9 --line-height 20 --scale 2 --to mugen -o set -q; facts set
  [(28, 22, 40, 18, 0, [16, 6])]

--chars does not move the baseline of a font that states none.

  $ fntc convert ember.def --chars 103,106,112 --to bmfont -o low -q; fntc convert ember.def --to bmfont -o whole -q
  $ grep -oh ' base=[0-9]*' low/ember.fnt whole/ember.fnt | uniq | wc -l
  1

--no-kerning holds for any source.

  $ facts "$TESTDATA"/bmfont/kerned-json.json
  [(14, 10, 15, 5, 3, [9])]
  $ fntc convert "$TESTDATA"/bmfont/kerned-json.json --no-kerning --to bmfont -o flat -q; facts flat
  [(14, 10, 15, 5, 0, [9])]

A donor's size leaves the input's own alone, and several sizes give several fonts.

  $ printf '[Def]\nType = truetype\nSize = 0,16\nFile = ember.ttf\n' > own.def
  $ fntc convert own.def --merge ember.ttf --size 32 --to bmfont -o own -q; facts own
  ember.ttf: warning: this pixel font is exact at 12 px and its multiples; at 32 its strokes are uneven [pixel-size]
    help: use --merge-size 36
  own.def: warning: libGDX skips characters above U+FFFF and PixiJS confuses them; there is 1 [one-engine-only]
    help: leave them out with --chars 0-0xFFFF
  [(16, 15, 16, 7, 0, [12, 5])]
  $ fntc convert own.def ember.ttf ember.def --size 16,32 --to bmfont -o sizes -q; ls sizes/*.fnt
  own.def: warning: libGDX skips characters above U+FFFF and PixiJS confuses them; there is 1 [one-engine-only]
    help: leave them out with --chars 0-0xFFFF
  ember.ttf: warning: this pixel font is exact at 12 px and its multiples; at 16 its strokes are uneven [pixel-size]
    help: use --size 12
  ember.ttf: warning: libGDX skips characters above U+FFFF and PixiJS confuses them; there is 1 [one-engine-only]
    help: leave them out with --chars 0-0xFFFF
  ember.ttf: warning: this pixel font is exact at 12 px and its multiples; at 32 its strokes are uneven [pixel-size]
    help: use --size 36
  sizes/ember-16.fnt
  sizes/ember-32.fnt
  sizes/ember-def.fnt
  sizes/own-16.fnt
  sizes/own-32.fnt
  $ facts sizes/own-32.fnt
  [(32, 31, 32, 13, 0, [24, 11])]

A character that is named by itself and absent gets a warning; a range does not.

  $ fntc convert ember.def --chars 32-255,0x1F600 --to bmfont -o absent -q
  ember.def: warning: the font lacks '\xf0\x9f\x98\x80' (U+1F600) [char-absent] (esc)
    help: make them with --fill or --fill-from, or take them from another font with --merge

--fill is a step too. The summary counts what it made, and the JSON report names it.

  $ fntc convert ember.def --chars 32-90 --to mugen -o caps -q
  $ fntc convert caps/ember.def --fill 97-99 --to bmfont -o filled --format json 2>log | json 'j["fonts"][0]["outputs"][0]["filled"]'; head -1 log
  {'shared': [97, 98, 99], 'composed': [], 'painted': []}
  caps/ember.def -> filled/ember.fnt: 61 glyphs (3 made: 3 shared, 0 composed, 0 painted), bank 0 of 4, verified
  $ fntc convert caps/ember.def --fill 97 --chars 65 --to bmfont -o dropped -q
  fntc: warning: --chars leaves out what --fill asks for: 'a' [char-absent]
    help: name them in both, or leave out --chars
  $ fntc convert ember.def --shapes ember.ttf --to bmfont -o none
  fntc: error: --shapes is given, but nothing to make from them
    help: say which characters with --fill or --fill-from
  [2]
  $ fntc convert ember.def --fill latn --to bmfont -o none
  fntc: error: 'latn' is no character code, range or set
    help: did you mean 'latin'?
  [2]
  $ fntc convert ember.def --fill latin --shapes gone.ttf --to bmfont -o none
  gone.ttf: error: no such file or folder
  [2]
