info describes fonts, as text and as JSON.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember; mugen_fonts . wide unicode v1; pge_fonts . doubled
  $ fntc info ember.def doubled.font.ini v1.fnt
  ember.def
    format         mugen
    name           Ember
    author         The fntc project
    glyphs         94
    banks          4
    size           14
    line advance   15
    space advance  5
    baseline       11 (measured)
    ink            13x14 at 0,0
    blocks         Basic Latin (94)
    ranges         U+0021-U+007E
  
  doubled.font.ini
    format         pge
    name           Ember Doubled
    glyphs         8
    banks          1
    line advance   30
    space advance  10
    baseline       20 (measured)
    ink            20x22 at 1,-2
    blocks         Basic Latin (8)
    ranges         U+0041-U+0042, U+0045, U+0049, U+0061-U+0062, U+0065, U+0069
  
  v1.fnt
    format         mugen-fnt
    name           v1
    glyphs         94
    banks          16
    size           14
    line advance   15
    space advance  5
    baseline       11 (measured)
    ink            13x14 at 0,0
    blocks         Basic Latin (94)
    ranges         U+0021-U+007E
  $ fntc info wide.def --glyphs
  wide.def
    format         mugen
    name           Ember Wide
    author         The fntc project
    glyphs         5
    banks          1
    size           14
    line advance   15
    space advance  5
    baseline       11 (measured)
    ink            54x14 at -2,-3
    blocks         Basic Latin (5)
    ranges         U+0041-U+0042, U+0057, U+0069-U+006A
    code     char  advance     x     y  width height  crc32
    U+0041   A           9     0     0     10     11  843ae527
    U+0042   B           9     0     0     10     11  9f6b4922
    U+0057   W          51     0     0     52     11  067b5c3d
    U+0069   i           4     0     0      5     11  6b5eb15b
    U+006A   j           6    -2    -3      7     14  64a9942c
  $ fntc info unicode.def --engine ikemen
  unicode.def
    format         mugen
    name           Ember Unicode
    author         The fntc project
    glyphs         5
    banks          1
    size           14
    line advance   15
    space advance  5
    baseline       11 (measured)
    ink            13x12 at 0,0
    blocks         Basic Latin (2), Latin-1 Supplement (1), Cyrillic (1), Hiragana
                   (1)
    ranges         U+0041, U+0065, U+00E9, U+0416, U+3042
  $ fntc info wide.def --format json | json j
  {'fonts': [{'path': 'wide.def', 'format': 'mugen', 'name': 'Ember Wide', 'author': 'The fntc project', 'glyphs': 5, 'banks': 1, 'line_advance': 15, 'space_advance': 5, 'baseline': 11, 'size': 14, 'kerning_pairs': 0, 'distance_field': False, 'ranges': [[65, 66], [87, 87], [105, 106]], 'settings': {}}]}

The rows of every bank agree with the table that was computed from the art.

  $ for bank in 0 3; do
  >   fntc info ember.def --glyphs --bank $bank --format json |
  >     json '"\n".join("{codepoint} {advance} {x} {y} {width} {height} {crc32}".format(**g) for g in j["fonts"][0]["glyph_table"])' |
  >     diff - <(awk -v bank=$bank '$1 == bank { print $2, $3, $4, $5, $6, $7, $8 }' "$TESTDATA"/ember/glyphs.tsv) | head
  > done
  $ fntc info ember.def --bank 4 2>/dev/null
  [1]

Formats are told by content, whatever the extension.

  $ for to in bmfont bmfont-binary bmfont-xml bmfont-json mugen-fnt; do
  >   fntc convert -q ember.def --to $to -o all/$to
  >   for file in all/$to/ember.{xml,json}; do [ ! -e $file ] || mv $file all/$to/ember.fnt; done
  > done
  $ fntc info all --format json | json '"\n".join("{path} {format} {glyphs} {line_advance} {space_advance}".format(**f) for f in j["fonts"])'
  all/bmfont/ember.fnt bmfont 94 15 5
  all/bmfont-binary/ember.fnt bmfont-binary 94 15 5
  all/bmfont-json/ember.fnt bmfont-json 94 15 5
  all/bmfont-xml/ember.fnt bmfont-xml 94 15 5
  all/mugen-fnt/ember.fnt mugen-fnt 94 15 5

A damaged font does not hide the others, and the JSON stays one object.

  $ head -c 600 v1.fnt > cut.fnt
  $ status fntc info cut.fnt wide.def --format json > report; tail -1 report
  cut.fnt: byte 16: error: the header gives 6921 bytes of image at offset 64, but the file ends at 600; Ikemen GO fails to load it [damaged-file]
    help: the file was cut short or copied as text: restore it from its source
  exit 1
  $ sed '$d' report | json '[font["path"] for font in j["fonts"]]'
  ['wide.def']
