screens lays each text of a M.U.G.E.N or Ikemen GO game out, and lint reports those that do not fit.

  $ . "$ROOT"/tests/cli/support/common.sh; . "$ROOT"/tests/cli/support/games.sh
  $ ikemen() { motif "$1"; put g/save/config.ini '[Config]\nMotif = data/system.def'; }
  $ scripted() { motif "$1"; put g/save/config.json "{\"Motif\": \"data/system.def\", \"GameWidth\": 640${2-, \"Language\": \"en\"}}"; }
  $ boxes() { fntc screens g -q --format json "$@" | json '"\n".join("%s %r %s %s" % (t["screen"], t["text"], t["box"], t["overflow"]) for t in j["texts"])'; }

A text that leaves the screen is listed with its line and language, and drawn.

  $ ikemen '[Win Screen]\nwintext.font = 1,0,0\nwintext.offset = 160,70\nwintext.text = "Well done"\n[es.Win Screen]\nwintext.text = "FELICIDADES CAMPEON, HAS GANADO TODOS LOS COMBATES"'
  $ fntc screens g -o shots 2>&1
  win (es): shots/es-win.png
      50 px past the right edge of the screen: "FELICIDADES CAMPEON, HAS GANADO TODOS LO..."
            g/data/system.def:8, drawn by [Win Screen] wintext
  2 texts on 2 screens: 1 does not fit
  shots: 3 pictures
  $ found; fntc screens g -q --deny-warnings > /dev/null
  g/data/system.def:8:17: warning: in es, this text passes the right edge of the screen by 50 px (win, [Win Screen] wintext) [text-overflow]
  [1]
  $ fntc screens g -q -o shots --format json --language es
  {
    "pictures": [
      {"file": "shots/es-win.png", "kind": "screen", "screen": "win", "language": "es", "width": 320, "height": 240, "overflows": 1},
      {"file": "shots/es-win.overflows.png", "kind": "overflows", "screen": "win", "language": "es", "width": 435, "height": 29, "overflows": 1}
    ],
    "texts": [
      {"screen": "win", "element": "[Win Screen] wintext", "language": "es", "text": "FELICIDADES CAMPEON, HAS GANADO TODOS LOS COMBATES", "font": "g/font/ember.def", "bank": 0, "box": [-49.50, 57, 419, 13], "window": null, "overflows": true, "overflow": 50, "side": "right", "severity": "warning", "file": "g/data/system.def", "line": 8, "column": 17, "picture": "shots/es-win.png"}
    ]
  }
  $ "$PYTHON" -c 'from PIL import Image
  > for name in "default-win", "es-win", "es-win.overflows":
  >     image = Image.open(f"shots/{name}.png").convert("RGB"); colours = {colour for _, colour in image.getcolors()}
  >     print(image.size, len(colours) > 3, (255, 48, 48) in colours, (110, 24, 32) in colours)'
  (320, 240) True False False
  (320, 240) True True False
  (435, 29) True False True

Once the text fits, the sheet of the earlier run is blank.

  $ sed -i 's/, HAS GANADO.*/"/' g/data/system.def; fntc screens g -o shots 2>&1
  2 texts on 2 screens: none is too large
  shots: 2 pictures
  $ "$PYTHON" -c 'from PIL import Image; print(Image.open("shots/es-win.overflows.png").size)'
  (1, 1)

A picture replaces only a picture, and a wrong call says why.

  $ echo notes > shots/es-win.png; fntc screens g -q -o shots 2>&1 > /dev/null; cat shots/es-win.png
  shots/es-win.png: error: a file of another kind is in the way [output-blocked]
    help: choose another name for the output
  notes
  $ fntc screens g --language fr
  fntc: error: no text is in the language 'fr'
    help: the languages are: default, es
  [2]
  $ fntc screens g/font
  fntc: error: no game was found
    help: name the folder of a game, a screenpack or an episode
  [2]
  $ rm g/font/ember.sff; fntc screens g 2>&1 | grep -v '^ \|^$'
  g/font/ember.def:12:8: warning: the sprite file 'ember.sff' is not there, so the engine cannot draw its glyphs [missing-file]
  2 texts on 2 screens: none is too large; 2 could not be placed

A pixel or two are a note. What moves, or is put away on purpose, is no finding.

  $ win() { ikemen "[Win Screen]\nwintext.font = 1,0,1\nwintext.text = Well done\n$1"; found | cut -d' ' -f2-; }
  $ win 'wintext.offset = 254,70'; win 'wintext.offset = 20,70\nwintext.window = 0,0,50,240'
  note: this text passes the right edge of the screen by 2 px (win, [Win Screen] wintext) [text-overflow]
  warning: this text passes the right edge of its window by 38 px (win, [Win Screen] wintext) [text-overflow]
  $ win 'wintext.offset = 300,70\nwintext.angle = 90'; win 'wintext.offset = -30,70'; win 'wintext.offset = 20,70\nwintext.window = 0,100,50,240'

Rows scroll in their window, spacers take one, and a submenu's title is its item in capitals.

  $ menu='[Title Info]\ntitle.font = 1\nmenu.pos = 160,100\nmenu.item.font = 1,0,1\nmenu.item.offset = 8,0\nmenu.item.scale = 1.5,1\nmenu.item.spacing = -10,20
  > menu.window.margins.y = 16,8\nmenu.window.visibleitems = 3\nmenu.itemname.exit = Quit\nmenu.itemname.spacer = -\nmenu.itemname.solo = Alone\nmenu.itemname.solo.watch = Watch\nmenu.itemname.arcade = Arcade'
  $ ikemen "$menu"; boxes
  title: solo 'ALONE' [136.5, 6, 45, 11] 0
  title: solo 'Watch' [168, 87, 64.5, 11] 0
  title 'Quit' [168, 87, 43.5, 12] 0
  title 'Alone' [148, 127, 58.5, 11] 0
  title 'Arcade' [138, 127, 72, 11] 0

M.U.G.E.N has its own order, and takes no offset, scale or sideways spacing for a menu.

  $ motif "$menu"; boxes | grep 'Quit\|Arcade'
  title 'Quit' [160, 107, 29, 12] 0
  title 'Arcade' [160, 87, 48, 11] 0

Names that are all too tall for their place are one finding.

  $ motif 'fight = fight.def'; put g/data/fight.def '[Files]\nfont1 = ember.def\n[Name]\np1.pos = 10,20\np1.name.font = 1,0,1\np1.name.scale = 1,2\n[Round]\nwin.offset = 160,99\nwin.font = 1\nwin.text = %s takes the round, and all that is left'
  $ fighter a '[Info]\nname = Ash' ''; fighter b '[Info]\nname = Cinder Soot' ''; found
  g/chars/a/a.def:4:8: warning: this text passes the top edge of the screen by 7 px (fight, [Name] p1.name: names) [text-overflow]
  g/chars/b/b.def:4:8: warning: this text passes the right edge of the screen by 9 px (fight, [Round] win) [text-overflow]

Quotes wrap in their window. 0.99 also breaks a long word.

  $ quote() { "$1" '[Victory Screen]\nenabled = 1\nwinquote.font = 1,0,1\nwinquote.offset = 20,180\nwinquote.window = 18,165,100,233\nwinquote.textspacing = 1,2'
  > fighter a '' '[Quotes]\nvictory1 = "So it ends, Pneumonoultra"'; boxes; }
  $ quote ikemen; quote scripted
  victory 'So it\nends,\nPneumonoultra' [20, 167, 117, 45] 37
  victory 'So it ends, \nPn\neumonoult\nra' [20, 167, 75, 56] 0
  $ fntc render g/font/ember.def 'So it ends, Pneumonoultra' --wrap 80 -o wrapped.png
  105x30

A storyboard has its own localcoord, and a scene keeps the position of the one before.

  $ story='[Info]\nlocalcoord = 640,360\n[SceneDef]\nfont0 = ember.def\n[Scene 0]\nlayerall.pos = 320,0\n[Scene 1]\nlayer0.font = 0,0,-1\nlayer0.offset = 0,40\nlayer0.text = Once'
  $ for engine in motif ikemen scripted; do $engine 'intro.storyboard = intro.def\n[Info]\nlocalcoord = 1280,720'; put g/data/intro.def "$story"; boxes; done
  data/intro: scene 2 'Once' [576, 53, 66, 22] 0
  data/intro: scene 2 'Once' [577, 54, 66, 22] 0
  data/intro: scene 2 'Once' [576.9, 54, 66.1, 22] 0

An element that the motif leaves alone has the engine's font, and in 2026 also its 320x240. A TrueType
font is drawn in the size that the list gives.

  $ items='font2 = tt.def\nfont2.height = 36\n[Info]\nlocalcoord = 1280,720\n[Option Info]\ntitle.font = 2\ntitle.offset = 640,60\ntitle.text = Knobs\nmenu.itemname.back = Back'
  $ for engine in ikemen scripted; do $engine "$items"; cp g/font/{ember,f-6x9}.def; cp "$TESTDATA"/truetype/ember.ttf g/font
  > put g/font/tt.def '[FNT v2]\n[Def]\nType = truetype\nSize = 12,12\nFile = ember.ttf'; boxes | sort -u; done
  option 'Back' [416, 60, 99, 33] 0
  option 'KNOBS' [572.9, 31, 135.21, 27] 0
  option 'Back' [415.65, 60, 99.15, 33] 0
  option 'KNOBS' [571.89, 33, 135.21, 27] 0

Stages are numbered with the extra ones first, and each of their states takes after `stage`.

  $ ikemen '[Select Info]\nstage.pos = 160,230\nstage.font = 1'; put g/data/select.def '[Characters]\nnobody, stages/a.def, music=x.def\n[ExtraStages]\nstages/b.def'
  $ put g/stages/a.def '[Info]\nname = a\ndisplayname = "Caf\xc3\xa9"\n[BG 0]'; put g/stages/b.def '[Info]\nname = Dojo'; boxes | sort -u; found
  select 'Stage 1: Dojo' [113, 217, 94, 14] 0
  select 'Stage 2: Caf\xc3\xa9' [114, 217, 88, 14] 0 (esc)
  g/stages/a.def:3:19: warning: ember.def cannot draw '\xc3\xa9' (U+00E9), so the text has gaps [missing-glyph] (esc)

The training menu takes after the pause menu, and the key menu after the options. Mods join the motif.

  $ lacks() { found | grep -o 'data/.*def:[0-9]*\|external.*def:[0-9]*\|\[[a-z-]*\]$' | paste -sd' '; }
  $ ikemen '[Pause Menu]\nmenu.item.font = 1\n[Training Pause Menu]\nmenu.itemname.back = \xc3\xa9\n[Option Info]\nmenu.item.font = 1\nkeymenu.itemname.back = \xc3\xa9'
  $ put g/external/mods/a/system.def '[Pause Menu]\nmenu.item.font = 9\nmenu.itemname.more = \xc3\xa9'; lacks
  data/system.def:6 [missing-glyph] data/system.def:9 [missing-glyph] external/mods/a/system.def:3 [missing-glyph]

In 0.99 the last font, item or section of a name counts, and [de.Files] does not.

  $ twice='font1 = gone.def\nfont1 = ember.def\n[de.Files]\nfont1 = lost.def\n[Win Screen]\nwintext.font = 1,9\n[Win Screen]\n[Title Info]\nmenu.item.font = 1\nmenu.item.offset = 0,9\nmenu.itemname.exit = A\nmenu.itemname.exit = \xc3\xa9'
  $ scripted "$twice"; lacks; ikemen "$twice"; lacks
  data/system.def:14 [missing-glyph]
  data/system.def:6 [missing-file] data/system.def:8 [missing-bank]

Without a Language in its settings it knows no languages, and no config.json goes with a translated scene.

  $ scripted '[Title Info]\nmenu.item.font = 1\n[ja.Title Info]\nmenu.itemname.exit = \xc3\xa9\n[ja.Win Screen]\nwintext.text = A' ''; found
  g/data/system.def:5:5: warning: Ikemen GO 0.99 knows no languages, and stops at the menu items of this section [language-section]
  g/data/system.def:7:5: note: Ikemen GO 0.99 never shows this section [language-section]
  $ scripted 'intro.storyboard = intro.def'; put g/data/intro.def "$story\n[de.Scene 1]\nlayer0.text = Einst"; found
  g/data/intro.def:11:5: warning: Ikemen GO 0.99 stops at a scene in another language [language-section]

The engine's own menus need their letters.

  $ ikemen '[Pause Menu]\nmenu.item.font = 1'; fntc convert -q g/font/ember.def --chars 32-119 --to mugen -o some; cp some/* g/font; found
  g/data/system.def:4:18: warning: ember.def cannot draw 'x', 'y', which the engine's own texts for this element need [missing-glyph]

A screenpack need not bring the files of a stock font.

  $ rm -r g; put g/data/system.def '[Files]\nfont1 = Open_Sans.def'; put g/font/Open_Sans.def '[FNT v2]\n[Def]\nType = truetype\nSize = 12,12\nFile = Open_Sans/OpenSans-Regular.ttf'; found | cut -d' ' -f1,2
  g/font/Open_Sans.def:5:8: note:

A game whose settings are those of a newer release gets no warning that holds only for 0.99.

  $ (. "$ROOT"/tests/cli/lint/fonts.sh)
  $ for engine in scripted ikemen; do $engine ''; cp fonts/mixed.sff g/font/ember.sff; found | grep -c mixed-colour; done
  1
  0
  [1]
