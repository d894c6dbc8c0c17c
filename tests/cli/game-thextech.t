lint checks TheXTech's assets and episodes against their overrides.ini.

  $ . "$ROOT"/tests/cli/support/common.sh; . "$ROOT"/tests/cli/support/games.sh

A slot may name a raster font, or a TrueType font by the name that it has or is given.

  $ assets '[font-overrides]\n1 = ember\n2 = "Ember Regular"\n2-size = 12\n3 = mine\n4 = font2\n20 = ember\n[ttf-fonts]\nfile1 = a.ttf\nfile2 = B.ttf\nfile2-font-name = mine\nfile3 = gone.ttf\nfile5 = a.ttf'
  $ cp "$TESTDATA"/truetype/ember.ttf g/fonts/a.ttf; cp g/fonts/{a,b}.ttf; found
  g/fonts/overrides.ini:6:5: error: no font is named 'font2' for slot 4, so the pause menu is blank, and messages are drawn unwrapped in another font [unknown-font-name]
  g/fonts/overrides.ini:7:1: warning: '20' is no slot, so this font is not bound as meant [unknown-key]
  g/fonts/overrides.ini:10:9: error: the TrueType file is called 'b.ttf': the engine will not find it on Linux [file-case]
  g/fonts/overrides.ini:12:9: error: the TrueType file 'gone.ttf' is not there, so the engine goes on without it [missing-file]
  g/fonts/overrides.ini:13:1: warning: the engine never loads this font: it counts from file1, and stops because there is no file4 [unknown-key]

The name is not that of the file. A font in no slot is unused, and a TrueType file must load.

  $ assets '[font-overrides]\n4 = ember\n[ttf-fonts]\nfile1 = a.ttf'; sed -i 's/^name.*/name = "Glow"/' g/fonts/ember.font.ini; echo text > g/fonts/a.ttf
  $ fntc lint g --notes 2>&1 | grep -v '^  *[0-9]* |' | grep .
  g/fonts/overrides.ini: note: the engine's own texts have no font in slot 1 (hud), 2 (map), 3 (menu) [unbound-slot]
  g/fonts/overrides.ini:2:5: error: no font is named 'ember' for slot 4, so the pause menu is blank, and messages are drawn unwrapped in another font [unknown-font-name]
    help: the font in ember.font.ini is named 'Glow'
  g/fonts/ember.font.ini: note: no overrides.ini binds this font to a slot, so it is never drawn [unused-font]
    help: use it, or leave it out of the release
  g/fonts/a.ttf: error: this is not a font file [not-a-font]
    help: fntc reads PGE .font.ini, MUGEN .fnt and .def, BMFont, textplus and TrueType
  g: TheXTech assets, checked against g/fonts/overrides.ini
  2 fonts: 2 errors, 0 warnings, 2 notes

One broken line voids the file, and then no font is called unused.

  $ assets '[font-overrides]\n// messages\n4 = ember'; found
  g/fonts/overrides.ini:2:1: error: this line has no '=', so the engine reads the whole file as empty [ini-syntax]

An episode by itself, or its fonts/, may count on the stock fonts. Inside assets, it has theirs.

  $ assets '[font-overrides]\n4 = ember'; put g/worlds/w/fonts/overrides.ini '[font-overrides]\n3 = ember\n2 = font3'; cp -r g/worlds/w alone
  $ found; found alone; found alone/fonts
  g/fonts/overrides.ini: note: the engine's own texts have no font in slot 1 (hud), 2 (map), 3 (menu) [unbound-slot]
  g/worlds/w/fonts/overrides.ini:3:5: error: no font is named 'font3' for slot 2, so its text is not drawn [unknown-font-name]
  alone/fonts/overrides.ini:2:5: error: no font is named 'ember' for slot 3, so its text is not drawn [unknown-font-name]
  alone/fonts/overrides.ini:2:5: error: no font is named 'ember' for slot 3, so its text is not drawn [unknown-font-name]
  $ found g/worlds/w
  g/worlds/w/fonts/overrides.ini:2:5: note: no font here is named 'ember' for slot 3, so its text is not drawn, unless the assets have one [unknown-font-name]

Moondust has no slots. Its config packs name their fonts in engine.ini.

  $ fntc lint g --engine moondust
  1 font: no problems
  $ mkdir pack; cp -r g/fonts pack; rm pack/fonts/overrides.ini; cp "$TESTDATA"/truetype/ember.ttf pack/fonts
  $ put pack/engine.ini '[menu]\nfont="ember"\nfont-offset=7\n[fonts]\nttf-fonts-count = 2\nttf-font-0 = "ember.ttf"\nttf-font-1 = gone.ttf\nttf-font-2 = unread.ttf'
  $ fntc lint pack 2>&1 | grep '^[^ ]'; fntc info pack 2> /dev/null | grep 'used by'
  pack/engine.ini:7:14: error: the TrueType file 'gone.ttf' is not there, so the engine goes on without it [missing-file]
  pack: Moondust config pack, checked against pack/engine.ini
  2 fonts: 1 error, 0 warnings
    used by        [menu] font (pack/engine.ini:2)
    used by        TrueType fallback (pack/engine.ini:6)
  $ echo é > accent.txt; fntc coverage pack --text accent.txt | head -n 1
  pack/fonts/ember.font.ini, accent.txt: all 1 character covered, 1 only by the fallback

Texts go with the slot that draws them. A later font of the same name takes over the slots, for an episode
or for one level.

  $ assets '[font-overrides]\n2 = ember\n3 = ember\n4 = ember'
  $ put g/languages/thextech_de.json '{"pluralRules": "ü", "menu": {"a": "Menü {0}"}}'
  $ put g/languages/thextech_fr.json '{}'
  $ put g/worlds/w/i18n/translation_fr.json '{" episode_title": "", "a.lvlx": {"npc": [{"tr-id": "¿", "orig": "Ж", "talk": "é"}]}}'
  $ put g/worlds/w/a.lvlx 'HEAD\nTL:"Ж";\nHEAD_END\nNPC\nID:1;MG:"¿";\nID:2;LR:"Ж";MG:"a\\;\\nà";\nNPC_END'
  $ put g/worlds/w/b.lvlx 'DOORS\nSM:"Stars";\nDOORS_END'; put g/worlds/w/w.wldx 'LEVELS\nID:1;LT:"ç";LF:"Ж.lvlx";\nLEVELS_END'
  $ fntc convert -q source/ember.def --spacing 1 --chars 65-90 --to pge -o g/worlds/w/b/fonts
  $ found
  g/fonts/overrides.ini: note: the engine's own texts have no font in slot 1 (hud) [unbound-slot]
  g/languages/thextech_de.json:1:40: warning: ember cannot draw '\xc3\xbc' (U+00FC), so the text has gaps [missing-glyph] (esc)
  g/worlds/w/a.lvlx:6:17: warning: ember cannot draw '\xc3\xa0' (U+00E0), so the text has gaps [missing-glyph] (esc)
  g/worlds/w/b.lvlx:2:6: warning: ember cannot draw 'a', 'r', 's', 't', so the text has gaps [missing-glyph]
  g/worlds/w/i18n/translation_fr.json:1:80: warning: ember cannot draw '\xc3\xa9' (U+00E9), so the text has gaps [missing-glyph] (esc)
  g/worlds/w/w.wldx:2:10: warning: ember cannot draw '\xc3\xa7' (U+00E7), so the text has gaps [missing-glyph] (esc)
  $ fntc coverage g
  font                             default     de     fr
  fonts/ember.font.ini                   2      1      1
  worlds/w/b/fonts/ember.font.ini        4      -      -
  
  A number counts the characters that are missing; --details lists them.
  help: g/fonts/ember.font.ini lacks 4 characters; to make them in the font's style: fntc fill g
  help: g/worlds/w/b/fonts/ember.font.ini lacks 4 characters; to make them in the font's style: fntc fill g
  [1]
  $ fntc info g | grep '^g\|slot'
  g/fonts/ember.font.ini
    used by        slot 2 (map) (g/fonts/overrides.ini:2)
                   slot 3 (menu) (g/fonts/overrides.ini:3)
                   slot 4 (message) (g/fonts/overrides.ini:4)
  g/worlds/w/b/fonts/ember.font.ini
    used by        slot 2 (map)
                   slot 3 (menu)
                   slot 4 (message)

The game's TrueType fonts stand in, and coverage finds them by itself.

  $ printf '[ttf-fonts]\nfile1 = a.ttf\n' >> g/fonts/overrides.ini; cp "$TESTDATA"/truetype/ember.ttf g/fonts/a.ttf
  $ found
  g/fonts/overrides.ini: note: the engine's own texts have no font in slot 1 (hud) [unbound-slot]
  g/worlds/w/a.lvlx:6:17: warning: ember cannot draw '\xc3\xa0' (U+00E0), nor can the game's TrueType fonts [missing-glyph] (esc)
  g/worlds/w/w.wldx:2:10: warning: ember cannot draw '\xc3\xa7' (U+00E7), nor can the game's TrueType fonts [missing-glyph] (esc)
  $ fntc coverage g --details -q
  g/fonts/ember.font.ini, g/worlds/w/a.lvlx: 1 of 3 characters missing
    \xc3\xa0  U+00E0 LATIN SMALL LETTER A WITH GRAVE: 1 time, first at g/worlds/w/a.lvlx:6:17 (esc)
  g/fonts/ember.font.ini, g/worlds/w/w.wldx: 1 of 1 character missing
    \xc3\xa7  U+00E7 LATIN SMALL LETTER C WITH CEDILLA: 1 time, first at g/worlds/w/w.wldx:2:10 (esc)
  
  font                             default     de     fr
  fonts/ember.font.ini                   2    ok*    ok*
  worlds/w/b/fonts/ember.font.ini      ok*      -      -
  
  A number counts the characters that are missing; --details lists them.
  * Some characters are drawn by a fallback font.
  [1]
  $ echo 'Aé' > story.txt; fntc coverage g/fonts --text story.txt
  g/fonts/ember.font.ini, story.txt: all 2 characters covered, 1 only by the fallback
    \xc3\xa9  U+00E9 LATIN SMALL LETTER E WITH ACUTE: 1 time, first at story.txt:1:2 (drawn by the fallback) (esc)

An episode by itself leaves its texts to stock fonts and fallbacks that are not at hand.

  $ rm -r alone; cp -r g/worlds/w alone; put alone/b/fonts/overrides.ini '[font-overrides]\n4 = ember'; found alone
  alone/b.lvlx:2:6: note: ember cannot draw 'a', 'r', 's', 't', which is left to the TrueType fonts of the game's assets [missing-glyph]
  $ fntc coverage alone -q; fntc coverage alone --fallback g/fonts/a.ttf -q
  font                    default     fr
  font2 (stock)                 ?      ?
  b/fonts/ember.font.ini        4      -
  font3 (stock)                 ?      -
  
  A number counts the characters that are missing; --details lists them.
  ? The font is not at hand, or cannot be read.
  font                    default     fr
  font2 (stock)                 ?      ?
  b/fonts/ember.font.ini      ok*      -
  font3 (stock)                 ?      -
  
  * Some characters are drawn by a fallback font.
  ? The font is not at hand, or cannot be read.

A damaged translation or level gets its message.

  $ put g/languages/thextech_de.json '{"a": }'; put g/worlds/w/b.lvlx 'DOORS\nSM:"Stars;\nDOORS_END'; found | grep error
  g/languages/thextech_de.json:1:7: error: this is not valid JSON: a value is expected [damaged-file]
  g/worlds/w/b.lvlx:2:4: error: the text of the field SM is not in quotes [damaged-file]

Credits are drawn by slot 5, unless gameinfo.ini names another.

  $ assets '[font-overrides]\n5 = ember'; put g/worlds/w/w.wldx 'HEAD\nCD:"é";\nHEAD_END'; found | grep -c 'ember.*missing-glyph'
  1
  $ put g/gameinfo.ini '\xef\xbb\xbf[credits]\nfont = 3'; found | grep -c 'ember.*missing-glyph'
  0
  [1]
