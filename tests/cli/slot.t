--slot binds the font in overrides.ini, and every other byte of that file stays.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember; mkdir fonts
  $ printf '\xef\xbb\xbf; mine\r\n[font-overrides]\r\n4 = font2 ; boxes\r\n4-size = 8\r\n\r\n[ttf-fonts]\r\nfile1 = a.ttf' > fonts/overrides.ini
  $ fntc convert ember.def --to pge --slot message --slot 3 -o fonts --check 2>&1 | grep overrides
  fonts/overrides.ini: error: this output is out of date [stale-output]
  $ fntc convert ember.def --to pge --slot message --slot 3 -o fonts
  ember.def -> fonts/ember.font.ini: 94 glyphs, bank 0 of 4, verified
  fonts/overrides.ini: slot 4 (message) is now "ember"; it was "font2"
  fonts/overrides.ini: slot 3 (menu) is now "ember"; this file bound nothing there before
  $ cat -A fonts/overrides.ini; echo
  M-oM-;M-?; mine^M$
  [font-overrides]^M$
  4 = "ember" ; boxes^M$
  4-size = 8^M$
  3 = "ember"^M$
  ^M$
  [ttf-fonts]^M$
  file1 = a.ttf
  $ stamps fonts > before; fntc convert ember.def --to pge --slot MESSAGE -o fonts --check; stamps fonts | cmp - before
  ember.def -> fonts/ember.font.ini: 94 glyphs, bank 0 of 4, verified, unchanged
  fonts/overrides.ini: slot 4 (message) is "ember", as before

Without the file, it is made.

  $ fntc convert ember.def --to pge --slot 19 --name 'a; b' -o new --format json -q | json 'j["fonts"][0]["slots"]'; cat new/overrides.ini
  [{'slot': 19, 'name': 'a; b', 'before': None}]
  [font-overrides]
  19 = "a; b"

A font that cannot be bound is not written.

  $ mkdir broken; printf '[font-overrides]\n// mine\n' > broken/overrides.ini
  $ fntc convert ember.def --to pge --slot map -o broken; tree broken
  broken/overrides.ini:2:1: error: this line makes the engine read the whole file as empty, so no slot can be bound [cannot-convert]
      2 | // mine
        | ^~~~~~~
    help: write it as 'key = value', or start a comment with ';'
  overrides.ini
  $ mkdir linked; ln -s ../fonts/overrides.ini linked; fntc convert ember.def --to pge --slot map -o linked; tree linked
  linked/overrides.ini: error: this link leads out of the output folder
    help: replace it with the file itself
  overrides.ini
  $ fntc convert ember.def --to pge --slot map --bank all -o none
  ember.def: error: a slot takes one font, and this gives several
    help: pick one bank and one size
  [2]
  $ cp ember.def two.def; fntc convert ember.def two.def --to pge --slot map -o none
  fntc: error: a slot takes one font, and there are 2
    help: convert that font by itself
  [2]
  $ fntc convert ember.def --to pge --slot mesage -o none
  fntc: error: there is no slot 'mesage': there are hud, map, menu, message, outlined, and the numbers 0 to 19
    help: did you mean 'message'?
  [2]
  $ fntc convert ember.def --to bmfont --slot 4 -o none
  fntc: error: bmfont has no slots
    help: --slot is for --to pge
  [2]
  $ test -e none
  [1]

In a project, several jobs share the file. One that lies outside the project needs --force once.

  $ printf '[%s]\ninput = %s.def\nto = pge\noutput = fonts\nslot = %s\n' a ember 'map, hud' b two menu > fntc.ini
  $ fntc build 2>&1 | grep slot; fntc build --check -q; grep -c overrides .fntc.built
  fonts/overrides.ini: slot 2 (map) is now "ember"; this file bound nothing there before
  fonts/overrides.ini: slot 1 (hud) is now "ember"; this file bound nothing there before
  fonts/overrides.ini: slot 3 (menu) is now "two"; it was "ember"
  0
  [1]
  $ sed -i 's/= menu/= 2/' fntc.ini; fntc build 2>&1 | grep -v '^ '
  fntc.ini:6:2: error: another job binds slot 2 of this folder too
  fntc.ini:1:2: note: that job
  $ ember pack; printf '[a]\ninput = ember.def\nto = pge\noutput = ../fonts\nslot = 7\n' > pack/fntc.ini
  $ fntc build pack -q
  pack/../fonts/overrides.ini: error: this file lies outside the project's folder, so the project alone cannot have it edited [output-blocked]
    help: if you trust the project, run fntc build --force
  [2]
  $ fntc build pack -q --force; sed -i 's/7/8/' pack/fntc.ini; fntc build pack -q; grep -c '^[78] = "ember"' fonts/overrides.ini
  2

A PGE font without a name gets the one that the slot is bound to.

  $ fntc convert ember.def --to pge -o plain -q; sed -i '/^name/d' plain/ember.font.ini
  $ fntc convert plain/ember.font.ini --to pge --slot message -o named -q; grep -h ember named/*.ini | grep -v map1
  name = "ember"
  4 = "ember"

TheXTech freezes on a message with a character of 486 px, so such a font is not bound to the message box.

  $ fntc convert ember.def --to pge --space-width 486 --slot message -o wide; test -e wide
  ember.def: error: TheXTech freezes on a message with U+0020, which advances 486 px: the message box takes at most 485 [cannot-convert]
    help: bind a narrower font, or leave the wide characters out with --chars
  [1]
  $ fntc convert ember.def --to pge --space-width 486 --slot menu -o wide -q
  $ fntc convert ember.def --to pge --space-width 485 --slot message -o fits -q
  $ fntc convert ember.def --to pge --chars 87 --scale 64 --slot message -o larger
  ember.def: note: paddings above 9 are used for 1 glyph; TheXTech and Moondust both draw them [layout]
  ember.def: error: TheXTech freezes on a message with 'W', which advances 768 px: the message box takes at most 485 [cannot-convert]
    help: bind a narrower font, or leave the wide characters out with --chars
  [1]
