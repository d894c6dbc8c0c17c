A failing and a passing font for each rule of SMBX2's textplus.

  $ . "$ROOT"/tests/cli/lint/fonts.sh
  $ main() { printf '%b\n' "[main]\n$1" > f.ini; }
  $ glyphs() { main "image=t.png\nrows=2\ncols=2\n[glyphmap]\n$1"; }
  $ image() { main "image=$1\nrows=2\ncols=2\n[glyphmap]\nrow1=A"; }

  $ rule lua-error glyphs 'row1=12' "row1='12'"
  f.ini:6:6: error: SMBX2 takes this row for a number, and stops with a Lua error [lua-error]
      6 | row1=12
        |      ^~
    help: put it in quotes (lint --fix does)
  $ rule no-grid main 'image=t.png\nrows=2' 'image=t.png\n[glyphmap]\nrow1=A'
  f.ini:1:1: error: cols is missing, so SMBX2 stops with a Lua error [no-grid]
      1 | [main]
        | ^~~~~~
    help: give both rows and cols
  $ rule no-cell glyphs 'row1=A\n[q]\nwidth=2' 'row1=Aq\n[q]\nwidth=2'
  f.ini:7:1: error: 'q' has no cell, so SMBX2 stops with a Lua error [no-cell]
      7 | [q]
        | ^~~
    help: add it to [glyphmap], give it row and col, or remove the section
  $ rule bad-metric glyphs 'row1=A\n[A]\nwidth=4.5' 'row1=A\n[A]\nwidth=4'
  f.ini:8:7: error: width has a fraction or is too large, so glyphs miss the pixels [bad-metric]
      8 | width=4.5
        |       ^~~
    help: write a whole number
  $ rule vanishing-glyph glyphs 'row1=ABC' 'row1=AB\nrow2=C'
  f.ini:6:8: warning: 'C' lies outside the image, so SMBX2 draws nothing for it [vanishing-glyph]
      6 | row1=ABC
        |        ^
    help: correct rows and cols, or the glyph's place
  $ rule miscut-glyph glyphs 'row1=AB\n[A]\nwidth=14' 'row1=AB\n[A]\nwidth=8'
  f.ini:6:6: warning: 'A' is wider than its cell of 8 px, and takes in ink from the next [miscut-glyph]
      6 | row1=AB
        |      ^
    help: reduce its width; if that is meant, give x1, y1, x2 and y2
  $ rule stray-line glyphs 'row1=A\n[A] ; narrow' 'row1=A\n; narrow\n[A]'
  f.ini:7:1: warning: this is no header to SMBX2, so the keys below it go to the section above [stray-line]
      7 | [A] ; narrow
        | ^~~~~~~~~~~~
    help: end the line with ]; a comment needs a line of its own
  $ rule image-folder image talk/t.png t.png
  f.ini:2:7: warning: the image lies beside the font, but not in a folder 'talk', where SMBX2 looks for it [image-folder]
      2 | image=talk/t.png
        |       ^~~~~~~~~~
    help: install both files in that folder, or correct the name
