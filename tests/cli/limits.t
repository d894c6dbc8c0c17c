Past a limit, the refusal names it, and needs less than 1 GB.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ oversized() { "$PYTHON" -S "$ROOT"/tests/cli/support/oversized.py "$@"; }

Sanitizers cannot run in a limited address space.

  $ if (ulimit -v 1000000; fntc --version; exit) >/dev/null 2>&1; then ulimit -v 1000000; fi
  $ inputs='file-bytes.fnt font-bytes.fnt text-bytes.fnt text-lines.fnt image-side.fnt image-pixels.fnt page-pixels.fnt
  >   shared-rects.fnt shared-cells.font.ini texture-scale.font.ini links.def banks.def sprites.def palettes.def
  >   glyphs.fnt kerning.fnt pages.fnt tables.font.ini repeated-tables.font.ini metric.fnt
  >   xml-depth.xml json-depth.json json-values.json zip-entries.zip zip-depth.zip'
  $ oversized $(for input in $inputs; do echo ${input%%.*}; done)
  $ for input in $inputs; do
  >   fntc convert -qj2 $input --allow-loss --to mugen -o none 2> log; echo "$input $? $(sed -n 's/.*error: \(.*\) \[.*/\1/p' log | sed -E 's/^[0-9]+ //')"
  > done
  file-bytes.fnt 1 bytes in a file: more than the limit of 268435456
  font-bytes.fnt 1 bytes in a font's files: more than the limit of 536870912
  text-bytes.fnt 1 bytes in a text file: more than the limit of 33554432
  text-lines.fnt 1 lines of text: more than the limit of 2097152
  image-side.fnt 1 pixels along an image's side: more than the limit of 65535
  image-pixels.fnt 1 pixels in an image: more than the limit of 67108864
  page-pixels.fnt 1 pixels in a font's images: more than the limit of 268435456
  shared-rects.fnt 1 pixels in all glyphs: more than the limit of 268435456
  shared-cells.font.ini 1 pixels in all glyphs: more than the limit of 268435456
  texture-scale.font.ini 1 pixels in an image: more than the limit of 67108864
  links.def 1 pixels in all glyphs: more than the limit of 268435456
  banks.def 1 pixels in all banks: more than the limit of 2147483648
  sprites.def 1 sprites: more than the limit of 262144
  palettes.def 1 palettes: more than the limit of 65536
  glyphs.fnt 1 chars: more than the limit of 262144
  kerning.fnt 1 kernings: more than the limit of 1048576
  pages.fnt 1 pages: more than the limit of 4096
  tables.font.ini 1 tables: more than the limit of 4096
  repeated-tables.font.ini 1 glyphs: more than the limit of 262144
  metric.fnt 1 pixels of advance or offset: more than the limit of 1048576
  xml-depth.xml 1 levels of nesting: more than the limit of 64
  json-depth.json 1 levels of nesting: more than the limit of 64
  json-values.json 1 JSON values: more than the limit of 4194304
  zip-entries.zip 1 ZIP entries: more than the limit of 262144
  zip-depth.zip 1 levels of folders: more than the limit of 64
  $ oversized folder-depth; fntc info folder-depth.d 2>&1 | grep -o '[0-9]* levels.*'
  65 levels of folders: more than the limit of 64 [limit-exceeded]
  $ test -e none
  [1]

What options multiply is limited too.

  $ oversized large-glyph
  $ fntc convert -q large-glyph.def --scale 64 --to bmfont -o none 2>&1 | grep -o 'error.*'
  error: 90880 pixels along a glyph's side: more than the limit of 65535 [limit-exceeded]
  $ fntc render large-glyph.def '!!' --scale 64 -o none 2>&1 | grep -o 'error.*'
  error: 181760 pixels along an image's side: more than the limit of 65535 [limit-exceeded]

A count that only declares costs nothing.

  $ oversized declared-tables; fntc convert declared-tables.font.ini --allow-loss --to bmfont -o out
  declared-tables.font.ini:3:10: warning: 'tables' is 2000000000, but [tables] lists 1; the engine skips the rest [table-count]
      3 | tables = 2000000000
        |          ^~~~~~~~~~
    help: list the missing maps, or lower the count (lint --fix does)
  declared-tables.font.ini -> out/declared-tables.fnt: 1 glyph, verified
  To use it: keep the PNG pages beside the descriptor, and load that

The largest real fonts are well inside.

  $ oversized wide-strip many-glyphs
  $ fntc convert -j2 wide-strip.def large-glyph.def many-glyphs.fnt --to bmfont-binary -o out 2>&1 | grep -e '->'
  wide-strip.def -> out/wide-strip.fnt: 26 glyphs, bank 0 of 16, verified
  large-glyph.def -> out/large-glyph.fnt: 1 glyph, verified
  many-glyphs.fnt -> out/many-glyphs.fnt: 65000 glyphs, verified
