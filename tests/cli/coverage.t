coverage lists the characters of a translation that a font cannot draw.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember; pge_fonts pge ember; mkdir texts

Plain text. Line ends, tabs and a byte order mark are not missing; a no-break space is.

  $ printf '\xef\xbb\xbfCafé\tok\r\nà\xc2\xa0é 😀\r\n' > texts/plain.txt
  $ fntc coverage ember.def --text texts/plain.txt
  ember.def, texts/plain.txt: 4 of 9 characters missing
       U+00A0 NO-BREAK SPACE: 1 time, first at texts/plain.txt:2:2
    \xc3\xa0  U+00E0 LATIN SMALL LETTER A WITH GRAVE: 1 time, first at texts/plain.txt:2:1 (esc)
    \xc3\xa9  U+00E9 LATIN SMALL LETTER E WITH ACUTE: 2 times, first at texts/plain.txt:1:4 (esc)
    \xf0\x9f\x98\x80 U+1F600 GRINNING FACE: 1 time, first at texts/plain.txt:2:5 (esc)
  help: ember.def lacks 4 characters; 1 needs an outline font, which --shapes names; to make 3 of them in the font's style: fntc convert ember.def --fill U+00A0,U+00E0,U+00E9 --to mugen -o filled
  [1]
  $ fntc coverage ember.def --text texts/plain.txt --format json -q |
  >   json '[(m["codepoint"], m["count"], m["line"], m["column"]) for m in j["results"][0]["missing"]]'
  [(160, 1, 2, 2), (224, 1, 2, 1), (233, 2, 1, 4), (128512, 1, 2, 5)]

JSON: the string values at any depth, with their escapes, and not the keys.

  $ printf '%s\n' '{"ключ": {"list": ["é", 1, null,' '  "\u00e9\n\ud83d\ude00"]}}' > texts/menu.json
  $ fntc coverage -q ember.def --text texts/menu.json
  ember.def, texts/menu.json: 2 of 2 characters missing
    \xc3\xa9  U+00E9 LATIN SMALL LETTER E WITH ACUTE: 2 times, first at texts/menu.json:1:21 (esc)
    \xf0\x9f\x98\x80 U+1F600 GRINNING FACE: 1 time, first at texts/menu.json:2:3 (esc)
  [1]

gettext: the translations, without the header, comments and obsolete entries.

  $ cat > texts/de.po <<'END'
  > # Ж
  > msgid ""
  > msgstr "Last-Translator: Ж\n"
  > 
  > msgctxt "Ж"
  > msgid "Ж"
  > msgid_plural "Ж"
  > msgstr[0] "ä\n"
  > msgstr[1] ""
  > "\"ö\" \303\274"
  > 
  > #~ msgstr "Ж"
  > END
  $ fntc coverage -q ember.def --text texts/de.po
  ember.def, texts/de.po: 3 of 4 characters missing
    \xc3\xa4  U+00E4 LATIN SMALL LETTER A WITH DIAERESIS: 1 time, first at texts/de.po:8:12 (esc)
    \xc3\xb6  U+00F6 LATIN SMALL LETTER O WITH DIAERESIS: 1 time, first at texts/de.po:10:2 (esc)
    \xc3\xbc  U+00FC LATIN SMALL LETTER U WITH DIAERESIS: 1 time, first at texts/de.po:10:2 (esc)
  [1]

An Ikemen DEF: the quoted strings, by language.

  $ printf '%s\n' '[Info]' 'name = "Hero" ; Ж' 'sprite = Ж.sff' '[ja.Quotes]' 'victory1 = "あ\nあ"' '[es.Quotes]' 'victory1 = "¡Sí!"' > texts/hero.def
  $ fntc coverage -q ember.def --text texts/hero.def
  ember.def, texts/hero.def: all 4 characters covered
  ember.def, texts/hero.def [ja]: 1 of 1 character missing
    \xe3\x81\x82 U+3042 HIRAGANA LETTER A: 2 times, first at texts/hero.def:5:13 (esc)
  ember.def, texts/hero.def [es]: 2 of 4 characters missing
    \xc2\xa1  U+00A1 INVERTED EXCLAMATION MARK: 1 time, first at texts/hero.def:7:13 (esc)
    \xc3\xad  U+00ED LATIN SMALL LETTER I WITH ACUTE: 1 time, first at texts/hero.def:7:15 (esc)
  [1]

A folder of texts, and several fonts.

  $ echo é > texts/picture.png
  $ fntc coverage ember.def pge --text texts --format json |
  >   json '"\n".join(" ".join([r["font"], r["text"], *("%X" % m["codepoint"] for m in r["missing"])]) for r in j["results"])'
  texts/picture.png: note: not read as a text; name it if it is one [passed-over]
  ember.def texts/de.po E4 F6 FC
  ember.def texts/hero.def
  ember.def texts/hero.def 3042
  ember.def texts/hero.def A1 ED
  ember.def texts/menu.json E9 1F600
  ember.def texts/plain.txt A0 E0 E9 1F600
  pge/ember.font.ini texts/de.po E4 F6 FC
  pge/ember.font.ini texts/hero.def
  pge/ember.font.ini texts/hero.def 3042
  pge/ember.font.ini texts/hero.def A1 ED
  pge/ember.font.ini texts/menu.json E9 1F600
  pge/ember.font.ini texts/plain.txt A0 E0 E9 1F600

A text with nothing filled in is no pass.

  $ echo '{"a": "", "b": {"c": " "}}' > blank.json; printf 'msgid "a"\nmsgstr ""\n' > blank.po; echo Fine > fine.txt
  $ fntc coverage ember.def --text blank.json --text blank.po --text fine.txt
  ember.def, blank.json: untranslated: nothing is filled in
  ember.def, blank.po: untranslated: nothing is filled in
  ember.def, fine.txt: all 4 characters covered
  [1]

Nor is a text that cannot be read.

  $ printf 'Caf\xe9' > latin1.txt; echo '{"a": "b",}' > broken.json; printf 'msgid "a"\nmsgstr "b\n' > broken.po
  $ for text in latin1.txt broken.json broken.po nothing.txt; do status fntc coverage -q ember.def --text $text; done
  latin1.txt:1:4: error: this is not valid UTF-8, so its characters cannot be told [text-encoding]
      1 | Caf\xE9
        |    ^~~~
    help: save the file as UTF-8
  exit 1
  broken.json:1:11: error: this is not valid JSON: a name in quotes is expected [damaged-file]
      1 | {"a": "b",}
        |           ^
    help: look for a comma too many, or a bracket that does not match
  exit 1
  broken.po:2:1: error: this line is no comment, and no keyword with a quoted string [damaged-file]
      2 | msgstr "b
        | ^~~~~~~~~
    help: check the file with msgfmt --check
  exit 1
  nothing.txt: error: no such file or folder
  exit 2

JSON may be a list. It must be Unicode, in its escapes too.

  $ echo '["\u00e9", {"pluralRules": ["a"]}]' > list.json; echo '{"a": "\ud83d"}' > half.json; printf '{"\xe9": "a"}' > latin1.json
  $ for text in list half latin1; do fntc coverage -q ember.def --text $text.json 2>&1 | head -1; done
  ember.def, list.json: 1 of 1 character missing
  half.json:1:7: error: this is not valid JSON: a \u escape is only half of a character [damaged-file]
  latin1.json:1:3: error: this is not valid JSON: it is not UTF-8 [damaged-file]

A PGE engine turns to its TrueType fallback.

  $ echo 'Aé Ж' > story.txt
  $ fntc coverage pge --text story.txt
  pge/ember.font.ini, story.txt: 2 of 3 characters missing
    \xc3\xa9  U+00E9 LATIN SMALL LETTER E WITH ACUTE: 1 time, first at story.txt:1:2 (esc)
    \xd0\x96  U+0416 CYRILLIC CAPITAL LETTER ZHE: 1 time, first at story.txt:1:4 (esc)
    The engine draws these with its TTF fallback font; check that with --fallback FILE.ttf
  help: pge/ember.font.ini lacks 2 characters; to make them in the font's style: fntc convert pge/ember.font.ini --fill U+00E9,U+0416 --to pge -o filled
  [1]
  $ cp "$TESTDATA"/truetype/ember.ttf .; echo '★é' > star.txt
  $ fntc coverage pge --text story.txt --fallback ember.ttf
  pge/ember.font.ini, story.txt: all 3 characters covered, 2 only by the fallback
    \xc3\xa9  U+00E9 LATIN SMALL LETTER E WITH ACUTE: 1 time, first at story.txt:1:2 (drawn by the fallback) (esc)
    \xd0\x96  U+0416 CYRILLIC CAPITAL LETTER ZHE: 1 time, first at story.txt:1:4 (drawn by the fallback) (esc)
  $ fntc coverage pge --text star.txt --fallback ember.ttf --missing-to -
  pge/ember.font.ini, star.txt: 1 of 2 characters missing, 1 only by the fallback
    \xe2\x98\x85  U+2605 BLACK STAR: 1 time, first at star.txt:1:1 (esc)
    \xc3\xa9  U+00E9 LATIN SMALL LETTER E WITH ACUTE: 1 time, first at star.txt:1:2 (drawn by the fallback) (esc)
  \xe2\x98\x85 (esc)
  help: pge/ember.font.ini lacks 1 character; to make it in the font's style, give convert --fill an outline font with --shapes
  [1]

The whole cure: find what is missing, merge it in, and pass.

  $ fntc coverage -q ember.def --text story.txt --missing-to missing.txt > /dev/null
  [1]
  $ cat missing.txt
  \xc3\xa9\xd0\x96 (esc)
  $ fntc convert -q ember.ttf --size 12 --chars-from missing.txt --to bmfont -o extra
  $ fntc convert -q ember.def --merge extra/ember.fnt --to pge -o cured
  $ fntc coverage cured --text story.txt --missing-to missing.txt
  cured/ember.font.ini, story.txt: all 3 characters covered
  $ tr -d '\n' < missing.txt; fntc diff -q ember.def cured
  + '\xc3\xa9' (U+00E9): added (esc)
  + '\xd0\x96' (U+0416): added (esc)
  [1]

gettext shows the original of an entry that is untranslated or fuzzy, and honours the file's charset.
The placeholders of a format string are not drawn.

  $ missing() { fntc coverage "${@:2}" --text "$1" --format json | json '" ".join("%X" % m["codepoint"] for r in j["results"] for m in r["missing"])'; }
  $ printf '%s\n' 'msgid "à"' 'msgstr ""' '#, fuzzy' 'msgid "â"' 'msgstr "Ж"' '#, fuzzy' '#~ msgid "Ж"' 'msgid "Ж"' 'msgstr "ç"' > run.po; missing run.po ember.def
  E0 E2 E7
  $ printf 'msgid ""\nmsgstr "Content-Type: text/plain; charset=%s\\n"\nmsgid "a"\nmsgstr "%b"\n' ISO-8859-2 '\xb3' > pl.po; missing pl.po ember.def
  142
  $ printf 'msgid ""\nmsgstr "Content-Type: text/plain; charset=%s\\n"\nmsgid "a"\nmsgstr "%b"\n' Shift_JIS '\x95\x5c\\n' > ja.po; missing ja.po ember.def
  8868
  $ sed -i s/Shift_JIS/Klingon/ ja.po; fntc coverage ember.def --text ja.po 2>&1 | head -n 1
  ja.po:2:43: error: fntc does not know the charset 'Klingon' [text-encoding]
  $ fntc convert -q ember.def --chars 65-90 --to mugen -o capitals
  $ printf '%s\n' '#, c-format' 'msgid "a"' 'msgstr "A %1$s %.2f"' '#, python-brace-format' 'msgid "b"' 'msgstr "{name}"' 'msgid "c"' 'msgstr "%d"' > format.po; missing format.po capitals
  25 64

JSON settings, the originals of an episode and placeholders are not drawn. Unquoted values of a DEF, the
lines of [Infobox Text] and the messages of a level are.

  $ echo '{"pluralRules": "slavic", "a": "A {0} {b}"}' > engine.json; missing engine.json capitals
  62 7B 7D
  $ echo '{" episode_world": "w.wld", "a.lvl": {"npc": [{"orig": "a", "talk": "b"}], "title": "c"}}' > episode.json; missing episode.json capitals
  62
  $ printf '%s\n' '[Info]' 'name = "a"' 'displayname = b' 'author = "c"' '[Title Info]' 'x.text = d%i' 'x.font = e.def' '[Infobox Text]' 'f' > motif.def; missing motif.def capitals
  62 64 66
  $ printf '%s\n' 'EVENTS_CLASSIC' 'ET:"a";MG:"b\nB";' 'EVENTS_CLASSIC_END' > level.lvlx; missing level.lvlx capitals
  62

A blank glyph is missing, and so is a character that the chosen engine cannot draw.

  $ dots_font 'char id=65 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=4 page=0 chnl=15' "$(dot 66 0 2)" \
  >   'char id=160 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=4 page=0 chnl=15' > blank.fnt
  $ printf 'A\xc2\xa0B' > ab.txt; fntc coverage blank.fnt --text ab.txt
  blank.fnt, ab.txt: 1 of 3 characters missing
    A  U+0041 LATIN CAPITAL LETTER A: 1 time, first at ab.txt:1:1 (its glyph is blank)
  help: blank.fnt lacks 1 character; change the text, or give convert a font whose glyphs have ink with --replace
  [1]
  $ fntc convert -q ember.def --merge extra/ember.fnt --to mugen --engine ikemen -o wide
  $ missing story.txt wide; missing story.txt wide --engine ikemen; missing story.txt wide --engine mugen
  
  
  E9 416

--fallback repeats.

  $ fntc convert -q ember.ttf --size 12 --chars 0xE9 --to bmfont -o one; fntc convert -q ember.ttf --size 12 --chars 0x416 --to bmfont -o two
  $ missing story.txt pge --fallback one/ember.fnt; missing story.txt pge --fallback one/ember.fnt --fallback two/ember.fnt
  416
  

No text of a folder is skipped for looking like a font, and a font's DEF has no text.

  $ mkdir mixed; cp ember.def mixed; echo 'info face="é" size=2' > mixed/story.txt; missing mixed ember.def
  E9
