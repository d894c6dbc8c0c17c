Each rule about a game, with a game that fails and one that passes.

  $ . "$ROOT"/tests/cli/support/common.sh; . "$ROOT"/tests/cli/support/games.sh
  $ rule() {
  >   "$2" "$3"; fntc lint g --notes "${@:5}" 2> /dev/null | grep -a .
  >   "$2" "$4"; found g "${@:5}" | sed 's/^/THE PASSING GAME FAILS: /'
  > }

  $ rule missing-bank motif '[Title Info]\nmenu.item.font = 1,4,0' '[Title Info]\nmenu.item.font = 1,3,0'
  g/data/system.def:4:20: warning: ember.def has no bank 4, so this is drawn in the colours of bank 0 [missing-bank]
      4 | menu.item.font = 1,4,0
        |                    ^
    help: g/font/ember.def has the banks 0 to 3; to add this one, in red: fntc convert g/font/ember.def --add-bank "4=FF4040" --to mugen -o tinted --engine mugen
  $ rule missing-glyph motif '[Win Screen]\nwintext.font = 1\nwintext.text = "Große Tat"' '[Win Screen]\nwintext.font = 1\nwintext.text = "Well done"' --engine ikemen
  g/data/system.def:5:20: warning: ember.def cannot draw '\xc3\x9f' (U+00DF), so the text has gaps [missing-glyph] (esc)
      5 | wintext.text = "Gro\xc3\x9fe Tat" (esc)
        |                    ^
    help: to make it in the font's style: fntc fill g --engine ikemen
  $ rule undefined-font motif '[Title Info]\nmenu.item.font = 2,0,0' '[Title Info]\nmenu.item.font = -1'
  g/data/system.def:4:18: note: [Files] lists no font2, so this element draws nothing [undefined-font]
      4 | menu.item.font = 2,0,0
        |                  ^
    help: list the font, or write -1 to hide the element on purpose
  $ spare() { motif "$1"; cp g/font/ember.def g/font/spare.def; }
  $ rule unused-font spare '' 'font2 = spare.def'
  g/font/spare.def: note: nothing in the game names this font [unused-font]
    help: use it, or leave it out of the release
  $ others='[font-overrides]\n1 = ember\n2 = ember\n3 = ember'
  $ rule unknown-font-name assets "$others\n4 = Ember" "$others\n4 = ember"
  g/fonts/overrides.ini:5:5: error: no font is named 'Ember' for slot 4, so the pause menu is blank, and messages are drawn unwrapped in another font [unknown-font-name]
      5 | 4 = Ember
        |     ^~~~~
    help: the font in ember.font.ini is named 'ember'
  $ rule missing-file motif 'font2 = embr.def' 'font2 = FONT\\EMBER.DEF'
  g/data/system.def:3:9: error: the font 'embr.def' is not there, so the engine cannot load it [missing-file]
      3 | font2 = embr.def
        |         ^~~~~~~~
    help: did you mean 'ember.def'?
  $ widened() { assets "$others\n4 = ember"; sed -i "s/^$1.*/$1 = $2/" g/fonts/ember*.ini; }
  $ wide_space() { widened space-width "$1"; }; wide_letters() { widened interletter-space "$1"; }
  $ rule message-freezes wide_space 486 485
  g/fonts/overrides.ini:5:5: error: TheXTech freezes on a message with U+0020, which advances 486 px: the message box takes at most 485 [message-freezes]
      5 | 4 = ember
        |     ^~~~~
    help: give the message box a narrower font
  $ rule message-freezes wide_letters 480 400
  g/fonts/overrides.ini:5:5: error: TheXTech freezes on a message with '@', which advances 493 px: the message box takes at most 485 [message-freezes]
      5 | 4 = ember
        |     ^~~~~
    help: give the message box a narrower font

TheXTech's slots, headers and messages.

  $ message() { assets "$others\n${2-4 = ember}"; put g/worlds/w/a.lvlx "NPC\nMG:\"$1\";\nNPC_END"; }
  $ slot_4() { message Hello "$1"; }
  $ rule unbound-slot slot_4 '' '4 = ember'
  g/fonts/overrides.ini: warning: slot 4 (message) has no font, so the pause menu is blank, and messages are drawn unwrapped in another font [unbound-slot]
    help: add '4 = NAME' under [font-overrides]
  $ copy_as() { message Hello; cp -r g/fonts g/worlds/w; cp g/fonts/ember.font.ini "g/worlds/w/$1"; }
  $ rule stray-font-header copy_as fonts/ember.font.ini.bak ember.font.ini.bak
  g/worlds/w/fonts/ember.font.ini.bak: warning: the engine loads this file too, and draws it in place of ember.font.ini [stray-font-header]
    help: delete it, or move it out of the folder
  $ rule message-cut message 'Score\\n#1 is the miller' 'Score\\n #1 is the miller'
  g/worlds/w/a.lvlx:2:5: warning: the message ends before its line '#1 is the miller', which starts with # and is no macro that fits there [message-cut]
      2 | MG:"Score\n#1 is the miller";
        |     ^~~~~~~~~~~~~~~~~~~~~~~
    help: put a space before the #, or write a macro like '#if player(1)'

Texts on their screens.

  $ wins() { motif "[Win Screen]\nwintext.font = 1,0,1\nwintext.offset = $1,70\nwintext.text = Well done"; }
  $ rule text-overflow wins 300 200
  g/data/system.def:6:16: warning: this text passes the right edge of the screen by 48 px (win, [Win Screen] wintext) [text-overflow]
      6 | wintext.text = Well done
        |                ^~~~~~~~~
    help: shorten the text, or give it more room
  $ languages() { motif '[Title Info]\nmenu.item.font = 1\nmenu.item.offset = 0,9\n[ja.Title Info]\nmenu.itemname.exit = A'; put g/save/config.json "{\"Motif\": \"data/system.def\", \"GameWidth\": 640$1}"; }
  $ rule language-section languages '' ', "Language": "en"'
  g/data/system.def:6:5: warning: Ikemen GO 0.99 knows no languages, and stops at the menu items of this section [language-section]
      6 | [ja.Title Info]
        |     ^~~~~~~~~~
    help: put these texts into the plain section, or move the game to a newer release
