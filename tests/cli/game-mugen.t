lint checks a M.U.G.E.N or Ikemen GO game against the files that name its fonts.

  $ . "$ROOT"/tests/cli/support/common.sh; . "$ROOT"/tests/cli/support/games.sh
  $ kind() { fntc lint "${@:-g}" --format json 2> /dev/null | json '[(g["kind"], g["engine"], g["main"]) for g in j["games"]]'; }

The game's files tell the engine and the motif. The newest settings count, unless --engine names
an engine whose own are there, and only that motif is judged.

  $ motif 'font2 = gone.def'; put g/data/new/system.def '[Files]\nfont1 = ember.def'; cp -r g/data/new g/data/newer
  $ kind; found
  [('M.U.G.E.N game', 'mugen', 'g/data/system.def')]
  g/data/system.def:3:9: error: the font 'gone.def' is not there, so the engine cannot load it [missing-file]
  $ put g/save/config.json '{"Motif": "data\\\\new\\/system.def", "DebugFont": "font/debug.def"}'; kind; found
  [('Ikemen GO game', 'ikemen-0.99', 'g/data/new/system.def')]
  g/save/config.json:1:50: error: the font 'font/debug.def' is not there, so the engine cannot load it [missing-file]
  $ put g/save/config.ini '[Config]\nMotif = newer'; kind; found
  [('Ikemen GO game', 'ikemen', 'g/data/newer/system.def')]
  $ kind g --engine mugen
  [('M.U.G.E.N game', 'mugen', 'g/data/system.def')]
  $ kind g --engine mugen-1.0; kind g --engine ikemen-0.99
  [('M.U.G.E.N game', 'mugen-1.0', 'g/data/system.def')]
  [('Ikemen GO game', 'ikemen-0.99', 'g/data/new/system.def')]
  $ rm -r g/save g/data/mugen.cfg; put g/external/script/main.lua ''; kind
  [('Ikemen GO game', 'ikemen', 'g/data/system.def')]

WinMUGEN is told by its program, and the fonts are linted as it reads them.

  $ motif '[Title Info]\nfooter.font = 1\nfooter.text = é'; touch g/Winmugen.exe; kind
  [('M.U.G.E.N game', 'winmugen', 'g/data/system.def')]
  $ fntc lint g 2>&1 | grep -o WinMUGEN | sort -u
  WinMUGEN
  $ touch g/mugen.exe; kind
  [('M.U.G.E.N game', 'mugen', 'g/data/system.def')]

A game may lie in a ZIP, a few folders down, or be the current folder.

  $ motif 'font2 = gone.def'; mkdir -p download/v1; cp -r g download/v1; zip -qr game.zip download
  $ found game.zip; (cd g; found .)
  game.zip/download/v1/g/data/system.def:3:9: error: the font 'gone.def' is not there, so the engine cannot load it [missing-file]
  data/system.def:3:9: error: the font 'gone.def' is not there, so the engine cannot load it [missing-file]

Fonts are sought beside the file, in the motif's folder, the root, data/ and font/, in any letter case.
Only Ikemen GO of 2026 also looks in font/ under each. A DOS short name works on some disks.

  $ motif ''; put g/data/mugen.cfg '[Options]\nmotif = data/m/system.def'
  $ for place in data/m/bars/a data/m/b c data/d data/m/font/e 'font/Long name'; do ember "g/$(dirname "$place")"; mv "g/$(dirname "$place")/ember.def" "g/$place.def"; done
  $ put g/data/m/system.def '[Files]\nfight = bars\\fight.def'
  $ put g/data/m/bars/fight.def '[Files]\nfont1 = A.def\nfont2 = b.def\nfont3 = "c.def"\nfont4 = d.DEF\nfont5 = e.def\nfont6 = longna~1.def'
  $ found
  g/data/m/bars/fight.def:6:9: error: the font 'e.def' is not there, so the engine cannot load it [missing-file]
  g/data/m/bars/fight.def:7:9: warning: 'longna~1.def' is a DOS short name, so the font is found only on those Windows disks that keep such names [missing-file]
  g/data/m/font/e.def: note: nothing in the game names this font [unused-font]
  $ put g/save/config.ini '[Config]\nMotif = data/m/system.def'; found
  g/data/m/bars/fight.def:7:9: warning: 'longna~1.def' is a DOS short name, so the font is found only on those Windows disks that keep such names [missing-file]

Which text goes with which element. Quotes are optional, placeholders and line breaks are not drawn,
and of a repeated key the first counts.

  $ motif '[Title Info]\nmenu.item.font = 1\nmenu.item.active.font = 1,1\nmenu.itemname.arcade = é\nmenu.itemname.versus = "VS"\nmenu.itemname.versus = "é"
  > menu.itemname.net = ""\nmenu.itemname.net.host = "é"\nfooter.text = "é"
  > [Select Info]\ntitle.font = 1\ntitle.arcade.text = "à"\ntitle.text.versus = "â"\np1.teammenu.item.font = 1\nteammenu.itemname.single = "ç"
  > [Option Info]\nmenu.item.value.font = 1\nmenu.valuename.yes = "Sí"
  > [Infobox]\ntext.font = 1,0,1\n[Infobox Text]\nsize = Größe ; é'
  $ found g --engine ikemen
  g/data/system.def:6:24: warning: ember.def cannot draw '\xc3\xa9' (U+00E9), so the text has gaps [missing-glyph] (esc)
  g/data/system.def:14:22: warning: ember.def cannot draw '\xc3\xa0' (U+00E0), so the text has gaps [missing-glyph] (esc)
  g/data/system.def:15:22: warning: ember.def cannot draw '\xc3\xa2' (U+00E2), so the text has gaps [missing-glyph] (esc)
  g/data/system.def:17:29: warning: ember.def cannot draw '\xc3\xa7' (U+00E7), so the text has gaps [missing-glyph] (esc)
  g/data/system.def:20:24: warning: ember.def cannot draw '\xc3\xad' (U+00ED), so the text has gaps [missing-glyph] (esc)
  g/data/system.def:24:10: warning: ember.def cannot draw '\xc3\x9f' (U+00DF), '\xc3\xb6' (U+00F6), so the text has gaps [missing-glyph] (esc)
  $ motif '[VS Screen]\nmatch.font = 1\nmatch.text = "%i\\n%02d %s"\n[Title Info]\nmenu.item.font = 1\nmenu.item.uppercase = 1\nmenu.itemname.arcade = go'
  $ put g/save/config.ini '[Config]\nMotif = data/system.def'
  $ fntc convert -q g/font/ember.def --chars 65-90 --to mugen -o capitals; cp capitals/* g/font; found
  g/data/system.def:9:24: note: this text passes the top edge of its window by 1 px (title, [Title Info] menu.item: arcade) [text-overflow]
  $ sed -i 's/%s/%%/; s/uppercase = 1/uppercase = 0/' g/data/system.def; found
  g/data/system.def:5:24: warning: ember.def cannot draw '%', so the text has gaps [missing-glyph]
  g/data/system.def:9:24: warning: ember.def cannot draw 'g', 'o', so the text has gaps [missing-glyph]

A blank glyph and a solid block are told apart.

  $ motif '[Win Screen]\nwintext.font = 1\nwintext.offset = 160,70\nwintext.text = a,b\n[VS Screen]\nmatch.font = 1\nmatch.offset = 160,70\nmatch.text = a&b'
  $ fntc convert -q g/font/ember.def --to mugen-loose -o loose
  $ "$PYTHON" -c 'from PIL import Image
  > for name, ink in ("2C", 0), ("26", "white"): Image.new("RGBA", (6, 9), ink).save(f"loose/ember-sprites/U+00{name}.png")'
  $ fntc convert -q loose/ember.def --to mugen -o stopgaps 2> /dev/null; cp stopgaps/* g/font; found
  g/data/system.def:6:17: warning: ember.def has no ink for ',', so the text has gaps [missing-glyph]
  g/data/system.def:10:15: warning: ember.def has only a solid block for '&', so the text is hard to read [missing-glyph]
  $ echo 'a,b&c' > signs.txt; fntc coverage g/font/ember.def --text signs.txt --details 2>&1 | grep -o 'U+.*'
  U+0026 AMPERSAND: 1 time, first at signs.txt:1:4 (its glyph is a solid block)
  U+002C COMMA: 1 time, first at signs.txt:1:2 (its glyph is blank)

An element that is hidden on purpose is no fault: switched off, scaled to nothing, far off the screen,
drawn with a font that has no ink, or replaced by an animation.

  $ hidden() { motif "[Win Screen]\nwintext.font = 1,9\nwintext.text = é\n$1"; found | wc -l; }
  $ hidden 'wintext.offset = 160,300'; hidden 'enabled = 0'; hidden 'wintext.scale = 0,0'; hidden 'wintext.offset = 160,9999'
  2
  0
  0
  0
  $ hidden 'wintext.offset = 900,600\n[Info]\nlocalcoord = 1280,720'
  2
  $ motif '[Win Screen]\nwintext.font = 1,9,0,255,255,255,0'; put g/save/config.ini '[Config]\nMotif = data/system.def'; found
  $ motif 'fight = fight.def'; put g/data/fight.def '[Files]\nfont1 = ember.def\n[Round]\nko.anim = 7\nko.font = 1,9\nto.font = 1,8'; found
  g/data/fight.def:6:13: warning: ember.def has no bank 8, so this is drawn in the colours of bank 0 [missing-bank]
  $ motif '[Win Screen]\nwintext.font = 1\nwintext.text = Won'; rm g/font/*
  $ "$PYTHON" -c 'from PIL import Image; Image.new("P", (8, 8)).save("g/font/blank.pcx")'
  $ put g/font/ember.def '[Def]\nType = Variable\nSize = 4,8\nColors = 16\nSprites = blank.pcx\n[Map]\nW 0 4'; found g --ignore def-version-1 | grep -c 'error\|missing-glyph'
  0
  [1]

A TrueType font has any bank, and a language has its own fonts and texts.

  $ motif '[ja.Files]\nfont1 = tt.def\n[Title Info]\nmenu.item.font = 1,3\nmenu.itemname.arcade = A\nmenu.itemname.exit = B\n[ja.Title Info]\nmenu.item.font = 1,9\nmenu.itemname.arcade = あい\n[de.Title Info]\nmenu.itemname.exit = Tschüs'
  $ cp "$TESTDATA"/truetype/ember.ttf g/font; put g/font/tt.def '[FNT v2]\n[Def]\nType = truetype\nSize = 12,12\nFile = ember.ttf'
  $ fntc lint g 2>&1
  g/data/system.def:11:25: warning: tt.def cannot draw '\xe3\x81\x84' (U+3044), so the text has gaps [missing-glyph] (esc)
     11 | menu.itemname.arcade = \xe3\x81\x82\xe3\x81\x84 (esc)
        |                          ^~
    help: change the text, or use a TrueType font that has these characters
  
  g/data/system.def:13:26: warning: ember.def cannot draw '\xc3\xbc' (U+00FC), so the text has gaps [missing-glyph] (esc)
     13 | menu.itemname.exit = Tsch\xc3\xbcs (esc)
        |                          ^
    help: M.U.G.E.N 1.1 draws nothing above U+007F with a font of this kind: change the text, or use a TrueType font
  
  g: M.U.G.E.N game, checked against g/data/system.def
  2 fonts: 0 errors, 2 warnings, 1 note (see --notes)

Names and win quotes come from the fighters of the roster. A language that only a fighter has is a note.

  $ motif 'fight = fight.def\n[Select Info]\np1.name.font = 1\n[Victory Screen]\nwinquote.font = 1'
  $ put g/data/fight.def '[Files]\nfont1 = ember.def\n[Name]\np1.name.font = 1'
  $ fighter a '[Info]\nname = "é"\ndisplayname = "A"\nlifebarname = "À"' '[Quotes]\nvictory1 = "100% ¡sí!"\n[ja.Quotes]\nvictory1 = "あ"\n[Statedef 0]\nvictory2 = é'
  $ fighter b '[Info]\nname = "Bj\xf6rn"' ''
  $ put g/chars/off/off.def '[Info]\nname = é'; echo 'blank' >> g/data/select.def
  $ found g --engine ikemen
  g/chars/a/a.cns:4:18: warning: ember.def cannot draw '\xc2\xa1' (U+00A1), '\xc3\xad' (U+00ED), so the text has gaps [missing-glyph] (esc)
  g/chars/a/a.cns:6:13: note: ember.def cannot draw '\xe3\x81\x82' (U+3042); no player sees that until the game offers this language [missing-glyph] (esc)
  g/chars/a/a.def:6:16: warning: ember.def cannot draw '\xc3\x80' (U+00C0), so the text has gaps [missing-glyph] (esc)
  g/chars/b/b.def:4:11: warning: this text is not UTF-8, so ember.def cannot draw all of it [missing-glyph]

Storyboards and fighters have font lists of their own.

  $ motif 'intro.storyboard = intro.def\nlogo.storyboard = logo.def\n[End Credits]\nenabled = 0\nstoryboard = gone.def'
  $ put g/data/intro.def '[SceneDef]\nfont0 = ember.def\n[Scene 1]\nlayer0.font = 0,5\n[Scene 1]\nlayer0.font = 0\nlayer0.text = "é"\nlayer1.font = 1'
  $ fighter a 'font0 = own.def\nfont1 = lost.def\n[Arcade]\nending.storyboard = end.def' ''; ember g/chars/a; mv g/chars/a/{ember,own}.def
  $ put g/chars/a/end.def '[SceneDef]\nfont0 = lost-too.def'
  $ found g --engine ikemen
  g/chars/a/a.def:4:9: error: the font 'lost.def' is not there, so the engine cannot load it [missing-file]
  g/chars/a/end.def:2:9: error: the font 'lost-too.def' is not there, so the engine cannot load it [missing-file]
  g/data/intro.def:4:17: warning: ember.def has no bank 5, so this is drawn in the colours of bank 0 [missing-bank]
  g/data/intro.def:7:16: warning: ember.def cannot draw '\xc3\xa9' (U+00E9), so the text has gaps [missing-glyph] (esc)
  g/data/intro.def:8:15: note: [SceneDef] lists no font1, so this element draws nothing [undefined-font]
  g/data/system.def:4:19: warning: the storyboard 'logo.def' is not there, so it is not shown [missing-file]

A font that only another motif, a script or the engine names is not unused, but warnings about it are
notes. So are the errors of a font that nothing names.

  $ motif ''; for name in other script f-4x6 stray; do sed 's/ember.sff/EMBER.sff/' g/font/ember.def > g/font/$name.def; done
  $ put g/data/old/system.def '[Files]\nfont1 = other.def'; put g/external/mods/a.lua "fontNew('script.def')"
  $ sed '1i; fntc: ignore unused-font' g/font/ember.def > g/font/kept.def; sed 's/ember.sff/gone.sff/' g/font/ember.def > g/font/broken.def
  $ found | cut -d' ' -f1,2 --output-delimiter=' '; found | grep -c unused-font
  g/font/broken.def:12:8: note:
  g/font/broken.def: note:
  g/font/f-4x6.def:12:8: note:
  g/font/other.def:12:8: note:
  g/font/script.def:12:8: note:
  g/font/stray.def:12:8: note:
  g/font/stray.def: note:
  2

So is one that a fighter names, who is not in the roster.

  $ motif ''; ember g/chars/a/font; put g/chars/a/a.def '[Files]\nfont0 = font/ember.def'; found

A screenpack that comes with a mugen.cfg is taken for a whole game, unless that is left out.

  $ motif 'font2 = f-6x9.def'; fntc lint g -q | grep help; found g --exclude mugen.cfg
    help: a whole game must ship the engine's stock fonts too; to check a screenpack that comes with settings, leave those out with --exclude mugen.cfg

A screenpack by itself counts on the stock fonts and lifebar, and may name its files as they will be
installed. Inside a game that was not named, what is not found is only a note.

  $ rm -rf g; ember g/mine/fonts; cp g/mine/fonts/{ember,spare}.def
  $ put g/mine/system.def '[Files]\nfight = data/fight.def\nfont1 = font/f-6x9.fnt\nfont2 = data/mine/fonts/ember.def\nfont3 = theirs.def\n[Title Info]\nmenu.item.font = 2,7'
  $ kind; found
  [('screenpack', None, 'g/mine/system.def')]
  g/mine/system.def:5:9: error: the font 'theirs.def' is not there, so the engine cannot load it [missing-file]
  g/mine/system.def:7:20: warning: ember.def has no bank 7, so this is drawn in the colours of bank 0 [missing-bank]
  $ mkdir g/data; mv g/mine g/data; ember g/font; mv g/font/{ember,theirs}.def
  $ found g/data/mine; found g/data/mine --root g
  g/data/mine/system.def:5:9: note: the font 'theirs.def' is not in this folder; the game around it was not searched [missing-file]
  g/data/mine/system.def:7:20: warning: ember.def has no bank 7, so this is drawn in the colours of bank 0 [missing-bank]
  g/data/mine/system.def:7:20: warning: ember.def has no bank 7, so this is drawn in the colours of bank 0 [missing-bank]
  $ rm -rf g; put g/fight.def '[Files]\nfont1 = jg.fnt'; status fntc lint g
  g: lifebar, checked against g/fight.def
  0 fonts: no problems
  exit 0

A damaged or missing game file gets a message, the fonts are still linted, and none is called unused.

  $ damaged() { sed -i 's/ember.sff/Ember.sff/' g/font/ember.def; found; }
  $ motif ''; rm g/data/system.def; damaged
  g/data/mugen.cfg:2:9: error: the motif 'data/system.def' is not there, so the game does not start [missing-file]
  g/font/ember.def:12:8: warning: the sprite file is called 'ember.sff': only engines that try other letter cases find it on Linux [file-case]
  $ motif ''; put g/save/config.json '{\n"Motif": "data/system.def",,\n}'; damaged
  g/save/config.json:2:28: error: this is not valid JSON: a name in quotes is expected [damaged-file]
  g/font/ember.def:12:8: warning: the sprite file is called 'ember.sff': only engines that try other letter cases find it on Linux [file-case]
  $ motif ''; head -c 100 g/font/ember.sff > g/data/system.def; damaged
  g/data/system.def: error: lines end in a lone CR, so the engine reads this file as one line [line-ends]
  g/font/ember.def:12:8: warning: the sprite file is called 'ember.sff': only engines that try other letter cases find it on Linux [file-case]
  $ motif 'fight = bars.def\nselect = all.def\n[Title Info\nmenu.item.font = 1'; damaged
  g/data/system.def:3:9: error: the lifebar 'bars.def' is not there, so the engine cannot load it [missing-file]
  g/data/system.def:4:10: warning: the list of fighters 'all.def' is not there, so the engine cannot load it [missing-file]
  g/data/system.def:5:1: warning: this line does not end in ']', so the engine opens no section here, and the fonts below it are lost [damaged-file]
  g/font/ember.def:12:8: warning: the sprite file is called 'ember.sff': only engines that try other letter cases find it on Linux [file-case]
  $ motif ''; iconv -t UTF-16 -o g/data/system.def g/data/mugen.cfg; damaged
  g/data/system.def: error: this file is UTF-16, which neither the engines nor fntc read [text-encoding]
  g/font/ember.def:12:8: warning: the sprite file is called 'ember.sff': only engines that try other letter cases find it on Linux [file-case]

Files as people save them give the same result.

  $ motif '[Title Info]\nmenu.item.font = 1,7'; found
  g/data/system.def:4:20: warning: ember.def has no bank 7, so this is drawn in the colours of bank 0 [missing-bank]
  $ put g/data/system.def '\xef\xbb\xbf [FILES] ; fonts\r\n\tFont1=Ember.def  \r\n\r\n[title info]\r\nMenu.Item.Font  =  1 , 7 ;red\r'; found
  g/data/system.def:5:24: warning: Ember.def has no bank 7, so this is drawn in the colours of bank 0 [missing-bank]

Nothing outside the game is read, whatever its files name.

  $ motif 'font2 = ../../secret.def\nfont3 = link.def\nfight = ../../secret.def'; put secret.def '[Files]\nfont1 = password'
  $ ln -s ../../secret.def g/font/link.def; ln -s ../.. g/data/up; fntc lint g --notes --details 2>&1 | grep -c password; found
  0
  g/data/system.def:3:9: error: the font '../../secret.def' lies outside the game, and was not read [missing-file]
  g/data/system.def:4:9: error: the font 'link.def' is not there, so the engine cannot load it [missing-file]
  g/data/system.def:5:9: error: the lifebar '../../secret.def' lies outside the game, and was not read [missing-file]
  g/font/link.def: error: cannot read this file: it lies outside the folder that may be read; --root widens that [missing-file]

A file cannot make the work grow with the square of its size, or name languages without end.

  $ motif "[Title Info]\n$(seq -f 'm%g.item.font = 1' 3500)"; found | sed 's/ [0-9]* bytes/ N bytes/'
  g: error: N bytes of text that a game lists and draws: more than the limit of 134217728 [limit-exceeded]
  $ motif "$(printf '[%s.Files]\n' {a..c}{a..z})"; found
  g/data/system.def:67:2: error: 65 languages: more than the limit of 64 [limit-exceeded]

One cause is shown once, with a count. --details and the other formats have every finding.

  $ motif "[Title Info]\nmenu.item.font = 1\n$(seq -f 'menu.itemname.i%g = é' 12)\nmenu.itemname.last = ü\na.font = 1,7\nb.font = 1,7"
  $ fntc lint g --engine ikemen
  g/data/system.def:5:20: warning: ember.def cannot draw '\xc3\xa9' (U+00E9), so the text has gaps [missing-glyph] (esc)
      5 | menu.itemname.i1 = \xc3\xa9 (esc)
        |                    ^
    help: to make them in the font's style: fntc fill g --engine ikemen
    and 11 more like it: line 6, 7, 8, 9, 10, 11, 12, 13, ... (--details shows each)
  
  g/data/system.def:17:22: warning: ember.def cannot draw '\xc3\xbc' (U+00FC), so the text has gaps [missing-glyph] (esc)
     17 | menu.itemname.last = \xc3\xbc (esc)
        |                      ^
    help: to make them in the font's style: fntc fill g --engine ikemen
  
  g/data/system.def:18:12: warning: ember.def has no bank 7, so this is drawn in the colours of bank 0 [missing-bank]
     18 | a.font = 1,7
        |            ^
    help: g/font/ember.def has the banks 0 to 3; to add this one, in red: fntc convert g/font/ember.def --add-bank "7=FF4040" --to mugen -o tinted --engine ikemen
    and 1 more like it: line 19 (--details shows each)
  
  g: Ikemen GO game, checked against g/data/system.def
  1 font: 0 errors, 15 warnings
  $ fntc lint g --details 2> /dev/null | grep -c warning:; fntc lint g --format json -q | json 'len(j["diagnostics"])'
  15
  15
  $ fntc lint g --format junit -q --deny-warnings | grep -o '<testcase [^>]*>\|<failure type="[a-z-]*"'
  <testcase classname="fntc.lint" name="g/data/system.def" file="g/data/system.def">
  <failure type="missing-glyph"
  <testcase classname="fntc.lint" name="g/font/ember.def" file="g/font/ember.def"/>

The command that the help gives is the cure.

  $ eval "$(fntc lint g --engine ikemen 2>&1 | grep -o -m1 'fntc fill.*')" > /dev/null 2>&1; found g --engine ikemen
  g/data/system.def:5:20: note: this text passes the top edge of its window by 2 px (title, [Title Info] menu.item: i1) [text-overflow]
  g/data/system.def:18:12: warning: ember.def has no bank 7, so this is drawn in the colours of bank 0 [missing-bank]
  g/data/system.def:19:12: warning: ember.def has no bank 7, so this is drawn in the colours of bank 0 [missing-bank]

Comments and --ignore silence these rules too.

  $ motif '[Title Info]\na.font = 1,7 ; fntc: ignore missing-bank\nb.font = 1,8\nc.font = 5'; fntc lint g --ignore undefined-font 2>&1 | grep -v '^ '
  g/data/system.def:5:12: warning: ember.def has no bank 8, so this is drawn in the colours of bank 0 [missing-bank]
  
  g: M.U.G.E.N game, checked against g/data/system.def
  1 font: 0 errors, 1 warning; 2 silenced

info says what uses each font.

  $ motif 'font2 = listed.def\n[Title Info]\nmenu.item.font = 1\nmenu.item.active.font = 1,2'; cp g/font/{ember,listed}.def; cp g/font/{ember,stray}.def
  $ fntc info g | grep '^g\|used by\|listed\|Title'
  g/font/ember.def
    used by        [Title Info] menu.item (g/data/system.def:5)
                   [Title Info] menu.item.active, bank 2 (g/data/system.def:6)
  g/font/listed.def
    only listed as [Files] font2 (g/data/system.def:3)
  g/font/stray.def
    used by        nothing
  $ fntc info g --format json | json 'j["fonts"][0]["used_by"][1]'
  {'element': '[Title Info] menu.item.active', 'bank': 2, 'draws': True, 'file': 'g/data/system.def', 'line': 6, 'column': 25}
