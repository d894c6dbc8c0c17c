--chars and --chars-from keep only some characters, and add up.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ cp "$TESTDATA"/ember/ember.{def,sff} "$TESTDATA"/{bmfont,mugen}/* "$TESTDATA"/truetype/{ember.ttf,few.bdf} .
  $ codes() { glyphs "$@" | cut -d' ' -f1 | xargs; }
  $ printf 'zy z\n' > text.txt; echo '{"key": "\u0021é"}' > text.json
  $ fntc convert ember.def --chars 48-49,0x41-0x42,U+007E --chars-from text.txt --chars-from text.json --to mugen -o few
  ember.def: warning: the font lacks '\xc3\xa9' (U+00E9) [char-absent] (esc)
    help: make them with --fill or --fill-from, or take them from another font with --merge
  ember.def -> few/ember.def: 8 glyphs, 4 banks, verified
  To use it: copy the files into the game's font/ folder, and name the font in the fontN line under [Files] of system.def or fight.def whose text it is to draw
  $ codes few/ember.def; metrics few/ember.def; exact 3 few/ember.def --bank 3
  U+0021 U+0030 U+0031 U+0041 U+0042 U+0079 U+007A U+007E
  4 15 5
  8 exact
  $ refused convert ember.def --chars 90-65 --to pge
  fntc: error: '90-65' is no character code, range or set
    help: write codes like 32-126,0xA0-0xFF,U+20AC, or a set (ascii, latin, cyrillic, greek, vietnamese, kana); --chars-from takes the characters themselves from a file
  exit 2
  $ refused convert ember.def --chars U+4E00 --to pge
    help: make them with --fill or --fill-from, or take them from another font with --merge
  ember.def: error: there is no glyph to write [cannot-convert]
    help: check --chars; to list what the font has: fntc info ember.def
  exit 1

--bank picks one bank. `all` writes each distinct one.

  $ fntc convert ember.def --bank 2 --to pge -o bank -q; exact 2 bank/ember.font.ini
  94 exact
  $ fntc convert linked.def --bank all --to bmfont -o banks
  linked.def -> banks/linked-bank0.fnt: 5 glyphs, bank 0 of 3, verified
  linked.def -> banks/linked-bank1.fnt: 5 glyphs, bank 1 of 3, verified
  To use them: keep the PNG pages beside the descriptor, and load that
  $ refused convert ember.def --bank 4 --to pge
  ember.def: error: there is no bank 4: the font has 4 [cannot-convert]
    help: banks count from 0
  exit 1
  $ fntc convert ember.def --bank 1 --to mugen -o bank -q; metrics bank/ember.def; exact 1 bank/ember.def
  1 15 5
  94 exact

--scale multiplies pixels, metrics and kerning.

  $ fntc convert kerned.fnt --scale 3 --to bmfont -o big -q; metrics big/kerned.fnt; grep -oE 'base=\S+|amount=\S+' big/kerned.fnt | xargs
  1 45 15
  base=30 amount=-6 amount=-6 amount=-3
  $ fntc render kerned.fnt AVog -o small.png -q > /dev/null; fntc render big/kerned.fnt AVog -o big.png -q > /dev/null
  $ py <<'EOF'
  > small, big = (Image.open(name).convert("RGBA") for name in ("small.png", "big.png"))
  > print(small.resize((small.width * 3, small.height * 3), Image.NEAREST).tobytes() == big.tobytes())
  > EOF
  True
  $ fntc convert ember.def --scale 2 --to mugen -o big -q; metrics big/ember.def
  4 30 10

--merge adds what is lacking, and the first font that has a character gives it. The input's glyphs and banks stay.

  $ fntc convert ember.def --merge unicode.def --merge ember.ttf --size 12 --chars 32-0xFFFF --to mugen --engine ikemen -o merged
  ember.def -> merged/ember.def: 99 glyphs, 4 banks, verified
  To use it: copy the files into the game's font/ folder, and name the font in the fontN line under [Files] of system.def or fight.def whose text it is to draw
  $ metrics merged/ember.def; for bank in 0 3; do exact $bank merged/ember.def --bank $bank; done
  4 15 5
  94 exact, 5 other
  94 exact, 5 other

Merged glyphs stand on the input's baseline. Ember's outlined letters end at y + height = 11; the BMFont says base=10.

  $ glyphs merged/ember.def | tail -5 | cut -d' ' -f1-6
  U+00DF 9 0 2 8 9
  U+00E9 8 0 0 9 11
  U+00FC 8 0 2 7 9
  U+0416 12 0 0 13 11
  U+3042 12 0 0 13 12
  $ fntc convert kerned.fnt --merge few.bdf --to bmfont -o merged -q; glyphs merged/kerned.fnt | tail -1 | cut -d' ' -f1-6
  U+00E9 8 0 1 7 9
  $ grep -c '^kerning ' merged/kerned.fnt
  3
  $ refused convert ember.def --merge "$TESTDATA"/truetype/boxes.ttf --to pge | sed 's|.*/||'
  boxes.ttf: error: an outline font needs a size
    help: give its em size in pixels, like --size 24
  exit 2
  $ refused convert ember.def --merge gone.def --to pge
  gone.def: error: no such file or folder
  exit 2
  $ refused convert ember.def --merge distance.json --to pge
  ember.def: error: a distance field can only be merged with one of its own kind and range [cannot-convert]
    help: use the outline fonts that they were made from
  exit 1

Add a letter by way of PGE: draw é into a free cell, add its entry, and convert back.

  $ fntc convert ember.def --to pge -o edit -q
  $ fntc render unicode.def é -o letter.png -q > /dev/null
  $ py <<'EOF'
  > import re
  > text, page = open("edit/ember_map1.ini").read(), Image.open("edit/ember_map1.png").convert("RGBA")
  > columns, rows = (int(re.search(rf"^{key} = (\d+)", text, re.M)[1]) for key in ("width", "height"))
  > width, height = page.width // columns, page.height // rows
  > page.paste(Image.open("letter.png").convert("RGBA"), (page.width - width, page.height - height))
  > page.save("edit/ember_map1.png")
  > open("edit/ember_map1.ini", "a").write(f'{rows - 1}-{columns - 1} = "é0{width - 8}"\n')
  > EOF
  $ fntc convert edit/ember.font.ini --to mugen --engine ikemen -o back
  edit/ember.font.ini -> back/ember.def: 95 glyphs, verified
  To use it: copy the files into the game's font/ folder, and name the font in the fontN line under [Files] of system.def or fight.def whose text it is to draw
  $ metrics back/ember.def; exact 0 back/ember.def
  1 15 5
  94 exact, 1 other
  $ diff <(glyphs back/ember.def | grep U+00E9) <(glyphs unicode.def | grep U+00E9)

Merging the result into the original keeps all four banks, and the new letter takes their colours.

  $ fntc convert ember.def --merge edit/ember.font.ini --to mugen --engine ikemen -o banked -q
  $ metrics banked/ember.def; exact 2 banked/ember.def --bank 2
  4 15 5
  94 exact, 1 other
  $ py <<'EOF' | diff - <(glyphs banked/ember.def --bank 2 | tail -1 | cut -d' ' -f7)
  > import art, pathlib, zlib
  > glyph = art.load(pathlib.Path(art.__file__).with_name("unicode.txt"))["é"]
  > print("%08x" % zlib.crc32(b"".join(glyph.crop(*glyph.ink_box()).coloured(art.BANKS[2], 4))))
  > EOF

An outlined letter from a TrueType font stands on the same row as the outlined letters round it.

  $ fntc convert -q "$TESTDATA"/ember/ember.def --merge "$TESTDATA"/truetype/ember.ttf --size 12 --outline 1 --chars 101,233 --to bmfont -o level
  $ fntc info --glyphs level/ember.fnt | awk '/^  U\+/ { print $1, $5 + $7 }'
  U+0065 11
  U+00E9 11
