A failing and a passing font for each rule of any format. tests/cli/lint/fonts.sh has the makers.

  $ . "$ROOT"/tests/cli/lint/fonts.sh

  $ rule missing-file texture '"tt.png"' '"t.png"'
  m.ini:2:11: error: the texture 'tt.png' is not there, so the engine cannot draw its glyphs [missing-file]
      2 | texture = "tt.png"
        |           ^~~~~~~~
    help: did you mean 't.png'?
  $ rule file-case texture '"T.PNG"' '"t.png"'
  m.ini:2:11: error: the texture is called 't.png': the engine will not find it on Linux [file-case]
      2 | texture = "T.PNG"
        |           ^~~~~~~
    help: spell the name as the file does (lint --fix does)
  $ rule duplicate-char entries '0-0 = "A"\n0-1 = "A"' '0-0 = "A"\n0-1 = "B"'
  m.ini:7:7: warning: 'A' is given twice; the engine may draw either, and fntc takes this one [duplicate-char]
      7 | 0-1 = "A"
        |       ^~~
  m.ini:6:7: note: the earlier entry
      6 | 0-0 = "A"
        |       ^~~
    help: remove one entry, or correct its character
  $ rule cell-outside-image fnt_map 'A 12 5' 'A 12 4'
  f.fnt:5:1: warning: 'A' reaches 1 px past the strip, which is 16 wide; M.U.G.E.N draws pixels of the next row there [cell-outside-image]
      5 | A 12 5
        | ^~~~~~
    help: correct its position or width
  $ rule bad-image texture cut.png t.png
  cut.png: error: no glyph can be drawn from this image: the PNG is damaged (it ends early) [bad-image]
    help: export it again as PNG
  $ rule bad-number setting 'space-width = 12.9' 'space-width = 0x10'
  f.font.ini:4:15: warning: this is not a whole number: the engine reads it as 12 [bad-number]
      4 | space-width = 12.9
        |               ^~~~
    help: write plain digits
  $ rule unknown-key setting 'space-widht = 8' 'Space-Width = 8'
  f.font.ini:4:1: warning: the engine ignores the unknown key 'space-widht' [unknown-key]
      4 | space-widht = 8
        | ^~~~~~~~~~~
    help: did you mean 'space-width'?
  $ rule text-encoding entries '0-0 = "\xe9"\n0-1 = "\xe8"' '0-0 = "é"\n0-1 = "è"'
  m.ini:6:7: error: this is not valid UTF-8, so the engine loses the character (and 1 more in this map) [text-encoding]
      6 | 0-0 = "\xE9"
        |       ^~~~~~
    help: save the file as UTF-8
  $ rule line-ends def '[Def]\rSize = 4,6\rFile = s.sff' '[FNT v2]\r\n[Def]\r\nSize = 4,6\r\nFile = s.sff'
  f.def: error: lines end in a lone CR, so the engine reads this file as one line [line-ends]
    help: save it with LF or CRLF line ends (lint --fix does)
  $ rule lookalike setting 'space-width =\xc2\xa08' 'space-width =\t8'
  f.font.ini:4:14: error: U+00A0 is no blank to the engine, which takes it as part of the value [lookalike]
      4 | space-width =\xc2\xa08 (esc)
        |              ^
    help: type a plain space (lint --fix does)
  $ named() { tables "tables = 1\n[tables]\ntable1 = $1"; mv m.ini "$1"; }
  $ rule file-name named t.png.ini t.ini
  t.png.ini: warning: by its name, TheXTech also reads this map as its texture's lighting data [file-name]
    help: give it a name like letters.ini
  $ rule no-visible-glyph entries '; none' '0-0 = "A"'
  f.font.ini: error: the engine draws nothing: the font has no glyph [no-visible-glyph]
    help: map some characters
  $ rule advance-not-positive setting 'interletter-space = -8' 'interletter-space = -7' --engine thextech
  m.ini:6:1: warning: 'A' advances by 0, so the engine draws the next character over it [advance-not-positive]
      6 | 0-0 = "A"
        | ^~~~~~~~~
    help: reduce its paddings, or the font's negative spacing
  $ rule bank-charsets sprites 'uneven.sff\nBankType = sprite' 'groups.sff\nBankType = sprite' --engine mugen
  uneven.sff: byte 572: warning: bank 0 has 'B' and bank 1 does not, so the engine draws a space there [bank-charsets]
    help: give every sprite group the same characters
  $ shortened() { fnt_map A; head -c $(($(wc -c < f.fnt) - $1)) f.fnt > short && mv short f.fnt; }
  $ rule damaged-file shortened 9 0
  f.fnt: byte 24: error: the header gives 37 bytes of text at offset 1039, but the file ends at 1067; Ikemen GO fails to load it [damaged-file]
    help: the file was cut short or copied as text: restore it from its source
  $ rule not-a-font def '[Def]\nSize = 4,6' '[FNT v2]\n[Def]\nSize = 4,6\nFile = s.sff'
  f.def: error: no 'File = ' or 'Sprites = ' line stands under a header that reads exactly [Def], so the engine loads an empty font [not-a-font]
    help: add the line, and write the header without spaces
  $ rule limit-exceeded grid "$GRID\ntexture-scale = 100000" "$GRID\ntexture-scale = 3" --engine thextech
  t.png: error: 1600000 pixels along an image's side: more than the limit of 65535 [limit-exceeded]
    help: look for a wrong number in the font or the options, or split the font
  $ rule unknown-rule setting '; fntc: ignore duplicate-keys' '; fntc: ignore duplicate-key'
  f.font.ini:4:16: warning: there is no rule 'duplicate-keys' to ignore [unknown-rule]
      4 | ; fntc: ignore duplicate-keys
        |                ^~~~~~~~~~~~~~
    help: did you mean 'duplicate-key'?

The same rules in the other formats, and their lesser cases.

  $ show sprites gone.sff; show bm_page gone.png; show grid 'width = 2\nheight = 2'
  f.def:3:8: error: the sprite file 'gone.sff' is not there, so the engine cannot draw its glyphs [missing-file]
  f.fnt:3:1: error: the page 'gone.png' is not there, so the engine cannot draw its glyphs [missing-file]
  m.ini:1:2: error: this map names no texture, so the engine cannot draw its glyphs [missing-file]
  $ show sprites S.SFF; show bm_page T.png
  f.def:3:8: warning: the sprite file is called 's.sff': only engines that try other letter cases find it on Linux [file-case]
  f.fnt:3:1: error: the page is called 't.png': the engine will not find it on Linux [file-case]
  $ show fnt_map 'A 0 4\nA 4 4'; show bm_chars "$BM_CHARS\nchar id=32 xadvance=1"
  f.fnt:6:1: warning: 'A' is given twice; the engine draws this one [duplicate-char]
  f.fnt:4:1: warning: raylib reads exactly 2 char lines, but there are 3 [record-count]
  f.fnt:7:1: warning: U+0020 is given twice; consumers draw this one [duplicate-char]
  f.fnt:7:1: warning: libGDX, raylib and PixiJS need every field from id to xadvance [missing-field]
  $ show bm_chars "$BM_CHARS\nchar id=66 x=14 width=4 height=4 xadvance=4"
  f.fnt:4:1: warning: raylib reads exactly 2 char lines, but there are 3 [record-count]
  f.fnt:7:1: warning: 'B' reaches past its page of 16x16 pixels: LOVE may refuse the font, and others draw that part transparent or smeared [cell-outside-image]
  f.fnt:7:1: warning: libGDX, raylib and PixiJS need every field from id to xadvance [missing-field]
  $ show fnt_def 'Size = 4x6\nColors = 16'; show setting 'ttf-colour = #FF0000'
  f.fnt:2:8: warning: this is not a whole number: the engine reads it as 4 [bad-number]
  f.fnt:2:8: warning: the height in Size is 0 or absent, so the font does not load in M.U.G.E.N 1.1, 1.0 and WinMUGEN [missing-size]
  f.font.ini:4:14: warning: this is not a whole number: the engine reads it as 0 [bad-number]
  $ show def2 'File = s.sff\nSpaceing = 1,0\nComment = mine'
  f.def:4:1: warning: the engine ignores the unknown key 'Spaceing' [unknown-key]
  f.def:5:1: note: the engine ignores the unknown key 'Comment' [unknown-key]
  $ show fnt_def "$METRICS\nSpacing = -4,0"; show sprites cut.sff
  f.fnt:6:1: note: 'A' advances by 0, so the engine draws the next character over it [advance-not-positive]
  cut.sff: byte 512: error: a palette lies past the end of the file, so the engine cannot load the font [damaged-file]
  $ show texture blank.png
  f.font.ini: error: the engine draws nothing: every glyph is transparent [no-visible-glyph]
  m.ini:6:1: warning: this cell is empty, so the engine draws a gap for 'A' and all else in this map [empty-cell]
  $ show fnt_map 'A 3 1'
  f.fnt: error: the engine draws nothing: every glyph is transparent [no-visible-glyph]
  $ show fnt_map 'A 3 0'
  f.fnt: note: the engine draws nothing: every glyph is transparent [no-visible-glyph]
  $ profile '[font]\nname = f\ntables = 1\n[tables]\ntable1 = m.ini'; mv f.font.ini f.ini
  $ fntc lint f.ini 2>&1 | head -n 1
  f.ini: warning: the engine never loads this font, going by the file's name [file-name]
  $ fnt_map A; mv f.fnt f.def; fntc lint f.def 2>&1 | head -n 1
  f.def: warning: this binary font is not named like one, so it is read as a DEF in Ikemen GO [file-name]

No lint rule lacks such a pair, but those about TrueType files, which have tests of their own.

  $ fntc explain | sed -n '/^Converting/q; s/^  \([a-z][a-z0-9-]*\) .*/\1/p' | sort > ../listed
  $ sed -n 's/^  \$ rule \([a-z0-9-]*\) .*/\1/p' "$ROOT"/tests/cli/rules-*.t > ../paired
  $ grep -oh '\[[a-z-]*\]' "$ROOT"/tests/cli/truetype*.t | tr -d '[]' >> ../paired
  $ sort -u ../paired | comm -23 ../listed -
  $ grep -cx -e missing-file -e xml-syntax ../listed
  2
