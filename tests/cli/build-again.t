A build tells by content that a font needs no work, and then says what a full run would.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember game/art; mugen_fonts game/art v1; cp "$TESTDATA"/bmfont/kerned{-json.json,.png} game/art; cd game
  $ printf '[a]\ninput = art\nto = pge\noutput = fonts\ndepfile = a.d\n[lint]\nnotes = true\n' > fntc.ini
  $ fntc build -q 2>/dev/null; cp .fntc.built ../first; cp a.d ../first.d; rm a.d
  $ fntc build --force --format json > ../full.json 2> ../full; fntc build --format json 2> ../quick | cmp - ../full.json
  $ cmp ../full ../quick; grep -c 'warning: pge has no kerning' ../quick; cmp a.d ../first.d; cmp .fntc.built ../first
  1

To see which fonts are converted again, give each a budget that only its entry in the build cache fits: scaling takes more.

  $ mkdir -p ../big && cd ../big && ember art && mugen_fonts art v1
  $ printf '[a]\ninput = art\nto = bmfont\nscale = 40\noutput = out\n' > fntc.ini; fntc build -q 2>/dev/null
  $ redone() { cp .fntc.built ../record; fntc build --max-memory 16 "$@" 2>&1 | sed -n 's/: error: this font needs.*//p'; cp ../record .fntc.built; }
  $ redone
  $ touch art/* out/*; echo '; a comment' >> fntc.ini; redone
  $ redone --check; redone --force
  art/ember.def
  art/v1.fnt
  art/ember.def
  art/v1.fnt

Each input counts, and each output, the options, and what a name leads to.

  $ cp art/ember.sff ..; echo >> art/ember.sff; redone; cp ../ember.sff art
  art/ember.def
  $ mv out/v1_0.png ..; redone; mv ../v1_0.png out
  art/v1.fnt
  $ echo 'gap = 2' >> fntc.ini; redone; sed -i '$d' fntc.ini
  art/ember.def
  art/v1.fnt
  $ mv art/ember.sff art/EMBER.sff; redone; mv art/EMBER.sff art/ember.sff
  art/ember.def
  $ cp art/v1.fnt art/new.fnt; redone; rm art/new.fnt
  art/new.fnt
  $ sed -i 's/"Ember"/"Other"/' .fntc.built; redone; sed -i 's/"Other"/"Ember"/' .fntc.built
  art/ember.def
  $ redone

The record is the same wherever the project lies and however it is named.

  $ cd ..; cp -r game copy; rm -r copy/.fntc.built copy/fonts; fntc build -q -j1 "$PWD/copy/./fntc.ini" 2>/dev/null; cmp copy/.fntc.built first
  $ fntc build ./game 2> quick; fntc build ./game --force 2>&1 | cmp - quick

An output that no job makes any more is named, until it is deleted.

  $ cd game; rm art/v1.fnt art/kerned*; fntc build 2>&1 | grep -v 'kerned\|: note\|^ '
  art/ember.def -> fonts/ember.font.ini: 94 glyphs, bank 0 of 4, verified, unchanged
  fonts/v1.font.ini: no job makes this any more; delete it if the game does not need it
  fonts/v1_map1.ini: no job makes this any more; delete it if the game does not need it
  fonts/v1_map1.png: no job makes this any more; delete it if the game does not need it
  0 converted, 1 unchanged, 0 failed
  $ rm fonts/{v1,kerned}*; fntc build 2>&1 | tail -n 2; grep -c v1 .fntc.built
  art/ember.def -> fonts/ember.font.ini: 94 glyphs, bank 0 of 4, verified, unchanged
  0 converted, 1 unchanged, 0 failed
  0
  [1]

A folder that is converted into itself settles, by convert and by a project.

  $ cd ..; for to in bmfont bmfont-xml pge atlas mugen; do
  >   rm -rf self; mugen_fonts self v1; [ $to = mugen ] || ember self
  >   fntc convert self --to $to --bank all -o self -q 2>/dev/null; tree self > once
  >   fntc convert self --to $to --bank all -o "$PWD/self" -q 2>/dev/null; tree self | cmp - once
  > done
  $ rm -rf self; ember self; printf '[%s]\ninput = .\nto = %s\noutput = .\n' a bmfont b pge > self/fntc.ini
  $ fntc build self -q; fntc build self 2>&1 | tail -n 1
  0 converted, 2 unchanged, 0 failed

A job whose donor cannot be read costs the other jobs nothing.

  $ ember donor; cd donor; echo A > a.txt
  $ printf '[a]\ninput = ember.def\nto = pge\noutput = o\nmerge = gone.ttf\n[b]\ninput = ember.def\nto = atlas\noutput = o\nchars-from = a.txt\n' > fntc.ini
  $ fntc build
  gone.ttf: error: no such file or folder
  ember.def -> o/ember.atlas.json: 1 glyph, bank 0 of 4, verified
  1 converted, 0 unchanged, 0 failed
  [2]

With deny-warnings, a character that is asked for and absent stops its font.

  $ echo é > a.txt; sed -i '1,5d' fntc.ini; echo A >> a.txt; printf '[lint]\ndeny-warnings = true\n' >> fntc.ini
  $ fntc build -q
  ember.def: warning: the font lacks '\xc3\xa9' (U+00E9) [char-absent] (esc)
    help: make them with --fill or --fill-from, or take them from another font with --merge
  ember.def: error: characters are absent, and the project denies warnings [cannot-convert]
    help: to accept that, add 'ignore = char-absent' under [lint]
  [1]
  $ echo 'ignore = char-absent' >> fntc.ini; fntc build -q
