File names in the code pages of Windows, in ZIPs and inside fonts.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ zipped() { "$PYTHON" -S "$ROOT"/tests/cli/support/named_zip.py "$@"; }
  $ mugen_fonts . raw24
  $ def() { sed "s|= raw24.sff|= ${2//\\/\\\\}|" raw24.def | iconv -f utf-8 -t $1; }
  $ pack() { def $3 "$5" > the.def; zipped $1.zip $2 "$4=the.def" "${6:-$5}=raw24.sff"; }
  $ made() { rm -rf out; fntc convert -q "$@" --to mugen -o out 2>&1 | grep -av '^ ' | cut -d: -f2- | cat -v; [ ! -d out ] || ascii_tree; }
  $ ascii_tree() { tree out | grep def$ | "$PYTHON" -S -c 'import sys; print(ascii(sys.stdin.buffer.read().decode().split()))'; }

Without --encoding, equal bytes match, and a note says that the names may be garbled.

  $ pack sjis cp932 cp932 フォント.def フォント.sff; pack gbk gbk gbk 字体.def 字体.sff
  $ fntc lint sjis.zip gbk.zip 2>&1 | sed 's/: .[^ ]*def.//'
  sjis.zip: note: its names have no encoding marked, and were read as CP437 [name-encoding]
    help: if that is garbled, name the code page, as in --encoding shift-jis
  gbk.zip: note: its names have no encoding marked, and were read as CP437 [name-encoding]
    help: if that is garbled, name the code page, as in --encoding shift-jis
  2 fonts: no problems, 2 notes (see --notes)
  $ made sjis.zip --encoding shift-jis; made gbk.zip --encoding GBK
  ['\u30d5\u30a9\u30f3\u30c8.def']
  ['\u5b57\u4f53.def']

A second byte may be that of `\`, in the font's name or in the name that it gives.

  $ pack 5c cp932 cp932 表示.def 表ソ.sff; pack deep cp932 cp932 能/表示.def 'ソ/e.sff' 能/ソ/e.sff
  $ fntc lint -q 5c.zip deep.zip; made 5c.zip deep.zip --encoding sjis
  ['\u80fd/\u8868\u793a.def', '\u8868\u793a.def']

Windows writes the ZIP in the OEM page, and Notepad writes the font in the ANSI page.

  $ pack west cp437 cp1252 größe.def größe.sff; made west.zip
  ['gr\xf6\xdfe.def']
  $ pack russian cp866 cp1251 шрифт.def шрифт.sff; made russian.zip --encoding cp866
  ['\u0448\u0440\u0438\u0444\u0442.def']
  $ fntc lint -q russian.zip | grep -a help
    help: the name is not UTF-8: give its code page, as in --encoding shift-jis

Names that are all UTF-8 stay so, as macOS does not mark them. So do names inside a font.

  $ pack mac utf-8 utf-8 größe.def größe.sff; made mac.zip
  ['gr\xf6\xdfe.def']
  $ pack mixed cp932 utf-8 a.def フォント.sff; made mixed.zip --encoding shift-jis
  ['a.def']

A wrong or unknown code page is named.

  $ made west.zip --encoding utf-8; made west.zip --encoding klingon
  12:8: error: the sprite file 'gr\xF6\xDFe.sff' is not there, so the engine cannot draw its glyphs [missing-file]
   error: --encoding is 'klingon', but takes the name of a code page

The same holds for folders, and for a font that is named alone.

  $ mkdir disk; cp raw24.sff disk/größe.sff; cp raw24.sff disk/表.sff
  $ def cp1252 größe.sff > disk/a.def; def cp932 表.sff > b.def; cp b.def disk
  $ made disk/a.def; made disk/b.def --encoding 932
  ['a.def']
  ['b.def']
  $ mkdir raw; cp b.def raw; cp raw24.sff raw/$'\x83\x41.sff'; def cp932 ア.sff > raw/b.def; made raw
  ['b.def']

A letter in a second byte has no case: ア is 83 41, and チ is 83 61.

  $ def cp932 チ.sff > raw/b.def; fntc lint -q raw | grep -ao '\[[a-z-]*\]$'
  [missing-file]
  $ pack kana cp932 cp932 a.def チ.sff ア.sff; fntc lint -q kana.zip | grep -ao '\[[a-z-]*\]$'
  [missing-file]
  $ pack kana cp932 cp932 a.def ア.SFF ア.sff; fntc lint -q kana.zip | grep -ao '\[[a-z-]*\]$'
  [file-case]

Letter case counts in every alphabet. --fix keeps the encoding, the slashes and the dots.

  $ fixed() {
  >   rm -rf case; mkdir -p "case/$(dirname "$3")"; cp raw24.sff "case/$3"; def $1 "$2" > case/a.def
  >   echo $(fntc lint case ${5:+--encoding $5} 2>&1 | grep -ao '\[[a-z-]*\]$') $(fntc lint -q --fix case ${5:+--encoding $5}; def $1 "$4" | cmp - case/a.def)
  > }
  $ fixed utf-8 'ШРИФТ\.\Ёж.sff' шрифт/ёЖ.sff 'шрифт\.\ёЖ.sff'
  [file-case]
  $ fixed utf-8 x/../ΟΔΟΣ.sff οδος.sff x/../οδος.sff
  [file-case]
  $ fixed utf-8 Ⱥ.sff ⱥ.sff ⱥ.sff
  [file-case]
  $ fixed cp1252 GRÖßE.sff größe.sff größe.sff
  [file-case]
  $ fixed cp1251 ШРИФТ.sff шрифт.sff шрифт.sff windows-1251
  [file-case]
  $ fixed cp932 '表\Ａ表.SFF' 表/ａ表.sff '表\ａ表.sff' shift-jis
  [file-case]

A PGE font is not copied as it is when its bytes would not lead to its files.

  $ pge_fonts pge doubled; mv pge/doubled.png pge/é.png; sed -i 's/doubled.png/\xe9.png/' pge/*.ini
  $ fntc convert -q pge --to pge --engine thextech -o copy; fntc diff -q pge copy; tree copy
  doubled.font.ini
  doubled_map1.ini
  doubled_map1.png
