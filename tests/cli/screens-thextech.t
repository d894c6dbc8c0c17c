TheXTech's texts, their slots and their places. The font is 16 + 2 px wide, with lines of 18 px.

  $ . "$ROOT"/tests/cli/support/common.sh; . "$ROOT"/tests/cli/support/games.sh
  $ mkdir -p g/fonts; "$PYTHON" -c 'from PIL import Image; Image.new("RGBA", (16, 16), "#fffe").save("g/fonts/cell.png")'
  $ put g/fonts/cell.ini "[font-map]\ntexture = cell.png\nwidth = 1\nheight = 1\n[entries]\n$(i=0; for c in {a..z} {0..9}; do echo "0-0-$((i++)) = $c"; done)"
  $ font() { put "$1/$2.font.ini" "[font]\nname = $2\ntables = 1\nspace-width = 18\ninterletter-space = 2\nnewline-offset = 18\n$3\n[tables]\ntable1 = cell.ini"; }
  $ for name in hud map menu message options; do font g/fonts $name; done; put g/gameinfo.ini '[game]'
  $ put g/fonts/overrides.ini '[font-overrides]\n1 = hud\n2 = map\n3 = menu\n4 = message\n5 = options'
  $ say() { put g/worlds/w/a.lvlx "NPC\n$(for text; do printf 'MG:"%s";\n' "${text//|/\\\\n}"; done)\nNPC_END"; }
  $ boxes() { fntc screens g --format json "$@" 2> /dev/null | json '"\n".join("%s %s %s" % (t["text"].replace("\n", "|")[:64].encode("ascii", "replace").decode(), t["box"], t["overflows"]) for t in j["texts"])'; }
  $ letters() { printf "%$1s" | tr ' ' "$2"; }

One line is centred. 27 letters reach the limit of 486 px exactly, which is allowed only at the end. A line breaks at its
last space, or else inside the word.

  $ say abc "$(letters 27 a)" "$(letters 28 a)" "ab $(letters 25 c)" 'a|b|'; boxes
  abc [378, 160, 52, 16] False
  aaaaaaaaaaaaaaaaaaaaaaaaaaa [162, 160, 484, 16] False
  aaaaaaaaaaaaaaaaaaaaaaaaaa|aa [162, 160, 466, 34] False
  ab|ccccccccccccccccccccccccc [162, 160, 448, 34] False
  a|b [162, 160, 16, 34] False

Too many lines leave the screen, sooner on a low one. A narrow screen, or another TextBox.png, changes the width.

  $ say "$(letters 24 x | sed 's/x/x|/g')" "$(letters 25 x | sed 's/x/x|/g')"; found | grep overflow
  g/worlds/w/a.lvlx:3:5: warning: this text passes the bottom edge of the screen by 8 px (message, message box) [text-overflow]
  $ for size in 1280x720 512x384; do found g --screen $size | grep overflow; done
  g/worlds/w/a.lvlx:2:5: warning: this text passes the top edge of the screen by 24 px (message, message box) [text-overflow]
  g/worlds/w/a.lvlx:3:5: warning: this text passes the top edge of the screen by 33 px (message, message box) [text-overflow]
  $ say "$(letters 28 a)"; boxes --screen 480x320
  aaaaaaaaaaaaaaaaaaaaaaa|aaaaa [37, 70, 412, 34] False
  $ "$PYTHON" -c 'from PIL import Image; Image.new("RGB", (700, 9)).save("g/worlds/w/TextBox.png")'; boxes; rm g/worlds/w/TextBox.png
  aaaaaaaaaaaaaaaaaaaaaaaaaaaa [153, 160, 502, 16] False
  $ fntc screens g --screen 800 2>&1 | head -n 1
  fntc: error: --screen is '800', but takes a size like 1280x720, with sides from 100 to 8192

Each text that the macros can give is laid out. A door has no macros.

  $ say 'hi|#if_iw player(1, 2)|a|#elif state(3)|b|#else|c|#endif_in|d'; printf 'DOORS\nSM:"#else";\nDOORS_END\n' >> g/worlds/w/a.lvlx; boxes | cut -d[ -f1
  hi ad 
  hi cd 
  hi bd 
  #else 

A level's name stands on one line of the map, unless it is so tall that it scrolls.

  $ rm g/worlds/w/a.lvlx; put g/worlds/w/w.wldx "LEVELS\nLT:\"mill\";\nLT:\"$(letters 28 a)\";\nLT:\"$(letters 200 a)\";\nLEVELS_END"; boxes; rm g/worlds/w/w.wldx
  mill [246, 110, 70, 16] False
  aaaaaaaaaaaaaaaaaaaaaaaaaaa|a [246, 92, 484, 34] False
  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa None False

A TrueType glyph stands on the foot of the cell, and takes at least the cell's width.

  $ cp "$TESTDATA"/truetype/ember.ttf g/fonts/a.ttf; printf '[ttf-fonts]\nfile1 = a.ttf\nfile1-antialias = false\n' >> g/fonts/overrides.ini
  $ say H HH; boxes; echo 'file1-bitmap-size = 8' >> g/fonts/overrides.ini; boxes; rm -r g/worlds
  H [396, 164, 11, 12] False
  HH [387, 164, 29, 12] False
  H [396, 164, 10, 12] False
  HH [387, 164, 28, 12] False

Each key goes with its slot, and a battle level's title with the main menu. During play an episode's fonts draw all but that.

  $ slots() { fntc screens g --format json | json '"\n".join(sorted("%s %s" % (t["text"], t["font"][2:-9]) for t in j["texts"]))'; } 2> /dev/null
  $ put g/languages/thextech_de.json '{"pluralRules": "none", "outro": {"a": "credits"}, "game": {"pause": {"quit": "pause"}, "loader": {"a": "loading"}},
  >   "menu": {"main": {"mainExit": "main"}, "controls": {"controlsTitle": "title", "buttons": {"up": "button"}}, "options": {"video": {"_header": "header", "show-fps": "fps"}}}}'
  $ put g/battle/a.lvlx 'HEAD\nTL:"battle";\nHEAD_END'; put g/worlds/w/a.lvlx 'HEAD\nTL:"unseen";\nHEAD_END'
  $ mkdir g/worlds/w/fonts; cp g/fonts/{cell.*,menu.*,message.*} g/worlds/w/fonts; slots
  battle fonts/menu
  button fonts/options
  credits fonts/options
  fps fonts/options
  header fonts/menu
  header fonts/options
  header worlds/w/fonts/menu
  loading fonts/menu
  main fonts/menu
  pause fonts/message
  pause worlds/w/fonts/message
  title fonts/menu
  title worlds/w/fonts/menu

A level's own fonts also draw its translations.

  $ rm -r g/battle g/worlds/w/fonts; mkdir -p g/worlds/w/a/fonts; cp g/fonts/{cell.*,message.*} g/worlds/w/a/fonts
  $ put g/worlds/w/i18n/translation_de.json '{"a.lvlx": {"npc": [{"talk": "talk1"}]}, "b.lvlx": {"npc": [{"talk": "talk2"}]}}'; slots | grep talk
  talk1 worlds/w/a/fonts/message
  talk2 fonts/message

The HUD needs its digits, and an episode's translation a language of the assets.

  $ assets '[font-overrides]\n1 = ember\n2 = ember\n3 = ember\n4 = ember'; sed -i '/"7/d' g/fonts/ember_map1.ini
  $ put g/languages/thextech_de.json '{}'; put g/worlds/w/a.lvlx ''
  $ for language in de fr; do put g/worlds/w/i18n/translation_$language.json '{"a.lvlx": {"npc": [{"talk": "7"}]}}'; done; found
  g/fonts/overrides.ini:2:5: warning: ember cannot draw '7', so the text has gaps [missing-glyph]
  g/worlds/w/i18n/translation_de.json:1:31: warning: ember cannot draw '7', so the text has gaps [missing-glyph]
  g/worlds/w/i18n/translation_fr.json:1:31: note: ember cannot draw '7'; no player sees that until the game offers this language [missing-glyph]
