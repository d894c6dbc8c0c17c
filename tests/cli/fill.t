--fill completes a font in its own style.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember; cp "$TESTDATA"/truetype/ember.ttf .
  $ made() { fntc convert "$@" --format json -q | json '{way: " ".join(f"{code:X}" for code in codes) for way, codes in j["fonts"][0]["outputs"][0]["filled"].items()}'; }
  $ fntc convert ember.def --chars 46,48-57,65-90 --to mugen -o caps -q

The report says how each character came about.

  $ echo 'aВ,éЯ…?Д' > text.txt
  $ made caps/ember.def --fill-from text.txt --to bmfont -o text
  {'shared': 'a\xd0\x92', 'composed': ',\xc3\xa9\xd0\xaf\xe2\x80\xa6', 'painted': '?\xd0\x94'} (esc)

All of the Latin sets is made without another file, and nothing that was there changes.

  $ fntc convert caps/ember.def --fill latin,vietnamese --to mugen --engine ikemen -o all 2>&1 | grep -o ' [0-9]* glyphs (.*'
  caps/ember.def: note: 34 added glyphs get more room, so that Spacing stays -1 and aligned text stays in place [layout]
  $ fntc diff caps/ember.def all/ember.def --format json | json 'len(j["added"]), j["removed"], j["changed"]'
  The fonts differ: 400 glyphs added, 0 removed, 0 changed
  (400, [], [])

In every bank, a made letter has only colours that the artist's have there.

  $ for bank in 0 1 2 3; do
  >   fntc render all/ember.def ABCDEFGHIJKLMNOPQRSTUVWXYZ --bank $bank -o own$bank.png -q
  >   fntc render all/ember.def 'ÉŁ?&Ç' --bank $bank -o made$bank.png -q
  > done 2>/dev/null
  239x15
  45x15
  239x15
  45x15
  239x15
  45x15
  239x15
  45x15
  $ "$PYTHON" -c 'from PIL import Image
  > colours = lambda name: {colour for _, colour in Image.open(name).convert("RGBA").getcolors()}
  > for bank in range(4):
  >     made = colours(f"made{bank}.png")
  >     print(made <= colours(f"own{bank}.png"), made <= colours("own0.png"), len(made) > 3)'
  True True True
  True False True
  True False True
  True False True

Small letters get their own forms, and i loses its dot under a mark.

  $ fntc convert ember.def --fill latin,0x436,0x44F --to bmfont -o small -q
  $ fntc render small/ember.fnt 'íßłçжя' --color=never 2>/dev/null | sed -e 's/█/#/g' -e 's/▀/"/g' -e 's/▄/_/g'
    \xe2\x96\x84\xe2\x96\x84  \xe2\x96\x84\xe2\x96\x84\xe2\x96\x84\xe2\x96\x84\xe2\x96\x84\xe2\x96\x84    \xe2\x96\x84\xe2\x96\x84\xe2\x96\x84 (esc)
   \xe2\x96\x80\xe2\x96\x80  \xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x80\xe2\x96\x80\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88   \xe2\x96\x88\xe2\x96\x88\xe2\x96\x88    \xe2\x96\x84\xe2\x96\x84\xe2\x96\x84\xe2\x96\x84\xe2\x96\x84 \xe2\x96\x84\xe2\x96\x84   \xe2\x96\x84\xe2\x96\x84   \xe2\x96\x84\xe2\x96\x84  \xe2\x96\x84\xe2\x96\x84\xe2\x96\x84\xe2\x96\x84\xe2\x96\x84\xe2\x96\x84 (esc)
   \xe2\x96\x88\xe2\x96\x88\xe2\x96\x88 \xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88   \xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x80\xe2\x96\x80 \xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x80\xe2\x96\x80\xe2\x96\x80  \xe2\x96\x80\xe2\x96\x88\xe2\x96\x84 \xe2\x96\x88\xe2\x96\x88 \xe2\x96\x84\xe2\x96\x88\xe2\x96\x80  \xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x80\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88 (esc)
   \xe2\x96\x88\xe2\x96\x88\xe2\x96\x88 \xe2\x96\x88\xe2\x96\x88\xe2\x96\x88 \xe2\x96\x80\xe2\x96\x80\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88 \xe2\x96\x80\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88   \xe2\x96\x88\xe2\x96\x88\xe2\x96\x88      \xe2\x96\x84\xe2\x96\x88\xe2\x96\x80\xe2\x96\x88\xe2\x96\x88\xe2\x96\x80\xe2\x96\x88\xe2\x96\x84   \xe2\x96\x84\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88 (esc)
   \xe2\x96\x88\xe2\x96\x88\xe2\x96\x88 \xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x80  \xe2\x96\x80\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88  \xe2\x96\x80\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88 \xe2\x96\x84\xe2\x96\x88\xe2\x96\x80  \xe2\x96\x88\xe2\x96\x88  \xe2\x96\x80\xe2\x96\x88\xe2\x96\x84 \xe2\x96\x88\xe2\x96\x88\xe2\x96\x88 \xe2\x96\x88\xe2\x96\x88\xe2\x96\x88 (esc)
                           \xe2\x96\x84\xe2\x96\x84 (esc)
                         \xe2\x96\x80\xe2\x96\x80\xe2\x96\x80 (esc)
  
  49x15

The number of threads does not matter.

  $ fntc convert ember.def --fill latin,0x436,0x44F --to bmfont -o alone -q -j1; diff -r small alone

A smooth true-colour font stays smooth.

  $ fntc convert ember.ttf --size 31 --chars ascii --ink FFFF00,FF0000 --outline 2 --to bmfont -o soft -q
  $ fntc convert soft/ember.fnt --fill 0xA3 --to bmfont -o softer -q; fntc render softer/ember.fnt £ -o pound.png 2>/dev/null
  26x36
  $ "$PYTHON" -c 'from PIL import Image
  > pixels = set(Image.open("pound.png").convert("RGBA").getdata())
  > print((0, 0, 0, 255) in pixels, any(0 < p[3] < 255 for p in pixels), len({p[1] for p in pixels if p[0] == 255}) > 8)'
  True True True

What is not built in takes an outline font. By number it is an error, and in a set a warning.

  $ fntc convert ember.def --fill 0x3042 --to pge -o none 2>log; echo $?; test -e none || sed 's/あ/?/' log
  ember.def: error: cannot make '\xe3\x81\x82' (U+3042) [cannot-fill] (esc)
    help: name a TrueType font to take the outlines from with --shapes FONT.ttf
  ls: cannot access 'none': No such file or directory
  [2]
  $ made ember.def --fill 0x3042 --shapes ember.ttf --to bmfont -o kana
  {'shared': '', 'composed': '', 'painted': '\xe3\x81\x82'} (esc)
  $ fntc convert ember.def --fill kana --shapes ember.ttf --to bmfont -o some -q 2>&1 | sed "s/'[^']*' //g"
  ember.def: warning: cannot make '\xe3\x80\x81' (U+3001), '\xe3\x80\x82' (U+3002), '\xe3\x80\x8c' (U+300C), '\xe3\x80\x8d' (U+300D), '\xe3\x80\x8e' (U+300E), '\xe3\x80\x8f' (U+300F), '\xe3\x81\x81' (U+3041), '\xe3\x81\x83' (U+3043) and 180 more (U+3044-U+3096,U+309B-U+309E,U+30A1-U+30FA,U+30FC-U+30FE) [not-filled] (esc)
    help: no font of --shapes has it either; add one that does with --shapes FONT.ttf
  $ fntc convert ember.def --fill 0x3042 --shapes ember.def --to pge -o none
  ember.def: error: --shapes needs a TrueType or OpenType font, and this is none [bad-shapes]
    help: to take glyphs from a bitmap font as they are, use --merge
  [2]

A font of digits has no style to learn.

  $ fntc convert ember.def --chars 48-57 --to mugen -o digits -q
  $ fntc convert digits/ember.def --fill 65 --shapes ember.ttf --to mugen -o none
  digits/ember.def: error: cannot make 'A': the font has too few letters to learn its style from (0; it takes 8) [cannot-fill]
    help: take what is missing from another font with --merge FONT
  [1]

The README's picture is the one that `make fill-picture` draws.

  $ "$PYTHON" "$ROOT"/scripts/fill-picture fntc now.png
  $ "$PYTHON" -c 'import sys; from PIL import Image
  > print(len({Image.open(path).tobytes() for path in sys.argv[1:]}))' now.png "$ROOT"/docs/img/fill.png
  1
