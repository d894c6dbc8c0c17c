render draws with each engine's arithmetic, and prints the size.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ pixels() { "$PYTHON" "$ROOT"/tests/cli/support/pixels.py "$1"; }
  $ ember; pge_fonts . doubled

MUGEN: A is 10 wide, i 5, a space 6, Spacing is -1,1 and lines are 14 high. The last spacing is not measured.
A missing character is a space, and in Ikemen one more spacing for each further byte.

  $ size() { fntc render -o size.png "$@" 2>/dev/null; }
  $ size ember.def Ai; size ember.def 'A i'; size ember.def $'i\nAA'
  14x15
  19x15
  19x30
  $ size ember.def AあA; size ember.def AあA --engine ikemen
  34x15
  22x15
  $ fntc render ember.def AéAé --format json
  ember.def: warning: the font lacks '\xc3\xa9' (U+00E9): the engine leaves a space [char-absent] (esc)
  {
    "width": 39,
    "height": 15,
    "lines": 1,
    "image_width": 39,
    "image_height": 15,
    "missing": [
      233
    ]
  }
  $ fntc render ember.def $'Aé\nA' --places --align right --scale 2 --format json 2> /dev/null | json 'j["places"]'
  [[65, 4, 0, 18], [233, 22, 0, 20], [65, 0, 30, 18]]

PGE: in TheXTech a cell is 20 wide, A advances by 20, E by 18 and a space by 10. The letter spacing of 2 is not
measured at the end. A tab at d moves to 2d + d % 20, and a missing character takes a cell and the spacing.
Moondust has no texture-scale, so A advances by 10, and there a missing character takes only the spacing.

  $ size doubled.font.ini AA; size doubled.font.ini 'A A'; size doubled.font.ini $'E\tA'
  38x30
  48x30
  72x30
  $ size doubled.font.ini AZA; size doubled.font.ini AZA --engine moondust
  60x30
  20x30

BMFont: offsets, kerning, which a line break ends, and the default glyph.

  $ dots_font "$(dot 65 0 3)" "$(dot 66 1 2 1 1)" "$(dot 67 2 0)" "$(dot 68 1 1 -2 -1)" 'kerning first=65 second=66 amount=-2' > dots.fnt
  $ fntc render dots.fnt $'ABA\nBA' -o a.png; pixels a.png
  6x4
  a..a..
  ..b...
  ..a...
  .b....
  a=ff0000ff b=00ff00ff
  $ fntc render dots.fnt A?A -o a.png; pixels a.png
  dots.fnt: warning: the font lacks '?': nothing is drawn [char-absent]
  6x2
  a..a..
  ......
  a=ff0000ff
  $ { cat dots.fnt; dot -1 1 2; } > default.fnt; fntc render default.fnt A?A -o a.png; pixels a.png
  default.fnt: warning: the font lacks '?': its default glyph is drawn [char-absent]
  8x2
  a..b.a..
  ........
  a=ff0000ff b=00ff00ff

The picture is straight RGBA, and grows to hold ink outside the lines.

  $ fntc render dots.fnt DC -o a.png; pixels a.png
  1x2
  a...
  ...b
  ....
  a=00ff00ff b=0000ff80
  $ fntc render dots.fnt CBA --scale 2 --background FFFFFF -o a.png; pixels a.png
  10x4
  aabbccbbbb
  aabbccbbbb
  bbddbbbbbb
  bbddbbbbbb
  a=7f7fffff b=ffffffff c=ff0000ff d=00ff00ff
  $ fntc render dots.fnt AA --scale 2 --guides -o a.png; pixels a.png
  12x4
  abccccabcccd
  ef....ef...g
  g.....g....g
  g.....g....g
  a=3785dfff b=3785c8ff c=00aaffc8 d=2890f0ed e=ff006bff f=ff0000ff g=ff00a0aa

The size, the corner and --wrap count at the scale, whether or not the steps are smoothed.

  $ for how in '--scale 1 --wrap 40' '--scale 2 --wrap 80' '--scale 2 --wrap 80 --smooth'; do
  >   fntc render "$TESTDATA"/ember/ember.def 'HI HI HI' $how --align center -o a.png | paste -sd' '
  > done
  The top left corner lies at -18,-13 from the text's position 36x30
  The top left corner lies at -36,-27 from the text's position 72x60
  The top left corner lies at -36,-27 from the text's position 72x60

With no text, every glyph is drawn. An empty text gives a valid picture.

  $ fntc render dots.fnt -o a.png; pixels a.png
  22x3
  ..................a...
  ..b...........c.......
  .........a............
  a=00ff00ff b=ff0000ff c=0000ff80
  $ fntc render dots.fnt '' -o - > a.png; pixels a.png
  0x2
  .
  .
  

Real glyphs in another bank have the checksum that was computed from the art.

  $ fntc render ember.def A --bank 3 -o a.png
  10x15
  $ "$PYTHON" -c 'import zlib; from PIL import Image; print(zlib.crc32(Image.open("a.png").convert("RGBA").crop((0, 0, 10, 11)).tobytes()))' |
  >   cmp - <(awk '$1 == 3 && $2 == 65 { print $8 }' "$TESTDATA"/ember/glyphs.tsv)

In the terminal, a character cell shows two pixels. Without colour the shape remains.

  $ fntc render dots.fnt AB --color=always | sed 's/\x1b/^/g'
  ^[0;38;2;255;0;0m\xe2\x96\x80^[0m ^[0;38;2;0;255;0m\xe2\x96\x84^[0m (esc)
  3x2
  $ fntc render ember.def Hi | sed 's/█/#/g; s/▀/"/g; s/▄/,/g; s/$/|/'
   ,,,  ,,, ,,,|
   ###  ### """|
   ######## ###|
   ###  ### ###|
   ###  ### ###|
  |
  |
  |
  14x15|
  $ on_terminal 'fntc render ember.def WWWWWWWWWWWW --color=never' | "$PYTHON" -S -c 'print(max(map(len, open(0).read().splitlines())) <= 80)'
  True
  $ fntc render ember.def $'\xff'
  fntc: error: the text is not valid UTF-8
  [2]
  $ fntc render ember.def A --background red
  fntc: error: --background is 'red', but takes a colour like FF8800
  [2]

--fill and the spacings give what `convert` would write, also where that brings a hidden glyph back.

  $ cp "$TESTDATA"/mugen/strip-png8.png .; sed 's/0x3B/;/' "$TESTDATA"/mugen/strip-png8.def > hidden.def
  $ for font in ember hidden; do
  >   edits="--fill ascii,latin --spacing 2 --space-width 9 --line-height 30 --outline 1"
  >   fntc convert -q $font.def $edits --to mugen -o edited 2> /dev/null
  >   fntc render edited/$font.def $'é; ß\nA' -o converted.png; fntc render -q $font.def $'é; ß\nA' $edits -o drafted.png 2> /dev/null
  >   cmp converted.png drafted.png >&2
  > done > /dev/null
