What each MUGEN engine shows of a font. The strip has cells of 4 x 6 whose ink is 1, 2, 3 and 4 wide.
Sprites are 3 x 5 with an axis of 1,-2. A glyph is shown as its advance and ink box.

  $ . "$ROOT"/tests/cli/lint/fonts.sh
  $ each() {
  >   echo "kept: $(drawn "$@" | cut -d ' ' -f 1,2,7-)"
  >   for engine in mugen mugen-1.0 winmugen ikemen ikemen-0.99; do
  >     echo "$engine: $(drawn "$@" --engine $engine | cut -d ' ' -f 1,2,7- | grep . || echo fails)"
  >   done
  > }

M.U.G.E.N subtracts Offset.y, and rounds Colors up to a power of two. WinMUGEN reads the rows of Size.

  $ each fnt_def 'Size = 4,4\nOffset = 0,3\nColors = 48'
  kept: banks 4; A 4 0,-3 1x6
  mugen: banks 4; A 4 0,-3 1x6
  mugen-1.0: banks 4; A 4 0,-3 1x6
  winmugen: banks 4; A 4 0,-3 1x4
  ikemen: banks 5; A 4 0,3 1x6
  ikemen-0.99: banks 5; A 4 0,3 1x6

Without an engine, all that the author drew is kept: what lies beyond ASCII, and a `0X` entry. An entry
of width 0 is missing in 1.x, and a cell past the edge runs on into the next row.

  $ each fnt_map '0xE9 0 4\nA 4 0\n0X42 8 4\nC 14 4'
  kept: banks 16; A 4 0,0 0x0; B 4 0,0 3x6; C 4 0,0 2x6; \xc3\xa9 4 0,0 1x6 (esc)
  mugen: banks 16; 0 8 0,0 7x4; C 4 0,0 3x6
  mugen-1.0: banks 16; 0 8 0,0 7x4; C 4 0,0 3x6
  winmugen: banks 16; 0 8 0,0 7x4; A 0 0,0 0x0; C 4 0,0 3x6
  ikemen: banks 15; A 0 0,0 0x0; B 4 0,0 3x6; C 4 0,0 2x6; \xc3\xa9 4 0,0 1x6 (esc)
  ikemen-0.99: banks 15; A 0 0,0 0x0; B 4 0,0 3x6; C 4 0,0 2x6; \xc3\xa9 4 0,0 1x6 (esc)

After a lost space, the engines find different numbers. In WinMUGEN, entry 0x140 overwrites the width of A.

  $ each fnt_map 'A 0 4\nB14 8\n0x140 12 4'
  kept: banks 16; A 4 0,0 1x6; B 8 0,0 7x6; \xc5\x80 4 0,0 4x6 (esc)
  mugen: banks 16; A 4 0,0 1x6; B 8 0,0 7x6
  mugen-1.0: banks 16; A 4 0,0 1x6; B 8 0,0 7x6
  winmugen: banks 16; A 12 0,0 11x6; B 8 0,0 7x6
  ikemen: banks 15; A 4 0,0 1x6; B 4 0,0 3x6; \xc5\x80 4 0,0 4x6 (esc)
  ikemen-0.99: banks 15; A 4 0,0 1x6; B 4 0,0 3x6; \xc5\x80 4 0,0 4x6 (esc)

M.U.G.E.N stops reading a line at the first thing that is no number, like a letter after `0X`. It puts an
entry without a position at the sum of the widths above, wherever those entries lie.

  $ each fnt_map '0X10C 12 2\nA'
  kept: banks 16; A 4 0,0 2x6; \xc4\x8c 2 0,0 2x6 (esc)
  mugen: banks 16; 0 4 0,0 4x6; A 4 0,0 2x6
  mugen-1.0: banks 16; 0 4 0,0 4x6; A 4 0,0 2x6
  winmugen: banks 16; 0 4 0,0 4x6; A 4 0,0 2x6
  ikemen: banks 15; A 4 0,0 2x6; \xc4\x8c 2 0,0 2x6 (esc)
  ikemen-0.99: banks 15; A 4 0,0 2x6; \xc4\x8c 2 0,0 2x6 (esc)
  $ each fnt_map 'A 8 4\nB\nC 0, 2'
  kept: banks 16; A 4 0,0 3x6; B 4 0,0 4x6; C 2 0,0 1x6
  mugen: banks 16; A 4 0,0 3x6; B 4 0,0 2x6; C 4 0,0 1x6
  mugen-1.0: banks 16; A 4 0,0 3x6; B 4 0,0 2x6; C 4 0,0 1x6
  winmugen: banks 16; A 4 0,0 3x6; B 4 0,0 2x6; C 4 0,0 1x6
  ikemen: banks 15; A 4 0,0 3x6; B 4 0,0 4x6; C 2 0,0 1x6
  ikemen-0.99: banks 15; A 4 0,0 3x6; B 4 0,0 4x6; C 2 0,0 1x6
  $ show fnt_map 'A 8 4\nB'; show fnt_map 'A 0 4\nB\nC'; show fnt_map 'A 8 4\nB' --engine ikemen
  f.fnt:6:1: warning: this entry gives no position, so it starts at 4 (the sum of the widths above) and not 12 in M.U.G.E.N 1.1, 1.0 and WinMUGEN [map-entry]

Fonts that do not load, or crash the game.

  $ each fnt_def 'Size = 4,6'
  kept: banks 256; A 4 0,0 1x6
  mugen: fails
  mugen-1.0: fails
  winmugen: fails
  ikemen: banks 15; A 4 0,0 1x6
  ikemen-0.99: banks 15; A 4 0,0 1x6
  $ each fnt_def 'Size = 4,7\nColors = 300'
  kept: banks 1; A 4 0,0 1x6
  mugen: fails
  mugen-1.0: banks 1; A 4 0,0 1x6
  winmugen: fails
  ikemen: banks 1; A 4 0,0 1x6
  ikemen-0.99: banks 1; A 4 0,0 1x6
  $ each sprites high.sff
  kept: banks 2; A 3 -1,2 3x5; \xe8\x80\x80 3 -1,2 3x5 (esc)
  mugen: banks 2; A 3 -1,2 3x5
  mugen-1.0: banks 2; A 3 -1,2 3x5
  winmugen: fails
  ikemen: banks 2; A 3 -1,2 3x5; \xe8\x80\x80 3 -1,2 3x5 (esc)
  ikemen-0.99: banks 2; A 3 -1,2 3x5
  $ each sprites raw5.sff
  kept: banks 2; A 3 -1,2 3x5; B 3 -1,2 3x5
  mugen: fails
  mugen-1.0: banks 2; A 3 -1,2 3x5; B 3 -1,2 3x5
  winmugen: fails
  ikemen: fails
  ikemen-0.99: fails
  $ remove_fonts; sprites s.sff; fntc render f.def A --engine winmugen
  f.def: error: this is a DEF, so the font does not load in WinMUGEN [nothing-shown]
    help: for the place and the way to mend it: fntc lint f.def --engine winmugen
  [1]

Colors = 1 makes one bank. 1.0 has no sprite banks, and draws no true colour.

  $ each fnt_def 'Size = 4,6\nColors = 1' | cut -d ';' -f 1
  kept: banks 256
  mugen: banks 1
  mugen-1.0: banks 1
  winmugen: banks 1
  ikemen: banks 15
  ikemen-0.99: banks 15
  $ each sprites 'uneven.sff\nBankType = sprite' --bank 1
  kept: banks 2; A 3 -1,2 3x5
  mugen: banks 2; A 3 -1,2 3x5
  mugen-1.0: banks 2; A 3 -1,2 3x5; B 3 -1,2 3x5
  winmugen: fails
  ikemen: banks 2; A 3 -1,2 3x5
  ikemen-0.99: banks 2; A 3 -1,2 3x5
  $ drawn sprites mixed.sff --engine mugen-1.0
  banks 2; line 6; space 4; A 1 0,0 0x0; B 3 -1,2 3x5

1.1 takes the palettes by their place in the table, the others by their number.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ cp s.sff swapped.sff; poke swapped.sff 514 '\x01'; poke swapped.sff 530 '\x00'
  $ colours() { remove_fonts; sprites $1; glyphs f.def --engine $2 --bank $3 | awk 'END { print $NF }'; }
  $ for engine in mugen mugen-1.0 ikemen; do
  >   [ $(colours swapped.sff $engine 0) = $(colours s.sff $engine 0) ] && echo "$engine: by place"
  >   [ $(colours swapped.sff $engine 0) = $(colours s.sff $engine 1) ] && echo "$engine: by number"
  > done
  mugen: by place
  mugen-1.0: by number
  ikemen: by number
  $ show sprites swapped.sff
  swapped.sff: byte 512: warning: palette 0,1 is out of order in the table, so bank 1 takes palette 0,0 in M.U.G.E.N 1.1 [wrong-colours]

Where a text starts when it is centred and right-aligned, and how wide one with a tab or a missing
letter is.

  $ remove_fonts; fnt "[Def]\n$METRICS\nSpacing = 1,0\n[Map]\nA\nB"
  $ said() { fntc render f.fnt "${@:2}" --engine $engine --format json 2> /dev/null | sed -n "s/.*\"$1\": \(-*[0-9]*\).*/\1/p"; }
  $ for engine in mugen mugen-1.0 winmugen ikemen; do
  >   echo $engine: $(said x AB --align center; said x AB --align right; said x AZ --align right; said width $'A\tB'; said width AéB)
  > done
  mugen: -4 -8 -4 29 19
  mugen-1.0: -5 -8 -4 29 19
  winmugen: -4 -8 -4 25 11
  ikemen: -4 -9 -9 14 15

A bank past the last.

  $ for engine in mugen mugen-1.0 winmugen; do
  >   for bank in 16 17; do fntc render f.fnt A --engine $engine --bank $bank -o a.png 2>&1 | grep warning; done
  > done
  f.fnt: warning: there is no bank 16, so M.U.G.E.N 1.1 draws bank 0 [bank-absent]
  f.fnt: warning: there is no bank 17, so M.U.G.E.N 1.1 draws bank 0 [bank-absent]
  f.fnt: warning: there is no bank 16, so M.U.G.E.N 1.0 draws bank 15 [bank-absent]
  f.fnt: warning: there is no bank 17, so M.U.G.E.N 1.0 draws bank 0 [bank-absent]
  f.fnt: warning: there is no bank 16, so WinMUGEN draws bank 15 [bank-absent]
  f.fnt: warning: there is no bank 17, so WinMUGEN draws nothing [bank-absent]

Ink in or below a block's lowest entry is hidden, and kept by default.

  $ cp s.pcx whole.pcx; LC_ALL=C sed -i 's/\xc1\xff/\xc1\xfe/g' s.pcx
  $ each fnt_def 'Size = 4,6\nColors = 2'
  kept: banks 128; A 4 0,0 1x6
  mugen: banks 128; A 4 0,0 0x0
  mugen-1.0: banks 128; A 4 0,0 0x0
  winmugen: banks 128; A 4 0,0 0x0
  ikemen: banks 15; A 4 0,0 1x6
  ikemen-0.99: banks 15; A 4 0,0 1x6
  $ show fnt_def 'Size = 4,6\nColors = 2' --ignore bank-colors; mv whole.pcx s.pcx
  f.fnt:3:10: warning: a bank is only the last 1 colour of the palette, so glyphs such as 'A' lose ink in M.U.G.E.N 1.1, 1.0 and WinMUGEN [hidden-ink]

Lint speaks only of the engine that is named.

  $ for engine in mugen winmugen ikemen; do show fnt_map 'A 0 4\n0xFF 4 4\n0X42 8 4' --engine $engine | sed "s/^/$engine: /"; done
  mugen: f.fnt:6:1: warning: 1 character is beyond ASCII, such as '\xc3\xbf' (U+00FF), so it is not drawn in M.U.G.E.N 1.1 [beyond-ascii] (esc)
  mugen: f.fnt:7:2: warning: this X is a capital, so the line maps the digit 0 in M.U.G.E.N 1.1 [map-entry]
  winmugen: f.fnt:6:1: error: the map has an entry 0xFF, so the game crashes in WinMUGEN [engine-crash]
  winmugen: f.fnt:6:1: warning: 1 character is beyond ASCII, such as '\xc3\xbf' (U+00FF), so it is not drawn in WinMUGEN [beyond-ascii] (esc)
  winmugen: f.fnt:7:2: warning: this X is a capital, so the line maps the digit 0 in WinMUGEN [map-entry]
