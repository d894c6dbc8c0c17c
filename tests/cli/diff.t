diff compares fonts by what they draw, whatever their format or layout.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember; mugen_fonts . raw24; pge_fonts . ember
  $ fntc diff ember.def ember.font.ini
  The fonts draw the same (compared: the first 1 of 4 and 1 banks)
  $ fntc diff ember.def "$TESTDATA"/mugen/lz5.def -q
  $ fntc diff ember.def ember.font.ini --format json -q | json 'j["added"], j["removed"], j["changed"]'
  ([], [], [])

Each kind of change is named.

  $ dots_font "$(dot 65 0 2)" "$(dot 66 0 2)" "$(dot 67 0 2)" "$(dot 68 0 2)" "$(dot 69 0 2)" "$(dot 70 0 2)" \
  >   'char id=32 xadvance=1' 'kerning first=65 second=66 amount=-1' > old.fnt
  $ dots_font "$(dot 65 0 2)" "$(dot 66 1 2)" "$(dot 67 0 3)" "$(dot 68 0 2 1 1)" "$(dot 70 0 2 | sed s/width=1/width=2/)" "$(dot 233 0 2)" \
  >   'char id=32 xadvance=4' 'kerning first=65 second=66 amount=1' | sed s/lineHeight=2/lineHeight=3/ > new.fnt
  $ fntc diff old.fnt new.fnt
  ~ line advance: 2 -> 3
  ~ space advance: 1 -> 4
  ~ 'B': 1 pixel changed
  ~ 'C': advance 2 -> 3
  ~ 'D': ink at 0,0 -> 1,1
  - 'E': removed
  ~ 'F': ink size 1x1 -> 2x1
  + '\xc3\xa9' (U+00E9): added (esc)
  ~ kerning of 'A' and 'B': -1 -> 1
  The fonts differ: 1 glyph added, 1 removed, 4 changed
  [1]
  $ fntc diff old.fnt new.fnt --format json -q | json 'j["same"], j["added"], j["removed"], j["changed"], [d["kind"] for d in j["details"]]'
  (False, [233], [69], [66, 67, 68, 70], ['line_advance', 'space_advance', 'changed', 'changed', 'changed', 'removed', 'changed', 'added', 'kerning'])

Metrics, kerning or the default glyph alone are a difference.

  $ for edit in s/lineHeight=2/lineHeight=3/ /kerning/d "\$a$(dot -1 0 2)"; do
  >   sed "$edit" old.fnt > one.fnt; status fntc diff -q old.fnt one.fnt
  > done
  ~ line advance: 2 -> 3
  exit 1
  ~ kerning of 'A' and 'B': -1 -> 0
  exit 1
  + the default glyph: added
  exit 1

The banks that both have are compared, or the one asked for.

  $ fntc convert -q ember.def --chars 65 --to mugen -o gold; fntc convert -q ember.def --chars 65 --bank 1 --to mugen -o ice
  $ fntc diff gold ice
  ~ 'A': 104 pixels changed
  The fonts differ: 0 glyphs added, 0 removed, 1 changed (compared: the first 1 of 4 and 1 banks)
  [1]
  $ fntc diff gold ice --bank 1
  The fonts draw the same

--image shows before, after and the difference.

  $ sed '/id=66/s/ x=0/ x=1/' old.fnt > green.fnt
  $ fntc diff -q old.fnt green.fnt --image a.png --scale 1
  ~ 'B': 1 pixel changed
  [1]
  $ "$PYTHON" -c 'from PIL import Image
  > image = Image.open("a.png").convert("RGBA").convert("RGB"); pixels = list(image.getdata())
  > red, green = (divmod(pixels.index(colour), image.width) for colour in [(255, 0, 0), (0, 255, 0)])
  > print(pixels.count((255, 0, 0)), pixels.count((0, 255, 0)), red < green)'
  1 1 True

A font that cannot be read is not reported as the same.

  $ fntc diff ember.def nothing.def
  nothing.def: error: no such file or folder
  [2]
  $ rm raw24.sff; status fntc diff raw24.def raw24.def 2>&1 | grep -v '^ '
  raw24.def:12:8: error: the sprite file 'raw24.sff' is not there, so the engine cannot draw its glyphs [missing-file]
  exit 1
