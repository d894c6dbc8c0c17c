Another colour, more banks and another size, for any font. tests/cli/effects.t has outlines and shadows.

  $ . "$ROOT"/tests/cli/truetype-support.sh
  $ cp "$TESTDATA"/ember/ember.{def,sff} .
  $ pixels() { fntc render "$@" -o picture.png > /dev/null && "$PYTHON" "$ROOT"/tests/cli/support/pixels.py picture.png; }
  $ same() { fntc render $1 'Round 1' -o a.png > /dev/null; fntc render $2 'Round 1' -o b.png > /dev/null; cmp -s a.png b.png && echo same || echo other; }

`drawn ROW...` makes a font whose only letter is A. # is white, + grey and o black.

  $ drawn() {
  >   py "$@" <<'PYTHON'
  > rows = sys.argv[1:]
  > w, h = len(rows[0]), len(rows)
  > inks = {"#": (255, 255, 255, 255), "+": (128, 128, 128, 255), "o": (0, 0, 0, 255), ".": (0, 0, 0, 0)}
  > image = Image.new("RGBA", (w, h))
  > image.putdata([inks[c] for c in "".join(rows)])
  > image.save("a.page.png")
  > open("a.fnt", "w").write(f'info face="a" size={h}\ncommon lineHeight={h} base={h} scaleW={w} scaleH={h} pages=1\n'
  >     f'page id=0 file="a.page.png"\nchars count=1\n'
  >     f'char id=65 x=0 y=0 width={w} height={h} xoffset=0 yoffset=0 xadvance={w} page=0\n')
  > PYTHON
  > }

The lightest colour becomes the tint, and the others its shades. A black font becomes the tint. A border keeps its ink.

  $ drawn '#+o'; pixels a.fnt A --tint 2060FF
  abc
  a=2060ffff b=103080ff c=000000ff
  $ drawn o; pixels a.fnt A --tint 2060FF --outline 1 --outline-ink FFFFFF
  aaa.
  aba.
  aaa.
  a=ffffffff b=2060ffff
  $ colours() { pixels "$@" | tail -n 1 | grep -oE '[0-9a-f]{8}' | sort | xargs; }
  $ colours few.bdf A --tint 2060FF --outline 1 --outline-ink FFFF00
  2060ffff ffff00ff

An added bank is bank 0 in a tint, also where it replaces one. Bank 0 fills a gap, and the others stay.

  $ fntc convert ember.def --add-bank 5=20FF20 --add-bank '2 = #FF0000' --to mugen -o more 2>&1 | grep verified
  ember.def -> more/ember.def: 94 glyphs, 6 banks, verified
  $ same ember.def 'more/ember.def --bank 4'; same 'ember.def --bank 3' 'more/ember.def --bank 3'
  same
  same
  $ same 'ember.def --tint 20FF20' 'more/ember.def --bank 5'; same 'ember.def --tint FF0000' 'more/ember.def --bank 2'
  same
  same
  $ same ember.def 'more/ember.def --bank 5'
  other
  $ fntc convert ember.def --add-bank 5=20FF20 --bank 5 --chars 65 --to pge -o picked 2>&1 | grep verified
  ember.def -> picked/ember.font.ini: 1 glyph, bank 5 of 6, verified

Borders for pixel art:

  $ drawn '#'; for shape in round square four-way; do pixels a.fnt A --outline 2 --outline-shape $shape; done
  .aaa...
  aaaaa..
  aabaa..
  aaaaa..
  .aaa...
  a=000000ff b=ffffffff
  aaaaa..
  aaaaa..
  aabaa..
  aaaaa..
  aaaaa..
  a=000000ff b=ffffffff
  ..a....
  .aaa...
  aabaa..
  .aaa...
  ..a....
  a=000000ff b=ffffffff

By a fraction, strokes of one width stay alike, and shrinking takes from the room between them.

  $ drawn '#.#..#' '######' '#.#..#'; pixels a.fnt A --scale 1.5
  aa.aa..aa
  aaaaaaaaa
  aaaaaaaaa
  aa.aa..aa
  aa.aa..aa
  a=ffffffff
  $ drawn '#..#...#' '#..#...#' '########' '#..#...#'; pixels a.fnt A --scale 0.75
  a.a..a
  aaaaaa
  a.a..a
  a=ffffffff

--smooth joins a diagonal, and leaves right angles and a short crossbar alone.

  $ drawn '#....#.' '.#..###' '..#..#.' '.....#.'; pixels a.fnt A --scale 3 --smooth
  aa.............aaa...
  aaa............aaa...
  .aaa...........aaa...
  ..aaa.......aaaaaaaaa
  ...aaa......aaaaaaaaa
  ....aaa.....aaaaaaaaa
  .....aaa.......aaa...
  ......aaa......aaa...
  .......aa......aaa...
  ...............aaa...
  ...............aaa...
  ...............aaa...
  a=ffffffff

The steps compose with each other and with --fill. A palette font keeps its banks, even in a FNT, and `render`,
`info` and `specimen` show what is written.

  $ style='--add-bank 4=2060FF --outline 1 --shadow 1,1 --scale 1.5 --smooth'
  $ for to in mugen mugen-fnt; do fntc convert ember.def $style --to $to -o all 2>&1 | grep verified; done
  ember.def -> all/ember.def: 94 glyphs, 5 banks, verified
  ember.def -> all/ember.fnt: 94 glyphs, 5 banks, verified
  $ grep -i BankType all/ember.def | tr -d '\r'; same "ember.def $style --bank 4" 'all/ember.fnt --bank 4'
  BankType = palette
  same
  $ diff <(glyphs ember.def $style --bank 2) <(glyphs all/ember.def --bank 2)
  $ facts() { fntc specimen "$@" --format json -o - 2> /dev/null | grep -oE '"(banks|lineAdvance)": ?[0-9]+' | tr -d ' ' | xargs; }
  $ facts ember.def; facts ember.def $style --fill 0xE9; facts all/ember.def
  banks:4 lineAdvance:15
  banks:5 lineAdvance:24
  banks:5 lineAdvance:24
  $ fntc convert ember.def $style --fill 0xE9 --to mugen -o filled 2>&1 | grep verified
  ember.def -> filled/ember.def: 95 glyphs (1 made: 0 shared, 1 composed, 0 painted), 5 banks, verified

`diff` gives effects to the first font.

  $ fntc convert ember.def --outline 1 --to mugen -o lined -q; fntc diff ember.def lined/ember.def --outline 1
  The fonts draw the same

In MUGEN a narrow glyph may have an advance of 0. It is no accent, so it makes room for its border too.

  $ fntc convert ember.def --spacing -4 --to mugen -o tight -q; glyphs tight/ember.def | grep U+0069 | cut -d' ' -f2
  0
  $ fntc convert tight/ember.def --outline 1 --shadow 2,2 --to mugen -o roomy -q; glyphs roomy/ember.def | grep U+0069 | cut -d' ' -f2
  1

A font with more colours than a palette holds is restyled in true colour.

  $ py <<'PYTHON'
  > image = Image.new("RGBA", (32, 32))
  > image.putdata([(i % 32 * 8, i // 32 * 8, 255, 255) for i in range(1024)])
  > image.save("many.png")
  > PYTHON
  $ fntc import many.png --cell 32x32 --chars A --add-bank 1=FF0000 --scale 0.5 --to mugen -o many 2>&1 | grep verified
  many.png -> many/many.def: 1 glyph, 2 banks, verified
  $ fntc render many/many.def A --bank 1 -o red.png > /dev/null; py <<< 'red = Image.open("red.png").convert("RGBA"); print(red.getbbox(), red.getextrema()[1:3])'
  (0, 0, 16, 16) ((0, 0), (0, 0))

Wrong values:

  $ for wrong in '--scale 1,5' '--scale 0' '--add-bank FF0000' '--tint red' --smooth; do fntc info ember.def $wrong 2>&1 | grep -E 'error|warning|help:'; done
  fntc: error: --scale is '1,5', but takes a number from 0.1 to 64, like 2 or 1.5
  fntc: error: --scale is '0', but takes a number from 0.1 to 64, like 2 or 1.5
  fntc: error: 'FF0000' is no bank from 0 to 65535 with a colour
    help: write it like --add-bank 1=FF4040
  fntc: error: --tint is 'red', but takes a colour like FF8800
  fntc: warning: --smooth has no effect without --scale [layout]
