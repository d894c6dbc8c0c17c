A run has a budget of memory. A font that needs more than its part is refused before it takes any, and
the others go on.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ page() { "$PYTHON" -c "from PIL import Image; Image.new('RGBA', ($2, $2), 'red').save('$1', compress_level=1)"; }
  $ font() { printf 'common lineHeight=2 base=2 scaleW=%s scaleH=%s pages=1\npage id=0 file="%s"\n' $2 $2 $1; dot 65 0 2; }
  $ ember pack; page pack/large.png 2048; font large.png 2048 > pack/large.fnt
  $ fntc convert pack --to pge -o out --max-memory 20 2>&1 | grep -v '^To use'; tree out
  pack/ember.def -> out/ember.font.ini: 94 glyphs, bank 0 of 4, verified
  pack/large.png: error: this font needs 17 MB of memory: more than the limit of 12 MB for one font, in a run of 20 MB [limit-exceeded]
    help: keep fewer characters with --chars, or if the computer has the memory, raise --max-memory
  1 converted, 0 unchanged, 1 failed
  ember.font.ini
  ember_map1.ini
  ember_map1.png
  $ fntc convert pack/ember.def --scale 64 --to bmfont -o none --max-memory 64 2>&1 | head -n 1
  pack/ember.def: error: this font needs 179 MB of memory: more than the limit of 40 MB for one font, in a run of 64 MB [limit-exceeded]

Large fonts that fit one at a time wait their turn, and all are converted.

  $ mkdir turns; for n in 1 2 3 4 5 6; do cp pack/large.png turns/$n.png; font $n.png 2048 > turns/$n.fnt; done
  $ fntc convert turns --to pge -o turned --max-memory 40 -j 6 2>&1 | tail -n 1
  6 converted, 0 unchanged, 0 failed

What is found in a file that several fonts share is reported once.

  $ ember shared; truncate -s 3000 shared/ember.sff; for n in 1 2 3; do cp shared/{ember,$n}.def; done
  $ fntc lint shared 2>/dev/null | grep -c 'error: '
  1

A pack cannot multiply the work by naming a file from many fonts.

  $ mkdir many; "$PYTHON" -c 'print("[font-map]\ntexture = t.png\nwidth = 1\nheight = 1\n[entries]\n0 = A\n;", "x" * 16000000)' > many/m.ini
  $ page many/t.png 2; for n in $(seq 40); do printf '[font]\nname = %s\ntables = 1\n[tables]\ntable1 = m.ini\n' $n > many/$n.font.ini; done
  $ fntc lint many -j 1 2>/dev/null | grep -m 1 -A 1 limit-exceeded
  many/25.font.ini: error: so many fonts name 'm.ini' that the run is past its limit for work on shared files [limit-exceeded]
    help: take fewer of them in one run

Nor can it fill the memory with findings: once the report is full, each font lists its gravest.

  $ mkdir noisy; page noisy/t.png 2; for n in 1 2 3; do
  >   { printf '[font-map]\ntexture = t.png\nwidth = 1\nheight = 1\n[entries]\n'; seq -f '%g = A' 900; } > noisy/$n.ini
  >   printf '[font]\nname = %s\ntables = 1\n[tables]\ntable1 = %s.ini\n' $n $n > noisy/$n.font.ini
  > done
  $ fntc lint noisy --max-memory 16 -j 1 | grep 'report is full'
  3 fonts: 903 errors, 900 warnings
  noisy/2.font.ini: error: the engine draws nothing: every glyph is transparent (the report is full, so 1800 more of this font are not listed) [no-visible-glyph]
  noisy/3.font.ini: error: the engine draws nothing: every glyph is transparent (the report is full, so 1800 more of this font are not listed) [no-visible-glyph]

A thousand findings of a rule hide no graver one of it.

  $ ember keys; { seq -f 'zz%g = 1' 1100; echo 'Spacinng = 1'; seq -f 'yy%g = 1' 5; } >> keys/ember.def
  $ fntc lint keys | grep warning:
  1 font: 0 errors, 1 warning, 1000 notes (see --notes)
  keys/ember.def:1113:1: warning: the engine ignores the unknown key 'Spacinng' [unknown-key]

Stems that are too long to tell apart, or differ only in case, all get a name.

  $ ember long; for end in a b A; do cp long/ember.def "long/$(printf %0245d 0)$end.def"; done
  $ fntc convert long --to atlas -o named 2>&1 | tail -n 1
  4 converted, 0 unchanged, 0 failed
