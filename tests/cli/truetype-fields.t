Distance fields with several channels, and drawing any field.

  $ . "$ROOT"/tests/cli/truetype-support.sh

Enlarged eight times, a field is held against the outline at that size. This counts the pixels that differ and are not
next to the edge. Only the channels keep the corners, also where contours cross, touch or lie on each other.

  $ wrong() {
  >     fntc render "$1" "$2" --size "$3" "$4" 4 --scale 8 -o got.png >/dev/null
  >     fntc render "$1" "$2" --size $(($3 * 8)) --hinting none -o want.png >/dev/null 2>&1
  >     py <<'EOF'
  > from PIL import ImageChops, ImageFilter
  > def ink(path):
  >     mask = Image.open(path).convert("RGBA").getchannel("A").point(lambda a: 255 * (a > 127))
  >     left, top = mask.getbbox()[:2]
  >     return mask.crop((left - 4, top - 4, left + 300, top + 300))
  > got, want = ink("got.png"), ink("want.png")
  > extra = ImageChops.subtract(got, want.filter(ImageFilter.MaxFilter(3)))
  > lost = ImageChops.subtract(want.filter(ImageFilter.MinFilter(3)), got)
  > print(extra.histogram()[255] + lost.histogram()[255], end=" ")
  > EOF
  > }
  $ for kind in --sdf --msdf --mtsdf; do for text in H + '*' '#'; do wrong boxes.ttf "$text" 17 $kind; done; echo "$kind"; done
  5 25 25 5 --sdf
  0 0 0 0 --msdf
  0 0 0 0 --mtsdf

The steps of a pixel font lie closer than three channels can keep apart, so the pixels between them are mended.

  $ for text in '&' S 8; do wrong ember.ttf $text 23 --msdf; done | awk '{ print ($1 + $2 + $3 < 10) ? "clean" : $0 }'
  clean

Alpha is opaque, or the plain field. Outside a corner the median is the distance to the nearer side's extension. Both
have true-colour pages, however few their colours are.

  $ for kind in sdf msdf mtsdf; do fntc convert boxes.ttf --size 12 --$kind 4 --chars 72 --to bmfont -o $kind -q; done
  $ tail -qn 1 msdf/boxes.fnt mtsdf/boxes.fnt
  distanceField fieldType=msdf distanceRange=4
  distanceField fieldType=mtsdf distanceRange=4
  $ py <<'EOF'
  > sdf, msdf, mtsdf = (Image.open(f"{kind}/boxes_0.png") for kind in ("sdf", "msdf", "mtsdf"))
  > print(msdf.mode, mtsdf.mode, msdf.convert("RGBA").getchannel("A").getextrema())
  > print(mtsdf.convert("RGBA").getchannel("A") == sdf.convert("RGBA").getchannel("A"))
  > print(sorted(mtsdf.convert("RGBA").getpixel((1, 1))[:3])[1], mtsdf.convert("RGBA").getpixel((1, 1))[3])
  > EOF
  RGBA RGBA (255, 255)
  True
  96 82

The margin is declared, and is whole pixels round the box of 6 by 9.

  $ convert boxes.ttf --size 12 --msdf 5 --chars 72 --padding 1; grep -oE 'padding=\S*|width=[1-9][0-9]* height=[0-9]*' out/boxes.fnt
  padding=4,4,4,4
  width=14 height=17

A written field draws as its source does, and so does one without its record, even inside out.

  $ fntc convert ember.ttf --size 36 --msdf 4 --chars 65-70 --no-kerning --to bmfont -o field -q
  $ fntc render ember.ttf FACE --size 36 --msdf 4 --scale 2 -o want.png >/dev/null
  $ same() { fntc render field/ember.fnt FACE --scale 2 -o got.png >/dev/null; cmp want.png got.png; }
  $ same; sed -i '/^distanceField/d' field/ember.fnt; same
  $ py <<'EOF'
  > page = Image.open("field/ember_0.png").convert("RGBA")
  > Image.merge("RGBA", [band.point(lambda v: 255 - v) for band in page.split()[:3]] + [page.getchannel("A")]).save("field/ember_0.png")
  > EOF
  $ same

Such a font is named, and gets no record that it did not have. Coloured letters on an opaque ground are ink.

  $ fntc convert field/ember.fnt --to pge --engine thextech -o boxes -q
  field/ember.fnt: warning: the pages look like a distance field, which pge draws as coloured boxes [not-kept]
    help: convert the TrueType file that it was made from, with --size
  $ fntc lint field/ember.fnt | grep -o 'the pages look like.*record'
  1 font: 0 errors, 1 warning
  the pages look like a multi-channel distance field, but there is no 'distanceField' record
  $ convert field/ember.fnt --padding 1; grep -c distanceField out/ember.fnt
  0
  [1]
  $ fntc convert ember.ttf --size 36 --ink FFCC00 --padding 2 --chars 65-70 --to bmfont -o ink -q
  $ py <<'EOF'
  > page = Image.open("ink/ember_0.png").convert("RGBA")
  > Image.alpha_composite(Image.new("RGBA", page.size, "navy"), page).save("ink/ember_0.png")
  > EOF
  $ for font in field ink; do fntc info $font/ember.fnt | grep -c 'distance field'; done
  1
  0
  [1]

A merged outline font gives its glyphs as the same field. Fields of two kinds, or a field and ink, do not mix.

  $ glyphs ember.ttf --size 24 --mtsdf 4 | grep U+0042 | cut -d' ' -f1-3,5- > alone
  $ convert boxes.ttf --size 24 --mtsdf 4 --chars 65,66 --merge ember.ttf
  $ glyphs out/boxes.fnt | grep U+0042 | cut -d' ' -f1-3,5- | cmp - alone
  $ refused convert msdf/boxes.fnt --merge sdf/boxes.fnt --to bmfont
  msdf/boxes.fnt: error: a distance field can only be merged with one of its own kind and range [cannot-convert]
    help: use the outline fonts that they were made from
  exit 1
  $ refused convert boxes.ttf --size 12 --sdf 4 --merge few.bdf --to bmfont | tail -n 1
  exit 1

The usage line names who draws that syntax, and a warning who cannot.

  $ use() { rm -rf use; fntc convert boxes.ttf --size 12 --chars 72 -o use "$@" 2>&1 | grep -v verified; }
  $ use --msdf 4 --to bmfont-xml; use --msdf 4 --to bmfont-json; use --msdf 4 --to bmfont; use --sdf 4 --to bmfont
  To use it: give the XML to PixiJS's Assets.load; Phaser draws no distance fields
  To use it: give the JSON to three-bmfont-text or A-Frame, with the msdf shader and 'negate: false'; PixiJS needs --to bmfont-xml
  To use it: in libGDX, draw the .fnt with a median shader such as TextraTypist's, for DistanceFieldFont shows boxes; PixiJS needs --to bmfont-xml
  To use it: load the .fnt as a DistanceFieldFont in libGDX; PixiJS needs --to bmfont-xml
  $ use --mtsdf 4 --to bmfont-xml; fntc lint use/boxes.xml | grep -o 'PixiJS mul.*'
  boxes.ttf: warning: PixiJS multiplies colour by alpha, which thins the letters of an 'mtsdf' field [one-engine-only]
    help: for PixiJS, make it with --msdf
  To use it: keep the PNG pages beside the XML, and draw them with a shader of your own
  1 font: 0 errors, 1 warning
  PixiJS multiplies colour by alpha, which thins the letters of an 'mtsdf' field [page-channels]
  $ use --msdf 4 --to bmfont-binary
  boxes.ttf: warning: the binary syntax has no distanceField record; pages and rectangles are kept [not-kept]
    help: tell the game the field's type and range, or use another syntax
  To use it: read the .fnt with load-bmfont, and draw it with a shader; Godot 4 shows the distances as ink, so give it the TrueType file, of which it makes its own field
  $ use --msdf 4 --to bmfont-xml --engine ikemen | head -n 2
  boxes.ttf: warning: Ikemen GO loads no BMFont, and draws no distance field [one-engine-only]
    help: for that engine, make a plain font of each size, in its own format
  $ use --msdf 4 --to pge; use --msdf 4 --sdf 4 --to bmfont; use --mtsdf 4 --mono --to bmfont
  boxes.ttf: error: the pages hold distances, not ink, and pge cannot draw those [cannot-convert]
    help: leave out --msdf, or write a BMFont format
  fntc: error: --msdf cannot be used with --sdf: a font is one kind of field
  fntc: error: --mono cannot be used with --mtsdf
    help: a distance field is the bare outline; the game's shader colours it
