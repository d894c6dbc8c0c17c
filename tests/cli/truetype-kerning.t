The font is made in scripts/testfonts/kerned_fonts.py. `make check-truetype` holds it against HarfBuzz.

  $ . "$ROOT"/tests/cli/truetype-support.sh

Within a lookup the first subtable that matches counts: `Te` is an exception of 0, and the classes of `V` hide a later
`VA`. Lookups add up, as for `AV`, whose second is an extension. `I#` is class 0. The mark after `A` is ignored, and
`HH` belongs to another feature.

  $ kerning boxes.ttf --size 12 --chars 35,65,72,73,84,86,87,97,101,111,0x301
  AV-3 He+1 I#+1 Ta-2 To-3 Va-1 Ve-1 Vo-1 Wa-1 We-1 Wo-1

A context of two glyphs is a pair. One of three gets a note, if its characters are there.

  $ kerning boxes.ttf --size 12 --chars 46,76,80,89
  LY-2 P.-3 Y.-1
  $ for chars in 46,76 46,80; do fntc convert boxes.ttf --size 12 --chars $chars --to bmfont -o $chars 2>&1 | grep -c 'note: .*three'; done
  1
  0
  [1]

Each script has its own lookups, and punctuation follows its neighbour. Greek has no `kern` feature, so the `kern` table
serves it, and only it. Hebrew's pair is turned round, since games draw from left to right.

  $ kerning boxes.ttf --size 12 --chars 46,65,86,0x390-0x5FF
  .<414>-1 AV-3 V.-3 <393><394>-2 <413>.-4 <413><414>-2 <5D1><5D0>-2

Amounts follow the axes, by deltas and by other lookups from a weight on, and are rounded once.

  $ for weight in 100 400 649 650 900; do kerning boxes.ttf --size 24 --axis wght=$weight --chars 65,86,0x413,0x414; done
  AV-4 <413><414>-4
  AV-6 <413><414>-4
  AV-8 <413><414>-4
  AV-8 <413><414>-6
  AV-10 <413><414>-6
  $ kerning boxes.ttf --size 5 --chars 65,86,97; kerning boxes.ttf --size 12 --no-kerning
  AV-1
  no pairs

The subtables of `kern` add up, under either header. A vertical one does not count, and a length that has wrapped is
told by the count of pairs.

  $ sub() { echo "0, 6 + len(kern_list($1)), $2, kern_list($1)"; }
  $ make_font old.ttf "sfnt.box_tables('Old', SHAPES) | {b'kern': table(0, 3, $(sub "{'AV': -1}" 1), $(sub "{'AV': -4}" 0), $(sub "{'AV': -2, 'To': 1}" 1))}"
  $ make_font apple.ttf "sfnt.box_tables('Apple', SHAPES) | {b'kern': table(1, 0, long(1), long(22), 0, 0, kern_list({'AV': -2}))}"
  $ kerning old.ttf --size 12; kerning apple.ttf --size 12
  AV-3 To+1
  AV-2
  $ many="sfnt.box_tables('Many', {chr(0x4E00 + i): SHAPES['A'] for i in range(COUNT)})"
  $ make_font wrapped.ttf "${many/COUNT/120} | {b'kern': table(0, 2, 0, 14 + 6 * 14400, 1, 14400, 0, 0, 0,
  >   b''.join(table(2 + i // 120, 2 + i % 120, -16) for i in range(14400)), 0, 20, 1, 1, 0, 0, 0, 2, 3, -16)}"
  $ convert wrapped.ttf --size 12; grep -e kernings -e 'amount=-2' out/wrapped.fnt
  kernings count=14400
  kerning first=19968 second=19969 amount=-2

Of more pairs than a descriptor holds, those of the lowest characters are kept.

  $ make_font crowd.ttf "${many/COUNT/800} | {b'GPOS': table(1, 0, Offset(table(1, b'DFLT', Offset(table(4, 0, 0, -1, 1, 0)))),
  >   Offset(table(1, b'kern', Offset(table(0, 1, 0)))), Offset(table(1, 4, 2, 0, 1, 8, 2, 18, 4, 0, 0, 0, 1, 1, -16, 2, 1, 2, 801, 0)))}"
  $ fntc info crowd.ttf 2>&1 | grep -e kerning -e help
  crowd.ttf: warning: these characters have 640800 kerning pairs, and a font takes 500000: left out are the pairs of letters of different scripts, and of characters from U+50C2 on [not-kept]
    help: name the characters that the game needs with --chars or --chars-from
    kerning pairs  499142

Damage is named, and refuses the font unless the kerning is given up.

  $ for tag in GPOS GDEF kern; do
  >   make_font cut.ttf "tables() | {b'$tag': tables()[b'$tag'][:-5 if '$tag' == 'kern' else 20]}"; convert cut.ttf --size 12 | grep -o 'error: .*'
  > done
  error: the 'GPOS' table is damaged, so the kerning cannot be read [damaged-table]
  error: the 'GDEF' table is damaged, so the kerning cannot be read [damaged-table]
  error: the 'kern' table is damaged, so the kerning cannot be read [damaged-table]
  $ make_font cut.ttf "tables() | {b'GPOS': tables()[b'GPOS'][:300]}"
  $ kerning cut.ttf --size 12 --no-kerning; kerning cut.ttf --size 12 --allow-loss | tail -n 1
  no pairs
  no pairs

So is what fntc does not read.

  $ make_font classes.ttf "sfnt.box_tables('Old', SHAPES) | {b'kern': table(0, 2, 0, 14, 0x201, 0, 0, 0, 0, $(sub "{'AV': -1}" 1))}"
  $ make_font kerx.ttf "sfnt.box_tables('Apple', SHAPES) | {b'kerx': table(2, 0, 0, 0)}"
  $ make_font future.ttf "tables() | {b'GPOS': table(2, 0, 0, 0, 0)}"
  $ for font in classes kerx future; do kerning $font.ttf --size 12 | grep -v help; done
  classes.ttf: warning: the 'kern' table has a subtable that is no list of pairs, which fntc does not read: kerning may be missing [unsupported-table]
  AV-1
  kerx.ttf: warning: the 'kerx' table has Apple's extended kerning, which fntc does not read: kerning may be missing [unsupported-table]
  no pairs
  future.ttf: warning: the 'GPOS' table has an unknown version, which fntc does not read: kerning may be missing [unsupported-table]
  AV-7 <393><394>-2
