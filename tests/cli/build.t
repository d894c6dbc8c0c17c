build lints, then runs each job of fntc.ini. Paths count from the project file.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember game/art; mugen_fonts game/art v1
  $ cat > game/fntc.ini <<'END'
  > ; The fonts of the game.
  > [menus]
  > input = art/ember.def, art/v1.fnt
  > to = pge
  > output = fonts
  > 
  > [web]
  > input = art/ember.def
  > to = bmfont-json
  > output = web
  > bank = 1
  > chars = 48-57, 0x41-0x5A
  > pow2 = true
  > 
  > [lint]
  > deny-warnings = false
  > END
  $ fntc build game/fntc.ini --check 2>&1 | tail -1
  0 converted, 0 unchanged, 3 stale, 0 failed
  $ fntc build game/fntc.ini
  game/art/ember.def -> game/fonts/ember.font.ini: 94 glyphs, bank 0 of 4, verified
  game/art/v1.fnt -> game/fonts/v1.font.ini: 94 glyphs, bank 0 of 16, verified
  game/art/ember.def -> game/web/ember.json: 36 glyphs, bank 1 of 4, verified
  3 converted, 0 unchanged, 0 failed
  $ cd game; fntc convert art/ember.def --to bmfont-json -o web --bank 1 --chars 48-57,65-90 --pow2 --check -q

An unchanged project rewrites nothing.

  $ stamps . > ../before; fntc build; fntc build -q --check; stamps . | cmp - ../before
  art/ember.def -> fonts/ember.font.ini: 94 glyphs, bank 0 of 4, verified, unchanged
  art/v1.fnt -> fonts/v1.font.ini: 94 glyphs, bank 0 of 16, verified, unchanged
  art/ember.def -> web/ember.json: 36 glyphs, bank 1 of 4, verified, unchanged
  0 converted, 3 unchanged, 0 failed
  $ fntc build -q --format json | json '[(font["path"], font["status"]) for font in j["fonts"]]'
  [('art/ember.def', 'unchanged'), ('art/v1.fnt', 'unchanged'), ('art/ember.def', 'unchanged')]

It replaces what it wrote, wherever the project has moved and however it is named, but not what was edited.

  $ cd ..; mv game moved; sed -i 's/bank = 1/bank = 2/' moved/fntc.ini
  $ fntc build "$PWD/moved/./fntc.ini" 2>&1 | tail -1
  1 converted, 2 unchanged, 0 failed
  $ cd moved; echo '; mine' >> fonts/ember.font.ini; sed -i 's/^Spacing = -1/Spacing = 0/' art/ember.def
  $ fntc build
  fonts/ember.font.ini: error: this file was edited, or was not written by fntc build [output-blocked]
    help: move it away, or replace it with --force
  art/v1.fnt -> fonts/v1.font.ini: 94 glyphs, bank 0 of 16, verified, unchanged
  art/ember.def -> web/ember.json: 36 glyphs, bank 2 of 4, verified
  1 converted, 1 unchanged, 1 failed
  [2]
  $ tail -1 fonts/ember.font.ini; fntc build -q --force; fntc diff -q art/ember.def fonts/ember.font.ini
  ; mine

Two jobs do not overwrite each other.

  $ printf '[%s]\ninput = art/ember.def\nto = mugen-fnt\noutput = same\nscale = %s\n' a 1 b 2 > clash.ini
  $ fntc build clash.ini --force
  art/ember.def -> same/ember.fnt: 94 glyphs, 4 banks, verified
  same/ember.fnt: error: another font of this run writes other bytes under this name [output-blocked]
    help: rename one of the inputs, or convert them into different folders
  1 converted, 0 unchanged, 1 failed
  [2]

Nor does a job replace what a later one reads.

  $ printf '[%s]\ninput = %s\nto = %s\noutput = %s\n' a other/v1.def bmfont art b art/v1.fnt pge later > later.ini
  $ ember other; mv other/{ember,v1}.def; fntc build later.ini --force 2>/dev/null
  [2]
  $ cmp art/v1.fnt "$TESTDATA"/mugen/v1.fnt

A search does not take one job's output for another's input.

  $ ember ../nested; cd ../nested; printf '[%s]\ninput = .\nto = %s\noutput = %s\n' a bmfont web b pge game > fntc.ini
  $ fntc build -q; fntc build 2>&1 | tail -1
  0 converted, 2 unchanged, 0 failed

A lint error stops every job, until [lint] accepts it. `fntc lint` honours that section too.

  $ mkdir ../linted; cd ../linted; pge_fonts art doubled; printf '1-1-1 = "i08"\r\n' >> art/doubled-map.ini
  $ printf '[a]\ninput = art\nto = bmfont\noutput = out\n' > fntc.ini
  $ fntc build
  art/doubled-map.ini:19:1: error: this line repeats an earlier one exactly [duplicate-key]
     19 | 1-1-1 = "i08"
        | ^~~~~
  art/doubled-map.ini:18:1: note: the earlier use
     18 | 1-1-1 = "i08"
        | ^~~~~
    help: remove it, or correct its key (lint --fix does)
  1 font: 1 error, 0 warnings, 4 notes (see --notes); --fix repairs 1
  Nothing was built. To accept a rule, list it under [lint] as 'ignore = RULE'.
  [1]
  $ test -e out
  [1]
  $ printf '[lint]\nignore = duplicate-key\n' >> fntc.ini
  $ status fntc build 2>&1 | tail -2
  1 converted, 0 unchanged, 0 failed
  exit 0
  $ fntc lint -q art >/dev/null
  $ fntc lint -q art --no-project >/dev/null
  [1]
  $ (cd art; fntc lint -q . --project ../fntc.ini >/dev/null)

This record was written by the first release, and every later one must read it: the file that it vouches for is replaced.

  $ mkdir ../record; cd ../record; ember; mkdir 'my fonts'
  $ printf '[a]\ninput = ember.def\nto = mugen-fnt\noutput = my fonts\n' > fntc.ini
  $ : > 'my fonts/ember.fnt'; fntc build -q
  my fonts/ember.fnt: error: this file was edited, or was not written by fntc build [output-blocked]
    help: move it away, or replace it with --force
  [2]
  $ cat > .fntc.built <<'END'
  > # Written by fntc build, to tell its own files from edited ones. Format 1.
  > 2d06800538d394c2 my fonts/ember.fnt
  > END
  $ cp .fntc.built first; fntc build
  ember.def -> my fonts/ember.fnt: 94 glyphs, 4 banks, verified
  1 converted, 0 unchanged, 0 failed
  $ sed -E 's/[0-9a-f]{16} /HASH /g; s/ \[.*//' .fntc.built
  # Written by fntc build, to tell its own files from edited ones. Format 2.
  HASH my fonts/ember.fnt
  memo HASH HASH

A build that was killed while it replaced a file left both of its hashes there.

  $ : > 'my fonts/ember.fnt'; sed '2{p;s/^2/3/;}' first > .fntc.built; fntc build -q
  $ : > 'my fonts/ember.fnt'; sed '2{h;s/^2/3/;p;g;}' first > .fntc.built; fntc build -q
  $ grep -c 'my fonts/ember.fnt' .fntc.built
  1

The record also holds when git has changed the line ends. A damaged record vouches for nothing.

  $ : > 'my fonts/ember.fnt'; sed 's/$/\r/' first > .fntc.built; fntc build -q
  $ : > 'my fonts/ember.fnt'; head -c 85 first > .fntc.built; fntc build -q 2>/dev/null
  [2]
