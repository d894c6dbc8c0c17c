Names stay text in every output and every report.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ mugen_fonts . raw24
  $ names=('say "hi"' "it's" 'a;b #c' '%s%n%' '<a>&amp;' '$(x) `y`' '::error::x' 'a=b, [c]\' $'two\nlines\r' $'\e[31mred' $'bad\xff' ' шрифт 文字 ')
  $ formats='pge bmfont bmfont-binary bmfont-xml bmfont-json atlas mugen mugen-fnt mugen-def1'

As file names. Each output is found again, and draws the same.

  $ mkdir pack; cp raw24.sff pack; for name in "${names[@]}"; do cp raw24.def "pack/$name.def"; done
  $ for to in $formats; do
  >   fntc convert pack --to $to -o out/$to 2>> log
  >   echo $to $? $(fntc info out/$to --format json | grep -cE '"glyphs": 6\b')
  > done
  pge 0 12
  bmfont 0 12
  bmfont-binary 0 12
  bmfont-xml 0 12
  bmfont-json 0 12
  atlas 0 12
  mugen 0 12
  mugen-fnt 0 12
  mugen-def1 0 12
  $ fntc convert -q pack --to pge -o out/pge 2>/dev/null

No report passes on a control code or invalid UTF-8, or lets a name start a line.

  $ mkdir texts; for name in "${names[@]}"; do printf 'é\033' > "texts/$name.txt"; done; mugen_fonts . wide
  $ reports() {
  >   fntc info pack out "$@"; fntc coverage pack --text texts "$@"; fntc convert pack --to pge -o out/pge --check "$@"
  >   fntc diff pack/*red.def wide.def "$@"; fntc diff pack/two*.def pack/bad*.def "$@"
  > }
  $ { reports; fntc info "${names[@]}"; fntc $'\e[2J'; fntc info $'--\e[2J'; } >> log 2>&1
  [2]
  $ grep -aE '[[:cntrl:]]|^lines' log | head -3; iconv -f utf-8 -t utf-8 log | cmp - log
  $ grep -a '^::' log | head -3
  $ reports --format json 2>/dev/null | sed '1s/^/[/; s/^}$/},/; $s/,$/]/' | json 'ascii([len(j), *(f["path"] for f in j[0]["fonts"][:12])])'
  [5, 'pack/\x1b[31mred.def', 'pack/ \u0448\u0440\u0438\u0444\u0442 \u6587\u5b57 .def', 'pack/$(x) `y`.def', 'pack/%s%n%.def', 'pack/::error::x.def', 'pack/<a>&amp;.def', 'pack/a;b #c.def', 'pack/a=b, [c]\\.def', 'pack/bad\ufffd.def', "pack/it's.def", 'pack/say "hi".def', 'pack/two\nlines\r.def']

As font names. A writer replaces what its format cannot hold, and says so.

  $ for to in pge bmfont bmfont-binary bmfont-xml bmfont-json atlas mugen; do
  >   for n in "${!names[@]}"; do
  >     fntc convert -q raw24.def --name "${names[n]}" --to $to -o named/$to/$((n + 10))
  >   done
  >   fntc info named/$to --format json | json 'ascii([font["name"] for font in j["fonts"]])'
  > done
  ['say "hi"', "it's", 'a;b #c', '%s%n%', '<a>&amp;', '$(x) `y`', '::error::x', 'a=b, [c]\\', 'two_lines_', '_[31mred', 'bad_', ' \u0448\u0440\u0438\u0444\u0442 \u6587\u5b57 ']
  ['say _hi_', "it's", 'a;b #c', '%s%n%', '<a>&amp;', '$(x) `y`', '::error::x', 'a_b, [c]\\', 'two_lines_', '_[31mred', 'bad_', ' \u0448\u0440\u0438\u0444\u0442 \u6587\u5b57 ']
  ['say _hi_', "it's", 'a;b #c', '%s%n%', '<a>&amp;', '$(x) `y`', '::error::x', 'a_b, [c]\\', 'two_lines_', '_[31mred', 'bad_', ' \u0448\u0440\u0438\u0444\u0442 \u6587\u5b57 ']
  ['say _hi_', "it's", 'a;b #c', '%s%n%', '<a>&amp;', '$(x) `y`', '::error::x', 'a_b, [c]\\', 'two_lines_', '_[31mred', 'bad_', ' \u0448\u0440\u0438\u0444\u0442 \u6587\u5b57 ']
  ['say _hi_', "it's", 'a;b #c', '%s%n%', '<a>&amp;', '$(x) `y`', '::error::x', 'a_b, [c]\\', 'two_lines_', '_[31mred', 'bad_', ' \u0448\u0440\u0438\u0444\u0442 \u6587\u5b57 ']
  ['say "hi"', "it's", 'a;b #c', '%s%n%', '<a>&amp;', '$(x) `y`', '::error::x', 'a=b, [c]\\', 'two\nlines\r', '\x1b[31mred', 'bad\ufffd', ' \u0448\u0440\u0438\u0444\u0442 \u6587\u5b57 ']
  ['say _hi_', "it's", 'a_b #c', '%s%n%', '<a>&amp_', '$(x) `y`', '::error::x', 'a=b, [c]\\', 'two_lines_', '_[31mred', 'bad_', ' \u0448\u0440\u0438\u0444\u0442 \u6587\u5b57 ']
  $ fntc convert raw24.def --name 'a;b' --to mugen -o noted 2>&1 | head -1
  raw24.def: note: 'a;b' is written as 'a_b', because the format cannot hold all its characters [layout]

Folders with spaces, Cyrillic and Japanese, and upper-case extensions.

  $ mkdir 'Мои шрифты'; cp raw24.sff 'Мои шрифты'; cp raw24.def 'Мои шрифты/太字 1.DEF'; cp "$TESTDATA"/mugen/v1.fnt 'Мои шрифты/OLD.FNT'
  $ fntc convert -q 'Мои шрифты' --to pge -o '出力 先'
  $ mv '出力 先/OLD.font.ini' '出力 先/OLD.FONT.INI'; "$PYTHON" -m zipfile -c ПАК.ZIP '出力 先'
  $ fntc convert -q ПАК.ZIP --to bmfont -o back
  $ fntc diff -q raw24.def 'back/出力 先/太字 1.fnt' && fntc diff -q 'Мои шрифты/OLD.FNT' 'back/出力 先/OLD.fnt'
