--fill completes a font in its own style.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember; cp "$TESTDATA"/truetype/ember.ttf .
  $ made() { fntc convert "$@" --format json -q | json '{way: " ".join(f"{code:X}" for code in codes) for way, codes in j["fonts"][0]["outputs"][0]["filled"].items()}'; }
  $ fntc convert ember.def --chars 46,48-57,65-90 --to mugen -o caps -q

The report says how each character came about.

  $ echo 'aВ,éЯ…?Д' > text.txt
  $ made caps/ember.def --fill-from text.txt --to bmfont -o text
  {'shared': '61 412', 'composed': '2C E9 42F 2026', 'painted': '3F 414'}

All of the Latin sets is made without another file, and nothing that was there changes.

  $ fntc convert caps/ember.def --fill latin,vietnamese --to mugen --engine ikemen -o all 2>&1 | grep -o ' [0-9]* glyphs (.*'
   437 glyphs (400 made: 29 shared, 303 composed, 68 painted), 4 banks, verified
  $ fntc diff caps/ember.def all/ember.def --format json 2>/dev/null | json 'len(j["added"]), j["removed"], j["changed"]'
  (400, [], [])

In every bank, a made letter has only colours that the artist's have there.

  $ for bank in 0 1 2 3; do
  >   fntc render all/ember.def ABCDEFGHIJKLMNOPQRSTUVWXYZ --bank $bank -o own$bank.png -q
  >   fntc render all/ember.def 'ÉŁ?&Ç' --bank $bank -o made$bank.png -q
  > done >/dev/null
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
  $ show() { fntc render "$@" --color=never | sed -e 's/█/#/g' -e 's/▀/"/g' -e 's/▄/_/g'; }
  $ show small/ember.fnt 'íßłçжя'
    __  _____    ___
   ""  ###"###   ###    _____ __   __   __  ______
   ### ### ###_  ###"" ###"""  "#_ ## _#"  ###"###
   ### ###  ### "###   ###      _#"##"#_   _######
   ### ### ###"  "###  "##### _#"  ##  "#_ ### ###
                          __
                        """
  
  48x15

In a font of only small letters, r is no stand-in for the R that я is made from.

  $ fntc convert ember.def --chars 97-122 --to mugen -o lower -q
  $ fntc convert lower/ember.def --fill cyrillic --to bmfont -o lowest -q 2>/dev/null; show lowest/ember.fnt 'яы'
  
    ______ ___     ___
   ### ### ###     ###
    ###### ###"##_ ###
   _##"### ###_##" ###
  
  
  
  20x15

The number of threads does not matter.

  $ fntc convert ember.def --fill latin,0x436,0x44F --to bmfont -o alone -q -j1; diff -r small alone

A smooth true-colour font stays smooth.

  $ fntc convert ember.ttf --size 31 --chars ascii --ink FFFF00,FF0000 --outline 2 --to bmfont -o soft -q
  ember.ttf: warning: this pixel font is exact at 12 px and its multiples; at 31 its strokes are uneven [pixel-size]
    help: use --size 36
  $ fntc convert soft/ember.fnt --fill 0xA3 --to bmfont -o softer -q; fntc render softer/ember.fnt £ -o pound.png >/dev/null
  $ "$PYTHON" -c 'from PIL import Image
  > pixels = set(Image.open("pound.png").convert("RGBA").getdata())
  > print((0, 0, 0, 255) in pixels, any(0 < p[3] < 255 for p in pixels), len({p[1] for p in pixels if p[0] == 255}) > 8)'
  True True True

What is not built in takes an outline font. By number it is an error, and in a set a warning.

  $ fntc convert ember.def --fill 0x3042 --to pge -o none 2>log; echo $?; test -e none || sed 's/あ/?/' log
  1
  ember.def: error: cannot make '?' (U+3042) [cannot-fill]
    help: name a TrueType font to take the outlines from with --shapes FONT.ttf
  $ made ember.def --fill 0x3042 --shapes ember.ttf --to bmfont -o kana
  {'shared': '', 'composed': '', 'painted': '3042'}
  $ fntc convert ember.def --fill kana --shapes ember.ttf --to bmfont -o some -q 2>&1 | sed "s/'[^']*' //g"
  ember.def: warning: cannot make (U+3001), (U+3002), (U+300C), (U+300D), (U+300E), (U+300F), (U+3041), (U+3043) and 180 more (U+3044-U+3096,U+309B-U+309E,U+30A1-U+30FA,U+30FC-U+30FE) [not-filled]
    help: no font of --shapes has it either; add one that does with --shapes FONT.ttf
  $ fntc convert ember.def --fill 0x3042 --shapes ember.def --to pge -o none
  ember.def: error: --shapes needs a TrueType or OpenType font, and this is none [bad-shapes]
    help: to take glyphs from a bitmap font as they are, use --merge
  [2]

A blank glyph counts as missing, and so does a solid block.

  $ fntc convert ember.def --to mugen-loose -o blank -q
  $ "$PYTHON" -c 'from PIL import Image; Image.new("RGBA", (5, 14)).save("blank/ember-sprites/U+002C.png")
  > for name in "26", "5F": Image.new("RGBA", (6, 9), "white").save(f"blank/ember-sprites/U+00{name}.png")'
  $ echo 'a,b&c_' > stopgaps.txt
  $ fntc convert blank/ember.def --fill-from stopgaps.txt --to bmfont -o blank/out 2>&1 | grep made
  blank/ember.def -> blank/out/ember.fnt: 94 glyphs (3 made: 0 shared, 1 composed, 2 painted), bank 0 of 4, verified
  $ fntc coverage blank/ember.def --text stopgaps.txt >/dev/null 2>&1
  [1]
  $ fntc coverage blank/out/ember.fnt --text stopgaps.txt >/dev/null

The no-break space is as wide as the space, also after that changes.

  $ fntc convert ember.def --fill 0xA0 --space-width 11 --to bmfont -o spaced -q
  $ grep -E 'id=(32|160) ' spaced/ember.fnt | grep -o 'xadvance=[0-9]*'
  xadvance=11
  xadvance=11

Moondust ignores the glyph-offset that makes room for an accent. That is said for a font with a
glyph-offset-x too.

  $ fntc convert ember.def --to pge -o offset -q
  $ sed -i 's/^tables = .*/&\nglyph-offset-x = -1/' offset/ember.font.ini
  $ fntc convert offset/ember.font.ini --fill 0xC9 --to pge -o offset/out 2>&1 | grep Moondust
  offset/ember.font.ini: warning: ink reaches 3 px above the line: TheXTech is exact, but Moondust draws the whole font that much lower [one-engine-only]

A font of digits has no style to learn.

  $ fntc convert ember.def --chars 48-57 --to mugen -o digits -q
  $ fntc convert digits/ember.def --fill 65 --shapes ember.ttf --to mugen -o none
  digits/ember.def: error: cannot make 'A': the font has too few letters to learn its style from (0; it takes 8) [cannot-fill]
    help: take what is missing from another font with --merge FONT
  [1]

The manual's picture is the one that `make fill-picture` draws.

  $ "$PYTHON" "$ROOT"/scripts/fill-picture fntc now.png
  $ "$PYTHON" -c 'import sys; from PIL import Image
  > print(len({Image.open(path).tobytes() for path in sys.argv[1:]}))' now.png "$ROOT"/docs/img/fill.png
  1
