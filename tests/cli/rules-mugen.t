A failing and a passing font for each MUGEN rule. The strip holds four cells of 4 x 6.

  $ . "$ROOT"/tests/cli/lint/fonts.sh
  $ cp "$TESTDATA"/truetype/{ember.ttf,few.otf} .

  $ rule map-bracket fnt_map 'A 0 4\n[ 4 4\n] 8 4' 'A 0 4\n0x5B 4 4\n] 8 4'
  f.fnt:6:1: error: a line that starts with '[' ends the map, so the engine loses this glyph and 1 after it [map-bracket]
      6 | [ 4 4
        | ^
    help: write the character as 0x5B (lint --fix does)
  $ rule map-semicolon fnt_map 'A 0 4\n; 4 4' 'A 0 4\n0x3B 4 4\n; the end'
  f.fnt:6:1: warning: the engine reads this line as a comment, not as a glyph for ';' [map-semicolon]
      6 | ; 4 4
        | ^
    help: write the character as 0x3B (lint --fix does)
  $ rule map-blank-line fnt_map 'A\n\nB' 'A\n\nB 4\n'
  f.fnt:6:1: warning: Ikemen GO gives this line a cell and M.U.G.E.N does not, so they draw different glyphs for what follows [map-blank-line]
      6 | 
        | ^
  f.fnt:7:1: note: the first entry that shifts
      7 | B
        | ^
    help: remove the line, or give the next entry its position
  $ rule map-entry fnt_map 'A0 4' 'A 0 4'
  f.fnt:5:1: warning: the engine maps 'A' and ignores '0' [map-entry]
      5 | A0 4
        | ^~
    help: a character or a space is probably missing; write: character position width
  $ rule map-multibyte fnt_map 'é 0 4\nè 4 4' '0xE9 0 4\n\xe8 4 4' --engine ikemen
  f.fnt:5:1: error: the engine takes only the first byte, and maps U+00C3 in place of '\xc3\xa9' (U+00E9) [map-multibyte] (esc)
      5 | \xc3\xa9 0 4 (esc)
        | ^
    help: write it as 0xE9 (lint --fix does)
  f.fnt:6:1: error: the engine takes only the first byte, and maps U+00C3 in place of '\xc3\xa8' (U+00E8) [map-multibyte] (esc)
      6 | \xc3\xa8 4 4 (esc)
        | ^
    help: write it as 0xE8 (lint --fix does)
  $ rule fixed-zero-width fixed_map 'A 0 0\nB 0 0' 'A\nB'
  f.fnt:6:3: warning: the engine takes '0 0' as position and width, so 2 glyphs are invisible [fixed-zero-width]
      6 | A 0 0
        |   ^~~
    help: remove the zeros: each entry of a Fixed font takes the next cell (lint --fix does)
  $ rule bank-colors fnt_def 'Size = 4,6\nColors = 4' 'Size = 4,6\nColors = 32'
  f.fnt:3:10: note: M.U.G.E.N cuts banks of 4 colours and Ikemen GO of 16, so all but bank 0 look different in the two [bank-colors]
      3 | Colors = 4
        |          ^
    help: write it anew: fntc convert f.fnt --to mugen -o out
  $ rule quoted-file sprites '"s.sff"' s.sff
  f.def:3:8: error: these quotes count as part of the name, so the font does not load in M.U.G.E.N 1.1, 1.0 and Ikemen GO [quoted-file]
      3 | File = "s.sff"
        |        ^~~~~~~
    help: remove the quotes (lint --fix does)
  $ rule system-font sprites 'arial.ttf\nType = truetype' 'ember.ttf\nType = TrueType'
  f.def:3:8: warning: the TrueType file 'arial.ttf' is not shipped, so the engine looks among the player's own fonts [system-font]
      3 | File = arial.ttf
        |        ^~~~~~~~~
    help: fntc looked in ., font; ship it there, or add a place with --font-dir
  $ rule cff-font sprites 'few.otf\nType = truetype' 'ember.ttf\nType = truetype'
  f.def:3:8: warning: this font has CFF outlines, which Ikemen GO fails to load [cff-font]
      3 | File = few.otf
        |        ^~~~~~~
    help: use its .ttf edition, or make a bitmap font: fntc convert f.def --to mugen --chars 0-0xFFFF -o converted
  $ rule damaged-sprite sprites codec.sff s.sff
  codec.sff: byte 544: error: the engine cannot draw sprite 0,65 ('A'): its format, 7, is unknown [damaged-sprite]
    help: import the sprite again; --allow-loss takes it as blank
  $ rule raw-5-bit sprites raw5.sff s.sff
  raw5.sff: byte 544: error: sprite 0,65 is raw with 5 bits, so the font does not load in Ikemen GO [raw-5-bit]
    help: write it anew: fntc convert f.def --to mugen -o out
  raw5.sff: byte 544: warning: sprite 0,65 has a palette whose size does not suit its depth, so the game crashes in M.U.G.E.N 1.1 [engine-crash]
    help: write it anew: fntc convert f.def --to mugen -o out
  $ rule palette-unused sprites few-colours.sff s.sff
  few-colours.sff: byte 528: note: palette 0,1 never applies: it declares 16 colours, which fits no sprite's depth [palette-unused]
    help: number palettes from 0,0 without gaps, with 256 colours for 8-bit sprites
  $ rule palette-random sprites v1-palettes.sff v1.sff
  v1-palettes.sff: byte 1456: warning: 'B' has a palette of its own in this version 1 SFF, so all glyphs take one that is picked at random in Ikemen GO [palette-random]
    help: write it anew: fntc convert f.def --to mugen -o out
  $ rule mixed-colour sprites mixed.sff s.sff
  mixed.sff: byte 544: note: sprite 0,65 is a PNG or true colour, so it is not drawn in M.U.G.E.N 1.0 [hidden-ink]
    help: with at most 255 solid colours, write it anew: fntc convert f.def --to mugen -o out
  mixed.sff: byte 544: warning: 'A' is true colour and 'B' is indexed, so the one is garbled after the other in Ikemen GO 0.99 [mixed-colour]
    help: write it anew: fntc convert f.def --to mugen -o out
  $ rule beyond-ascii fnt_map '0xE9 0 4' '0x7E 0 4'
  f.fnt:5:1: note: 1 character is beyond ASCII, such as '\xc3\xa9' (U+00E9), so it is not drawn in M.U.G.E.N 1.1, 1.0 and WinMUGEN [beyond-ascii] (esc)
      5 | 0xE9 0 4
        | ^~~~~~~~
  $ rule def-version-1 def2 'Sprites = s.pcx\nColors = 16\n[Map]\nA' 'File = s.sff' --engine ikemen
  f.def:3:11: error: a version 1 DEF is only for MUGENext, so the font does not load in Ikemen GO [def-version-1]
      3 | Sprites = s.pcx
        |           ^~~~~
    help: write it anew: fntc convert f.def --to mugen -o out --engine ikemen
  $ rule repeated-setting def2 'Size = 5,6\nFile = s.sff' 'Size = 4,6\nFile = s.sff'
  f.def:3:1: warning: the engine ignores this line, and keeps the first Size [repeated-setting]
      3 | Size = 5,6
        | ^~~~~~~~~~
  f.def:2:1: note: the one that counts
      2 | Size = 4,6
        | ^~~~~~~~~~
    help: remove one of the two lines
  $ rule unknown-value sprites 'groups.sff\nBankType = sprites' 'groups.sff\nBankType = SPRITE' --engine mugen
  f.def:4:12: error: 'sprites' is no BankType of this kind of font, so the font does not load in M.U.G.E.N 1.1 [unknown-value]
      4 | BankType = sprites
        |            ^~~~~~~
    help: did you mean 'sprite'?
  $ rule ignored-line sprites 's.sff\nSpacing 1,0' 's.sff\nSpacing=1,0'
  f.def:4:1: warning: this line has no '=', so the engine finds no value for Spacing [ignored-line]
      4 | Spacing 1,0
        | ^~~~~~~~~~~
    help: write it as 'Spacing = value'
  $ rule missing-size def '[Def]\nFile = s.sff\n[FNT v2]' '[Def]\nFile = s.sff\nSize = 4,0\n[FNT v2]'
  f.def:1:2: warning: there is no Size, so the engine gives spaces no width and lines no height [missing-size]
      1 | [Def]
        |  ^~~
    help: write 'Size = WIDTH,HEIGHT' under [Def]
  $ rule missing-map fnt "[Def]\n$METRICS" "[Def]\n$METRICS\n[MAP]\nA"
  f.fnt: error: there is no [Map], so the engine has no glyph to draw [missing-map]
    help: add [Map] with a line for each character: character position width
  $ rule fnt-bom fnt "\xef\xbb\xbf[Def]\n$METRICS\n[Map]\nA" "\xef\xbb\xbf; f\n[Def]\n$METRICS\n[Map]\nA"
  f.fnt:1:1: error: a byte order mark stands before this section, so it is not read in WinMUGEN and Ikemen GO [fnt-bom]
      1 | [Def]
        | ^~~
    help: save the text without a BOM (lint --fix does)

Other ways to break the same rules.

  $ show fnt_map 'A -1 -4\n0x 4 4\n0xD800 4 4'
  f.fnt:5:1: warning: 'A' starts before the strip; M.U.G.E.N draws pixels of the row above there [cell-outside-image]
  f.fnt:5:6: warning: this width is negative: M.U.G.E.N loses the glyph, and Ikemen GO the sign [map-entry]
  f.fnt:6:1: warning: no hex digit follows '0x', so the engine maps no visible character [map-entry]
  f.fnt:7:1: warning: this is no Unicode character, so it is never drawn [map-entry]
  f.fnt:7:1: note: this code is far above 0xFF, so the font can vanish or the game crash in WinMUGEN [engine-crash]
  $ show fnt_map '6 0 4\n612 4'
  f.fnt:6:1: warning: the engine maps '6' and misreads '12' [map-entry]
  f.fnt:6:1: warning: '6' is given twice; the engine draws this one [duplicate-char]
  $ show fnt_map ':\n;\nA'; show fnt_map ': 0 4\n;\nA 4 4'
  f.fnt:6:1: warning: the engine reads this line as a comment, not as a glyph for ';' [map-semicolon]
  f.fnt:6:1: note: the engine reads this line as a comment, not as a glyph for ';' [map-semicolon]
  $ show fnt_def "$METRICS\nType = Fixd"; show sprites 's.sff\nType = image'
  f.fnt:4:8: warning: 'Fixd' is no Type of this kind of font: the engine takes it as Variable [unknown-value]
  f.def:4:8: warning: 'image' is no Type of this kind of font, so the font does not load in M.U.G.E.N 1.1 [unknown-value]
  $ show fnt_def 'Size = 4\nColors = 16'
  f.fnt:2:8: warning: the height in Size is 0 or absent, so the font does not load in M.U.G.E.N 1.1, 1.0 and WinMUGEN [missing-size]
  $ show fnt_map 'A\n[Map]\nB\n[Def]\nSize = 1,1'
  f.fnt:6:1: warning: the engine ignores this section and all its lines [ignored-line]
  f.fnt:8:1: warning: the engine ignores this section and all its lines [ignored-line]
  $ show fnt "[ Def ]\n$METRICS\n[Map]\nA 0 4" --ignore bank-colors
  f.fnt:1:1: warning: the engine ignores this section and all its lines [ignored-line]
  f.fnt: warning: the width in Size is 0 or absent, so the font does not load in M.U.G.E.N 1.1, 1.0 and WinMUGEN [missing-size]
  f.fnt: warning: Colors is 0 or absent, so the font does not load in M.U.G.E.N 1.1, 1.0 and WinMUGEN [not-loaded]
  $ show sprites 'sub/arial.ttf\nType = truetype'
  f.def:3:8: error: the TrueType file 'sub/arial.ttf' is not shipped, so the engine cannot load the font [missing-file]

The rules about sprite files that one release of an engine misreads, and about damage beside the glyphs.

  $ rule palette-padded sprites v1-padded.sff v1.sff
  v1-padded.sff: byte 1456: warning: this palette has 3 spare bytes after it, so the colours are wrong in Ikemen GO 0.99 [palette-padded]
    help: write it anew: fntc convert f.def --to mugen -o out
  $ rule high-sprite-number sprites high.sff low.sff --engine ikemen
  high.sff: byte 572: warning: released Ikemen GO (0.99) loses the 1 character above U+7FFF, such as U+8000 [high-sprite-number]
    help: use a nightly build of the engine; --to mugen-fnt keeps them for 0.99
  $ rule damaged-spare-sprite sprites spare-codec.sff spare.sff
  spare-codec.sff: byte 572: error: sprite 1,66 is no glyph, but the engine loads it too: its format, 7, is unknown [damaged-spare-sprite]
    help: remove the sprite
  $ elsewhere() { rm -rf data; mkdir data; cp s.sff data/far.sff; sprites "$1"; }
  $ rule file-elsewhere elsewhere far.sff data/far.sff
  f.def:3:8: warning: this is 'data/far.sff', not beside the DEF, so the font does not load in M.U.G.E.N 1.1 and 1.0 [file-elsewhere]
      3 | File = far.sff
        |        ^~~~~~~
    help: copy it there, or give --engine ikemen if that is the only engine
  $ one_short() { fnt_map A; head -c $(($(wc -c < f.fnt) - $1)) f.fnt > short && mv short f.fnt; }
  $ rule fnt-header one_short 1 0
  f.fnt: byte 16: error: the header gives 37 bytes of text at offset 1039, but there are 36 at 1039; Ikemen GO fails to load the font [fnt-header]
    help: correct the header (lint --fix does)
  $ redrawn() {
  >   sprites list.def
  >   printf '%s\n' '; Unpacked by fntc' '[Pal]' '0,0, white.png, 0,255' '[Sprite]' "0,65, $1, 0,0 ? usepal = 0,0" > list.def
  > }
  $ rule off-palette redrawn red.png t.png
  list.def:5:1: warning: 'red.png' has no transparency, so its ground is drawn as a box [resaved-picture]
      5 | 0,65, red.png, 0,0 ? usepal = 0,0
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: make the ground transparent, and save it as a PNG with alpha
  list.def:5:1: warning: 'red.png' has a colour that its palette lacks, so it looks the same in every bank [off-palette]
      5 | 0,65, red.png, 0,0 ? usepal = 0,0
        | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: paint with the colours of the palette's PNG, or add the colour to each of those

The options that change a severity.

  $ show fixed_map 'A 0 0' --engine ikemen; show fnt_map '0xE9 0 4' --engine mugen
  f.fnt:6:3: error: the engine takes '0 0' as position and width, so 1 glyph is invisible [fixed-zero-width]
  f.fnt:5:1: warning: 1 character is beyond ASCII, such as '\xc3\xa9' (U+00E9), so it is not drawn in M.U.G.E.N 1.1 [beyond-ascii] (esc)

A font that has lost its glyphs is not also reported as blank.

  $ show fnt_map '[ 0 4\nA 4 4'; show fnt_map 'é 0 4'
  f.fnt:5:1: error: a line that starts with '[' ends the map, so the engine loses this glyph and 1 after it [map-bracket]
  f.fnt:5:1: error: the engine takes only the first byte, and maps U+00C3 in place of '\xc3\xa9' (U+00E9) [map-multibyte] (esc)

What only some engines suffer from names them. The old ones get a note, unless they crash or are named.

  $ rule not-loaded def '[Def]\nSize = 4,6\nFile = s.sff' '[FNT v2]\n[Def]\nSize = 4,6\nFile = s.sff'
  f.def:1:2: warning: there is no [FNT v2] section, so the font does not load in M.U.G.E.N 1.1 and 1.0 [not-loaded]
      1 | [Def]
        |  ^~~
    help: add the line [FNT v2] above [Def]
  $ rule engine-crash fnt_map 'A 0 4\n0xFF 4 4' 'A 0 4\n0xFE 4 4' --ignore beyond-ascii
  f.fnt:6:1: warning: the map has an entry 0xFF, so the game crashes in WinMUGEN [engine-crash]
      6 | 0xFF 4 4
        | ^~~~~~~~
    help: remove the line
  $ rule hidden-ink fnt_def 'Size = 4,2\nColors = 16' "$METRICS"
  f.fnt:2:8: note: Size gives 2 rows and the strip has 6, so the lowest ink is cut off in WinMUGEN [hidden-ink]
      2 | Size = 4,2
        |        ^~~
    help: raise the height in Size; the text then stands that much higher
  $ rule wrong-colours fnt_def 'Size = 4,6\nColors = 1' 'Size = 4,6\nColors = 256' --ignore bank-colors
  f.fnt:3:10: warning: Colors is 1, so the ink turns black or white in M.U.G.E.N 1.1 [wrong-colours]
      3 | Colors = 1
        |          ^
    help: write 'Colors = 256'
  $ rule strip-offset fnt_def "$METRICS\nOffset = 0,3" "$METRICS\nOffset = 3,0"
  f.fnt:4:10: note: M.U.G.E.N subtracts Offset.y and Ikemen GO adds it, so the text stands 6 px lower in Ikemen GO [strip-offset]
      4 | Offset = 0,3
        |          ^~~
    help: write it anew: fntc convert f.fnt --to mugen-fnt -o out
