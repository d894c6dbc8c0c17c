lint --fix and --diff.

  $ . "$ROOT"/tests/cli/lint/fonts.sh

`fix MAKER TEXT` shows the changed lines. It also checks that --diff changes nothing, that patch and
--fix give the same bytes, that the font is then clean, and that a second run has nothing to do.

  $ fix() {
  >     remove_fonts; "$1" "$2"; rm -rf ../copy; cp -R . ../copy
  >     fntc lint . --diff -q > ../diff && echo "--diff found nothing"
  >     sed 's/^# //' ../diff | grep -a '^[-+]' | grep -av '^--- \|^+++ '
  >     diff -r . ../copy
  >     fntc lint . --fix -q --deny-warnings
  >     if ! grep -q '^# ' ../diff; then (cd ../copy && patch -sp0 < ../diff) && diff -r . ../copy; fi
  >     fntc lint . --diff -q
  > }
  $ fix texture '"T.Png" ; art'
  -texture = "T.Png" ; art
  +texture = "t.png" ; art
  $ fix entries '0-0 = "A"\n0-0 = "A"\n0-1 = "B"\n0-1 = "B" ; mine\n0-0-1 = "A"'
  -0-0 = "A"
  -0-1 = "B" ; mine
  + ; mine
  -0-0-1 = "A"
  $ fix entries '0-0 = "Ж"\n0-0 = "ж"\n0-0-1 = "x"'
  -0-0 = "\xd0\xb6" (esc)
  +0-0-2 = "\xd0\xb6" (esc)
  $ fix entries '// capitals\n0-0 = "A"\n// 0-1 = "B"\n0-0 = "a"'
  -// capitals
  +; capitals
  -// 0-1 = "B"
  +; 0-1 = "B"
  -0-0 = "a"
  +0-0-1 = "a"
  $ fix entries '0-0 = ;22\n0-1 = "\\22"\n1-0 = ""22"'
  -0-0 = ;22
  +0-0 = ";22"
  -0-1 = "\22"
  +0-1 = "\\22"
  -1-0 = ""22"
  +1-0 = "\"22"
  $ fix entries '0-0 = "A" # capital\n0-1 = "B22" // b'
  -0-0 = "A" # capital
  +0-0 = "A" ; capital
  -0-1 = "B22" // b
  +0-1 = "B22" ; b
  $ fix entries '0-0\xc2\xa0=\xc2\xa0"A"\n\xc2\xa0\n0-1 = "B"'
  -0-0\xc2\xa0=\xc2\xa0"A" (esc)
  +0-0 = "A"
  -\xc2\xa0 (esc)
  +
  $ fix map "[ font-map ]\n$GRID\n[ENTRIES]\n0-0 = A"
  -[ font-map ]
  +[font-map]
  -[ENTRIES]
  +[entries]
  $ fix tables 'tables = 3 ; maps\n[tables]\ntable1 = m.ini'
  -tables = 3 ; maps
  +tables = 1 ; maps
  $ fix def '[FNT v2]\r[Def]\rSize = 4,6\rFile = s.sff'
  -[FNT v2]\r (no-eol) (esc)
  [Def]\r (no-eol) (esc)
  Size = 4,6\r (no-eol) (esc)
  File = s.sff
  +[FNT v2]
  +[Def]
  +Size = 4,6
  +File = s.sff
  $ fix sprites '"S.SFF" ; art'
  -File = "S.SFF" ; art
  +File = s.sff ; art
  $ fix def2 'Sprites = s.pcx\nColors = 16\n[Map]\n[ 0 4\n; 4 4\nA 8 4\nA 8 4'
  -[ 0 4
  +0x5B 0 4
  -; 4 4
  +0x3B 4 4
  -A 8 4
  $ fix bm_page T.PNG
  -page id=0 file="T.PNG"
  +page id=0 file="t.png"
  $ fix bm_head "\xef\xbb\xbf$BM_INFO\n$BM_COMMON"
  -\xef\xbb\xbfinfo face="F" size=8 unicode=1 padding=0,0,0,0 spacing=1,1 (esc)
  +info face="F" size=8 unicode=1 padding=0,0,0,0 spacing=1,1

Inside a FNT, the result is the file that the right text would have given.

  $ fix fnt "\xef\xbb\xbf[Def]\r\n$METRICS\n[Map]\r\n[ 0 4 ; mine\r\n; 4 4\r\né 8 4\r"
  -\xef\xbb\xbf[Def] (esc)
  +[Def]
  -[ 0 4 ; mine
  +0x5B 0 4 ; mine
  -; 4 4
  +0x3B 4 4
  -\xc3\xa9 8 4 (esc)
  +0xE9 8 4
  $ mv f.fnt ../fixed; fnt "[Def]\r\n$METRICS\n[Map]\r\n0x5B 0 4 ; mine\r\n0x3B 4 4\r\n0xE9 8 4\r"; cmp f.fnt ../fixed
  $ fix fixed_map 'A 0 0 ; first\n: 0 0\nB\t0\t0'
  -A 0 0 ; first
  +A ; first
  -: 0 0
  +:
  -B\x090\x090
  +B
  $ mv f.fnt ../fixed; fixed_map 'A ; first\n:\nB'; cmp f.fnt ../fixed

An image that lies after the text moves with it.

  $ text_first() {
  >     printf 'ElecbyteFnt\0\0\1\0\0'; le32 $((32 + ${#1})) "$(wc -c < s.pcx)" 32 ${#1}; printf %s "$1"; cat s.pcx
  > } > f.fnt
  $ text=$'[Def]\nSize=4,6\nColors=16\n[Map]\n'; text_first "$text["; fntc lint f.fnt --fix
  f.fnt: repaired 1 problem
  1 font: no problems
  $ mv f.fnt ../fixed; text_first "${text}0x5B"; cmp f.fnt ../fixed

A diff of a FNT is a comment, because patch would leave the lengths in its header wrong.

  $ fnt_map '[ 0 4'; cp f.fnt ../before; mv f.fnt a.fnt; texture T.PNG
  $ fntc lint . --diff > ../diff; cat ../diff
  a.fnt: --fix would repair 1 problem
  m.ini: --fix would repair 1 problem
  # A binary file, which only --fix can change:
  # --- a.fnt
  # +++ a.fnt
  # @@ -2,4 +2,4 @@
  #  Size = 4,6
  #  Colors = 16
  #  [Map]
  # -[ 0 4
  # +0x5B 0 4
  --- m.ini
  +++ m.ini
  @@ -1,5 +1,5 @@
   [font-map]
  -texture = T.PNG
  +texture = t.png
   width = 2
   height = 2
   [entries]
  $ patch -p0 < ../diff; cmp a.fnt ../before
  patching file m.ini

No fix is offered where the intent is open.

  $ unsure() { remove_fonts; "$1" "$2"; fntc lint . --format json -q | grep '"rule"\|"fixable"' | tr -d ' \n"'; echo; }
  $ unsure entries '0-0 = "A"\n0-0 = "B"'
  rule:duplicate-key,fixable:false,
  $ unsure entries '0-0 = "A"\n0-1 = "A"'
  rule:duplicate-char,fixable:false,
  $ unsure entries '0-0 = "\\x41"'
  rule:unescaped-backslash,fixable:false
  $ unsure entries 'capitals'
  rule:ini-syntax,fixable:false
  $ unsure map "[font-map]\n$GRID\n[entrys]\n0-0 = A"
  rule:section-name,fixable:false
  $ unsure setting 'space-width = 010'
  rule:octal-number,fixable:false
  $ unsure tables 'tables = 0\n[tables]\ntable1 = m.ini'
  rule:table-count,fixable:false,
  $ unsure tables 'tables = 2\n[tables]\ntable1 = m.ini\ntable2 ='
  rule:table-count,fixable:false
  $ unsure fnt_map 'A\n[ notes'
  rule:map-bracket,fixable:false
  $ unsure fnt_map '0x3B 0 4\n; 4 4'
  rule:map-semicolon,fixable:false
  $ unsure fnt_map 'A\nA'
  rule:duplicate-char,fixable:false,
  $ fntc lint . --diff
  --fix would change nothing

A BOM, CRLF, comments, a missing last newline, the permissions and a link all stay.

  $ remove_fonts; setting ''
  $ saved() { printf '\xef\xbb\xbf; caf\xe9\r\n[font-map]\r\n%b\r\n[entries]\r\n%s' "$GRID" "$1"; }
  $ saved '0-0 = A ;  x'$'\r\n''// end' > real.ini; chmod 640 real.ini; ln -sf real.ini m.ini
  $ fntc lint . --diff -q > ../diff; cp real.ini ../patched; patch -s ../patched ../diff
  $ fntc lint . --fix
  m.ini: repaired 1 problem
  1 font: no problems
  $ saved '0-0 = A ;  x'$'\r\n''; end' | cmp - real.ini; cmp real.ini ../patched
  $ ls -l real.ini | cut -c 1-10; readlink m.ini; ls -A | grep -c '^\.'
  -rw-r-----
  real.ini
  0
  [1]

Changes far apart make separate hunks.

  $ remove_fonts; entries "// a\n$(seq -f '; %g' 9)\n0-0 = A\n0-0 = A\n$(seq -f '; %g' 9)\n// b"
  $ fntc lint . --diff -q > ../diff; grep @@ ../diff; patch -so - m.ini ../diff > ../patched
  @@ -3,7 +3,7 @@
  @@ -14,7 +14,6 @@
  @@ -24,4 +23,4 @@
  $ fntc lint . --fix -q; cmp m.ini ../patched

A map that two fonts share is repaired once. What remains is reported, and decides the status.

  $ entries '0-0 = A\n0-0 = a\n0-2 = B'; sed 's/"f"/"g"/' f.font.ini > g.font.ini
  $ fntc lint . --fix > ../report; grep -c error: ../report; tail -n 3 m.ini
  m.ini: repaired 1 problem
  2 fonts: 1 error, 0 warnings
  1
  0-0 = A
  0-0-1 = a
  0-2 = B

A ZIP is never changed, but --diff shows what to do.

  $ remove_fonts; texture T.PNG; "$PYTHON" -m zipfile -c p.zip f.font.ini m.ini t.png; cp p.zip ../before
  $ fntc lint p.zip --fix
  p.zip/m.ini: error: not fixed: it lies in a ZIP [output-blocked]
    help: unpack the archive; --diff shows the changes
  p.zip/m.ini:2:11: error: the texture is called 't.png': the engine will not find it on Linux [file-case]
      2 | texture = T.PNG
        |           ^~~~~
    help: spell the name as the file does (lint --fix does)
  
  1 font: 1 error, 0 warnings; --fix repairs 1
  [2]
  $ cmp p.zip ../before; fntc lint p.zip --diff -q | grep '^[-+]'
  --- p.zip/m.ini
  +++ p.zip/m.ini
  -texture = T.PNG
  +texture = t.png

patch finds a file whatever its name holds.

  $ remove_fonts
  $ for name in 'a b' 'q"\' $'l\nf\t' $'\033[2J' $'\xff' 'шрифт'; do sprites S.SFF; mv f.def "$name.def"; done
  $ fntc lint ./*.def --diff -q > ../diff; grep '^---' ../diff
  --- "\033[2J.def"
  --- "a b.def"
  --- "l\012f\011.def"
  --- "./q\042\134.def"
  --- \xd1\x88\xd1\x80\xd0\xb8\xd1\x84\xd1\x82.def (esc)
  --- "\377.def"
  $ patch -sp0 < ../diff; fntc lint ./*.def
  6 fonts: no problems

One run repairs more findings than a report lists.

  $ mkdir "$CRAMTMP"/many && cd "$CRAMTMP"/many && cp "$TESTDATA"/pge/doubled* .
  $ tail -n 1 doubled-map.ini > line; yes "$(cat line)" | head -n 20000 >> doubled-map.ini
  $ fntc lint --fix . 2>&1 | head -n 1; cmp doubled-map.ini "$TESTDATA"/pge/doubled-map.ini
  doubled-map.ini: repaired 20000 problems

A font's files are repaired together or not at all, and the other fonts go on.

  $ mkdir -p "$CRAMTMP"/whole/{a/maps,b} && cd "$CRAMTMP"/whole && cp "$TESTDATA"/pge/doubled* b && chmod u+w b/*
  $ tail -n 1 b/doubled-map.ini >> b/doubled-map.ini; cp b/* a/maps; mv a/maps/doubled.font.ini a; cp b/*.png a
  $ sed -i 's|doubled-map|maps/Doubled-map|' a/doubled.font.ini; cp -r a ../a-before; chmod a-w a/maps
  $ . "$ROOT"/tests/cli/support/common.sh; unprivileged fntc lint --fix a b 2>&1 | grep 'blocked\|repaired'
  a/maps/doubled-map.ini: error: cannot write this: permission denied [output-blocked]
  b/doubled-map.ini: repaired 1 problem
  $ chmod u+w a/maps; diff -r a ../a-before; fntc lint --fix a 2>&1 | grep repaired
  a/doubled.font.ini: repaired 1 problem
  a/maps/doubled-map.ini: repaired 1 problem
