At 12 px the outlines are whole pixels, so every container gives the art. A collection gives its first font.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ cp "$TESTDATA"/truetype/* .; ART=glyphs.tsv
  $ for font in ember.ttf pair.ttc few.*; do echo "$font: $(metrics $font --size 12), $(exact 0 $font --size 12)"; done
  ember.ttf: 1 13 5, 100 exact
  pair.ttc: 1 13 5, 6 exact
  few.bdf: 1 12 5, 6 exact
  few.otf: 1 13 5, 6 exact
  few.pcf: 1 12 5, 6 exact
  $ exact 0 ember.ttf --size 12 --hinting none --mono
  100 exact
  $ diff <(glyphs ember.ttf --size 24) <(fntc convert ember.ttf --size 12 --scale 2 --to bmfont -o twice -q 2>/dev/null; glyphs twice/ember.fnt)

Outlines need a size. Bitmap fonts have their own.

  $ refused convert boxes.ttf --to bmfont
  boxes.ttf: error: an outline font needs a size
    help: give its em size in pixels, like --size 24
  exit 2
  $ refused convert few.bdf --size 13 --to bmfont
  few.bdf: error: this font cannot be drawn at 13 px [cannot-convert]
    help: its bitmaps come in these sizes: 12
  exit 1
  $ fntc convert few.pcf --to bmfont -o out -q; exact 0 out/few.fnt
  6 exact

Kerning is the table's, at any size, between the characters that are kept.

  $ for size in 12 36; do fntc convert few.otf --size $size --to bmfont -o $size -q; grep '^kerning ' $size/few.fnt; done
  kerning first=65 second=86 amount=-2
  kerning first=84 second=111 amount=-2
  kerning first=86 second=65 amount=-1
  kerning first=65 second=86 amount=-6
  kerning first=84 second=111 amount=-6
  kerning first=86 second=65 amount=-3
  $ fntc convert ember.ttf --size 36 --chars 84,111,U+1F525 --to bmfont -o out 2>/dev/null; grep -oE '^(char|kerning) \S+' out/ember.fnt
  char id=32
  char id=84
  char id=111
  char id=128293
  kerning first=84

Other sizes are soft, unless --mono is given. --ink and --outline colour the glyphs.

  $ draw() { fntc render ember.ttf AVg -o "$1".png "${@:2}" > /dev/null 2>&1; }
  $ draw soft --size 17; draw mono --size 17 --mono; draw ink --size 12 --ink FF8000; draw outline --size 12 --outline 2
  $ py soft mono ink outline <<'EOF'
  > for name in sys.argv[1:]:
  >     colours = sorted({c for c in Image.open(name + ".png").convert("RGBA").getdata() if c[3]})
  >     print(name, colours if len(colours) < 4 else ("several alphas of", {c[:3] for c in colours}))
  > EOF
  soft ('several alphas of', {(255, 255, 255)})
  mono [(255, 255, 255, 255)]
  ink [(255, 128, 0, 255)]
  outline [(0, 0, 0, 255), (255, 255, 255, 255)]
  $ for outline in 0 2; do glyphs ember.ttf --size 12 --outline $outline | grep U+0041 | cut -d' ' -f1-6; done
  U+0041 9 0 0 8 9
  U+0041 11 -2 0 12 13

The font has no instructions, so only the two automatic modes move its edges.

  $ for hinting in native auto light; do
  >   cmp -s <(glyphs ember.ttf --size 17 --hinting none | cut -d' ' -f7) <(glyphs ember.ttf --size 17 --hinting $hinting | cut -d' ' -f7)
  >   echo $hinting $?
  > done
  native 0
  auto 1
  light 1

A DEF gives the size, the line spacing and the offset. Its baseline is the last row of Size; Ikemen ignores Offset.y.

  $ art 0 | grep U+0041; glyphs truetype.def | grep U+0041
  U+0041 9 0 0 8 9 cc128f92
  U+0041 9 0 2 8 9 cc128f92
  $ sed 's/Spacing = 0,0/Spacing = 0,3/; s/Offset = 0,0/Offset = 1,4/' truetype.def > moved.def
  $ for engine in mugen ikemen; do echo $(metrics moved.def --engine $engine), $(glyphs moved.def --engine $engine | grep U+0041); done
  1 15 5, U+0041 9 1 6 8 9 cc128f92
  1 15 5, U+0041 9 1 2 8 9 cc128f92
  $ diff <(glyphs truetype.def --size 24 | cut -d' ' -f7) <(glyphs ember.ttf --size 24 | cut -d' ' -f7)

Blend = 0 is --mono, but not in Ikemen.

  $ sed 's/0,12/0,17/; s/Blend = 1/Blend = 0/' truetype.def > hard.def
  $ diff <(glyphs hard.def | cut -d' ' -f7) <(glyphs ember.ttf --size 17 --mono | cut -d' ' -f7)
  $ diff <(glyphs hard.def --engine ikemen | cut -d' ' -f7) <(glyphs ember.ttf --size 17 | cut -d' ' -f7)

A file that is not shipped is named, with the places searched. --font-dir looks in depth and in any letter case.

  $ mkdir -p pack empty fonts/deep; cp truetype.def pack; cp ember.ttf fonts/deep/EMBER.TTF
  $ refused convert pack/truetype.def --to bmfont --font-dir empty
  pack/truetype.def:10:8: error: the TrueType file 'ember.ttf' is not shipped, so the engine looks among the player's own fonts [system-font]
    help: fntc looked in pack, pack/font, empty; ship it there, or add a place with --font-dir
  exit 1
  $ glyphs pack/truetype.def --font-dir empty --font-dir fonts | diff - <(glyphs truetype.def)

A font that is cut short is refused.

  $ for font in ember.ttf few.*; do
  >   head -c $(($(wc -c < $font) * 4 / 5)) $font > cut-$font; refused convert cut-$font --size 12 --to bmfont | grep -oE '\[.*|^exit.*|^refused.*' | xargs
  > done
  [damaged-file] exit 1
  [damaged-file] exit 1
  [damaged-file] exit 1
  [damaged-file] exit 1

TrueType options do nothing to a font of another kind, and say so.

  $ fntc convert "$TESTDATA"/ember/ember.def --mono --to bmfont -o idle 2>&1 | grep -o 'warning: .*'; ART= exact 0 idle
  warning: --mono had no effect: it is for TrueType fonts, and there is none [layout]
  94 exact
