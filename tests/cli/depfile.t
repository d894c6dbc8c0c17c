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

Both tools read it, also when the sprites have an odd name. Each pair of digits tells whether make and ninja
ran: at first, with nothing changed, and with newer sprites.

  $ printf 'made/odd.fnt:\n\t@fntc convert -q odd.def --to bmfont -o made --force --depfile odd.d && touch $@ && echo ran\n-include odd.d\n' > Makefile
  $ printf 'rule fntc\n command = fntc convert -q odd.def --to bmfont -o ninja --force --depfile n.d && touch $out && echo ran\n depfile = n.d\nbuild ninja/odd.fnt: fntc\n' > build.ninja
  $ runs() { echo -n " $(make -s | grep -cx ran)$(ninja | grep -cx ran)"; }
  $ for name in plain 'a b' 'a#b' 'a$b' 'a:b' 'шрифт' 'a(1)' 'a[1]' 'a+b,c@d!' '{a}~'; do
  >   rm -rf made ninja ./*.d; cp ember.sff "$name.sff"; sed "s/= ember.sff/= $name.sff/" ember.def > odd.def
  >   touch -d 2001-01-01 odd.def "$name.sff"; echo -n "$name"; runs; runs
  >   touch -d 2002-01-01 made/* ninja/*; touch -d 2003-01-01 "$name.sff"; runs; echo
  > done
  plain 11 00 11
  a b 11 00 11
  a#b 11 00 11
  a$b 11 00 11
  a:b 11 00 11
  \xd1\x88\xd1\x80\xd0\xb8\xd1\x84\xd1\x82 11 00 11 (esc)
  a(1) 11 00 11
  a[1] 11 00 11
  a+b,c@d! 11 00 11
  {a}~ 11 00 11

make goes on when a listed file is gone.

  $ cp ember.def odd.def; rm '{a}~.sff'; make -s
  ran

A name that one of them would take as syntax is refused.

  $ for name in 'a;b' 'a%b' 'a|b' 'a=b' 'a*' $'a\nb'; do
  >   cp ember.def "$name.def"; fntc convert -q "$name.def" --to mugen-fnt -o out --depfile bad.d 2>&1 | head -1
  > done
  bad.d: error: make or ninja would take part of the name 'a;b.def' as syntax [output-blocked]
  bad.d: error: make or ninja would take part of the name 'a%b.def' as syntax [output-blocked]
  bad.d: error: make or ninja would take part of the name 'a|b.def' as syntax [output-blocked]
  bad.d: error: make or ninja would take part of the name 'a=b.def' as syntax [output-blocked]
  bad.d: error: make or ninja would take part of the name 'a*.def' as syntax [output-blocked]
  bad.d: error: make or ninja would take part of the name 'a\x0Ab.def' as syntax [output-blocked]

No depfile is written by --check, or after a failure.

  $ fntc convert -q ember.def --to pge -o out --check --depfile bad.d
  $ fntc convert -q ember.def --to pge -o out --bank 9 --depfile bad.d 2>/dev/null
  [1]
  $ test -e bad.d
  [1]
