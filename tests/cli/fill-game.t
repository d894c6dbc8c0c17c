fill gives the fonts of a game their missing letters, where they lie.

  $ . "$ROOT"/tests/cli/support/common.sh; . "$ROOT"/tests/cli/support/games.sh
  $ ikemen() { motif "$1"; rm g/data/mugen.cfg; put g/save/config.ini '[Config]\nMotif = data/system.def'; }
  $ wins() { ikemen "font2 = $1\n[Win Screen]\nwintext.font = 2\nwintext.text = $2"; }
  $ keep() { rm -rf old; cp -r g old; }
  $ filled() { fntc fill g --format json "$@" 2> /dev/null | json '[([hex(c) for c in f["added"]], f["missing"]) for f in j["fonts"]], [(f["change"], f["path"]) for f in j["files"]]'; }
  $ changes() { fntc diff "old/$1" "g/$1" --format json "${@:2}" 2> /dev/null | json 'len(j["added"]), j["changed"], j["removed"]'; }

Only the SFF changes. A dry run and a second run write nothing, and --undo leaves nothing.

  $ wins ember.def 'Ö ś'; keep; filled --dry-run; diff -r g old
  ([(['0xd6', '0x15b'], [])], [('changed', 'g/font/ember.sff')])
  $ status fntc fill g; changes font/ember.def --engine ikemen; found | grep missing-glyph
  g/font/ember.def: gained 2 characters: \xc3\x96 \xc5\x9b (esc)
  changed g/font/ember.sff
  wrote 1 file, and no old glyph moved; to take that back: fntc fill g --undo
  exit 0
  (2, [], [])
  [1]
  $ stamps g > stamps; status fntc fill g; stamps g | diff - stamps
  the game's fonts have all the letters that they need
  exit 0
  $ sed -i 's/Ö/é/' {g,old}/data/system.def; filled
  ([(['0xe9'], [])], [('changed', 'g/font/ember.sff')])
  $ fntc fill g --undo --dry-run; fntc fill g --undo; diff -r g old; fntc fill g --undo
  would have changed g/font/ember.sff
  no file was changed
  changed g/font/ember.sff
  1 file is as before
  there is nothing to undo

Each kind of sprite gets new ones of its own kind, in every bank.

  $ for font in sff1 lz5 png8 png32; do
  >   wins $font.def 'Ä Č'; mugen_fonts g/font $font; keep; fntc fill g > /dev/null 2>&1; echo $font $? "$(changes font/$font.def --engine ikemen)"
  > done
  sff1 0 (2, [], [])
  lz5 0 (2, [], [])
  png8 0 (2, [], [])
  png32 0 (2, [], [])
  $ wins soft.def Ä; ember source; mv source/{ember,soft}.def; fntc convert source/soft.def --shadow 1,1,2 --to mugen -o g/font -q 2> /dev/null
  $ grep -c '= sprite' g/font/soft.def; keep; fntc fill g > /dev/null 2>&1; changes font/soft.def --bank 3
  1
  (1, [], [])

A FNT grows, also upwards, and M.U.G.E.N keeps its digit 0, or its lack of one, although high codes are disguised as that.

  $ for characters in 32-126 65-122; do
  >   wins ember.fnt 'Ä Č ę'; fntc convert g/font/ember.def --chars $characters --to mugen-fnt -o g/font -q 2> /dev/null; keep; fntc fill g > /dev/null 2>&1
  >   echo $? $(for engine in ikemen mugen winmugen; do changes font/ember.fnt --engine $engine; done)
  > done
  0 (3, [], []) (0, [], []) (0, [], [])
  0 (3, [], []) (0, [], []) (1, [], [])

Entries that count on the one above get their positions, since M.U.G.E.N loses count at a disguised line.

  $ wins row.fnt 'É Č'; "$PYTHON" -c 'import io, struct, sys; from PIL import Image
  > strip = Image.new("P", (88, 8)); strip.putpalette([0, 0, 0] + [255] * 765)
  > for i in range(11): strip.paste(255, (i * 8, 0, i * 8 + 6, 8)); strip.paste(0, (i * 8 + 2, 1 + i % 4, i * 8 + 4, 7))
  > pcx = io.BytesIO(); strip.save(pcx, "PCX"); pcx = pcx.getvalue()
  > text = b"[Def]\nType = Fixed\nSize = 8,8\nColors = 256\n[Map]\n" + b"\n".join(bytes([c]) for c in b"0ACEHKNORST")
  > sys.stdout.buffer.write(b"ElecbyteFnt\0\0\1\0\0" + struct.pack("<4I32x", 64, len(pcx), 64 + len(pcx), len(text)) + pcx + text)' > g/font/row.fnt
  $ fntc fill g > /dev/null 2>&1; grep -a '^[0AT]\(X10C\|xC9\| \)' g/font/row.fnt | cut -d' ' -f1,2 | sed 's/\(10C\|C9\) .*/\1/'
  0X10C
  0 0
  A 8
  T 80
  0xC9

Fonts that share sprites are filled in turn, and one that needs nothing draws as before.

  $ ikemen 'font2 = wide.def\nfont3 = idle.def\n[Win Screen]\nwintext.font = 1\nwintext.text = öé\n[Continue Screen]\ncontinue.font = 2\ncontinue.text = öü'
  $ sed 's/^Spacing.*/Spacing = 3,1/' g/font/ember.def | tee g/font/idle.def > g/font/wide.def; keep; filled; changes font/idle.def
  ([(['0xe9', '0xf6'], []), (['0xf6', '0xfc'], [])], [('changed', 'g/font/ember.sff')])
  (3, [], [])

It makes what it can, and says why it cannot make the rest.

  $ wins ember.def 'é 水'; fntc fill g 2>&1 > /dev/null; echo $?
  g/font/ember.def: error: cannot make '\xe6\xb0\xb4' (U+6C34): there is no shape to go by [cannot-fill] (esc)
    help: name an outline font that has one with --shapes FONT.ttf
  1 character is still missing
  wrote 1 file, and no old glyph moved; to take that back: fntc fill g --undo
  1
  $ motif '[Win Screen]\nwintext.font = 1\nwintext.text = é'; keep; status fntc fill g; diff -r g old; fntc lint g 2>&1 | grep help
  g/font/ember.def: error: cannot make '\xc3\xa9' (U+00E9): M.U.G.E.N 1.1 draws nothing above U+007F with a font of this kind [cannot-fill] (esc)
    help: change the text, or use an outline font (TTF)
  1 character is still missing
  no file was changed
  exit 1
    help: M.U.G.E.N 1.1 draws nothing above U+007F with a font of this kind: change the text, or use a TrueType font
  $ wins fixed.fnt Ä; mugen_fonts g/font fixed; fntc fill g 2>&1 | grep -o 'the font has.*'; fntc lint g 2>&1 | grep 'no letters'
  the font has too few letters, or too large ones, to learn its style from [cannot-fill]
    help: no letters can be made in this font's style: change the text, or draw it with another font

A ZIP cannot be changed, so there lint offers convert.

  $ wins ember.def é; zip -qr g.zip g; fntc lint g.zip 2>&1 | grep -o 'fntc [a-z]*'; fntc fill g.zip
  fntc convert
  g.zip: error: this is no folder
    help: name the game's folder, and unpack a ZIP first; convert fills a single font
  [2]

If one file cannot be written, none is.

  $ ikemen 'font2 = more/v1.fnt\n[Win Screen]\nwintext.font = 1\nwintext.text = é\n[Continue Screen]\ncontinue.font = 2\ncontinue.text = é'
  $ mugen_fonts g/font/more v1; keep; chmod a-w g/font/more; unprivileged fntc fill g 2>&1 | grep -c 'cannot write'; chmod u+w g/font/more; diff -r g old
  1

--undo keeps a font that was changed since, and still takes the others back.

  $ fntc fill g -q > /dev/null; echo >> g/font/more/v1.fnt; fntc fill g --undo; diff -rq g old
  g/font/more/v1.fnt: error: this file has changed since it was filled, so its font stays as it is [output-blocked]
    help: to keep the font and forget its old files, delete .fntc.undo
  changed g/font/ember.sff
  1 file is as before
  Only in g: .fntc.undo
  Files g/font/more/v1.fnt and old/font/more/v1.fnt differ
  [1]

A TheXTech font gains a map, under a name that is free. It keeps its cell, so tall letters are drawn shorter.

  $ assets '[font-overrides]\n4 = ember'; put g/worlds/w/a.lvlx 'NPC\nMG:"Éé";\nNPC_END'; echo mine > g/fonts/ember_map2.png
  $ echo '; my note' >> g/fonts/ember.font.ini; keep; fntc fill g 2>&1 | grep -v '^$'; diff {old,g}/fonts/ember.font.ini | sed -n 's/^</-/p; s/^>/+/p'
  g/fonts/ember.font.ini: note: 2 letters are drawn smaller, to fit the font's cell of 13x14 [layout]
  g/fonts/ember.font.ini: gained 2 characters: \xc3\x89 \xc3\xa9 (esc)
  created g/fonts/ember_map3.png
  created g/fonts/ember_map3.ini
  changed g/fonts/ember.font.ini
  wrote 3 files, and no old glyph moved; to take that back: fntc fill g --undo
  - tables = 1
  + tables = 2
  + table2 = "ember_map3.ini"
  $ changes fonts/ember.font.ini --engine thextech; changes fonts/ember.font.ini --engine moondust
  (2, [], [])
  (2, [], [])
  $ fntc fill g --undo -q; diff -r g old
  changed g/fonts/ember.font.ini
  removed g/fonts/ember_map3.png
  removed g/fonts/ember_map3.ini

The record of version 1, as it was first released.

  $ mkdir -p r/fonts; printf 'new text' > r/fonts/a.ini; printf added > r/fonts/b.ini
  $ printf 'fntc undo 1\nset\nnew 2bee98317da6a5fc 11 0\nfonts/b.ini\n\nold 692149a8321f6b08 11 8\nfonts/a.ini\nold\ntext\n' > record
  $ cp record r/.fntc.undo; fntc fill r --undo -q; tree r; cat r/fonts/a.ini; echo
  changed r/fonts/a.ini
  removed r/fonts/b.ini
  fonts/a.ini
  old
  text

One that is cut short, leads out of the game or is from a later release changes nothing.

  $ for edit in '$d' 's|fonts/b|../../b|' '1s/1/2/'; do sed "$edit" record > r/.fntc.undo; fntc fill r --undo 2>&1 | grep error; done
  r/.fntc.undo: error: this record of the old files is damaged at offset 55 [output-blocked]
  r/.fntc.undo: error: this record of the old files is damaged at offset 16 [output-blocked]
  r/.fntc.undo: error: a later release of fntc wrote this record [output-blocked]
