--depfile lists the files read, so that make and ninja rebuild when one changes.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember; pge_fonts . doubled; echo AB > text.txt
  $ fntc convert -q doubled.font.ini --merge ember.def --chars-from text.txt --to bmfont -o out --depfile deps/a.d; cat deps/a.d
  out/doubled.fnt: \
    doubled.font.ini \
    doubled-map.ini \
    doubled.png \
    text.txt \
    ember.def \
    ember.sff
  doubled.font.ini:
  doubled-map.ini:
  doubled.png:
  text.txt:
  ember.def:
  ember.sff:

A ZIP stands for all that is in it.

  $ "$PYTHON" -m zipfile -c pack.zip ember.def ember.sff
  $ fntc convert -q pack.zip --to pge -o out --depfile -
  out/ember.font.ini: \
    pack.zip
  pack.zip:

Both tools read it, whatever a file or folder is called. Each pair of digits tells whether make and ninja ran: at
first, with nothing changed, with that file newer, and with it gone. Where ninja has no way to spell the name, it
runs every time.

  $ mugen_fonts . raw24
  $ printf 'made/odd.fnt:\n\t@echo ran; ./run made odd.d\n-include odd.d\n' > Makefile
  $ printf 'rule fntc\n command = echo ran; ./run ninja n.d\n depfile = n.d\nbuild ninja/odd.fnt: fntc\n' > build.ninja
  $ printf '#!/bin/sh\ntest ! -e "$ODD" || fntc convert -q odd.def --chars-from "$ODD" --to bmfont -o $1 --force --depfile $2 && touch -d 2002-01-01 $1/odd.fnt\n' > run
  $ chmod +x run; cp raw24.def odd.def; touch -d 2001-01-01 odd.def raw24.sff
  $ runs() { echo -n " $(make -s 2>&1 | tr -d '\n')-$(ninja 2>&1 | grep -cx ran)" | sed 's/ran/1/; s/ -/ 0/; s/-//'; }
  $ try() {
  >   for name; do
  >     rm -rf made ninja ./*.d .ninja_log; mkdir -p "./$(dirname -- "$name")"; echo A > "./$name"; touch -d 2001-01-01 "./$name"
  >     export ODD=$name; printf %q "$name"; runs; runs; touch -d 2003-01-01 "./$name"; runs
  >     touch -d 2001-01-01 "./$name"; rm "./$name"; runs; echo
  >   done
  > }
  $ try plain 'a b#c$d:e' 'a(1)+b,c@d!{e}~' '[HD] x/a[1]' 'a%20b' define $'\xff'
  plain 11 00 11 11
  a\ b#c\$d:e 11 00 11 11
  a\(1\)+b\,c@d\!\{e\}~ 11 00 11 11
  \[HD\]\ x/a\[1\] 11 00 11 11
  a%20b 11 00 11 11
  define 11 00 11 11
  $'\377' 11 00 11 11
  $ try 'a;b|c*?' $'a\\b\n\t<`>^' 'a(1)' 'a:' 'a:=b' '~/a ' 'a%;'
  a\;b\|c\*\? 11 01 11 11
  $'a\\b\n\t<`>^' 11 01 11 11
  a\(1\) 11 11 11 11
  a: 11 01 11 11
  a:=b 11 01 11 11
  \~/a\  11 01 11 11
  a%\; 11 01 11 11

make would take `a[1]` for `a1`.

  $ touch -d 2001-01-01 a1; try 'a[1]'
  a\[1\] 11 01 11 11

What newer versions of ninja can read is left as it is.

  $ echo A > "R&D's"; fntc convert -q odd.def --chars-from "R&D's" --to bmfont -o made --force --depfile - | tail -3
  odd.def:
  raw24.sff:
  R&D's:

A depfile replaces an earlier one, but no list that was written by hand.

  $ printf 'all: \\\n  a \\\n  b\n' > own.mk; fntc convert -q ember.def --to pge -o out --depfile own.mk
  own.mk: error: a file of another kind is in the way [output-blocked]
    help: choose another name for the output
  [2]

No depfile is written by --check, or after a failure.

  $ fntc convert -q ember.def --to pge -o out --check --depfile bad.d
  $ fntc convert -q ember.def --to pge -o out --bank 9 --depfile bad.d 2>/dev/null
  [1]
  $ test -e bad.d
  [1]
