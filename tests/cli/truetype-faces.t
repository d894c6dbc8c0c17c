  $ . "$ROOT"/tests/cli/truetype-support.sh

`info` lists the fonts of a collection and the axes of a variable font, which --face and --axis pick.

  $ fntc info pair.ttc boxes.ttf --face 0 2>/dev/null | grep ' = '
    settings       face 0 = Ember
                   face 1 = Ember Upturned
    settings       axis wght = 100 to 900, default 400
                   style Bold = wght=700
  $ fntc info pair.ttc --face 1 | grep name; diff <(glyphs pair.ttc) <(glyphs pair.ttc --face 1) | grep -c '^>'
    name           Ember Upturned
  6
  $ for axis in wght=400 'WGHT = 650.0' wght=900; do
  >   echo $(fntc info boxes.ttf --axis "$axis" 2>&1 | grep name), $(glyphs boxes.ttf --size 12 --axis "$axis" | grep U+0049 | cut -d' ' -f2-5)
  > done
  name Boxes, 4 1 0 2
  name Boxes wght 650, 5 1 0 3
  name Boxes wght 900, 6 1 0 4
  $ convert pair.ttc --size 12 --face 2
  pair.ttc: error: there is no face 2: this file holds 2 fonts
    help: faces count from 0; to list them: fntc info pair.ttc
  [2]
  $ for axis in wdth=80 wght=1000 wght wght=heavy; do convert boxes.ttf --size 12 --axis $axis; done
  boxes.ttf: error: this font has no axis 'wdth'
    help: it has wght (100 to 900, default 400)
  boxes.ttf: error: 1000 is not on the axis 'wght', which runs from 100 to 900, default 400
  fntc: error: 'wght' is no setting of an axis
    help: write it like --axis wght=700; the info command lists a font's axes
  fntc: error: 'wght=heavy' is no setting of an axis
    help: write it like --axis wght=700; the info command lists a font's axes
  [2]
  $ convert ember.ttf --size 12 --axis wght=700
  ember.ttf: error: this font has no axis 'wght': it is not variable
    help: use the family's file for that weight or width, or its variable edition
  [2]

They need not fit a font that only gives some characters.

  $ convert boxes.ttf --size 12 --axis wght=900 --merge ember.ttf --chars 73,90; glyphs out/boxes.fnt | cut -d' ' -f1,2
  U+0049 6
  U+005A 9

Several sizes are several fonts.

  $ convert few.otf --size '12, 24,12'; ls out
  few-12.fnt
  few-12_0.png
  few-24.fnt
  few-24_0.png
  $ convert few.otf --size 12,0; fntc info few.otf --size 12,24
  fntc: error: --size is '12,0', but takes a whole number from 1 to 2048 between its commas
  fntc: error: --size is '12,24', but takes one size here; only convert takes several
  [2]

A symbol map counts wherever it stands among the others, and on whichever private page.

  $ symbols() { echo "Offset(table(6, 12, 0, $1, 1, IDS['$2']), 4)"; }
  $ for maps in "1, 3, 0, $(symbols 0xF041 I)" "1, 3, 0, $(symbols 0xF241 I)" "1, 3, 0, $(symbols 0x41 I)" \
  >     "2, 1, 0, $(symbols 0x42 H), 3, 0, $(symbols 0xF041 I)" "2, 0, 3, $(symbols 0xF041 I), 3, 0, $(symbols 0xF041 I)"; do
  >   make_font symbol.ttf "tables() | {b'cmap': table(0, $maps)}"; echo $(glyphs symbol.ttf --size 12 | cut -d' ' -f1,2)
  > done
  U+0041 4
  U+0041 4
  U+0041 4
  U+0041 4
  U+0041 4 U+F041 4

Old TrueType fonts are in Apple's or Windows' code pages.

  $ for map in "1, 0, $(symbols 0x8E I)" "3, 2, $(symbols 0x82A0 I)"; do
  >   make_font old.ttf "tables() | {b'cmap': table(0, 1, $map)}"; glyphs old.ttf | cut -d' ' -f1
  > done
  U+00E9
  U+3042

X11 fonts name their encoding. Here the glyph of `é` gets a code in each.

  $ x11() {
  >   sed "s/\"ISO10646\"/\"$1\"/; s/ENCODING \"1\"/ENCODING \"$2\"/; s/^ENCODING 233/ENCODING $(($3))/" few.bdf > x11.bdf
  >   echo $1-$2 $(glyphs x11.bdf | grep -F "$(glyphs few.bdf | grep U+00E9 | cut -d' ' -f2-)" | cut -d' ' -f1)
  > }
  $ x11 ISO8859 2 0xA3; x11 KOI8 R 0xE1; x11 microsoft cp1251 0xC0; x11 IBM CP437 0x82; x11 TIS620.2529 1 0xA1
  ISO8859-2 U+0141
  KOI8-R U+0410
  microsoft-cp1251 U+0410
  IBM-CP437 U+00E9
  TIS620.2529-1 U+0E01
  $ x11 JISX0201.1976 0 0xB1; x11 JISX0201.1976 0 0x5C; x11 JISX0208.1983 0 0x2422; x11 JISX0212.1990 0 0x3021
  JISX0201.1976-0 U+FF71
  JISX0201.1976-0 U+00A5
  JISX0208.1983-0 U+3042
  JISX0212.1990-0 U+4E02
  $ x11 KSC5601.1987 0 0x3021; x11 KSC5601.1987 1 0xB0A1; x11 GB2312.1980 0 0x3021; x11 Big5.ETen 0 0xA440
  KSC5601.1987-0 U+AC00
  KSC5601.1987-1 U+AC00
  GB2312.1980-0 U+554A
  Big5.ETen-0 U+4E00
  $ x11 JISX0213.2000 2 0x2121; x11 CNS11643.1992 2 0x2121; x11 VISCII1.1 1 2; x11 Adobe FontSpecific 0xE9
  JISX0213.2000-2 U+20089
  CNS11643.1992-2 U+4E42
  VISCII1.1-1 U+1EB2
  Adobe-FontSpecific U+00E9

Without the properties, the long name tells it. What cannot be decoded is reported.

  $ sed '/^CHARSET/d; s/PROPERTIES 6/PROPERTIES 4/; s/^FONT .*/FONT -misc-ember-medium-r-normal--12-120-72-72-p-60-koi8-r/' few.bdf > named.bdf
  $ glyphs named.bdf | tail -n 1 | cut -d' ' -f1
  U+0418
  $ x11 MuleIPA 1 0xE9; convert x11.bdf
  MuleIPA-1
  x11.bdf: warning: the encoding 'MuleIPA-1' is unknown: codes up to 127 are taken as ASCII, and the 1 beyond left out [not-kept]
    help: use the font's Unicode (ISO10646-1) edition, if it has one
  $ x11 ISO8859 3 0xA5; convert x11.bdf
  ISO8859-3
  x11.bdf: warning: left out: 1 code of the font that ISO8859-3 does not define [not-kept]

A BDF may be saved by any editor.

  $ { printf '\xEF\xBB\xBF'; sed 's/$/\r/' few.bdf | head -c -2; } > edited.bdf; ART=glyphs.tsv exact 0 edited.bdf
  6 exact

FREETYPE_PROPERTIES changes nothing.

  $ diff <(glyphs few.otf --size 17) <(FREETYPE_PROPERTIES=cff:no-stem-darkening=0 glyphs few.otf --size 17)

Ikemen GO never hints by itself, as FreeType does for a font without hints. No engine of a DEF draws colours.

  $ def() { printf '[FNT v2]\n[Def]\nType = truetype\nSize = 0,%s\nFile = %s\n' $2 $1 > a.def; }
  $ make_font bare.ttf "{tag: data for tag, data in tables().items() if tag != b'prep'} | {b'maxp': tables()[b'maxp'][:26] + bytes(6)}"
  $ def bare.ttf 17; shapes() { glyphs "$@" | cut -d' ' -f5-; }
  $ for engine in mugen ikemen; do cmp -s <(shapes a.def --engine $engine) <(shapes bare.ttf --size 17 --hinting none); echo $engine $?; done
  mugen 1
  ikemen 0
  $ for font in layers cbdt; do def $font.ttf 12; glyphs a.def | grep U+0041 | cut -d' ' -f5,6; done
  0 0
  0 0

lint names the files that stop Ikemen GO, unless the game is for M.U.G.E.N.

  $ refusal() { def $1 12; fntc lint a.def "${@:2}" 2>&1 | grep -o 'warning: .*'; }
  $ changed() { make_font changed.ttf "tables() | {b'$1': (lambda data: $2)(tables()[b'$1'])}"; refusal changed.ttf; }
  $ cp boxes.ttf apple.ttf; poke apple.ttf 0 true
  $ py <<'EOF'
  > import kerned_fonts, sfnt
  > open("cff.ttc", "wb").write(sfnt.collection([sfnt.box_tables("CFF", kerned_fonts.SHAPES, cff=True)]))
  > EOF
  $ for font in boxes.ttf pair.ttc cff.ttc apple.ttf few.bdf; do refusal $font; done
  warning: this font has CFF outlines, which Ikemen GO fails to load [cff-font]
  warning: Ikemen GO stops at this font: it has Apple's signature 'true' [refused-font]
  warning: Ikemen GO stops at this font: it is no TrueType font [refused-font]
  $ changed head 'data + bytes(2)'; changed hmtx 'data + bytes(2)'
  warning: Ikemen GO stops at this font: its 'head' table has 56 bytes, not 54 [refused-font]
  warning: Ikemen GO stops at this font: its 'hmtx' table has 102 bytes, not 100 [refused-font]
  $ changed kern 'data[:6] + table(2) + data[8:]'; changed kern 'data[:8] + table(0) + data[10:]'
  warning: Ikemen GO stops at this font: its 'kern' table states a length of 2 for 2 pairs [refused-font]
  warning: Ikemen GO stops at this font: its 'kern' table does not start with a plain list of pairs [refused-font]
  $ changed cmap "table(0, 1, 3, 1, $(symbols 0x41 I))"; changed cmap "table(0, 1, 1, 0, $(symbols 0x41 I))"
  warning: Ikemen GO stops at this font: its 'cmap' table is in format 6, not 4 or 12 [refused-font]
  warning: Ikemen GO stops at this font: its 'cmap' table has no map for Unicode 2.0 or for Windows [refused-font]
  $ refusal apple.ttf --engine mugen
  [1]
