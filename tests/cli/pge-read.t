What the PGE reader makes of a font. Cells are 8 x 8 with ink at 2,1 of 4x6 (cell 0-0), 4x5 (0-1)
and 4x4 (1-0). A glyph is shown as its advance and ink box.

  $ . "$ROOT"/tests/cli/lint/fonts.sh

The advance is W - L - R + S, and the cell is drawn at -L. Padding never crops. A space or line
advance of 0 is the cell's.

  $ drawn entries '0-0 = A\n0-1 = "B1"\n1-0 = "C32"\n1-1 = "022"'
  banks 1; line 8; space 8; 0 4 0,0 0x0; A 8 2,1 4x6; B 7 1,1 4x5; C 3 -1,1 4x4

Moondust ignores offsets and texture-scale, and adds S / 2 to a space.

  $ both() { drawn "$@"; drawn "$@" --engine moondust; }
  $ both setting 'interletter-space = 3\nspace-width = 5\nnewline-offset = 11\nglyph-offset-x = -1\nglyph-offset-y = 2'
  banks 1; line 11; space 5; A 11 1,3 4x6
  banks 1; line 11; space 6; A 11 2,1 4x6
  $ both map "[font-map]\n$GRID\ntexture-scale = 3\n[entries]\n0-0 = A12"
  banks 1; line 24; space 24; A 21 5,3 12x18
  banks 1; line 8; space 8; A 5 1,1 4x6

A padding is its code minus 48. TheXTech wraps it modulo 256, and Moondust does not.

  $ both entries '0-0 = "A0:"\n0-1 = "B0/"\n1-0 = "C0ı"'
  banks 1; line 8; space 8; A -2 2,1 4x6; B -247 2,1 4x5; C 7 2,1 4x4
  banks 1; line 8; space 8; A -2 2,1 4x6; B 9 2,1 4x5; C -249 2,1 4x4

A cell outside the grid is blank in TheXTech, and wraps round in Moondust.

  $ both entries '0-3 = A'
  banks 1; line 8; space 8; A 8 0,0 0x0
  banks 1; line 8; space 8; A 8 2,1 4x5

The first map sets the cell size. Of a later cell of 16 x 16, TheXTech copies the top left 8 x 8,
and Moondust shrinks it by sampling the odd pixels.

  $ both second_map 'texture = t.png\nwidth = 1\nheight = 1\n[entries]\n0 = B'
  banks 1; line 8; space 8; A 8 2,1 4x6; B 8 2,1 4x6
  banks 1; line 8; space 8; A 8 2,1 4x6; B 8 1,0 6x6

A cell's origin is multiplied first and rounded down: 2 * 16 / 3 is 10.

  $ drawn map '[font-map]\ntexture = t.png\nwidth = 3\nheight = 2\n[entries]\n0-2 = A'
  banks 1; line 8; space 5; A 5 0,1 4x5

Keys are decimal. With one column the second number is only a tag. A later map replaces a
character, and a key that is no number removes it. A repeated key keeps its last value.

  $ drawn map '[font-map]\ntexture = t.png\nwidth = 1\nheight = 2\n[entries]\n+01 = A\n1-7 = B'
  banks 1; line 8; space 16; A 16 2,1 4x4; B 16 2,1 4x4
  $ drawn second_map "$GRID\n[entries]\n0-1 = A"
  banks 1; line 8; space 8; A 8 2,1 4x5
  $ drawn second_map "$GRID\n[entries]\nx-0 = A\n0-1 = B\n0-1 = C"
  banks 1; line 8; space 8; C 8 2,1 4x5

Numbers are read as by strtol.

  $ for n in 0x10 010 12.9 '"7"' 09 abc; do drawn setting "space-width = $n" | cut -d ';' -f 3; done | xargs
  space 16 space 8 space 12 space 7 space 8 space 8

Quotes, escapes and comments. Space, tab and line feed are never drawn.

  $ drawn entries '0-0 = \\"1\n0-0-1 = "\\\\2" ; c\n0-0-2 : ";3"\n0-0-3 = =4;c\n0-0-4 = "\\r"\n0-0-5 = " "\n0-0-6 = \\t\n0-0-7 = \\n'
  banks 1; line 8; space 8; U+000D 8 2,1 4x6; " 7 1,1 4x6; ; 5 -1,1 4x6; = 4 -2,1 4x6; \ 6 0,1 4x6

Files as people save them: a BOM, CRLF, tabs, capitals in keys, a repeated section.

  $ drawn map '\xef\xbb\xbf[font-map]\r\n\tTEXTURE\t=t.png \r\nWidth:2\r\n[entries]\r\n0-0=A\r\n[font-map]\r\nheight=2\r'
  banks 1; line 8; space 8; A 8 2,1 4x6

What the engine cannot read is refused with its cause.

  $ cause() { fntc convert f.font.ini --to bmfont -o out 2>&1 | head -n 1; }
  $ entries '0-0 = A'; { printf '\xff\xfe'; iconv -f UTF-8 -t UTF-16LE m.ini; } > wide; mv wide m.ini; cause
  m.ini: error: this file is UTF-16, which neither the engines nor fntc read [text-encoding]
  $ entries '0-0 = A'; tr '\n' '\r' < m.ini > old; mv old m.ini; cause
  m.ini: error: lines end in a lone CR, so the engine reads this file as one line [line-ends]
  $ entries '0-0 = A\n\xef\xbb\xbf[entries]'; fntc lint -q . | grep help
    help: remove the invisible U+FEFF (lint --fix does)
  $ : > m.ini; cause
  m.ini: error: there is no [font-map] section, so the engine skips this map [zero-grid]
  $ : > f.font.ini; cause
  f.font.ini: warning: this file is empty, so the engine drops the font [table-count]
  $ texture s.pcx; cause
  s.pcx: error: no glyph can be drawn from this image: TheXTech reads neither PCX nor TGA [bad-image]

What it misreads is said by every command.

  $ setting 'ttf-fallback = "Big" # checked\nspace-width\xc2\xa0= 3'; fntc info f.font.ini 2>&1 | grep '^f.font.ini:'
  f.font.ini:4:22: warning: '#' starts no comment here: the engine reads the value as 'Big" # checked' [inline-comment]
  f.font.ini:5:12: warning: U+00A0 is no blank to the engine, which takes it as part of the key [lookalike]
