import finds the letters of a rip by itself. These are drawn here from Ember's own, with uneven gaps.

  $ . "$ROOT"/tests/cli/format-support.sh
  $ cp "$TESTDATA"/ember/{sheet.png,ember.sff} .
  $ printf '\xef\xbb\xbfABCDEFGHIJKLM \r\n\r\nN O P Q R\r\ngjpqy\r\nx019.,!?"%%:-\r\n' > rows.txt
  $ py <<'EOF'
  > import random
  > from pathlib import Path
  > from PIL import ImageDraw
  > sheet, chance = Image.open("sheet.png").convert("RGBA"), random.Random(1)
  > sheet.putdata([(0, 0, 0, 0) if pixel == (255, 0, 255, 255) else pixel for pixel in sheet.getdata()])
  > def cell(character):
  >     row, column = divmod(ord(character) - 33, 16)
  >     whole = sheet.crop((13 * column, 14 * row, 13 * column + 13, 14 * row + 14))
  >     return whole.crop((0, 0, whole.getbbox()[2], 14))
  > def rip(name, ground, box=None, top=0):
  >     image = Image.new("RGBA", (240, 110), ground)
  >     draw = ImageDraw.Draw(image)
  >     for number, row in enumerate(["ABCDEFGHIJKLM", "NOPQR", "gjpqy", 'x019.,!?"%:-']):
  >         x, y = chance.randint(2, 9), top + 2 + 19 * number
  >         for letter in map(cell, row):
  >             if box:
  >                 draw.rectangle((x - 1, y - 1, x + letter.width, y + 14), box)
  >             image.alpha_composite(letter, (x, y))
  >             x += letter.width + chance.randint(4, 6)
  >     for x in range(3, 90, 5):
  >         draw.rectangle((x, 0 if top else 82, x + 2, 4 if top else 86), "white")
  >     image.save(name)
  > rip("rip.png", "teal"); rip("clear.png", (0, 0, 0, 0)); rip("titled.png", "teal", top=12)
  > rip("boxed.png", "teal", box="navy")
  > Image.open("rip.png").convert("RGB").quantize(64).save("indexed.png")
  > two = Image.new("RGBA", (480, 110)); two.paste(Image.open("boxed.png")); two.paste(Image.open("rip.png"), (240, 0))
  > two.save("two.png")
  > Path("letters").mkdir(); Path("letters/Thumbs.db").write_text("x")
  > for name, character in ("A", "A"), ("U+003F", "?"), ("é", "x"), ("g", "g"), ("logo", "#"):
  >     cell(character).crop(cell(character).getbbox()).save(f"letters/{name}.png")
  > def grid(name, ground, lines, margin, gutter):
  >     image = Image.new("RGBA", (margin + 3 * (13 + gutter), margin + 2 * (14 + gutter)), lines)
  >     for number, character in enumerate("ABCghi"):
  >         x, y = margin + number % 3 * (13 + gutter), margin + number // 3 * (14 + gutter)
  >         image.paste(ground, (x, y, x + 13, y + 14)); image.alpha_composite(cell(character), (x, y))
  >     image.save(name)
  > grid("lined.png", (0, 0, 0, 0), "lime", 3, 1)
  > EOF
  $ take() { rm -rf out; fntc import "$@" --to bmfont -o out -q; }
  $ shapes() { cut -d' ' -f1,4-; }
  $ art 0 | shapes > wanted
  $ same() { echo "$(glyphs out/*.fnt | shapes | grep -cFxf wanted) of $(glyphs out/*.fnt | wc -l) as drawn"; }

Each letter has its own pixels and its height above one baseline, also in a row where all of them hang below it. The
credits are left out, and the list may be saved as Notepad does.

  $ for name in rip clear indexed; do take $name.png --chars-from rows.txt; same; done
  35 of 35 as drawn
  35 of 35 as drawn
  35 of 35 as drawn
  $ metrics out; glyphs out | head -n 2 | cut -d' ' -f1-6
  1 15 5
  U+0021 6 0 0 5 11
  U+0022 10 0 0 9 6

A title is passed over, boxes are looked into, and a region picks one font of two.

  $ take titled.png --chars-from rows.txt; same
  titled.png: warning: row 1 does not match line 1, and is left out [layout]
    help: out/titled-boxes.png shows what was found; check the characters, or give a --region
  35 of 35 as drawn
  $ take boxed.png --chars-from rows.txt; same
  boxed.png: warning: the letters lie on boxes of the colour 000080, which is left out [layout]
    help: if the boxes belong to the letters, add --key 008080
  35 of 35 as drawn
  $ take two.png --region 240,0,240x110 --chars-from rows.txt; same
  35 of 35 as drawn

The ground of a JPEG is no one colour, and the same letters are found on it all the same.

  $ py <<'EOF'
  > Image.open("rip.png").convert("RGB").save("rip.jpg", quality=90)
  > EOF
  $ take rip.jpg --chars-from rows.txt; glyphs out/*.fnt | cut -d' ' -f1,5,6 > noisy
  rip.jpg: warning: the ground is not one exact colour, so the letters may have rough or tinted edges [layout]
    help: look for a PNG of the sheet, or leave out just one colour with --key
  $ take rip.png --chars-from rows.txt; glyphs out/*.fnt | cut -d' ' -f1,5,6 | paste - noisy |
  >   awk '$1 == $4 && ($2 - $5) ^ 2 <= 4 && ($3 - $6) ^ 2 <= 4 { near++ } END { print near " within 2 px of their size" }'
  35 within 2 px of their size

Where the count is wrong there is no font, but a picture. A character that is given again skips its find.

  $ take rip.png --chars $'ABCDEFGHIJKLM\nNOQR'; ls out
  rip.png: error: line 2 has 4 characters, and its row has 5 finds (14 to 18) [cannot-convert]
    help: out/rip-boxes.png shows what was found; type a character for each find, repeat one to skip a find, or give a --region
  rip-boxes.png
  $ py <<'EOF'
  > colours = {colour[:3] for _, colour in Image.open("out/rip-boxes.png").convert("RGBA").getcolors(9999)}
  > print([colour in colours for colour in [(0, 150, 60), (230, 30, 40), (110, 110, 120)]])
  > EOF
  [True, True, True]
  $ take rip.png --chars ABCDEFGHIJKLMN --check; ls out
  rip.png: error: line 1 has 14 characters, and its row has 13 finds (1 to 13) [cannot-convert]
    help: letters that touch are found as one: cut them with --cell or --boxes
  ls: cannot access 'out': No such file or directory
  [2]
  $ take rip.png --chars $'ABCDEFGHIJKLM\nNOOQR'; same
  rip.png: warning: 'O' is given again, so that find is left out [layout]
  17 of 17 as drawn
  $ take rip.png --chars $'ABCDEFGHIJKL.'
  rip.png: warning: find 13 does not have the shape of '.' [layout]
    help: out/rip-boxes.png shows what was found; check the characters, or give a --region
  $ take rip.png --region 0,0,240x18 --chars $'ABCDEFGHIJKLM\nN'
  rip.png: error: the sheet has 1 row of ink, and none is left for line 2 [cannot-convert]
    help: out/rip-boxes.png shows what was found; name the ground with --key, or cut rows that touch with --cell
  [1]

The JSON report has the finds even then, and --boxes takes them back.

  $ take two.png --region 240,0,240x110 --format json > found.json
  two.png: error: no characters are given [cannot-convert]
    help: out/two-boxes.png shows what was found; type a line for each row into a file, and name it with --chars-from
  [1]
  $ take two.png --region 240,0,240x110 --chars-from rows.txt --format json > right.json; cp -r out first
  $ take two.png --region 240,0,240x110 --boxes right.json; diff -r first out
  $ py <<'EOF'
  > import json
  > sheet = json.load(open("found.json"))["sheet"]
  > print(sheet["width"], sheet["height"], sheet["ground"], sheet["boxes"][0])
  > boxes = [{"box": [x - 1, y - 1, width + 2, height + 2], "character": character}
  >          for character, (x, y, width, height) in zip("ABCDEFGHIJKLMN", (find["box"] for find in sheet["boxes"]))]
  > json.dump({"boxes": boxes}, open("mended.json", "w"))
  > EOF
  480 110 008080 {'box': [244, 2, 10, 11], 'row': 0, 'character': None, 'doubtful': False}
  $ take two.png --key 008080 --boxes mended.json; same
  14 of 14 as drawn
  $ for entry in '"box": [1, 2, 3]' '"box": [900, 0, 3, 3]' '"box": [1, 2, 3, 4], "character": "ab"'; do
  >   echo "{\"boxes\": [{$entry}]}" > bad.json; take rip.png --boxes bad.json 2>&1 | head -n 1
  > done
  bad.json:1:12: error: this has no box of four whole numbers
  bad.json:1:12: error: this box holds nothing of the sheet
  bad.json:1:47: error: this is not one character

Rows whose tails reach between each other, dots that lie clear of their row, and letters that touch on a grid.

  $ py <<'EOF'
  > from PIL import ImageDraw
  > def draw(name, *boxes):
  >     image = Image.new("RGBA", (64, 48))
  >     for x, y, width, height in boxes:
  >         ImageDraw.Draw(image).rectangle((x, y, x + width - 1, y + height - 1), "red")
  >     image.save(name)
  > draw("tails.png", (1, 1, 5, 10), (11, 1, 5, 13), (1, 12, 5, 10), (21, 12, 5, 10))
  > draw("dots.png", (1, 1, 4, 4), (11, 1, 4, 4), (1, 8, 4, 16), (11, 8, 4, 16), (1, 30, 4, 11), (1, 43, 4, 4))
  > draw("tight.png", *[(12 * n + 1, 2, 10, 12) for n in range(5)], (5, 13, 50, 1))
  > EOF
  $ boxes() { take "$@"; echo $(glyphs out/*.fnt | cut -d' ' -f1,4-6); }
  $ boxes tails.png --chars $'HQ\nEF'
  U+0045 0 5 10 U+0046 0 5 10 U+0048 0 5 10 U+0051 0 5 13
  $ boxes dots.png --chars $'ÄÖ\n!'
  U+0021 6 4 17 U+00C4 0 4 23 U+00D6 0 4 23
  $ boxes tight.png --chars ABCDE
  tight.png: warning: letters that touch are parted every 12 pixels [layout]
    help: out/tight-boxes.png shows what was found; if that is wrong, give the grid with --cell
  U+0041 0 10 12 U+0042 0 12 12 U+0043 0 12 12 U+0044 0 12 12 U+0045 0 12 12

A grid with a margin and guide lines, by its measures or, like the frames of XNA and raylib, by their colour.

  $ take lined.png --cell 13x14 --margin 3 --gutter 1,1 --chars ABCghi; same
  6 of 6 as drawn
  $ take lined.png --separator 00FF00 --chars $'ABC\nghi'; same; metrics out
  6 of 6 as drawn
  1 14 7
  $ take clear.png --cell 12x10 --chars ABCDEFGH
  clear.png: warning: the grid cuts through letters in 8 of 8 cells [layout]
    help: out/clear-boxes.png shows what was found; check --cell, --margin and --gutter; without them the letters are found by their ink

A folder's pictures are named by their characters, and stand on a baseline if their heights differ.

  $ take letters/; glyphs out | cut -d' ' -f1-6; ls out/*.fnt
  letters: warning: 'logo.png' names no character, and is left out [layout]
    help: name each picture by its character, like A.png or U+003F.png
  U+003F 10 0 0 10 11
  U+0041 10 0 0 10 11
  U+0067 9 0 3 9 12
  U+00E9 9 0 2 9 9
  out/letters.fnt
  $ cp letters/A.png letters/u+41.png; take letters 2>&1 | grep error
  letters/u+41.png: error: this is a second picture of 'A'
  $ take letters --chars A
  fntc: error: --chars is not for a folder, whose pictures are named by their characters
  [2]
  $ mkdir empty; take empty
  empty: error: this folder has no picture of a letter
    help: name each picture by its character, like A.png or U+003F.png
  [2]

The sprites of a group come in the order of their numbers.

  $ take ember.sff --group 0 --chars "$(printf %b $(printf '\\x%x' {33..126}))"; same
  94 of 94 as drawn
  $ take ember.sff --chars A
  ember.sff: error: no group of sprites is chosen; the file has 1: 0
    help: name one with --group
  [2]
  $ take ember.sff --group 7 --chars A
  ember.sff: error: there is no group 7; the file has 1: 0
    help: name one with --group
  [2]
  $ take rip.png --group 7 --chars A
  rip.png: error: this is not an SFF file, so it has no groups
    help: leave out --group
  [2]

Options that do not go together, or cannot be read.

  $ take rip.png --region 1,2,3 --margin 1 --chars A --chars-from rows.txt
  fntc: error: --chars and --chars-from are two ways to name the characters: give one
  fntc: error: --region is '1,2,3', but takes a corner and a size, like 0,40,320x64
  fntc: error: --margin is for a grid, and needs --cell
  [2]
  $ take rip.png --region 500,0,9x9 --chars A
  rip.png: error: the region lies outside this sheet of 240x110 pixels
    help: --region is the top left corner and then the size
  [2]
  $ printf '\xe9' > latin.txt; take rip.png --chars-from latin.txt
  latin.txt:1:1: error: this is not UTF-8
      1 | \xE9
        | ^
    help: save the file as UTF-8
  [2]
