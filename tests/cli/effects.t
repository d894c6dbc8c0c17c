An outline and a shadow serve any font. tests/cli/truetype-effects.t has what an outline font adds.

  $ . "$ROOT"/tests/cli/truetype-support.sh
  $ cp "$TESTDATA"/ember/ember.{def,sff} .

A font that is already a bitmap gets the pixels and the metrics that it would have got while it was drawn.

  $ fntc convert few.bdf --to bmfont -o plain -q
  $ for style in '--outline 1' '--outline 3 --outline-ink FF0000 --shadow -2,3,2 --shadow-ink 00FF0080' '--shadow 1,1'; do
  >   fntc convert few.bdf $style --to bmfont -o while -q --force
  >   fntc convert plain/few.fnt $style --to bmfont -o after -q --force
  >   fntc diff while/few.fnt after/few.fnt &> /dev/null && ! fntc diff plain/few.fnt after/few.fnt &> /dev/null && echo same
  > done
  same
  same
  same

The shape is where a palette's colours are opaque, whatever their indexes. Each bank keeps its colours, and the
letters stay where the game had them.

  $ fntc convert ember.def --outline 1 --outline-ink 0000FF --to mugen -o lined -q
  $ for bank in 0 2; do
  >   for font in ember.def lined/ember.def; do
  >     fntc render $font H --bank $bank --align left -o picture.png --format json > ${font%%[./]*}.json
  >     mv picture.png ${font%%[./]*}.png
  >   done
  >   py <<'PYTHON'
  > import json
  > def ink(name):
  >     image, at = Image.open(name + ".png").convert("RGBA"), json.load(open(name + ".json"))
  >     places = ((x, y) for x in range(image.width) for y in range(image.height))
  >     return {(x + at["x"], y + at["y"]): image.getpixel((x, y)) for x, y in places if image.getpixel((x, y))[3]}
  > before = ink("ember")
  > border = {(x + dx, y + dy): (0, 0, 255, 255) for x, y in before for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
  > print(len(before) > 20, ink("lined") == border | before)
  > PYTHON
  > done
  True True
  True True

`render` shows them without converting.

  $ fntc render ember.def 'Round 1' --bank 2 --outline 1 --outline-ink 0000FF -o tried.png > /dev/null
  $ fntc render lined/ember.def 'Round 1' --bank 2 -o written.png > /dev/null; cmp tried.png written.png

MUGEN's Spacing makes room for a shadow that reaches beyond the advance.

  $ fntc convert ember.def --shadow 2,2 --to mugen -o shaded -q; grep -h Spacing ember.def shaded/ember.def | tr -d '\r'
  Spacing = -1,1
  Spacing = -3,1

They come before the steps that set distances and enlarge.

  $ fntc convert ember.def --outline 1 --space-width 3 --line-height 20 --scale 2 --to bmfont -o large -q
  $ metrics large/ember.fnt; for font in ember.def large/ember.fnt; do glyphs $font | grep U+0048 | cut -d' ' -f2-6; done
  1 40 6
  9 0 0 10 11
  20 -2 0 24 26

A distance field has no ink to go round.

  $ fntc convert boxes.ttf --size 12 --sdf 4 --to bmfont -o field -q
  $ refused convert field/boxes.fnt --outline 1 --to bmfont | grep -o -e 'a distance field cannot.*' -e '^exit.*'
  a distance field cannot be filled, tinted, outlined or scaled, because its pixels are not ink [cannot-convert]
  exit 1
