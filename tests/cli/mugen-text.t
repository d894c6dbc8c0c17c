What the MUGEN reader makes of the text of a font. The strip has cells of 4 x 6 whose ink is 1, 2, 3
and 4 wide. Sprites are 3 x 5 with an axis of 1,-2. A glyph is shown as its advance and ink box.

  $ . "$ROOT"/tests/cli/lint/fonts.sh
  $ both() { drawn "$@"; drawn "$@" --engine ikemen; }

Spacing adds to each advance, and Offset minus the axis places the glyph.

  $ drawn sprites 's.sff\nSpacing = -1,2\nOffset = 3,-4'
  banks 2; line 8; space 3; A 2 2,-2 3x5; B 2 2,-2 3x5
  $ drawn fnt_def 'Size = 4,2\nSpacing = 1,1\nOffset = -2,3\nColors = 256'
  banks 1; line 3; space 5; A 5 -2,-3 1x6

A position defaults to the end of the entry before, and a width to that of Size. Type does not
matter. A later line wins, columns outside the strip are clear, and a negative width loses its sign.

  $ drawn fixed_map 'A\nB 8\nC\nD 4 1\nE'
  banks 16; line 6; space 4; A 4 0,0 1x6; B 4 0,0 3x6; C 4 0,0 4x6; D 1 0,0 1x6; E 4 0,0 4x6
  $ drawn fnt_map 'A 0 4\nA 4 4\nB -9 -3\nC 14 9'
  banks 16; line 6; space 4; A 4 0,0 2x6; B 3 0,0 0x0; C 9 0,0 2x6

A character is a code in hex, or else the first byte. Nothing is quoted, and a space never draws.

  $ drawn fnt_map '0X3b 0\n0 0\n" 0\n= 0\n] 0\n0x20 0' | sed 's/ 4 0,0 1x6//g'
  banks 16; line 6; space 4; "; 0; ;; =; ]
  $ fnt_map '\xe9\n0x416'; fntc info f.fnt | grep ranges
    ranges         U+00E9, U+0416

Ikemen GO gives a cell to a blank or comment line, and takes `0 0` as it stands.

  $ both fnt_map 'A\n\n; c\nB'
  banks 16; line 6; space 4; A 4 0,0 1x6; B 4 0,0 2x6
  banks 15; line 6; space 4; A 4 0,0 1x6; B 4 0,0 4x6
  $ both fixed_map 'A 0 0\nB 0 0'
  banks 16; line 6; space 4; A 4 0,0 1x6; B 4 0,0 2x6
  banks 15; line 6; space 4; A 0 0,0 0x0; B 0 0,0 0x0

M.U.G.E.N has 256 / Colors banks. Ikemen GO rounds Colors up to a multiple of 16 and divides 255.

  $ for colors in 4 17 112 113 256; do both fnt_def "Size = 4,6\nColors = $colors" | cut -d ';' -f 1 | xargs; done
  banks 64 banks 15
  banks 8 banks 7
  banks 2 banks 2
  banks 2 banks 1
  banks 1 banks 1

Numbers stop at the first other character, a missing half is 0, and Size is never negative.

  $ for size in '10h,2.9' ' +3 , 7 ' ',5' '-3,x'; do drawn def "[Def]\nFile = s.sff\nSize = $size" | cut -d ';' -f 2,3; done
   line 2; space 10
   line 7; space 3
   line 5; space 0
   line 0; space 0

The first of two keys wins. A later [Def] is ignored, but by Ikemen GO in a DEF.

  $ both def2 'Size = 9,9\nFile = s.sff\nSpacing = 1,1\n[Def]\nSpacing = 2,2' | cut -d ';' -f 2,3
   line 7; space 5
   line 8; space 6
  $ drawn fnt_map 'A\n[Def]\nSize = 9,9\n[Map]\nB'
  banks 16; line 6; space 4; A 4 0,0 1x6

A BOM hides the first header of a FNT from Ikemen GO, but not that of a DEF.

  $ both fnt "\xef\xbb\xbf[Def]\nSize = 4,6\n[Map]\nA 0 4" | cut -d ';' -f 2,3
   line 6; space 4
   line 0; space 0

Files as people save them: a BOM, CRLF, any case, Shift-JIS comments, backslashes and spaces.

  $ mkdir 'my art'; cp s.sff 'my art'
  $ both def '\xef\xbb\xbf[DEF] ; \x83\x74\x83\x48\r\n\tsize\t=4,6;c\r\nFILE = My Art\\s.sff \r'
  banks 2; line 6; space 4; A 3 -1,2 3x5; B 3 -1,2 3x5
  banks 2; line 6; space 4; A 3 -1,2 3x5; B 3 -1,2 3x5

Ikemen GO also looks in the game's font folder, and M.U.G.E.N may not.

  $ mkdir -p ../game/{data/pack,font}; cp s.sff ../game/font; sprites s.sff; cp f.def ../game/data/pack
  $ for engine in mugen ikemen; do fntc lint ../game --engine $engine > /dev/null; done
  1 font: 1 error, 0 warnings
  1 font: no problems

What the engine cannot read is refused with its cause, and what it misreads is said.

  $ cause() { fntc info f.def 2>&1 | grep '^f.def:'; }
  $ { printf '\xff\xfe'; iconv -f UTF-8 -t UTF-16LE f.def; } > wide; mv wide f.def; cause
  f.def: error: this file is UTF-16, which neither the engines nor fntc read [text-encoding]
  $ : > f.def; cause
  f.def: error: this file is empty [not-a-font]
  $ def '[Def ]\nFile = s.sff'; cause
  f.def:1:1: warning: the engine ignores this section and all its lines [ignored-line]
  f.def: error: no 'File = ' or 'Sprites = ' line stands under a header that reads exactly [Def], so the engine loads an empty font [not-a-font]
  $ sprites '“s.sff”'; cause
  f.def:3:8: warning: the engine takes curly quotes as part of the value [lookalike]
  f.def:3:8: error: the sprite file '\xe2\x80\x9cs.sff\xe2\x80\x9d' is not there, so the engine cannot draw its glyphs [missing-file] (esc)
  $ sprites 's.sff\nSpacing =\xe3\x80\x801,0'; cause
  f.def:4:10: warning: U+3000 is no blank to the engine, which takes it as part of the value [lookalike]
  $ sprites 's.sff\nSpacing: 1,0'; cause
  f.def:4:1: warning: this line has no '=', so the engine finds no value for Spacing [ignored-line]
  $ sprites 's.sff # mine'; cause
  f.def:3:8: error: the sprite file 's.sff # mine' is not there, so the engine cannot draw its glyphs [missing-file]
