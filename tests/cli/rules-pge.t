A failing and a passing font for each PGE rule. Cells are 8 x 8, with ink in columns 2 to 5.

  $ . "$ROOT"/tests/cli/lint/fonts.sh

  $ rule duplicate-key entries '0-0 = "A"\n0-0 = "B"' '0-0 = "A"\n0-0-1 = "B"'
  m.ini:7:1: error: the key '0-0' is used again, so the engine loses 'A' [duplicate-key]
      7 | 0-0 = "B"
        | ^~~
  m.ini:6:1: note: the earlier use
      6 | 0-0 = "A"
        | ^~~
    help: to share the cell, write this key as 0-0-1
  $ rule padding-overflow entries '0-0 = "A54"' '0-0 = "A22"'
  m.ini:6:7: error: paddings of 5 and 4 exceed the cell width of 8, so the engine moves the pen backwards [padding-overflow]
      6 | 0-0 = "A54"
        |       ^~~~~
    help: reduce them; each is its character's code minus 48, so 'A' is 17
  $ rule padding-too-long entries '0-0 = "A1012"' '0-0 = "A10"'
  m.ini:6:7: warning: the engine reads paddings of 1 and 0 here, and ignores '12' [padding-too-long]
      6 | 0-0 = "A1012"
        |       ^~~~~~~
    help: each padding is one character; after 9 come ':' for 10 and ';' for 11
  $ scaled() { map "[font-map]\n$GRID\ntexture-scale = 5\n[entries]\n$1"; }
  $ rule padding-above-nine scaled '0-0 = "A:0"' '0-0 = "A99"' --engine thextech
  m.ini:7:7: note: a padding of 10: both engines draw it, but the published format stops at 9 [padding-above-nine]
      7 | 0-0 = "A:0"
        |       ^~~~~
  $ rule combining-padding entries '0-0 = "e\xcc\x81"' '0-0 = "é"'
  m.ini:6:7: error: the engine maps the bare 'e', and takes its accent as a padding [combining-padding]
      6 | 0-0 = "e\xcc\x81" (esc)
        |       ^~~
    help: type the letter as one precomposed character
  m.ini:6:7: error: U+0301 is no padding: TheXTech reads it as 209 and Moondust as 721 [padding-overflow]
      6 | 0-0 = "e\xcc\x81" (esc)
        |       ^~~
    help: type the letter as one precomposed character
  $ rule cell-outside-grid entries '0-0 = "A"\n0-2 = "B"' '0-0 = "A"\n0-1 = "B"'
  m.ini:7:1: error: column 2 is outside a grid of 2: TheXTech draws 'B' blank, and Moondust draws another cell [cell-outside-grid]
      7 | 0-2 = "B"
        | ^~~
  m.ini:3:9: note: the grid's size
      3 | width = 2
        |         ^
    help: the row comes first, and both count from 0
  $ later() { second_map "texture = $1\nwidth = 2\nheight = 2\n[entries]\n0-0 = B"; }
  $ rule cell-size-mismatch later wide.png t.png
  n.ini:3:9: warning: these cells are 10x8, but the font's are 8x8: TheXTech copies that much from each corner, and Moondust stretches them [cell-size-mismatch]
      3 | width = 2
        |         ^
  m.ini:3:9: note: the first map sets the cell size
      3 | width = 2
        |         ^
    help: give every texture the same cell size
  $ rule ini-syntax entries '// capitals\n0-0 = "A"' '# capitals\n0-0 = "A"'
  m.ini:6:1: error: this line has no '=', so the engine reads the whole file as empty [ini-syntax]
      6 | // capitals
        | ^~~~~~~~~~~
    help: start a comment with ';' (lint --fix does)
  $ rule table-count tables 'tables = 0\n[tables]\ntable1 = m.ini' 'tables = 1\n[tables]\ntable1 = m.ini'
  f.font.ini:3:10: error: 'tables' is 0, so the engine leaves out 1 listed map [table-count]
      3 | tables = 0
        |          ^
  f.font.ini:5:1: note: not loaded
      5 | table1 = m.ini
        | ^~~~~~
    help: write 'tables = 1' under [font]
  $ rule section-name map "[font-map]\n$GRID\n[Entries]\n0-0 = A" "[font-map]\n$GRID\n[entries] all\n0-0 = A"
  m.ini:5:2: error: the engine ignores the section [Entries] and all its keys [section-name]
      5 | [Entries]
        |  ^~~~~~~
    help: write it exactly as [entries] (lint --fix does)
  $ rule ttf-outline-key setting 'ttf-borders = true' 'ttf-borders = true\nttf-outlines = true'
  f.font.ini:4:1: note: TheXTech ignores ttf-borders, so fallback glyphs get no outline [ttf-outline-key]
      4 | ttf-borders = true
        | ^~~~~~~~~~~
    help: add 'ttf-outlines = true'
  $ rule octal-number setting 'newline-offset = 020' 'newline-offset = 07'
  f.font.ini:4:18: warning: a leading zero means octal: the engine reads this as 16 [octal-number]
      4 | newline-offset = 020
        |                  ^~~
    help: remove the leading zero
  $ rule entry-key entries '0-0 = "A"\nx-y = "B"' '0-0 = "A"\n+0-01 = "B"'
  m.ini:7:1: error: this key is not made of numbers, so the engine removes every glyph so far for 'B' [entry-key]
      7 | x-y = "B"
        | ^~~
    help: write it as ROW-COLUMN, counted from 0, like 2-5
  $ rule empty-entry entries '0-0 = "A"\n0-1 = ;22' '0-0 = "A"\n0-1 = ";22"'
  m.ini:7:1: warning: this entry has no character, so the engine skips it [empty-entry]
      7 | 0-1 = ;22
        | ^~~~~
    help: a ';' outside quotes starts a comment: put the value in quotes (lint --fix does)
  $ rule unescaped-backslash entries '0-0 = "\\22"\n0-1 = "2"' '0-0 = "\\\\22"\n0-1 = "2"'
  m.ini:6:8: error: the engine drops this backslash and reads the value as '22' [unescaped-backslash]
      6 | 0-0 = "\22"
        |        ^
    help: write a backslash as \\ (lint --fix does)
  $ rule unescaped-quote entries '0-0 = ""22"' '0-0 = "\\"22"'
  m.ini:6:8: warning: this quote is not escaped; the engine reads the value as '"22' [unescaped-quote]
      6 | 0-0 = ""22"
        |        ^
    help: write a quote as \" (lint --fix does)
  $ rule value-cut setting 'ttf-fallback = "Big ; Bold"' 'ttf-fallback = "Big \\; Bold"'
  f.font.ini:4:21: error: the engine takes this ';' as a comment and cuts the value here [value-cut]
      4 | ttf-fallback = "Big ; Bold"
        |                     ^
    help: write it as \;
  $ rule inline-comment entries '0-0 = "A" // capital' '0-0 = "#" ; hash'
  m.ini:6:11: error: '//' starts no comment here: the engine reads the value as 'A" // capital' [inline-comment]
      6 | 0-0 = "A" // capital
        |           ^~
    help: start the comment with ';' (lint --fix does)
  $ rule never-drawn entries '0-0 = "A"\n1-1 = " 22"' '0-0 = "A"\n1-1 = "\xc2\xa022"'
  m.ini:7:1: note: the engine uses neither this picture nor these paddings for U+0020 [never-drawn]
      7 | 1-1 = " 22"
        | ^~~~~~~~~~~
    help: remove the entry; space-width sets the width of a space
  $ rule zero-grid grid 'texture = t.png\nwidth = 0\nheight = 2' "$GRID"
  m.ini:3:9: error: 'width' is below 1, so the engine skips this map [zero-grid]
      3 | width = 0
        |         ^
    help: set width to the number of columns
  $ rule grid-not-divisible grid 'texture = t.png\nwidth = 3\nheight = 2' "$GRID"
  m.ini:3:9: warning: a texture of 16x16 pixels is not a whole number of 3x2 cells: glyphs drift in TheXTech and are resampled in Moondust [grid-not-divisible]
      3 | width = 3
        |         ^
    help: correct the grid, or resize the texture
  $ column() { map "[font-map]\ntexture = tall.png\ntexture-scale = 2\nwidth = 1\nheight = 32\n[entries]\n$1 = A"; }
  $ rule large-texture column 27 26 --engine thextech
  m.ini:7:1: error: this cell starts at pixel 33750, and TheXTech misplaces those past 32767 [large-texture]
      7 | 27 = A
        | ^~
    help: spread the glyphs over several maps
  $ rule opaque-texture texture opaque.png t.png
  m.ini:2:11: warning: this texture has no transparency, so the engine draws filled boxes [opaque-texture]
      2 | texture = opaque.png
        |           ^~~~~~~~~~
    help: erase its background and save it as PNG; there is no colour key
  $ rule empty-cell entries '0-0 = "A"\n1-1 = "B"' '0-0 = "A"\n1-0 = "B"'
  m.ini:7:1: warning: this cell is empty, so the engine draws a gap for 'B' [empty-cell]
      7 | 1-1 = "B"
        | ^~~~~~~~~
    help: draw the glyph, correct the key, or remove the entry
  $ rule ink-in-padding entries '0-0 = "A23"' '0-0 = "A22"'
  m.ini:6:1: note: the ink of 'A' reaches 1 px into its padding, where the engine draws it over the neighbour [ink-in-padding]
      6 | 0-0 = "A23"
        | ^~~~~~~~~~~
  $ rule char-replaced second_map "$GRID\n[entries]\n0-1 = A" "$GRID\n[entries]\n0-1 = B"
  n.ini:6:1: note: the engine draws this 'A' in place of an earlier map's [char-replaced]
      6 | 0-1 = A
        | ^~~~~~~
  m.ini:6:1: note: never drawn
      6 | 0-0 = "A"
        | ^~~~~~~~~
  $ rule no-name profile '[font]\ntables = 1\n[tables]\ntable1 = m.ini' '[font]\nname = f\ntables = 1\n[tables]\ntable1 = m.ini'
  f.font.ini:1:2: warning: the font has no name, and games find a font only by that [no-name]
      1 | [font]
        |  ^~~~
    help: add a line like: name = "dialogue"
  $ twin() { setting ''; sed "s/\"f\"/\"$1\"/" f.font.ini > g.font.ini; }
  $ rule duplicate-font-name twin f g
  g.font.ini:2:8: error: another font in this folder is also named 'f': TheXTech loads only the later one, and Moondust the earlier [duplicate-font-name]
      2 | name = "f"
        |        ^~~
  f.font.ini:2:8: note: the earlier font
      2 | name = "f"
        |        ^~~
    help: give each font its own name
  $ rule moondust-differs setting 'glyph-offset-y = -1' 'interletter-space = 1'
  f.font.ini:4:18: note: Moondust ignores this offset, and draws the text elsewhere than TheXTech [moondust-differs]
      4 | glyph-offset-y = -1
        |                  ^~
    help: if the font is for both, move the ink in the sheets, and remove this key
  $ row() { map "[font-map]\ntexture = row.png\nwidth = 41\nheight = 1\n[entries]\n0-$1 = A"; }
  $ rule old-thextech-differs row 1 0
  m.ini:3:9: warning: with this grid TheXTech 1.3.7 cuts 1 glyph one pixel off [old-thextech-differs]
      3 | width = 41
        |         ^~
  m.ini:6:1: note: the first of them
      6 | 0-1 = A
        | ^~~~~~~
    help: use a power of two, or lay the font out afresh: fntc convert f.font.ini --to pge --repack -o converted

Other ways to break the same rules.

  $ show entries '0-0-1 = "A"\n0-0-1 = "B"'; show setting 'NAME = "g"'
  m.ini:7:1: error: the key '0-0-1' is used again, so the engine loses 'A' [duplicate-key]
  f.font.ini:4:1: error: the key 'NAME' is used again; the engine keeps only this value [duplicate-key]
  $ show entries '0-0 = "A/0"\n0-1 = "B0İ"'
  m.ini:6:7: error: '/' is no padding: TheXTech reads it as 255 and Moondust as -1 [padding-overflow]
  m.ini:7:7: error: '\xc4\xb0' (U+0130) is no padding: TheXTech reads it as 0 and Moondust as 256 [padding-overflow] (esc)
  $ show entries '0-0 = A\n2-0 = B\n0 = C\n0--1 = D\n0.5-1 = E'
  m.ini:7:1: error: row 2 is outside a grid of 2: TheXTech draws 'B' blank, and Moondust draws another cell [cell-outside-grid]
  m.ini:8:1: error: this key lacks its row or column, so the engine loses 'C' [entry-key]
  m.ini:9:1: error: this key has a negative column, so the engine draws garbage for 'D' [entry-key]
  m.ini:10:1: warning: this key has more than digits, so engine versions may cut different cells for 'E' [entry-key]
  $ show tables 'tables = 2000000000\n[tables]\ntable1 = m.ini'
  f.font.ini:3:10: warning: 'tables' is 2000000000, but [tables] lists 1; the engine skips the rest [table-count]
  $ show tables 'tables = 1\n[tables]\ntabel1 = m.ini'
  f.font.ini:5:1: error: the engine never asks for the key 'tabel1', so this map is not loaded [table-count]
  $ show entries '0-0 = "A\n0-1 = B\\\n1-0 = "\\";2"'
  m.ini:6:7: warning: this quote is never closed; the engine reads the value as 'A' [unescaped-quote]
  m.ini:7:8: error: the engine drops this backslash and reads the value as 'B' [unescaped-backslash]
  m.ini:8:10: error: the engine takes this ';' as a comment and cuts the value here [value-cut]
  $ show texture '"art\\t.png"'
  m.ini:2:11: error: the texture 'art\x09.png' is not there, so the engine cannot draw its glyphs [missing-file]
  m.ini:2:15: error: the engine drops this backslash and reads the value as 'art\x09.png' [unescaped-backslash]
  $ show map "[font-map\n$GRID"
  m.ini:1:1: error: this line has no ']', so the engine reads the whole file as empty [ini-syntax]

The options that change a severity.

  $ show scaled '0-0 = "A:0"' --strict --engine thextech
  m.ini:7:7: error: a padding of 10: both engines draw it, but the published format stops at 9 [padding-above-nine]
  $ for engine in thextech moondust; do
  >     show setting 'ttf-borders = on\ninterletter-space = -1\nglyph-offset-x = 1' --engine $engine
  > done
  f.font.ini:4:1: warning: TheXTech ignores ttf-borders, so fallback glyphs get no outline [ttf-outline-key]
  f.font.ini:5:21: warning: Moondust loses the text after a space when this is negative [moondust-differs]
  f.font.ini:6:18: warning: Moondust ignores this offset, and draws the text elsewhere than TheXTech [moondust-differs]

One fault gives one finding, however many entries suffer from it.

  $ padded() { map "[font-map]\n$1\n[entries]\n0-0 = A33\n0-1 = B33"; }
  $ show padded 'texture = m.ini\nwidth = 2\nheight = 2'
  m.ini: error: no glyph can be drawn from this image: it is not a PNG, PCX, TGA, DDS, BMP, GIF, JPEG or QOI image [bad-image]
  $ show padded 'texture = opaque.png\nwidth = 2\nheight = 2'
  m.ini:2:11: warning: this texture has no transparency, so the engine draws filled boxes [opaque-texture]
  $ show padded 'texture = t.png\nwidth = 32\nheight = 32'
  m.ini:3:9: error: a texture of 16x16 pixels has no room for 32x32 cells [zero-grid]
  $ show padded "$GRID\ntexture-scale = 0" --engine thextech
  m.ini:5:17: error: with a texture-scale below 1 the engine draws these glyphs blank [zero-grid]
  $ show map "[Font-Map]\n$GRID\n[entries]\n0-0 = A"
  m.ini:1:2: error: the engine ignores the section [Font-Map] and all its keys [section-name]
  $ show map "$GRID\n[entries]\n0-0 = A"
  m.ini:1:1: error: there is no [font-map] above this key, so the engine ignores the keys from here on [section-name]
  $ show map "[font-map]\n$GRID\n0-0 = A\n0-1 = B"
  m.ini:5:1: error: there is no [entries] above this key, so the engine ignores the keys from here on [section-name]
  $ show profile '[ font ]\nname = f\ntables = 1\n[tables]\ntable1 = m.ini'
  f.font.ini:1:2: error: the engine ignores the section [ font ] and all its keys [section-name]
  $ show profile '[font]\nname = f\ntables = 1\n[table]\ntable1 = m.ini'
  f.font.ini:4:2: error: the engine ignores the section [table] and all its keys [section-name]
  $ show entries '0-0 = A\n// note: capitals only'
  m.ini:7:1: warning: this is no comment to the engine, but an entry that it happens to skip [entry-key]
  $ show entries '0-0 = A\n// 0-1 = A\n1-0 = B'
  m.ini:7:1: error: this key is not made of numbers, so the engine removes every glyph so far for 'A' [entry-key]
  $ show entries '0-0 = “A22”\n0-1 = "B22" # b'
  m.ini:6:7: error: the engine takes curly quotes as part of the value [lookalike]
  m.ini:7:13: warning: '#' starts no comment here: the engine reads the value as 'B22" # b' [inline-comment]
  $ show padded 'texture = t.png\nwidth = 2 # columns\nheight = 2\xc2\xa0' --ignore ink-in-padding
  m.ini:3:11: warning: '#' starts no comment here: the engine reads the value as '2 # columns' [inline-comment]
  m.ini:4:11: warning: U+00A0 is no blank to the engine, which takes it as part of the value [lookalike]
  $ show entries '0-0 = A22\n0-1 = B40\n1-0 = C03'
  m.ini:7:1: note: the ink of 'B' reaches 2 px into its padding, where the engine draws it over the neighbour (and 1 more in this map) [ink-in-padding]
  $ show padded 'texture = blank.png\nwidth = 2\nheight = 2' --ignore no-visible-glyph
  m.ini:6:1: warning: this cell is empty, so the engine draws a gap for 'A' and all else in this map [empty-cell]
  $ twice() { second_map "$GRID\n[entries]\n$1"; echo '0-1 = B' >> m.ini; }
  $ show twice '0-0 = A\n0-1 = B'
  n.ini:6:1: note: the engine draws this 'A' in place of an earlier map's (and 1 more in this map) [char-replaced]
