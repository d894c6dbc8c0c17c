The main job: a MUGEN font becomes a PGE font that draws the same.

  $ cp "$TESTDATA"/ember/ember.{def,sff} .
  $ fntc convert ember.def --to pge -o out
  ember.def -> out/ember.font.ini: 94 glyphs, bank 0 of 4, verified
  To use it: copy the files into the fonts/ folder of the game or episode, and pick the font by its name, "ember"
  $ ls -A out
  ember.font.ini
  ember_map1.ini
  ember_map1.png
