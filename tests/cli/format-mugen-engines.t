MUGEN output is written for every engine, and a warning names each one that has to go without something.

  $ . "$ROOT"/tests/cli/support/common.sh; . "$ROOT"/tests/cli/format-support.sh
  $ ember; mugen_fonts . png32 linked sprite-banks v1; cp "$TESTDATA"/truetype/ember.ttf .
  $ keys() { grep -aE '^(Size|Spacing|Offset|Colors)' "$1" | tr -d '\r' | paste -sd' '; }
  $ ink() { fntc render "$@" --align left --format json -o ink.png 2> /dev/null | json 'j["y"]' > top
  >   py <<< 'box = Image.open("ink.png").convert("RGBA").getbbox(); print("rows", box[1] + int(open("top").read()), "to", box[3] - 1 + int(open("top").read()))'; }

The engines disagree on the sign of a FNT's Offset.y. So it is 0, and accents raise Size.h.

  $ fntc convert ember.def --fill latin --to mugen-fnt -o filled -q; keys filled/ember.fnt
  ember.def: warning: '\xc3\xbf' (U+00FF) is left out, because its entry crashes WinMUGEN [one-engine-only] (esc)
    help: --to mugen keeps it, and so does --engine ikemen
  ember.def: warning: M.U.G.E.N 1.1, 1.0 and WinMUGEN cannot draw the 249 characters beyond ASCII [one-engine-only]
    help: if the font is for one engine, name that with --engine NAME
  Colors = 16 Size = 6,18 Spacing = -1,-3 Offset = 0,0
  $ for engine in mugen mugen-1.0 winmugen ikemen ikemen-0.99; do ink filled/ember.fnt Ag --engine $engine; done | uniq -c; ink ember.def Ag
        5 rows -13 to 0
  rows -13 to 0
  $ fntc diff ember.def filled/ember.fnt | grep -v added
  The fonts differ: 249 glyphs added, 0 removed, 0 changed (compared: the first 4 of 4 and 16 banks)
  [1]
  $ fntc convert filled/ember.fnt --chars ascii --to pge -o work -q; fntc convert work --to mugen -o back -q; fntc diff ember.def back/ember.def
  The fonts draw the same (compared: the first 1 of 4 and 1 banks)

WinMUGEN dies on the entry 0xFF and on higher ones. Those are spelt with 0X, which M.U.G.E.N takes for
the digit 0. In a font without that digit, a last one takes it away again.

  $ grep -aciE '^0xFF ' filled/ember.fnt; grep -acE '^0x[0-9A-F]{3}' filled/ember.fnt
  0
  0
  [1]
  $ fntc lint filled/ember.fnt --deny-warnings -q
  $ fntc convert filled/ember.fnt --chars 65,0x141,0x142 --to mugen-fnt -o no-digit 2> /dev/null; fntc lint no-digit --deny-warnings -q
  $ grep -a ^0X no-digit/ember.fnt | tr -d '\r'
  0X141 10 10
  0X142 20 8
  0X20 0 0
  $ sed 's/^0X20 0 0/0X2EE 0 /' no-digit/ember.fnt > harmed.fnt; fntc lint harmed.fnt 2>&1 | grep warning:
  harmed.fnt:11:2: warning: this X is a capital, so the line maps the digit 0 in M.U.G.E.N 1.1, 1.0 and WinMUGEN [map-entry]
  $ fntc convert ember.def --fill 0xFF,0x141 --to mugen-fnt --engine ikemen -o ikemen -q; grep -aE '^0.(FF|141) ' ikemen/ember.fnt | cut -d' ' -f1
  0XFF
  0X141
  $ fntc lint ikemen --engine winmugen 2>&1 | grep -o '\[[a-z-]*\]$'
  [beyond-ascii]
  $ sed 's/^0X141/0x416/' ikemen/ember.fnt > far.fnt; fntc lint far.fnt --engine winmugen 2>&1 | grep engine-crash
  far.fnt:10:1: warning: this code is far above 0xFF, so the font can vanish or the game crash in WinMUGEN [engine-crash]

It reads Size.h rows, so a strip is padded to that, and draws none below. A font that had no Size gets one that holds its descenders.

  $ fntc convert ember.def --chars 48-57 --to mugen-fnt -o digits -q; keys digits/ember.fnt; od -An -tu2 -j74 -N2 digits/ember.fnt
  Colors = 16 Size = 6,14 Spacing = -1,1 Offset = 0,0
      13
  $ sed 's/^Size.*/Size = 6,12/' ember.def > low.def; fntc convert low.def --to mugen-fnt -o low -q
  low.def: warning: WinMUGEN cuts off the 2 rows of ink below the text's position [one-engine-only]
    help: if the font is for one engine, name that with --engine NAME
  $ fntc convert ember.def --to bmfont -o plain -q; fntc convert plain/ember.fnt --to mugen-fnt -o placed -q; keys placed/ember.fnt
  Colors = 16 Size = 6,14 Spacing = -1,1 Offset = 0,0
  $ dots_font "$(dot 65 0 3 0 -2)" "$(dot 66 1 3 0 1)" > high.fnt; fntc convert high.fnt --to mugen-fnt -o high -q; keys high/high.fnt
  Colors = 16 Size = 1,4 Spacing = -1,-2 Offset = 0,0
  $ fntc diff high.fnt high/high.fnt
  The fonts draw the same (compared: the first 1 of 1 and 16 banks)

A FNT with a Size of 0 is not loaded.

  $ sed 's/^Size.*/Size = 0,0/' ember.def > zero.def; refused convert zero.def --to mugen-fnt --engine mugen
  zero.def: error: U+0020 does not fit its advance with a Spacing.x of -1; with -2, right-aligned text moves 1 px left, and centred text half as far [cannot-hold]
    help: give it a wider advance, or accept the shift with --allow-loss
  exit 1
  $ fntc convert zero.def --to mugen-fnt --engine mugen --allow-loss -o zero 2> /dev/null; keys zero/zero.fnt
  Colors = 16 Size = 1,1 Spacing = -2,0 Offset = 0,0

Colors is a power of two, and more than the number of colours.

  $ for count in 15 16 32 127 128 255; do
  >   py $count <<< 'n = int(sys.argv[1]); Image.frombytes("RGBA", (n, 1), b"".join(bytes([i, 9, 9, 255]) for i in range(n))).save("row.png")'
  >   fntc import row.png --cell ${count}x1 --chars A --to mugen-fnt -o $count 2> /dev/null; grep -a ^Colors $count/row.fnt | tr -d '\r'
  > done
  Colors = 16
  Colors = 32
  Colors = 64
  Colors = 128
  Colors = 256
  Colors = 256

Ikemen GO has no bank in the palette's lowest block, which matters only if that differs from bank 0.

  $ fntc convert v1.fnt --to mugen-fnt -o again -q; fntc diff v1.fnt again/v1.fnt
  v1.fnt: warning: Ikemen GO draws bank 0 in place of bank 15 [one-engine-only]
    help: --to mugen keeps every bank
  The fonts draw the same
  $ fntc convert digits/ember.fnt --to mugen-fnt -o again -q

Solid colours go into a palette for M.U.G.E.N 1.0, even from true colour. Soft ones are true colour, since
Ikemen GO 0.99 would harden them in a palette.

  $ kind() { echo "2.0$(od -An -tu1 -j13 -N1 "$1" | xargs) $(grep -aq PNG "$1" && echo true colour || echo indexed)"; }
  $ fntc convert png32.def --to mugen -o solid -q; kind solid/png32.sff; exact 0 solid/png32.def --engine mugen-1.0
  2.00 indexed
  94 exact
  $ fntc convert linked.def --to mugen -o soft -q; kind soft/linked.sff; fntc diff linked.def soft/linked.def
  linked.def: warning: M.U.G.E.N 1.0 draws nothing, because the font has soft edges or over 255 colours [one-engine-only]
    help: --engine mugen-1.0 --allow-loss takes the nearest colours; or name the font's engine with --engine NAME
  2.01 true colour
  The fonts draw the same
  $ for engine in ikemen mugen; do fntc convert linked.def --to mugen --engine $engine -o $engine -q; kind $engine/linked.sff; done
  2.01 true colour
  2.01 indexed
  $ fntc convert ember.ttf --size 17 --chars 65 --no-kerning --to mugen -o soft -q
  ember.ttf: warning: this pixel font is exact at 12 px and its multiples; at 17 its strokes are uneven [pixel-size]
    help: use --size 12
  ember.ttf: warning: M.U.G.E.N 1.0 draws nothing, because the font has soft edges or over 255 colours [one-engine-only]
    help: --mono gives hard edges; or name the font's engine with --engine NAME
  $ fntc convert sprite-banks.def --to mugen -o groups -q; kind groups/sprite-banks.sff
  sprite-banks.def: warning: M.U.G.E.N 1.0 draws only bank 0, because each bank has sprites of its own [one-engine-only]
    help: if the font is for one engine, name that with --engine NAME
  2.00 indexed

Banks that an effect has drawn one by one become palettes again.

  $ for format in mugen mugen-fnt; do fntc convert ember.def --outline 1 --to $format -o lined 2>&1 | grep -v '^To use'; done
  ember.def -> lined/ember.def: 94 glyphs, 4 banks, verified
  ember.def: warning: WinMUGEN cuts off the 1 row of ink below the text's position [one-engine-only]
    help: if the font is for one engine, name that with --engine NAME
  ember.def -> lined/ember.fnt: 94 glyphs, 4 banks, verified
  $ grep BankType lined/ember.def | tr -d '\r'
  BankType = palette

Ink on the first entry of a FNT's block is clear in its last bank. That costs 1.0 no other bank.

  $ py <<< 'image = Image.frombytes("P", (2, 1), bytes([240, 255])); image.putpalette([c for i in range(256) for c in (i, 9, 9)]); image.save("hole.png")'
  $ printf '[Def]\nSize = 2,1\nColors = 16\nSprites = hole.png\n[Map]\nA 0 2\n' > hole.def
  $ fntc convert hole.def --to mugen -o holed -q; fntc diff hole.def holed/hole.def
  hole.def: warning: M.U.G.E.N 1.0 and Ikemen GO 0.99 will show black where bank 15 leaves a colour clear [one-engine-only]
    help: if the font is for one engine, name that with --engine NAME
  The fonts draw the same
  $ diff <(glyphs hole.def --bank 14) <(glyphs holed/hole.def --bank 14 --engine mugen-1.0)

If the font is for one engine that would show nothing, it is refused.

  $ refused convert ember.ttf --size 17 --chars 65 --to mugen --engine mugen-1.0
    help: use --size 12
  ember.ttf: error: 'A' changes to the nearest colours: M.U.G.E.N 1.0 has 255, all opaque [cannot-hold]
    help: use --mono for TrueType; --allow-loss takes the nearest
  exit 1
  $ fntc convert ember.ttf --size 17 --chars 65 --to mugen --engine mugen-1.0 --allow-loss -o hard 2> /dev/null; kind hard/ember.sff
  2.00 indexed
  $ refused convert ember.def --to mugen --engine winmugen
  ember.def: error: WinMUGEN loads only FNT files [cannot-convert]
    help: use --to mugen-fnt
  exit 1
