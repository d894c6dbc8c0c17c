For a game, coverage prints a table of fonts by languages.

  $ . "$ROOT"/tests/cli/support/common.sh; . "$ROOT"/tests/cli/support/games.sh
  $ motif 'font2 = ember.def\nfont3 = unread.def\n[ja.Files]\nfont2 = tt.def\n[Title Info]\nmenu.item.font = 1\nmenu.item.active.font = 1,1\nmenu.itemname.arcade = Go\n[de.Title Info]\nmenu.itemname.arcade = Größe\n[Victory Screen]\nwinquote.font = 2'
  $ cp "$TESTDATA"/truetype/ember.ttf g/font; put g/font/tt.def '[FNT v2]\n[Def]\nType = truetype\nSize = 12,12\nFile = ember.ttf'; put g/font/unread.def '[FNT v2]\n[Def]\nFile = gone.sff'
  $ fighter a '[Info]\nname = A' '[Quotes]\nvictory1 = "Won"\n[ja.Quotes]\nvictory1 = "あ"'
  $ fntc coverage g --engine ikemen --missing-to missing.txt; cat missing.txt
  font            default     de     ja
  font/ember.def       ok      2      -
  font/tt.def           -      -     ok
  
  A number counts the characters that are missing; --details lists them.
  help: g/font/ember.def lacks 2 characters; to make them in the font's style: fntc fill g --engine ikemen
  \xc3\x9f\xc3\xb6 (esc)
  $ fntc coverage g --details -q
  g/font/ember.def, g/data/system.def [de]: 2 of 5 characters missing
    \xc3\x9f  U+00DF LATIN SMALL LETTER SHARP S: 1 time, first at g/data/system.def:12:27 (esc)
    \xc3\xb6  U+00F6 LATIN SMALL LETTER O WITH DIAERESIS: 1 time, first at g/data/system.def:12:26 (esc)
  
  font            default     de     ja
  font/ember.def       ok      2      -
  font/tt.def           -      -     ok
  
  A number counts the characters that are missing; --details lists them.
  [1]
  $ fntc coverage g --format json | json '"\n".join(str((r["font"], r["text"], r["language"], [m["count"] for m in r["missing"]])) for r in j["results"])'
  ('g/font/ember.def', 'g/data/system.def', '', [])
  ('g/font/ember.def', 'g/chars/a/a.cns', '', [])
  ('g/font/tt.def', 'g/chars/a/a.cns', 'ja', [])
  ('g/font/ember.def', 'g/data/system.def', 'de', [1, 1])

A file of the game that --text names keeps its pairing. Any other text goes with every font.

  $ rm g/font/unread.def; sed -i /unread/d g/data/system.def
  $ fntc coverage g --text g/chars/a/a.cns
  g/font/ember.def, g/chars/a/a.cns: all 3 characters covered
  g/font/tt.def, g/chars/a/a.cns [ja]: all 1 character covered
  $ echo ok > other.txt; fntc coverage g --text other.txt
  g/font/ember.def, other.txt: all 2 characters covered
  g/font/tt.def, other.txt: all 2 characters covered

So does a game's file that no element draws from, but only with the fonts of each language.

  $ put g/data/system.def '[Files]\nfont1 = ember.def\n[ja.Files]\nfont1 = tt.def\n[Title Info]\nmenu.itemname.arcade = A\n[ja.Title Info]\nmenu.itemname.arcade = あ'
  $ fntc coverage g --text g/data/system.def
  g/font/ember.def, g/data/system.def: all 1 character covered
  g/font/tt.def, g/data/system.def [ja]: all 1 character covered

A font that is not there, or cannot be read, fails the run. One that the player's system has is not judged.

  $ motif 'font2 = gone.def\n[Win Screen]\nwintext.font = 1\nwintext.text = Won'; fntc coverage g 2>&1 | grep -v '^ '; status fntc coverage g > /dev/null 2>&1
  g/data/system.def:3:9: error: the font 'gone.def' is not there, so the engine cannot load it [missing-file]
  font            default
  font/ember.def       ok
  $ sed -i /gone/d g/data/system.def; put g/font/ember.def '[FNT v2]\n[Def]\nType = truetype\nSize = 12,12\nFile = system.ttf'; status fntc coverage g
  font            default
  font/ember.def        ?
  
  ? The font is not at hand, or cannot be read.
  exit 0

The table stays short, and the fonts that lack something come first.

  $ motif "$(for n in $(seq 2 70); do echo "font$n = f$n.def"; done)\n[Title Info]\n$(for n in $(seq 70); do echo "e$n.font = $n"; echo "e$n.text = A"; done)"
  $ for n in $(seq 2 70); do cp g/font/{ember,f$n}.def; done; sed -i 's/^e70.text.*/e70.text = é/' g/data/system.def
  $ fntc coverage g -q > table; wc -l < table; tail -n 4 table
  64
  font/f70.def          1
  
  A number counts the characters that are missing; --details lists them.
  10 more fonts did not fit; --details shows all.

A motif that is given as a text for one font has the texts that it has in its game. Of a repeated key
the first counts, and what is hidden is not drawn.

  $ both() { motif "[Title Info]\n$1"; fntc coverage g &> /dev/null; a=$?; fntc coverage g/font/ember.def --text g/data/system.def &> /dev/null; echo $a $?; }
  $ shown='footer.font = 1\nfooter.text = "Go"'
  $ both "$shown\nfooter.text = é"; both "footer.text = é\n$shown"; both "$shown\n[title info]\nfooter.text = é"
  0 0
  1 1
  0 0
  $ for hider in font=-1 scale=0,1 enabled=0 offset=0,999 offset=0,9; do both "$shown\nnote.$hider\nnote.font = 1\nnote.text = é"; done
  0 0
  0 0
  0 0
  0 0
  1 1
  $ both "$shown\n[Continue Screen]\nenabled = 0\nyes.font = 1\nyes.text = é"
  0 0
  $ both "$shown\n[InfoBox]\ntext.font = -1\n[Infobox Text]\né"; both "$shown\n[InfoBox]\ntext.font = 1\n[Infobox Text]\né"
  0 0
  1 1
  $ menu="$shown\nmenu.item.font = -1\nmenu.itemname.a.b = é"
  $ both "$menu"; both "$menu\nmenu.item.active.font = 1"; both "$menu\nmenu.item.active.font = 1\nmenu.itemname.a ="; both "$menu\n[de.Title Info]\nmenu.item.font = 1"
  0 0
  1 1
  0 0
  1 1

A fighter's states may share a name.

  $ put a.cns '[State 0]\ntext = "A"\n[State 0]\ntext = "é"'; fntc coverage g/font/ember.def --text a.cns 2> /dev/null | head -1
  g/font/ember.def, a.cns: 1 of 2 characters missing
